"""Smooth paths through linked tracklets: the Rauch-Tung-Striebel smoother, made robust."""

import numpy as np

from dmct_ros.core.geometry import inverses, mahalanobis
from dmct_ros.perception.smoothing import dynamics
from dmct_ros.perception.smoothing.linking import NONE, by_step
from dmct_ros.perception.smoothing.tracklets import Tracklets
from dmct_ros.perception.tracking import motion

ROUNDS = 3  # each after the first trusts the outlying tracklets less


def smooth(tracklets: Tracklets, before: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Means (n, 4) and covariances (n, 4, 4) at each tracklet, given its whole path."""
    steps = [rows[before[rows] != NONE] for rows in by_step(tracklets.steps)]
    noise = tracklets.covariances
    for _ in range(ROUNDS):
        means, covariances = _forward_and_back(tracklets, before, steps, noise)
        distances = mahalanobis(tracklets.points - means[:, :2], inverses(tracklets.covariances))
        noise = dynamics.widened(tracklets.covariances, distances)
    return means, covariances


def _forward_and_back(
    tracklets: Tracklets, before: np.ndarray, steps: list[np.ndarray], noise: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    means, covariances = motion.start(tracklets.points, noise)
    gaps = tracklets.times - tracklets.times[before]
    for rows in steps:
        predicted = dynamics.predict(means[before[rows]], covariances[before[rows]], gaps[rows])
        means[rows], covariances[rows] = motion.correct(
            *predicted, tracklets.points[rows], noise[rows]
        )
    for rows in reversed(steps):
        last = before[rows]
        expected, spread = dynamics.predict(means[last], covariances[last], gaps[rows])
        moves, _ = dynamics.transitions(gaps[rows])
        gains = np.linalg.solve(spread, moves @ covariances[last]).transpose(0, 2, 1)
        means[last] += dynamics.times(gains, means[rows] - expected)
        covariances[last] += gains @ (covariances[rows] - spread) @ gains.transpose(0, 2, 1)
    return means, covariances


def between(
    first: np.ndarray, second: np.ndarray, elapsed: np.ndarray, gaps: np.ndarray
) -> np.ndarray:
    """States (n, 4) `elapsed` (n,) s after `first`, on the cubic to `second`, `gaps` s after."""
    share, span = (elapsed / gaps)[:, None], gaps[:, None]
    leaving, arriving = first[:, 2:], second[:, 2:]
    direct = (second[:, :2] - first[:, :2]) / span
    square, cube = 3 * direct - 2 * leaving - arriving, leaving + arriving - 2 * direct
    points = first[:, :2] + span * share * (leaving + share * (square + share * cube))
    return np.hstack([points, leaving + share * (2 * square + 3 * share * cube)])
