"""How likely it is, from motion, that a new track continues a lost one.

Someone who steps out from behind a pillar is at first too faint, and too far from the prediction,
to be matched frame by frame. By the time that their new track is confirmed more is known, and
people seldom appear from nowhere in the middle of the floor.
"""

from collections import deque

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.perception.fusion.coverage import Coverage
from dmct_ros.perception.tracking import costs
from dmct_ros.perception.tracking.table import TrackTable

# These were chosen on PETS and Terrace.
INNER_BIRTH_DENSITY_PER_M2 = 0.0002  # of new people, away from any entrance
ENTRANCE_RADIUS_M = 1.0  # around an edge or a door, where people do come and go
DOOR_BIRTHS, BIRTHS_KEPT = 2, 100  # so many of the last new people in one place make it a door
MAX_OVERLAP_S = 0.3  # for which both tracks may have been detected
WAIT_CHANCE = 0.3  # that someone lost has stopped, or comes back the way that they went
WAIT_SIGMA_M = 0.7  # from where they were lost, at which they are then found
PROBATION_S = 3.0  # for which a track may prove to be a duplicate
DISPLACED_S, DISPLACED_M = (0.25, 1.0), 1.5  # unseen, and away, of the track that it displaced
_AROUND = ENTRANCE_RADIUS_M * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])


class Entrances:
    """The edges of the area and of the cameras' views, and the doors that it learns."""

    def __init__(self, coverage: Coverage) -> None:
        self._coverage = coverage
        self._births: deque[np.ndarray] = deque(maxlen=BIRTHS_KEPT)

    def note(self, tracks: TrackTable, row: int) -> None:
        """A new person. One who was there when the camera started came through no door."""
        if tracks.arrived[row]:
            self._births.append(tracks.origins[row].copy())

    def near(self, points: np.ndarray) -> np.ndarray:
        around = (points[:, None] + _AROUND).reshape(-1, 2)
        watched = self._coverage.site.inside(around) & self._coverage.in_view(around)
        births = (cdist(points, np.reshape(self._births, (-1, 2))) < ENTRANCE_RADIUS_M).sum(axis=1)
        return ~watched.reshape(-1, len(_AROUND)).all(axis=1) | (births >= DOOR_BIRTHS)


def continuation_log_odds(
    tracks: TrackTable, lost: np.ndarray, new: int, entrances: Entrances
) -> np.ndarray:
    """From motion alone, that the track in row `new` continues each of the rows `lost`."""
    offsets = tracks.points[new] - tracks.points[lost]
    covariances = tracks.covariances[lost, :2, :2] + tracks.covariances[new, :2, :2]
    at_entrance = entrances.near(np.vstack([tracks.origins[new], tracks.last_points[lost]]))
    density = costs.BIRTH_DENSITY_PER_M2 if at_entrance[0] else INNER_BIRTH_DENSITY_PER_M2
    walking = -costs.negative_log_likelihood(offsets, covariances)
    strayed = ((tracks.origins[new] - tracks.last_points[lost]) ** 2).sum(axis=1)
    waiting = -strayed / (2 * WAIT_SIGMA_M**2) - np.log(2 * np.pi * WAIT_SIGMA_M**2)
    likelihoods = np.logaddexp(np.log(1 - WAIT_CHANCE) + walking, np.log(WAIT_CHANCE) + waiting)
    # Someone who walked, and was just lost far from any way out, is as likely there as not.
    presence = costs.presence_log_odds(tracks)[lost]
    trapped = tracks.walked[lost] & ~at_entrance[1:] & (tracks.unseen[lost] <= costs.FOLLOW_S)
    presence[trapped] = presence[trapped].clip(0)
    odds = presence + likelihoods - np.log(density)
    return np.where(np.hypot(*offsets.T) <= costs.MAX_GATE_M, odds, -np.inf)


def displaced_pairs(tracks: TrackTable) -> list[tuple[int, int]]:
    """Rows of a young track, and of an older one beside it that has just gone undetected."""
    young = np.flatnonzero((tracks.ages < PROBATION_S) & (tracks.ids > 0) & (tracks.unseen == 0))
    if not len(young):
        return []
    least, most = DISPLACED_S
    old = np.flatnonzero(
        (tracks.ids > 0) & (tracks.absence > 0) & (tracks.unseen >= least) & (tracks.unseen <= most)
    )
    near = cdist(tracks.points[young], tracks.points[old]) < DISPLACED_M
    ours, theirs = np.nonzero(near & (tracks.ages[young, None] < tracks.ages[old] - most))
    return list(zip(young[ours].tolist(), old[theirs].tolist(), strict=True))


def predecessors(tracks: TrackTable, new: int, max_speed: float) -> np.ndarray:
    """Rows of the tracks that were lost before the one in row `new` began, and could be there."""
    reach = np.maximum(costs.GATE_SLACK_M + max_speed * tracks.unseen, costs.MAX_GATE_M)
    return np.flatnonzero(
        (tracks.ids > 0)
        & (tracks.absence > 0)
        & (tracks.ages[new] <= tracks.unseen + MAX_OVERLAP_S)
        & (np.hypot(*(tracks.points - tracks.points[new]).T) <= reach)
    )
