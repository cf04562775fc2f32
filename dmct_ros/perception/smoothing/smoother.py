"""Detections in, through a whole recording, and then tracks out."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import SEEN, TrackStates
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.histograms import take_histograms
from dmct_ros.perception.smoothing import dynamics, priors
from dmct_ros.perception.smoothing.attribution import detected_heights, nearest_pairs
from dmct_ros.perception.smoothing.colours import ColourModel
from dmct_ros.perception.smoothing.identities import identify
from dmct_ros.perception.smoothing.linking import NONE, Linker, Timeline, successors
from dmct_ros.perception.smoothing.paths import smooth
from dmct_ros.perception.smoothing.playback import Instant, Paths, play
from dmct_ros.perception.smoothing.tracklets import STEP_S, Observed, Recorder, Tracklets
from dmct_ros.settings import TrackerSettings
from dmct_ros.site.site import Site

# These were chosen on Terrace and PETS.
USUAL_GAP_STEPS = 1.9  # a gap this short ends no path, however short `memory` is
FILL_S, EDGE_FILL_S = 6.0, 2.0  # longest gap that is filled; the second, between two edges
AFTERLIFE_S = 2.0  # for which a path is predicted past its end, so that an exit is noticed
COAST = 0.0


class Smoother:
    def __init__(self, site: Site, settings: TrackerSettings, filmed: bool = True) -> None:
        """`filmed` says that the detections come from the site's cameras, with their views."""
        self._site, self._settings = site if filmed else replace(site, cameras=()), settings
        self._coloured = filmed and settings.colour_weight > 0
        self._recorder = Recorder(self._coloured)

    def __len__(self) -> int:
        return len(self._recorder.stamps)

    def add(self, detections: Detections, views: Views | None, online: TrackStates) -> None:
        """One frame set, in order of time, with what the online tracker made of it."""
        seen, ids = online.states == SEEN, np.zeros(len(detections.points), int)
        rows, found = nearest_pairs(online.points[seen], detections)
        ids[found] = online.ids[seen][rows]
        colours = (
            take_histograms(detections, views, self._site) if views and self._coloured else None
        )
        self._recorder.add(Observed(detections, ids, detected_heights(detections, views), colours))

    def finish(self) -> Iterator[Instant]:
        """The tracks of each frame set that was added."""
        stamps, first_sets = self._recorder.stamps, self._recorder.first_sets
        if not stamps:
            return
        tracklets = self._recorder.finish()
        if len(tracklets):
            clock = np.array([stamps[first] - stamps[0] for first in first_sets]) / SECOND
            yield from play(self._paths(tracklets, clock), stamps, first_sets, self._site)

    def _paths(self, tracklets: Tracklets, clock: np.ndarray) -> Paths:
        """`clock` has the time of each step, in seconds."""
        step = float(np.median(np.diff(clock))) if len(clock) > 1 else STEP_S
        longest = min(max(self._settings.memory, USUAL_GAP_STEPS * step), dynamics.MAX_GAP_S)
        edge, colours = priors.at_edge(tracklets.points, self._site), ColourModel(tracklets, step)
        since_cut, to_cut = (times[tracklets.steps] for times in _from_cuts(clock, longest))
        line = Timeline(
            tracklets.steps,
            tracklets.times,
            tracklets.points,
            tracklets.covariances,
            tracklets.online_ids,
            colours.features,
            colours.looks,
            priors.clutter_log_densities(tracklets, step),
            priors.end_log_chances(edge, since_cut, step),
            priors.end_log_chances(edge, to_cut, step),
        )
        before, scores = Linker(colours, self._settings, step, longest).link(line)
        ids = identify(tracklets, before, scores, self._settings.memory, longest)
        means, covariances = smooth(tracklets, before)
        after = successors(before)
        gaps = np.where(after != NONE, tracklets.times[after] - tracklets.times, 0)
        filled = gaps <= np.where(edge & edge[after], EDGE_FILL_S, FILL_S)
        coasts = np.where((after != NONE) & filled, gaps + step, COAST)
        births = np.full(ids.max() + 1, np.inf)
        np.minimum.at(births, ids, clock[tracklets.steps])
        lives = np.maximum(gaps + step, AFTERLIFE_S)
        return Paths(tracklets, ids, before, after, means, covariances, coasts, lives, births[ids])


def _from_cuts(clock: np.ndarray, pause: float) -> tuple[np.ndarray, np.ndarray]:
    """Seconds since the frames began and until they stop, where a longer `pause` cuts them."""
    cuts = np.flatnonzero(np.diff(clock) > pause)
    takes = np.searchsorted(cuts, np.arange(len(clock)))
    return clock - clock[np.append(0, cuts + 1)][takes], clock[np.append(cuts, -1)][takes] - clock
