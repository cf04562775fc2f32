"""When a tentative track is taken to be a person.

Its confidence must reach `birth_threshold`. It is then confirmed at once if it has walked, and
otherwise by a sequential test: the further above the threshold, the shorter the wait. Time spent
below it counts against the track, so a post whose confidence hovers there is not let in by luck.
"""

import numpy as np
from scipy.special import logit

from dmct_ros.core.geometry import inverses, mahalanobis
from dmct_ros.perception.tracking.table import TrackTable

# These were chosen on Terrace and PETS, where they keep out false detections that last a moment.
WALK_DISTANCE_M = 0.8  # from its origin, at which a track has walked
STATIC_GATE_SIGMA = 6.0  # by which something still may seem to move
CONFIRM_EVIDENCE_S = 0.6  # log odds above the threshold, summed over time, that confirm
SURE_LOG_ODDS = 1.25  # above the threshold, that confirm with no wait
LONGEST_WAIT_S = 2.0  # for a track that is only just above it
MIN_EVIDENCE_S = -3.0  # so that someone who steps out of half hiding is soon believed
WARM_UP_S = 1.0  # in which a new track's confidence is still rising, and does not count against it
MAX_STEP_S = 0.5  # that one detection counts for


def note_walking(tracks: TrackTable) -> None:
    if tracks.walked.all():
        return
    leeway = WALK_DISTANCE_M**2 * np.eye(2) + STATIC_GATE_SIGMA**2 * tracks.covariances[:, :2, :2]
    tracks.walked |= mahalanobis(tracks.points - tracks.origins, inverses(leeway)) > 1


def newly_confirmed(tracks: TrackTable, threshold: float) -> np.ndarray:
    """Adds this frame set's evidence, and returns the rows that now have enough."""
    rows = np.flatnonzero((tracks.ids == 0) & (tracks.unseen == 0))
    if not len(rows):
        return rows
    above = tracks.confidences[rows] >= threshold
    excess = logit(tracks.confidences[rows].clip(1e-6, 1 - 1e-6)) - logit(
        np.clip(threshold, 1e-6, 1 - 1e-6)
    )
    rates = np.where(above, np.maximum(excess, CONFIRM_EVIDENCE_S / LONGEST_WAIT_S), excess)
    rates *= above | (tracks.ages[rows] > WARM_UP_S)
    steps = np.minimum(tracks.intervals[rows], MAX_STEP_S)
    tracks.evidence[rows] = np.maximum(tracks.evidence[rows] + steps * rates, MIN_EVIDENCE_S)
    waited = tracks.evidence[rows] >= CONFIRM_EVIDENCE_S
    return rows[above & (tracks.walked[rows] | waited | (excess >= SURE_LOG_ODDS))]
