"""The cost of joining a track to a detection: the log odds against their being one person.

    cost = -log p(detection | track) + log (density of other detections) - logit P(track is there)

Leaving a track to its prediction costs 0.
"""

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.geometry import determinants, inverses, mahalanobis, pairs_within
from dmct_ros.perception.tracking.table import TrackTable

# These were chosen on noisy copies of WILDTRACK's paths, and checked on Terrace and PETS.
GATE_SLACK_M, MAX_GATE_M = 1.0, 4.0  # a track's reach: for errors of position, and in all
BIRTH_DENSITY_PER_M2 = 0.004  # of detections that are new people
CLUTTER_DENSITY_PER_M2 = 0.03  # of false detections whose confidence is a half
STUDENT_DOF = 6.0  # degrees of freedom: people turn more sharply than Gaussians allow
DETECTION_PROBABILITY = 0.95  # of someone who was detected in the last frame set
ABSENCE_SCALE_S = 2.0  # of absence, in which that probability falls to a quarter


def gate(tracks: TrackTable, points: np.ndarray, max_speed: float) -> tuple[np.ndarray, np.ndarray]:
    """Indices of the tracks and points (n, 2) m that are within reach of each other."""
    reach = np.minimum(GATE_SLACK_M + max_speed * tracks.unseen, MAX_GATE_M)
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


def _unexplained_density(confidences: np.ndarray) -> np.ndarray:
    """Of detections as confident as these that belong to no track, in each square metre."""
    odds_against = (1 / (confidences + 1e-6) - 1).clip(0)
    return BIRTH_DENSITY_PER_M2 + CLUTTER_DENSITY_PER_M2 * odds_against


def presence_log_odds(tracks: TrackTable) -> np.ndarray:
    real = np.where(tracks.ids > 0, 1, tracks.confidences)
    present = DETECTION_PROBABILITY * real / (1 + tracks.absence / ABSENCE_SCALE_S) ** 2
    return np.log(present / (1 - present) + 1e-9)
