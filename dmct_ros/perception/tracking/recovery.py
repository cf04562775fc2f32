"""Giving a lost track's identity to a new track that continues it.

Someone who steps out from behind a pillar is at first too faint, and too far from the prediction,
to be matched frame by frame. By the time that their new track is confirmed more is known, and
people seldom appear from nowhere in the middle of the floor.
"""

from collections import deque

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.core.geometry import pairs_within
from dmct_ros.perception.fusion.coverage import Coverage
from dmct_ros.perception.tracking import costs
from dmct_ros.perception.tracking.table import TrackTable

# These were chosen on PETS and Terrace.
INNER_BIRTH_DENSITY_PER_M2 = 0.0002  # of new people, away from any entrance
ENTRANCE_RADIUS_M = 1.0  # around an edge or a door, where people do come and go
DOOR_BIRTHS, BIRTHS_KEPT = 2, 100  # so many of the last new people in one place make it a door
MAX_OVERLAP_S = 0.3  # for which both tracks may have been detected
_AROUND = ENTRANCE_RADIUS_M * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])


class Entrances:
    """The edges of the area and of the cameras' views, and the doors that it learns."""

    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self._births: deque[np.ndarray] = deque(maxlen=BIRTHS_KEPT)

    def note(self, origins: np.ndarray) -> None:
        """Where new people appeared, (n, 2) m."""
        self._births.extend(origins)

    def near(self, points: np.ndarray) -> np.ndarray:
        around = (points[:, None] + _AROUND).reshape(-1, 2)
        watched = self._coverage.site.inside(around) & self._coverage.in_view(around)
        births = (cdist(points, np.reshape(self._births, (-1, 2))) < ENTRANCE_RADIUS_M).sum(axis=1)
        return ~watched.reshape(-1, len(_AROUND)).all(axis=1) | (births >= DOOR_BIRTHS)


def recovery_pairs(tracks: TrackTable, new: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rows of lost tracks, and of those among `new` that began nearby after they were lost."""
    lost = np.flatnonzero((tracks.ids > 0) & (tracks.absence > 0))
    ours, theirs, _ = pairs_within(tracks.points[lost], tracks.points[new], costs.MAX_GATE_M)
    lost, new = lost[ours], new[theirs]
    in_turn = tracks.ages[new] <= tracks.unseen[lost] + MAX_OVERLAP_S
    return lost[in_turn], new[in_turn]


def recovery_costs(
    tracks: TrackTable, lost: np.ndarray, new: np.ndarray, entrances: Entrances
) -> np.ndarray:
    """For each pair, the log odds against one person, as `costs` has them for a detection."""
    offsets = tracks.points[new] - tracks.points[lost]
    covariances = tracks.covariances[lost, :2, :2] + tracks.covariances[new, :2, :2]
    densities = np.where(
        entrances.near(tracks.origins[new]), costs.BIRTH_DENSITY_PER_M2, INNER_BIRTH_DENSITY_PER_M2
    )
    return (
        costs.negative_log_likelihood(offsets, covariances)
        + np.log(densities)
        - costs.presence_log_odds(tracks)[lost]
    )
