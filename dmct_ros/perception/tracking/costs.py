"""The cost of joining a track to a detection: the log odds against their being one person.

    cost = -log p(detection | track) + log (density of other detections) - logit P(track is there)

Leaving a track to its prediction costs 0.
"""

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.core.detections import Detections
from dmct_ros.core.geometry import determinants, inverses, mahalanobis, pairs_within
from dmct_ros.perception.tracking.motion import BRISK_SPEED
from dmct_ros.perception.tracking.table import TrackTable

# These were chosen on noisy copies of WILDTRACK's paths, and checked on Terrace and PETS.
GATE_SLACK_M, MAX_GATE_M = 1.0, 4.0  # a track's reach: for errors of position, and in all
BIRTH_DENSITY_PER_M2 = 0.004  # of detections that are new people
CLUTTER_DENSITY_PER_M2 = 0.03  # of false detections whose confidence is a half
STUDENT_DOF = 6.0  # degrees of freedom: people turn more sharply than Gaussians allow
DETECTION_PROBABILITY = 0.95  # of someone who was detected in the last frame set
ABSENCE_SCALE_S = 2.0  # of absence, in which that probability falls to a quarter
MIN_NOISE_CONFIDENCE = 0.3  # a detection's covariance is divided by its confidence, down to this
OUTLIER_DOF = 3.0  # degrees of freedom of a detection's error; chosen on PETS
FOLLOW_S = 10.0  # unseen, after which one detection is too little to find a track again

_DENSE_BELOW = 10_000  # pairs, for which trying all is faster than building trees


def gate(tracks: TrackTable, points: np.ndarray, max_speed: float) -> tuple[np.ndarray, np.ndarray]:
    """Indices of the tracks and points (n, 2) m that are within reach of each other."""
    # A runner who turns back leaves the prediction at their old speed and their new one together.
    own = np.hypot(tracks.means[:, 2], tracks.means[:, 3])
    speeds = max_speed + own * (own > BRISK_SPEED)
    reach = np.minimum(GATE_SLACK_M + speeds * tracks.unseen, MAX_GATE_M)
    reach[tracks.unseen > FOLLOW_S] = -1
    if len(tracks) * len(points) < _DENSE_BELOW:
        rows, found = np.nonzero(cdist(tracks.points, points) <= reach[:, None])
        return rows, found
    rows, found, distances = pairs_within(tracks.points, points, reach.max(initial=0))
    near = distances <= reach[rows]
    return rows[near], found[near]


def motion_costs(
    tracks: TrackTable, detections: Detections, rows: np.ndarray, found: np.ndarray
) -> np.ndarray:
    """For each pair of a track in `rows` and a detection in `found`."""
    offsets = detections.points[found] - tracks.points[rows]
    covariances = tracks.covariances[rows, :2, :2] + detections.covariances[found]
    return (
        negative_log_likelihood(offsets, covariances)
        + np.log(_unexplained_density(detections.confidences))[found]
        - presence_log_odds(tracks)[rows]
    )


def negative_log_likelihood(offsets: np.ndarray, covariances: np.ndarray) -> np.ndarray:
    """Of offsets (n, 2) m, under Student's t in two dimensions."""
    distances = mahalanobis(offsets, inverses(covariances))
    normaliser = np.log(2 * np.pi * np.sqrt(determinants(covariances)))
    return (STUDENT_DOF / 2 + 1) * np.log1p(distances / STUDENT_DOF) + normaliser


def measurement_noise(
    tracks: TrackTable, detections: Detections, rows: np.ndarray, found: np.ndarray
) -> np.ndarray:
    """(n, 2, 2) m², of matched detections. A doubtful one, or an outlier, moves its track less."""
    confidences = detections.confidences[found].clip(MIN_NOISE_CONFIDENCE, 1)
    noise = detections.covariances[found] / confidences[:, None, None]
    total = tracks.covariances[rows, :2, :2] + noise
    distances = mahalanobis(detections.points[found] - tracks.points[rows], inverses(total))
    # Between slow frames a surprise is more often the prediction's fault than the detection's.
    share = (noise[:, 0, 0] + noise[:, 1, 1]) / (total[:, 0, 0] + total[:, 1, 1])
    return noise * (1 + share**2 * (distances - 2) / (OUTLIER_DOF + 2))[:, None, None]


def _unexplained_density(confidences: np.ndarray) -> np.ndarray:
    """Of detections as confident as these that belong to no track, in each square metre."""
    odds_against = (1 / (confidences + 1e-6) - 1).clip(0)
    return BIRTH_DENSITY_PER_M2 + CLUTTER_DENSITY_PER_M2 * odds_against


def presence_log_odds(tracks: TrackTable) -> np.ndarray:
    real = np.where(tracks.ids > 0, 1, tracks.confidences)
    present = DETECTION_PROBABILITY * real / (1 + tracks.absence / ABSENCE_SCALE_S) ** 2
    return np.log(present / (1 - present) + 1e-9)
