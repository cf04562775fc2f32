"""A Kalman filter over (x, y, vx, vy) for many people at once, stepped by time."""

import numpy as np

from dmct_ros.core.geometry import inverses

SPEED = 0.85  # metres a second: the spread of a walker's velocity along one axis
PERSISTENCE = 4.0  # seconds for which a velocity says something of the next


def start(points: np.ndarray, covariances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    states, spreads = np.zeros((len(points), 4)), np.zeros((len(points), 4, 4))
    states[:, :2] = points
    spreads[:, :2, :2] = covariances
    spreads[:, 2:, 2:] = SPEED**2 * np.eye(2)
    return states, spreads


def predict(
    states: np.ndarray, spreads: np.ndarray, elapsed: float
) -> tuple[np.ndarray, np.ndarray]:
    """Velocity is an Ornstein-Uhlenbeck process, so two half steps equal one whole."""
    fade = np.exp(-elapsed / PERSISTENCE)
    glide = PERSISTENCE * (1 - fade)
    drift = PERSISTENCE * (2 * elapsed - glide * (3 - fade))
    step, noise = np.eye(4), np.zeros((4, 4))
    step[0, 2] = step[1, 3] = glide
    step[2, 2] = step[3, 3] = fade
    noise[::2, ::2] = noise[1::2, 1::2] = [
        [drift, glide * (1 - fade)],
        [glide * (1 - fade), 1 - fade**2],
    ]
    return states @ step.T, step @ spreads @ step.T + SPEED**2 * noise


def correct(
    states: np.ndarray, spreads: np.ndarray, points: np.ndarray, covariances: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    gains = spreads[:, :, :2] @ inverses(spreads[:, :2, :2] + covariances)
    moves = gains @ (points - states[:, :2])[..., None]
    spreads = spreads - gains @ spreads[:, :2]
    return states + moves[..., 0], (spreads + spreads.transpose(0, 2, 1)) / 2
