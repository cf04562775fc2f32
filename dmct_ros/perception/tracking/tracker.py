"""The fourth stage: detections in, tracks out."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.geometry import determinants, inverses, mahalanobis, pairs_within
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.histograms import ColourHistograms, take_histograms
from dmct_ros.perception.appearance.model import Appearance
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.perception.tracking import motion
from dmct_ros.perception.tracking.matching import by_assignment, by_flow
from dmct_ros.settings import TrackerSettings
from dmct_ros.site.site import Site
from dmct_ros.support.threads import limit_blas_threads

SLACK, FURTHEST = 1.0, 4.0  # metres of reach: for errors of position, and in all
NEWCOMERS, CLUTTER = 0.004, 0.03  # detections a square metre that belong to no track
TAILS = 6.0  # degrees of freedom of Student's t: people turn more sharply than Gaussians do
SEED = 0.3  # least confidence that starts a track, unreported until it earns more
WAKING, SETTLING = 0.15, 0.5  # seconds over which confidence first builds, and later changes
FADING = 2.0  # seconds of absence in which a track's claim on detections falls by e
HIDDEN = 0.25  # how fast absence counts for someone who stands behind others
LONG_GAP = 10.0  # seconds without a frame set, beyond `memory`, after which tracking starts afresh
WALKED = 0.8  # metres
RESTLESS = 6.0  # standard deviations by which something still may seem to move
STILL_DOUBT = 0.35  # share of the usual doubt that is borne with something that has not walked
DOUBTFUL, STILL_DOUBTFUL = 0.25, 0.5  # confidences under which a person is no longer reported


@dataclass
class _Paths:
    """Every track, reported or not: a row for each."""

    ids: np.ndarray  # 0 until first reported
    states: np.ndarray
    spreads: np.ndarray
    confidences: np.ndarray
    ages: np.ndarray
    unseen: np.ndarray  # seconds since the last detection
    absence: np.ndarray  # the same, but slower while out of sight
    looks: np.ndarray
    origins: np.ndarray  # where each was first detected; NaN once it has walked away


class Tracker:
    def __init__(
        self, site: Site, settings: TrackerSettings, identities: Iterator[int] | None = None
    ) -> None:
        limit_blas_threads()
        self.site, self.settings = site, settings
        self._identities = identities or count(1)
        self.reset()

    def reset(self) -> None:
        """Forget everyone. No identity is used again."""
        self._stamp: int | None = None
        self._appearance = Appearance()
        self._paths = self._new_paths(Detections.at(0, np.empty((0, 2))), np.empty(0, int), 0)

    def update(self, detections: Detections, views: Views | None = None) -> Tracks:
        """`views` bring colour, and tell who is hidden."""
        gap = np.inf if self._stamp is None else (detections.stamp - self._stamp) / SECOND
        if not 0 <= gap <= self.settings.memory + LONG_GAP:
            self.reset()
            gap = LONG_GAP
        self._stamp, paths = detections.stamp, self._paths
        paths.states, paths.spreads = motion.predict(paths.states, paths.spreads, gap)
        paths.ages += gap
        paths.unseen += gap
        histograms = None
        if views and self.settings.colour_weight:
            histograms = take_histograms(detections, views, self.site)

        tracks, found = self._match(detections, histograms)
        self._extend(tracks, found, detections, gap)
        missed = np.flatnonzero(paths.unseen > 0)
        paths.absence[missed] += gap * self._exposure(paths.states[missed, :2], detections, views)
        unclaimed = detections.confidences >= min(SEED, self.settings.birth_threshold)
        unclaimed[found] = False
        born = np.flatnonzero(unclaimed)
        if len(born):
            tracks = np.concatenate([tracks, len(paths.ids) + np.arange(len(born))])
            found, new = np.concatenate([found, born]), self._new_paths(detections, born, gap)
            columns = zip(vars(paths).values(), vars(new).values(), strict=True)
            self._paths = paths = _Paths(*map(np.concatenate, columns))
        if histograms:
            self._appearance.learn(paths.looks, tracks, found, histograms, gap)
        alive = paths.unseen <= np.where(paths.ids > 0, self.settings.memory, 0.55)
        if not alive.all():
            self._paths = _Paths(*(column[alive] for column in vars(paths).values()))
        return self._report(detections.stamp)

    def _match(
        self, detections: Detections, histograms: ColourHistograms | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """An edge costs the log odds against its pair being one person; a prediction costs 0."""
        paths = self._paths
        tracks, found = self._within_reach(detections.points)
        spreads = paths.spreads[tracks, :2, :2] + detections.covariances[found]
        distances = mahalanobis(
            detections.points[found] - paths.states[tracks, :2], inverses(spreads)
        )
        surprise = (TAILS / 2 + 1) * np.log1p(distances / TAILS)
        surprise += np.log(2 * np.pi * np.sqrt(determinants(spreads)))
        present = (
            0.95 * np.where(paths.ids > 0, 1, paths.confidences) / (1 + paths.absence / FADING) ** 2
        )
        others = NEWCOMERS + CLUTTER * (1 / (detections.confidences + 1e-6) - 1).clip(0)
        costs = surprise + np.log(others)[found] - np.log(present / (1 - present) + 1e-9)[tracks]
        if histograms:
            evidence = self._appearance.evidence(paths.looks, tracks, found, histograms)
            costs -= self.settings.colour_weight * evidence
        solve = by_flow if self.settings.solver == "flow" else by_assignment
        chosen = solve(tracks, found, costs, np.zeros(len(paths.ids)))
        return tracks[chosen], found[chosen]

    def _within_reach(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        paths = self._paths
        reach = np.minimum(SLACK + self.settings.max_speed * paths.unseen, FURTHEST)
        tracks, found, distances = pairs_within(paths.states[:, :2], points, reach.max(initial=0))
        near = distances <= reach[tracks]
        return tracks[near], found[near]

    def _extend(
        self, tracks: np.ndarray, found: np.ndarray, detections: Detections, gap: float
    ) -> None:
        paths, confidences = self._paths, detections.confidences[found]
        noise = detections.covariances[found] / confidences.clip(0.3, 1)[:, None, None]
        paths.states[tracks], paths.spreads[tracks] = motion.correct(
            paths.states[tracks], paths.spreads[tracks], detections.points[found], noise
        )
        pace = np.where(paths.ages[tracks] < SETTLING, WAKING, SETTLING)
        rate = -np.expm1(-gap / pace)
        paths.confidences[tracks] += (confidences - paths.confidences[tracks]) * rate
        paths.unseen[tracks] = paths.absence[tracks] = 0

    def _exposure(
        self, points: np.ndarray, detections: Detections, views: Views | None
    ) -> np.ndarray:
        """From 1, where a camera would have seen someone, down to HIDDEN."""
        if not views or not len(points):
            return np.ones(len(points))
        clearest, covered = np.zeros(len(points)), np.zeros(len(points), bool)
        for view in views.views:
            camera, found = self.site.named[view.camera], view.sightings
            inside = np.flatnonzero(camera.sees(points))
            clear = visibility(camera, points[inside], found.points[found.scores > 0.3], 1.1)
            clearest[inside], covered[inside] = np.maximum(clearest[inside], clear), True
        return np.where(covered, HIDDEN + (1 - HIDDEN) * clearest, 1)

    def _new_paths(self, detections: Detections, born: np.ndarray, gap: float) -> _Paths:
        states, spreads = motion.start(detections.points[born], detections.covariances[born])
        confidences = detections.confidences[born] * -np.expm1(-gap / WAKING)
        ages, unseen, absence = np.zeros((3, len(born)))
        looks = self._appearance.blank(len(born))
        ids, origins = np.zeros(len(born), int), detections.points[born]
        return _Paths(ids, states, spreads, confidences, ages, unseen, absence, looks, origins)

    def _report(self, stamp: int) -> Tracks:
        paths, settings = self._paths, self.settings
        blur = WALKED**2 * np.eye(2) + RESTLESS**2 * paths.spreads[:, :2, :2]
        paths.origins[mahalanobis(paths.states[:, :2] - paths.origins, inverses(blur)) > 1] = np.nan
        # A coat stand can look half like a person, but it never walks.
        walked, threshold = np.isnan(paths.origins[:, 0]), settings.birth_threshold
        needed = np.where(walked, threshold, 1 - (1 - threshold) * STILL_DOUBT)
        earned = np.flatnonzero((paths.ids == 0) & (paths.confidences >= needed))
        paths.ids[earned] = list(islice(self._identities, len(earned)))
        # Someone known only briefly, or doubtfully, is not predicted for long.
        credit = np.minimum((paths.ages - paths.unseen) / 2, 1) * paths.confidences
        doubtful = np.minimum(np.where(walked, DOUBTFUL, STILL_DOUBTFUL), threshold)
        believed = paths.confidences >= doubtful
        rows = np.flatnonzero(
            (paths.ids > 0) & believed & (paths.absence <= settings.coast * credit + 1e-9)
        )
        rows = rows[self.site.inside(paths.states[rows, :2])]
        confidences = paths.confidences[rows] * np.exp(-paths.absence[rows])
        states, seen = paths.states[rows], paths.unseen[rows] == 0
        kinds = ("person",) * len(rows)
        motions = states[:, :2], states[:, 2:], paths.spreads[rows]
        return Tracks(stamp, paths.ids[rows], *motions, confidences, paths.ages[rows], seen, kinds)
