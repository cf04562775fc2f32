"""The tracker's model of motion, for people who are each stepped by a time of their own.

Means are (n, 4) in m and m/s, covariances (n, 4, 4), and gaps (n,) s.
"""

from functools import cache

import numpy as np

from dmct_ros.core.geometry import determinants, inverses, mahalanobis
from dmct_ros.perception.tracking import motion

MAX_GAP_S = 10.0  # beyond which motion says nothing of who someone is; a judgement
TICK_S = 0.005  # gaps are rounded to this, in which a walker moves under a centimetre
STUDENT_DOF = 6.0  # degrees of freedom of errors, as in the online tracker


@cache
def _table() -> tuple[np.ndarray, np.ndarray]:
    gaps = np.arange(0, MAX_GAP_S + TICK_S, TICK_S)
    moved, noise = zip(
        *(motion.predict(np.eye(4), np.zeros((1, 4, 4)), gap) for gap in gaps), strict=True
    )
    return np.array(moved).transpose(0, 2, 1).copy(), np.concatenate(noise)


def transitions(gaps: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The matrices (n, 4, 4) that move a state on, and the covariances that they add."""
    ticks = np.rint(gaps / TICK_S).astype(int)
    steps, noise = _table()
    return steps.take(ticks, axis=0, mode="clip"), noise.take(ticks, axis=0, mode="clip")


def predict(
    means: np.ndarray, covariances: np.ndarray, gaps: np.ndarray, agility: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """`agility` (n,) multiplies the process noise."""
    steps, noise = transitions(gaps)
    if agility is not None:
        noise *= agility[:, None, None]
    return times(steps, means), steps @ covariances @ steps.transpose(0, 2, 1) + noise


def agility_at(means: np.ndarray) -> np.ndarray:
    """(n,): 1 for walkers, and more for runners, who turn harder."""
    return motion.agility_of(means, np.full(len(means), np.inf))[:, 0, 0]


def times(matrices: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return (matrices @ vectors[..., None])[..., 0]


def student_log_density(distances: np.ndarray, volumes: np.ndarray, size: int) -> np.ndarray:
    """From squared Mahalanobis distances and determinants, in `size` dimensions."""
    tails = (STUDENT_DOF + size) / 2 * np.log1p(distances / STUDENT_DOF)
    return -tails - np.log(volumes) / 2 - size / 2 * np.log(2 * np.pi)


def widened(noise: np.ndarray, distances: np.ndarray) -> np.ndarray:
    """The noise (n, 2, 2) that Student's t implies for points this many variances astray."""
    return noise * ((STUDENT_DOF + distances) / (STUDENT_DOF + 2))[:, None, None]


def observe(
    means: np.ndarray, covariances: np.ndarray, points: np.ndarray, noise: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The corrected means and covariances, and the log likelihood of each point."""
    spread = covariances[:, :2, :2] + noise
    distances = mahalanobis(points - means[:, :2], inverses(spread))
    corrected = motion.correct(means, covariances, points, widened(noise, distances))
    return *corrected, student_log_density(distances, determinants(spread), 2)


def meeting_log_density(
    past: tuple[np.ndarray, np.ndarray], future: tuple[np.ndarray, np.ndarray]
) -> np.ndarray:
    """Of a path's future, given its past, in each square metre.

    Both are means and covariances of the state at one instant. The density is the integral of
    their product, divided by the prior on velocity, which would otherwise count twice.
    """
    offsets, spread = future[0] - past[0], past[1] + future[1]
    precisions = np.linalg.inv(spread)
    pulls = times(precisions, offsets)
    agreement = student_log_density((offsets * pulls).sum(axis=1), np.linalg.det(spread), 4)
    gains = past[1][:, 2:]
    velocities = past[0][:, 2:] + times(gains, pulls)
    unsure = gains[:, :, 2:] - gains @ precisions @ gains.transpose(0, 2, 1)
    return agreement + _log_inverse_prior(velocities, np.trace(unsure, 0, 1, 2) / 2)


def _log_inverse_prior(velocities: np.ndarray, variances: np.ndarray) -> np.ndarray:
    """The log of the mean of 1 / prior, over velocities (n, 2) m/s with these variances (n,)."""
    prior = motion.VELOCITY_SIGMA**2
    known = prior - np.minimum(variances, prior / 2)  # two priors alone would leave half
    distances = (velocities**2).sum(axis=1) / known
    return 2 * np.log(prior / known) - student_log_density(distances, known**2, 2)
