"""Who stands behind whom."""

import numpy as np

from dmct_ros.site.camera import NECK_HEIGHT, PERSON_HEIGHT, Camera

BODY_RADIUS = 0.25  # m, half an adult's shoulders
SHADOW_RADIUS_M = 1.5 * BODY_RADIUS  # beside a blocker, within which some of a body is hidden
MIN_SEPARATION_M = 0.35  # along the ray; anyone nearer is the person themselves
SOLID_SCORE = 0.3  # of a sighting that is taken to block the view; chosen on Terrace


def visibility(
    camera: Camera, points: np.ndarray, others: np.ndarray, height: float = NECK_HEIGHT
) -> np.ndarray:
    """From 1, where the camera sees people at `points` (n, 2), to 0, where `others` hide them.

    It follows the ray to each person at `height` metres, and goes by how far the nearest blocker
    that is tall enough stands aside from it.
    """
    if not len(points) or not len(others):
        return np.ones(len(points))
    x, y, z = camera.position
    rays, blockers = (points - (x, y)) @ [1, 1j], (others - (x, y)) @ [1, 1j]
    distances = np.abs(rays)[:, None] + 1e-6
    relative = blockers * (rays.conj()[:, None] / distances)  # along each ray, and across it
    along = relative.real
    between = (along > 0) & (along < distances - MIN_SEPARATION_M)
    low_enough = z + (height - z) * along / distances < PERSON_HEIGHT
    aside = np.where(between & low_enough, np.abs(relative.imag), np.inf).min(axis=1)
    return np.minimum(aside / SHADOW_RADIUS_M, 1) ** 2
