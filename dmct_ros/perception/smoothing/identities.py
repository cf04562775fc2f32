"""Which paths are people, and which of them are the same person."""

import numpy as np

from dmct_ros.perception.smoothing.links import by_path
from dmct_ros.perception.smoothing.tracklets import Tracklets

VOTING_S = 5.0  # at each end of a path, in which its online identity is read; a judgement


def identify(
    tracklets: Tracklets, before: np.ndarray, scores: np.ndarray, memory: float
) -> np.ndarray:
    """Each tracklet's identity, counted from 1 in order of arrival, or 0 if it is of nobody.

    A path is a person if its log odds, in `scores` at its last tracklet, are positive and the
    online tracker confirmed some of it. It continues an earlier path, of up to `memory` seconds
    before, if that tracker knew the person again.
    """
    ids, count = np.zeros(len(tracklets), int), 0
    departed: dict[int, int] = {}  # the last tracklet of a path, by its online identity
    for path in by_path(before, tracklets.steps):
        known = path[tracklets.online_ids[path] > 0]
        if scores[path[-1]] <= 0 or not len(known):
            continue
        online, times = tracklets.online_ids[known], tracklets.times[known]
        arriving = _commonest(online[times <= times[0] + VOTING_S])
        last = departed.get(arriving)
        if last is not None and 0 < tracklets.times[path[0]] - tracklets.times[last] <= memory:
            ids[path] = ids[departed.pop(arriving)]
        else:
            ids[path] = count = count + 1
        departed[_commonest(online[times >= times[-1] - VOTING_S])] = path[-1]
    return ids


def _commonest(values: np.ndarray) -> int:
    kinds, counts = np.unique(values, return_counts=True)
    return int(kinds[counts.argmax()])
