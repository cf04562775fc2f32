"""How far apart two cameras place the same people.

The model: for a person at floor point p, the second camera's sighting less the first's is
A p + b, plus noise. A moved or turned camera makes A p + b large, whereas noise averages out.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.core.geometry import inverses, mahalanobis
from dmct_ros.site.camera import Camera

MATCH_GATE_M = 1.2  # between two sightings of one person; a judgement
RANGE_BIAS_M = 0.07  # by which sightings lie too far off: 0 in simulation and 0.11 on Terrace
# What a good pair may differ by, across and along the lines of sight. Terrace's published pairs
# reach 0.65 of it, and the worst of WILDTRACK's 0.97.
BEARING_TOLERANCE_M, RANGE_TOLERANCE_M = 0.12, 0.24
ANGLE_TOLERANCE_RAD = 0.008  # takes over for distant people: half a degree, a judgement
CONFIRMING_GATE = 2.0  # tolerances, within which two sightings confirm each other; a judgement
FIT_ROUNDS = 5  # a judgement
SLOPE_RIDGE_M2 = 10.0  # keeps A small where people have covered little floor; a judgement


@dataclass(frozen=True)
class Alignment:
    offset: float  # m: the root mean square of A p + b over the people
    misfit: float  # the same, in tolerances
    confirmed: int  # matches that agree with no correction
    explained: int  # those that agree once A p + b is taken off


def range_bias(rays: np.ndarray) -> np.ndarray:
    """By how much a camera misplaces people who are (..., 2) metres from its foot."""
    return RANGE_BIAS_M * rays / (np.linalg.norm(rays, axis=-1, keepdims=True) + 1e-9)


def match(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Mutual nearest neighbours among two cameras' (n, 2) points, as (matches, camera, xy)."""
    distances = cdist(first, second)
    partners = distances.argmin(axis=1)
    mutual = distances.argmin(axis=0)[partners] == np.arange(len(first))
    kept = mutual & (distances.min(axis=1) < MATCH_GATE_M)
    return np.stack([first[kept], second[partners[kept]]], axis=1)


def align(matches: np.ndarray, cameras: tuple[Camera, Camera]) -> Alignment:
    """`matches` is (n, camera, xy) in metres."""
    if not len(matches):
        return Alignment(0.0, 0.0, 0, 0)
    positions = np.array([camera.position for camera in cameras])
    rays = matches - positions[:, :2]
    ranges = np.linalg.norm(rays, axis=2, keepdims=True) + 1e-9
    directions = rays / ranges
    unbiased = matches - range_bias(rays)
    differences = unbiased[:, 1] - unbiased[:, 0]
    precisions = inverses(_tolerances(directions, ranges, positions[:, 2:]))
    fitted = _fit_affine(unbiased.mean(axis=1), differences, precisions)
    return Alignment(
        offset=float(np.sqrt((fitted**2).sum(axis=1).mean())),
        misfit=float(np.sqrt(mahalanobis(fitted, precisions).mean())),
        confirmed=_agreeing(differences, precisions),
        explained=_agreeing(differences - fitted, precisions),
    )


def _agreeing(differences: np.ndarray, precisions: np.ndarray) -> int:
    return int((mahalanobis(differences, precisions) < CONFIRMING_GATE**2).sum())


def _tolerances(directions: np.ndarray, ranges: np.ndarray, heights: np.ndarray) -> np.ndarray:
    """(n, 2, 2) m²: the mean of both cameras' ellipses, each long in its line of sight."""
    across = np.maximum(BEARING_TOLERANCE_M, ANGLE_TOLERANCE_RAD * ranges)[..., None]
    along = np.maximum(RANGE_TOLERANCE_M, ANGLE_TOLERANCE_RAD * ranges**2 / heights)[..., None]
    radial = directions[..., :, None] * directions[..., None, :]
    return (along**2 * radial + across**2 * (np.eye(2) - radial)).mean(axis=1)


def _fit_affine(points: np.ndarray, differences: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """A p + b at each point, by least squares reweighted against false matches."""
    design = np.column_stack([points - points.mean(axis=0), np.ones(len(points))])
    ridge = np.diag([SLOPE_RIDGE_M2, SLOPE_RIDGE_M2, 1e-6])
    fitted = np.median(differences, axis=0)
    for _ in range(FIT_ROUNDS):
        weights = (1 + mahalanobis(differences - fitted, precisions)) ** -1
        weighted = design.T * weights
        fitted = design @ np.linalg.solve(weighted @ design + ridge, weighted @ differences)
    return fitted
