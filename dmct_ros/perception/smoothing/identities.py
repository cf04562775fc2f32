"""Which paths are people, and which of them are the same person."""

import numpy as np

from dmct_ros.perception.smoothing.linking import NONE, by_step
from dmct_ros.perception.smoothing.tracklets import Tracklets

VOTING_S = 5.0  # at each end of a path, in which its online identity is read; a judgement


def identify(
    tracklets: Tracklets, before: np.ndarray, scores: np.ndarray, memory: float, longest: float
) -> np.ndarray:
    """Each tracklet's identity, counted from 1 in order of arrival, or 0 if it is of nobody.

    A path is a person if it is more probable than not, and the online tracker confirmed some of
    it. It continues an earlier path where that tracker knew someone again, within `memory`.
    """
    ids, count = np.zeros(len(tracklets), int), 0
    departed: dict[int, tuple[int, float]] = {}  # our identity and last time, by online identity
    for path in _paths(tracklets, before):
        known = path[tracklets.online_ids[path] > 0]
        if scores[path[-1]] <= 0 or not len(known):
            continue
        online, times = tracklets.online_ids[known], tracklets.times[known]
        arriving = _commonest(online[times <= times[0] + VOTING_S])
        identity, left = departed.get(arriving, (0, np.inf))
        if longest * GAPSHARE < tracklets.times[path[0]] - left <= memory:
            del departed[arriving]
        else:
            identity = count = count + 1
        ids[path] = identity
        leaving = _commonest(online[times >= times[-1] - VOTING_S])
        departed[leaving] = identity, tracklets.times[path[-1]]
    return ids


GAPSHARE = 0.0


def _paths(tracklets: Tracklets, before: np.ndarray) -> list[np.ndarray]:
    """The tracklets of each path, in order of their first."""
    firsts = np.arange(len(before))
    for rows in by_step(tracklets.steps):
        linked = rows[before[rows] != NONE]
        firsts[linked] = firsts[before[linked]]
    order = np.argsort(firsts, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(firsts[order])) + 1)


def _commonest(values: np.ndarray) -> int:
    kinds, counts = np.unique(values, return_counts=True)
    return int(kinds[counts.argmax()])
