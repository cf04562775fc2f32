"""The fourth stage: detections in, tracks out."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import COASTING, LOST, SEEN, Tracks, TrackStates
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.learnt import LearntAppearance
from dmct_ros.perception.appearance.model import HistogramAppearance
from dmct_ros.perception.fusion.coverage import SLOWEST_INTERVAL_S, Coverage
from dmct_ros.perception.tracking import motion
from dmct_ros.perception.tracking.absence import exposure
from dmct_ros.perception.tracking.confirmation import newly_confirmed, note_walking
from dmct_ros.perception.tracking.costs import gate, measurement_noise, motion_costs
from dmct_ros.perception.tracking.matching import by_assignment, by_flow
from dmct_ros.perception.tracking.recognition import Appearance, Recogniser
from dmct_ros.perception.tracking.stature import ranged_by_height
from dmct_ros.perception.tracking.table import TrackTable
from dmct_ros.settings import TrackerSettings
from dmct_ros.site.site import Site
from dmct_ros.support.threads import limit_blas_threads

# These were chosen with Terrace, PETS and WILDTRACK in view.
TENTATIVE_CONFIDENCE = 0.3  # least that starts a track
TENTATIVE_LIFE_S = 0.55  # for which a tentative track may be missed
CONFIDENCE_RISE_S = 0.15  # time constant of a new track's confidence
CONFIDENCE_SETTLE_S = 0.5  # the same, once the track is this old
FULL_COAST_AGE_S = 2.0  # a younger track is predicted for a shorter time
KEEP_CONFIDENCE, STATIC_KEEP_CONFIDENCE = 0.25, 0.5  # to stay reported, having walked or not
USUAL_GAP_INTERVALS = 3  # a gap of this many frames ends no track, however short `memory` is
LOST_LOOK_INTERVAL_S = 0.5  # between updates of a lost track's absence; a judgement
FRESH_AGE_S = 1.0  # up to which a track is taken to have come straight from its origin
LOST_LIFE_S = 120.0  # after which only a lost track's appearance is kept; a judgement

_APPEARANCES: dict[str, type[Appearance]] = {
    "learnt": LearntAppearance,
    "histograms": HistogramAppearance,
}


class Tracker:
    def __init__(
        self,
        site: Site,
        settings: TrackerSettings,
        identities: Iterator[int] | None = None,
        coverage: Coverage | None = None,
    ) -> None:
        """`coverage` may be shared with the earlier stages, which saves learning it twice."""
        limit_blas_threads()
        self.settings, self._coverage = settings, coverage or Coverage(site)
        self._identities = identities or count(1)
        self.reset()

    def reset(self) -> None:
        """Forget everyone. No identity is used again."""
        self._stamp: int | None = None
        self._appearance = _APPEARANCES[self.settings.appearance]()
        self._recogniser = Recogniser(self._appearance, self._coverage, self._identities)
        self._tracks = self._new_tracks(Detections.at(0, np.empty((0, 2))), np.empty(0))
        self.states = TrackStates.nobody(0)  # as of the last update

    def update(self, detections: Detections, views: Views | None = None) -> Tracks:
        """`views` bring colour, and tell which floor was examined and who is hidden."""
        stamp, settings = detections.stamp, self.settings
        jumped_back = self._stamp is not None and stamp < self._stamp
        if jumped_back or not isinstance(self._appearance, _APPEARANCES[settings.appearance]):
            self.reset()
        gap = np.inf if self._stamp is None else (stamp - self._stamp) / SECOND
        self._stamp = stamp
        descriptors: Any = None  # of the detections, in the appearance model's own terms
        if views:
            self._coverage.update(views)
            if settings.colour_weight:
                descriptors = self._appearance.describe(detections, views, self._coverage.site)
        life = min(settings.memory, LOST_LIFE_S)
        self._predict(stamp, gap, life)
        rows, found = self._match(detections, descriptors)
        if views:
            site = self._coverage.site
            detections = ranged_by_height(self._tracks, rows, found, detections, views, site)
        self._correct(rows, found, detections)
        self._note_misses(views)
        rows, found = self._start_tracks(rows, found, detections, views, gap)
        tracks = self._tracks
        if descriptors:
            features = tracks.appearance_features
            self._appearance.learn(features, rows, found, descriptors, tracks.intervals[rows])
            self._appearance.note_present(features, tracks.ids > 0, stamp)
        missed_for = tracks.unseen - tracks.unexamined
        self._keep(missed_for <= np.where(tracks.ids > 0, life, TENTATIVE_LIFE_S), stamp)
        self._recogniser.expire(stamp, settings.memory)
        if descriptors:
            self._tracks = self._recogniser.merge_duplicates(self._tracks)
        note_walking(self._tracks)
        if len(confirmed := newly_confirmed(self._tracks, settings.birth_threshold)):
            self._tracks = self._recogniser.identify(self._tracks, confirmed, settings)
        return self._report(stamp)

    def _predict(self, stamp: int, gap: float, life: float) -> None:
        """Tracks that outlive their `life` in the gap end here, before anyone takes them over."""
        tracks = self._tracks
        if not len(tracks):
            return
        tracks.means, tracks.covariances = motion.predict(
            tracks.means, tracks.covariances, gap, motion.agility_of(tracks.means, tracks.ages)
        )
        tracks.ages += gap
        tracks.unseen += gap
        tracks.unexamined += gap
        usual = np.minimum(USUAL_GAP_INTERVALS * tracks.intervals, SLOWEST_INTERVAL_S)
        self._keep(tracks.unseen <= np.maximum(life, usual), stamp)

    def _keep(self, kept: np.ndarray, stamp: int) -> None:
        if not kept.all():
            self._recogniser.remember(self._tracks[~kept], stamp)
            self._tracks = self._tracks[kept]

    def _match(self, detections: Detections, descriptors: Any) -> tuple[np.ndarray, np.ndarray]:
        """Indices of the tracks and detections that belong together."""
        tracks = self._tracks
        rows, found = gate(tracks, detections.points, self.settings.max_speed)
        costs = motion_costs(tracks, detections, rows, found)
        if descriptors:
            evidence = self._appearance.evidence(
                tracks.appearance_features, rows, found, descriptors
            )
            costs -= self.settings.colour_weight * evidence
        solve = by_flow if self.settings.solver == "flow" else by_assignment
        chosen = solve(rows, found, costs, np.zeros(len(tracks)))
        return rows[chosen], found[chosen]

    def _correct(self, rows: np.ndarray, found: np.ndarray, detections: Detections) -> None:
        """Confidence follows the detections' by the time between looks, not between frame sets."""
        tracks, confidences = self._tracks, detections.confidences[found]
        noise = measurement_noise(tracks, detections, rows, found)
        tracks.means[rows], tracks.covariances[rows] = motion.correct(
            tracks.means[rows], tracks.covariances[rows], detections.points[found], noise
        )
        tracks.last_points[rows] = tracks.points[rows]
        tracks.intervals[rows] = tracks.unexamined[rows]
        young = tracks.ages[rows] < CONFIDENCE_SETTLE_S
        rates = -np.expm1(
            -tracks.intervals[rows] / np.where(young, CONFIDENCE_RISE_S, CONFIDENCE_SETTLE_S)
        )
        tracks.confidences[rows] += (confidences - tracks.confidences[rows]) * rates
        tracks.unseen[rows] = tracks.unexamined[rows] = tracks.absence[rows] = 0

    def _note_misses(self, views: Views | None) -> None:
        tracks = self._tracks
        # Those who are no longer reported are looked for less often, which saves time.
        due = (tracks.absence <= self.settings.coast) | (tracks.unexamined >= LOST_LOOK_INTERVAL_S)
        if not (due & (tracks.unseen > 0)).any():
            return
        missed = np.flatnonzero(tracks.unseen > 0)
        rates = (
            exposure(tracks.points[missed], views, self._coverage)
            if views
            else np.ones(len(missed))
        )
        tracks.absence[missed] += tracks.unexamined[missed] * rates
        tracks.unexamined[missed[rates > 0]] = 0

    def _start_tracks(
        self,
        rows: np.ndarray,
        found: np.ndarray,
        detections: Detections,
        views: Views | None,
        gap: float,
    ) -> tuple[np.ndarray, np.ndarray]:
        """One for each detection left over. Returns the matched pairs with the new ones."""
        left = detections.confidences >= min(TENTATIVE_CONFIDENCE, self.settings.birth_threshold)
        left[found] = False
        if views:  # a detection that has no sighting of its own is an echo of its neighbour
            left &= np.bincount(detections.assignments[:, 0], minlength=len(left)) > 0
        if not left.any():
            return rows, found
        born, first = detections.where(left), len(self._tracks)
        intervals = (
            self._coverage.intervals(views, born.points) if views else np.full(left.sum(), gap)
        )
        self._tracks = self._tracks.joined(self._new_tracks(born, intervals))
        return np.append(rows, np.arange(first, len(self._tracks))), np.append(
            found, np.flatnonzero(left)
        )

    def _new_tracks(self, born: Detections, intervals: np.ndarray) -> TrackTable:
        """`intervals` (n,) s are since each place was last examined."""
        confidences = born.confidences * -np.expm1(-intervals / CONFIDENCE_RISE_S)
        features = self._appearance.blank(len(intervals))
        return TrackTable.tentative(born, confidences, intervals, features)

    def _report(self, stamp: int) -> Tracks:
        tracks, threshold = self._tracks, self.settings.birth_threshold
        keep = np.minimum(
            np.where(tracks.walked, KEEP_CONFIDENCE, STATIC_KEEP_CONFIDENCE), threshold
        )
        # Someone known only briefly, or doubtfully, is not predicted for long.
        credit = (
            np.minimum((tracks.ages - tracks.unseen) / FULL_COAST_AGE_S, 1) * tracks.confidences
        )
        present = (tracks.confidences >= keep) & (
            tracks.absence <= self.settings.coast * credit + 1e-9
        )
        states, confirmed = (
            np.where(present, np.where(tracks.unseen == 0, SEEN, COASTING), LOST),
            tracks.ids > 0,
        )
        origins = np.where(tracks.ages[:, None] <= FRESH_AGE_S, tracks.origins, tracks.points)
        columns = tracks.ids, tracks.points, states, origins
        self.states = TrackStates(stamp, *(column[confirmed] for column in columns))
        rows = np.flatnonzero(confirmed & present)
        rows = rows[self._coverage.site.inside(tracks.points[rows])]
        return Tracks(
            stamp,
            tracks.ids[rows],
            tracks.points[rows],
            tracks.means[rows, 2:],
            tracks.covariances[rows],
            tracks.confidences[rows] * np.exp(-tracks.absence[rows]),
            tracks.ages[rows],
            states[rows] == SEEN,
            ("person",) * len(rows),
        )
