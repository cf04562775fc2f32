"""A Kalman filter over (x, y, vx, vy) for many people at once, stepped by time.

Means are (n, 4) in m and m/s, covariances (n, 4, 4), points (n, 2) and their noise (n, 2, 2).
"""

from functools import lru_cache

import numpy as np

from dmct_ros.core.geometry import inverses

VELOCITY_SIGMA = 0.85  # m/s, of a walker along one axis; chosen on WILDTRACK's paths
VELOCITY_PERSISTENCE_S = 4.0  # for which a velocity says something of the next; likewise
BRISK_SPEED = 2.2  # m/s, above which a walk becomes a run
SURE_SPEED_AGE_S = 0.7  # before which a high speed is often a wrong match; chosen on WILDTRACK


def start(points: np.ndarray, noise: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    means, covariances = np.zeros((len(points), 4)), np.zeros((len(points), 4, 4))
    means[:, :2] = points
    covariances[:, :2, :2] = noise
    covariances[:, 2:, 2:] = VELOCITY_SIGMA**2 * np.eye(2)
    return means, covariances


def predict(
    means: np.ndarray, covariances: np.ndarray, elapsed: float, agility: np.ndarray | float = 1.0
) -> tuple[np.ndarray, np.ndarray]:
    """Velocity is an Ornstein-Uhlenbeck process, so two half steps equal one whole.

    `agility` (n, 1, 1) multiplies the variance of each one's acceleration.
    """
    step, noise = _transition(elapsed)
    return means @ step.T, step @ covariances @ step.T + agility * VELOCITY_SIGMA**2 * noise


@lru_cache(maxsize=16)
def _transition(elapsed: float) -> tuple[np.ndarray, np.ndarray]:
    """The step (4, 4), and its noise for a velocity of unit variance. Do not write to them."""
    fade = np.exp(-elapsed / VELOCITY_PERSISTENCE_S)
    glide = VELOCITY_PERSISTENCE_S * (1 - fade)
    drift = VELOCITY_PERSISTENCE_S * (2 * elapsed - glide * (3 - fade))
    step, noise = np.eye(4), np.zeros((4, 4))
    step[0, 2] = step[1, 3] = glide
    step[2, 2] = step[3, 3] = fade
    noise[::2, ::2] = noise[1::2, 1::2] = [
        [drift, glide * (1 - fade)],
        [glide * (1 - fade), 1 - fade**2],
    ]
    return step, noise


def agility_of(means: np.ndarray, ages: np.ndarray) -> np.ndarray:
    """For `predict`. The acceleration in a turn grows as the square of the speed."""
    squares = (means[:, 2:] ** 2).sum(axis=1) * (ages >= SURE_SPEED_AGE_S)
    return np.maximum(squares / BRISK_SPEED**2, 1)[:, None, None] ** 2


def correct(
    means: np.ndarray, covariances: np.ndarray, points: np.ndarray, noise: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    gains = covariances[:, :, :2] @ inverses(covariances[:, :2, :2] + noise)
    moves = gains @ (points - means[:, :2])[..., None]
    covariances = covariances - gains @ covariances[:, :2]
    return means + moves[..., 0], (covariances + covariances.transpose(0, 2, 1)) / 2
