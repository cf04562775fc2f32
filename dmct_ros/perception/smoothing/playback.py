"""Smoothed paths, given out frame set by frame set as the online tracker gives its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from dmct_ros.core.tracks import COASTING, LOST, SEEN, Tracks, TrackStates
from dmct_ros.perception.smoothing import dynamics
from dmct_ros.perception.smoothing.links import NONE
from dmct_ros.perception.smoothing.paths import between
from dmct_ros.perception.smoothing.tracklets import Recorder, Tracklets
from dmct_ros.site.site import Site

Instant = tuple[Tracks, TrackStates, np.ndarray]  # with the height in m of each of the tracks


@dataclass(frozen=True)
class Paths:
    """A row for each tracklet. It stands for its person until they are next detected."""

    tracklets: Tracklets
    ids: np.ndarray  # (n,): 0 if it is of nobody
    before: np.ndarray  # (n,) the tracklet from which the path leads here, or NONE
    after: np.ndarray  # (n,) the tracklet to which it leads on, or NONE
    means: np.ndarray  # (n, 4) m and m/s
    covariances: np.ndarray  # (n, 4, 4)
    coasts: np.ndarray  # (n,) s for which the person is still reported, if not seen again
    lives: np.ndarray  # (n,) s for which they are still known


def play(paths: Paths, recorder: Recorder, site: Site) -> Iterator[Instant]:
    tracklets, current = paths.tracklets, np.empty(0, int)
    bounds = np.searchsorted(tracklets.steps, np.arange(len(recorder.first_sets) + 1))
    births = np.full(paths.ids.max() + 1, np.inf)  # s, by identity
    for step, sets in enumerate(pairwise([*recorder.first_sets, len(recorder.stamps)])):
        new = np.arange(bounds[step], bounds[step + 1])
        for place, number in enumerate(range(*sets)):
            stamp, now = recorder.stamps[number], recorder.times[number]
            detected = new[(tracklets.sets[new] >> place & 1 > 0) & (paths.ids[new] > 0)]
            current = current[now - tracklets.times[current] <= paths.lives[current]]
            # Of each identity's rows the first is kept, so a detection replaces an older one.
            rows = np.append(detected, current)
            ids, firsts = np.unique(paths.ids[rows], return_index=True)
            current, births[ids] = rows[firsts], np.minimum(births[ids], now)
            yield _instant(paths, current, firsts < len(detected), births[ids], stamp, now, site)


def _instant(
    paths: Paths,
    rows: np.ndarray,
    seen: np.ndarray,
    births: np.ndarray,
    stamp: int,
    now: float,
    site: Site,
) -> Instant:
    tracklets = paths.tracklets
    elapsed = now - tracklets.times[rows]
    means, covariances, unseen = _states(paths, rows, now)
    present = seen | (elapsed <= paths.coasts[rows])
    states = np.where(seen, SEEN, np.where(present, COASTING, LOST))
    shown = np.flatnonzero(present & site.inside(means[:, :2]))
    tracks = Tracks(
        stamp,
        paths.ids[rows[shown]],
        means[shown, :2],
        means[shown, 2:],
        covariances[shown],
        (tracklets.confidences[rows] * np.exp(-unseen * ~seen))[shown],
        now - births[shown],
        seen[shown],
        ("person",) * len(shown),
    )
    heights = np.where(seen, tracklets.heights[rows], np.nan)[shown]
    return tracks, TrackStates(stamp, paths.ids[rows], means[:, :2], states), heights


def _states(paths: Paths, rows: np.ndarray, now: float) -> tuple[np.ndarray, ...]:
    """Means, covariances, and the seconds to the nearest tracklet, which the covariance is from."""
    times = paths.tracklets.times
    elapsed = now - times[rows]
    others = np.where(elapsed < 0, paths.before[rows], paths.after[rows])
    inner = np.flatnonzero((others != NONE) & (times[others] != times[rows]))
    unseen = np.abs(elapsed)
    unseen[inner] = np.minimum(unseen[inner], np.abs(times[others[inner]] - now))
    means, covariances = dynamics.predict(paths.means[rows], paths.covariances[rows], unseen)
    early = elapsed < 0  # a path's first sighting comes before its first tracklet's mean time
    means[early] = paths.means[rows[early]]
    means[early, :2] += elapsed[early, None] * means[early, 2:]
    ours, theirs = rows[inner], others[inner]
    means[inner] = between(
        paths.means[ours], paths.means[theirs], elapsed[inner], times[theirs] - times[ours]
    )
    return means, covariances, unseen
