"""From people in an image to people on the floor."""

import numpy as np

from dmct_ros.core.views import Bodies, Sightings
from dmct_ros.site.camera import PERSON_HEIGHT, Camera

HEAD_ERROR, SIZE_ERROR = 0.025, 0.15  # of a person's size
ADULT_SPREAD, ANY_SPREAD = 0.1, 0.4  # metres of head height: standing adults, and everyone
PLAUSIBLE_HEIGHTS = (0.95, 2.05)  # from a child or someone seated to the very tall
FURTHEST = 200.0


def place_bodies(bodies: Bodies, camera: Camera) -> Sightings:
    """Fit each person's x, y and height to the rays through their two ends.

    Hidden feet have a large error, so the head then decides. A figure whose height calibration
    rules out, such as a poster or a reflection, loses its score.
    """
    count = len(bodies.scores)
    plane = camera.undistort(np.stack([bodies.grounds, bodies.heads], axis=1))
    # A ray is where two planes through the camera meet; these are their normals.
    normals = camera.rotation.T[:2] - plane[..., None] * camera.rotation.T[2]
    errors = np.empty((count, 2, 2))
    errors[:, 0], errors[:, 1] = bodies.errors, HEAD_ERROR * bodies.sizes[:, None]
    metres = np.hypot(errors, 0.7) * PERSON_HEIGHT / bodies.sizes[:, None, None]
    normals = (normals / metres[..., None]).reshape(count, 4, 3)
    offsets = normals @ camera.position
    normals[:, :2, 2] = 0  # the ground point's height is known
    information = normals.transpose(0, 2, 1) @ normals + 1e-6 * np.eye(3)
    evidence = (normals * offsets[..., None]).sum(axis=1)

    covariance = np.linalg.inv(information)
    free = (covariance @ evidence[..., None])[..., 0]
    surprise, doubt = PERSON_HEIGHT - free[:, 2], covariance[:, 2, 2]
    adult = surprise**2 < 6 * (doubt + ADULT_SPREAD**2)
    gain = covariance[:, 2] / (doubt + np.where(adult, ADULT_SPREAD, ANY_SPREAD) ** 2)[:, None]
    fitted = free + gain * surprise[:, None]
    covariance = covariance - gain[:, :, None] * covariance[:, None, 2]

    impossible = free[:, 2] - np.clip(free[:, 2], *PLAUSIBLE_HEIGHTS)
    depth = (fitted * [1, 1, 0.5] - camera.position) @ camera.rotation[:, 2]
    stature = PERSON_HEIGHT * bodies.sizes / camera.person_size(fitted[:, :2])
    misfit = (stature - np.clip(stature, *PLAUSIBLE_HEIGHTS)) / (SIZE_ERROR * stature)
    scores = bodies.scores * np.exp(-0.5 * (impossible**2 / (doubt + 0.01) + misfit**2))
    sightings = Sightings(fitted[:, :2], covariance[:, :2, :2], fitted[:, 2], scores)
    return sightings[(scores > 0.05) & (depth > 0.2) & (depth < FURTHEST)]


def place_ground_points(pixels: np.ndarray, scores: np.ndarray, camera: Camera) -> Sightings:
    """Sightings of bare ground points, which say nothing of height."""
    points = camera.to_floor(pixels)
    errors = 1.5 + 0.03 * camera.person_size(points)
    steps = (camera.to_floor(pixels[:, None] + np.eye(2)) - points[:, None]) * errors[:, None, None]
    covariances = steps.transpose(0, 2, 1) @ steps
    sightings = Sightings(points, covariances, np.full(len(points), PERSON_HEIGHT), scores)
    return sightings[np.linalg.norm(points - camera.position[:2], axis=1) < FURTHEST]
