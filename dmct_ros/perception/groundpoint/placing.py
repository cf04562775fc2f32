"""From people in an image to people on the floor.

A person is a vertical segment with the unknowns x, y and height. The rays through their ground
point and the top of their head each give two linear equations in those. Weighted least squares
solves the four, and a Gaussian prior on the height then settles what they leave open: so where the
feet are hidden, and their error is large, the head decides.
"""

import numpy as np

from dmct_ros.core.views import Bodies, Sightings
from dmct_ros.perception.groundpoint.floor_errors import FloorErrors
from dmct_ros.site.camera import PERSON_HEIGHT, Camera

# The errors were chosen with Terrace and PETS in view. The heights are those of people.
HEAD_SIGMA, SIZE_SIGMA = 0.025, 0.15  # shares of a person's size
QUANTISATION_SIGMA_PX = 0.7
# From straight above, a stride or a stoop moves the feet from under the head, and only a person's
# width tells their size. Their height hardly shows. These errors are added, by steepness.
STEEP_GROUND_SIGMA, STEEP_SIZE_SIGMA = 0.03, 0.15  # shares of a person's size
GROUND_SIGMA_PX, GROUND_SIGMA = 1.5, 0.03  # of a bare ground point; the second is a share of size
ADULT_HEIGHT_SIGMA_M, ANY_HEIGHT_SIGMA_M = 0.1, 0.4  # standing adults, and everyone
ADULT_GATE = 6  # squared standard deviations, within which someone is taken for a standing adult
PLAUSIBLE_HEIGHTS = (0.95, 2.05)  # m: from a child or someone seated to the very tall
HEIGHT_TOLERANCE_M2 = 0.01  # variance by which calibration may put someone outside those
MIN_SCORE, SURE_SCORE = 0.05, 0.4
SHOWN_FEET_ERROR = 0.03  # of the size, under which a ground point was seen and not guessed
MIN_DEPTH_M, MAX_DEPTH_M = 0.2, 200.0  # from the camera


def place_bodies(
    bodies: Bodies, camera: Camera, floor: FloorErrors | None = None, seconds: float = 0
) -> Sightings:
    """A figure whose height calibration rules out, such as a poster, loses its score.

    `floor` gives the typical height, and learns from this frame, which stands for `seconds`.
    """
    plane = camera.undistort(np.stack([bodies.grounds, bodies.heads], axis=1))
    steepness = _steepness(camera, plane[:, 0])
    measured, measured_covariances = _triangulate(bodies, camera, plane, steepness)
    typical = floor.typical_heights(measured[:, :2]) if floor else PERSON_HEIGHT
    fitted, covariances = _apply_height_prior(measured, measured_covariances, typical)
    heights = measured[:, 2] * PERSON_HEIGHT / np.maximum(typical, PERSON_HEIGHT)
    misfit = _height_misfit(heights, measured_covariances[:, 2, 2]) * (1 - steepness) ** 2
    misfit += _size_misfit(bodies, fitted[:, :2], camera, steepness)
    scores = bodies.scores * np.exp(-0.5 * misfit)
    if floor:
        feet_show = bodies.errors[:, 1] < SHOWN_FEET_ERROR * (1 - steepness) * bodies.sizes
        floor.learn(measured[feet_show & (scores > SURE_SCORE)], seconds)
    depths = (fitted * [1, 1, 0.5] - camera.position) @ camera.rotation[:, 2]  # of the waist
    sightings = Sightings(fitted[:, :2], covariances[:, :2, :2], fitted[:, 2], scores)
    return sightings[(scores > MIN_SCORE) & (depths > MIN_DEPTH_M) & (depths < MAX_DEPTH_M)]


def place_ground_points(pixels: np.ndarray, scores: np.ndarray, camera: Camera) -> Sightings:
    """Sightings of bare ground points (n, 2) px, which say nothing of height."""
    points = camera.to_floor(pixels)
    errors = GROUND_SIGMA_PX + GROUND_SIGMA * camera.person_size(points)
    steps = (camera.to_floor(pixels[:, None] + np.eye(2)) - points[:, None]) * errors[:, None, None]
    covariances = steps.transpose(0, 2, 1) @ steps
    sightings = Sightings(points, covariances, np.full(len(points), PERSON_HEIGHT), scores)
    return sightings[np.linalg.norm(points - camera.position[:2], axis=1) < MAX_DEPTH_M]


def _triangulate(
    bodies: Bodies, camera: Camera, plane: np.ndarray, steepness: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each person's x, y and height (n, 3) m from the rays alone, and covariances (n, 3, 3).

    `plane` (n, 2, 2) holds the rays to the ground point and the head, at depth 1.
    """
    count = len(bodies.scores)
    # A ray is where two planes through the camera meet; these are their normals.
    normals = camera.rotation.T[:2] - plane[..., None] * camera.rotation.T[2]
    errors = np.empty((count, 2, 2))
    strides = STEEP_GROUND_SIGMA * bodies.sizes * steepness
    errors[:, 0] = np.hypot(bodies.errors, strides[:, None])
    errors[:, 1] = HEAD_SIGMA * bodies.sizes[:, None]
    metres = np.hypot(errors, QUANTISATION_SIGMA_PX) * PERSON_HEIGHT / bodies.sizes[:, None, None]
    normals = (normals / metres[..., None]).reshape(count, 4, 3)
    offsets = normals @ camera.position
    normals[:, :2, 2] = 0  # the ground point's height is known
    covariances = np.linalg.inv(normals.transpose(0, 2, 1) @ normals + 1e-6 * np.eye(3))
    information = (normals * offsets[..., None]).sum(axis=1)
    return (covariances @ information[..., None])[..., 0], covariances


def _apply_height_prior(
    means: np.ndarray, covariances: np.ndarray, typical: np.ndarray | float
) -> tuple[np.ndarray, np.ndarray]:
    """A Kalman update towards the typical height: firm for adults, and loose for the others."""
    innovations, variances = typical - means[:, 2], covariances[:, 2, 2]
    adult = innovations**2 < ADULT_GATE * (variances + ADULT_HEIGHT_SIGMA_M**2)
    prior = np.where(adult, ADULT_HEIGHT_SIGMA_M, ANY_HEIGHT_SIGMA_M) ** 2
    gains = covariances[:, 2] / (variances + prior)[:, None]
    return means + gains * innovations[:, None], covariances - gains[:, :, None] * covariances[
        :, None, 2
    ]


def _height_misfit(heights: np.ndarray, variances: np.ndarray) -> np.ndarray:
    """Squared standard deviations by which the measured heights are implausible."""
    excess = heights - np.clip(heights, *PLAUSIBLE_HEIGHTS)
    return excess**2 / (variances + HEIGHT_TOLERANCE_M2)


def _size_misfit(
    bodies: Bodies, points: np.ndarray, camera: Camera, steepness: np.ndarray
) -> np.ndarray:
    """The same for the height that each one's apparent size implies at `points` (n, 2) m."""
    statures = PERSON_HEIGHT * bodies.sizes / camera.person_size(points)
    sigmas = (SIZE_SIGMA + STEEP_SIZE_SIGMA * steepness) * statures
    return ((statures - np.clip(statures, *PLAUSIBLE_HEIGHTS)) / sigmas) ** 2


def _steepness(camera: Camera, plane: np.ndarray) -> np.ndarray:
    """(n,): the fourth power of the sine of each ray's slope, from points (n, 2) at depth 1."""
    drops = plane @ camera.rotation[2, :2] + camera.rotation[2, 2]
    return (drops**2 / (1 + (plane**2).sum(axis=1))) ** 2
