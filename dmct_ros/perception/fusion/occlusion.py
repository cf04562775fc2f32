"""Who stands behind whom."""

import numpy as np

from dmct_ros.site.camera import NECK_HEIGHT, PERSON_HEIGHT, Camera

BODY_RADIUS = 0.25


def visibility(
    camera: Camera, points: np.ndarray, others: np.ndarray, height: float = NECK_HEIGHT
) -> np.ndarray:
    """From 1, where the camera sees a person at this height, to 0, where `others` hide them."""
    if not len(points) or not len(others):
        return np.ones(len(points))
    x, y, z = camera.position
    rays, blockers = (points - (x, y)) @ [1, 1j], (others - (x, y)) @ [1, 1j]
    distances = np.abs(rays)[:, None] + 1e-6
    relative = blockers * (rays.conj()[:, None] / distances)  # along each ray, and across it
    along = relative.real
    between = (along > 0) & (along < distances - 0.35)
    low_enough = z + (height - z) * along / distances < PERSON_HEIGHT
    aside = np.where(between & low_enough, np.abs(relative.imag), np.inf).min(axis=1)
    return np.minimum(aside / (1.5 * BODY_RADIUS), 1) ** 2
