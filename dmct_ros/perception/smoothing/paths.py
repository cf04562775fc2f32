"""Smooth paths through linked tracklets: the Rauch-Tung-Striebel smoother, made robust."""

import numpy as np

from dmct_ros.core.geometry import inverses, mahalanobis
from dmct_ros.perception.smoothing import dynamics
from dmct_ros.perception.smoothing.links import NONE, by_step
from dmct_ros.perception.smoothing.tracklets import Tracklets
from dmct_ros.perception.tracking import motion

ROUNDS = 3  # each after the first trusts outliers less, and gives way more at sharp turns
TURN_DOF = 2.0  # degrees of freedom of changes of velocity; chosen on Terrace and PETS


def smooth(tracklets: Tracklets, before: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Means (n, 4) and covariances (n, 4, 4) at each tracklet, given its whole path."""
    steps = [rows[before[rows] != NONE] for rows in by_step(tracklets.steps)]
    gaps = (tracklets.times - tracklets.times[before]).clip(dynamics.TICK_S)
    noise, agility = tracklets.covariances, np.ones(len(tracklets))
    for _ in range(ROUNDS):
        means, covariances = motion.start(tracklets.points, noise)
        for rows in steps:
            last = before[rows]
            predicted = dynamics.predict(means[last], covariances[last], gaps[rows], agility[rows])
            means[rows], covariances[rows] = motion.correct(
                *predicted, tracklets.points[rows], noise[rows]
            )
        for rows in reversed(steps):
            _look_back(means, covariances, rows, before[rows], gaps[rows], agility[rows])
            agility[rows] = _agility(means[before[rows]], means[rows], gaps[rows])
        distances = mahalanobis(tracklets.points - means[:, :2], inverses(tracklets.covariances))
        noise = dynamics.widened(tracklets.covariances, distances)
    return means, covariances


def _look_back(
    means: np.ndarray,
    covariances: np.ndarray,
    rows: np.ndarray,
    last: np.ndarray,
    gaps: np.ndarray,
    agility: np.ndarray,
) -> None:
    """Corrects the filtered states in `last` by the smoothed ones in `rows`, which follow them."""
    expected, spread = dynamics.predict(means[last], covariances[last], gaps, agility)
    moves, _ = dynamics.transitions(gaps)
    gains = np.linalg.solve(spread, moves @ covariances[last]).transpose(0, 2, 1)
    means[last] += dynamics.times(gains, means[rows] - expected)
    covariances[last] += gains @ (covariances[rows] - spread) @ gains.transpose(0, 2, 1)


def _agility(first: np.ndarray, second: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    """The factor on the process noise that Student's t implies for each change of velocity."""
    moves, noise = dynamics.transitions(gaps)
    changes = (second - dynamics.times(moves, first))[:, 2:]
    return (TURN_DOF + mahalanobis(changes, inverses(noise[:, 2:, 2:]))) / (TURN_DOF + 2)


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
