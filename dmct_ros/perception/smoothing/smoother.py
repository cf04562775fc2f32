"""Detections in, through a whole recording, and then tracks out."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.tracks import SEEN, Tracks, TrackStates
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.histograms import take_histograms
from dmct_ros.perception.smoothing import links
from dmct_ros.perception.smoothing.attribution import detected_heights, nearest_pairs
from dmct_ros.perception.smoothing.colours import ColourModel
from dmct_ros.perception.smoothing.gaps import filled_gaps
from dmct_ros.perception.smoothing.identities import identify
from dmct_ros.perception.smoothing.linking import link
from dmct_ros.perception.smoothing.pace import USUAL_GAP_STEPS, Pace
from dmct_ros.perception.smoothing.paths import smooth
from dmct_ros.perception.smoothing.playback import Instant, Paths, play
from dmct_ros.perception.smoothing.timeline import Timeline
from dmct_ros.perception.smoothing.tracklets import Observed, Recorder
from dmct_ros.settings import TrackerSettings
from dmct_ros.site.site import Site

AFTERLIFE_S = 2.0  # for which a path is predicted past its end, so that an exit is noticed


class Smoother:
    def __init__(self, site: Site, settings: TrackerSettings) -> None:
        self._site, self._settings = site, settings
        self._recorder = Recorder()
        self._heard: set[str] = set()  # the cameras that gave a view

    def __len__(self) -> int:
        return len(self._recorder.stamps)

    def add(self, detections: Detections, views: Views | None, online: TrackStates) -> None:
        """One frame set, with what the online tracker made of it."""
        seen, ids = online.states == SEEN, np.zeros(len(detections.points), int)
        rows, found = nearest_pairs(online.points[seen], detections)
        ids[found], colours = online.ids[seen][rows], None
        if views:
            self._heard.update(view.camera for view in views.views)
            if self._settings.colour_weight:
                colours = take_histograms(detections, views, self._site)
        self._recorder.add(Observed(detections, ids, detected_heights(detections, views), colours))

    def finish(self) -> Iterator[Instant]:
        """The tracks of each frame set that was added."""
        recorder = self._recorder
        if recorder.detected:
            return play(self._paths(), recorder, self._site)
        return ((Tracks.nobody(t), TrackStates.nobody(t), np.empty(0)) for t in recorder.stamps)

    def _paths(self) -> Paths:
        settings, times = self._settings, np.take(self._recorder.times, self._recorder.first_sets)
        heard = tuple(camera for camera in self._site.cameras if camera.name in self._heard)
        site, pace = replace(self._site, cameras=heard), Pace.of(times, settings.memory)
        tracklets = self._recorder.finish()
        colours = ColourModel(tracklets, pace.step)
        tracklets = replace(tracklets, colours=np.empty((len(tracklets), 0)))  # to free the memory
        before, scores = link(Timeline.of(tracklets, colours, pace, site), colours, pace, settings)
        slack = USUAL_GAP_STEPS * pace.step  # a tracklet's time is only the mean of its sightings'
        ids = identify(tracklets, before, scores, settings.memory + slack)
        means, covariances = smooth(tracklets, before)

        after = links.successors(before)
        # Someone who is missed just as the frames stop has not left.
        cut_short = pace.until_cut[tracklets.steps] <= settings.coast
        coasts = np.where(cut_short, settings.coast + slack, 0)
        coasts[filled_gaps(tracklets, after, means, site)] = np.inf
        returns = links.successors(links.by_identity(ids, tracklets.steps)) != links.NONE
        lives = np.where(returns, np.inf, np.maximum(coasts, max(AFTERLIFE_S, slack)))
        return Paths(tracklets, ids, before, after, means, covariances, coasts, lives)
