"""People who walk between goals, pause, and step around each other and the furniture.

This is a social force model: dv/dt = (desired velocity - v) / RELAXATION_S + repulsions.
Its constants were chosen by eye.
"""

import numpy as np
import shapely

from dmct_ros.core.geometry import pairs_within, sum_by
from dmct_ros.simulation.figure import Appearance, Figure
from dmct_ros.simulation.room import random_points

MAX_STEP_S = 0.1  # of the integration
SETTLING_S = 2  # before the first frame, so that nobody starts inside someone else
RELAXATION_S = 0.5
SPEED_RANGE_M_S = (0.6, 1.4)
BRISK_SPEED_M_S = 1.2  # at which the legs swing fully
TURNING_SPEED_M_S = 0.2  # a slower person keeps their heading
STRIDE_M = 1.4  # two paces
GOAL_RADIUS_M = 0.4
GOAL_FURNITURE_MARGIN_M, GOAL_EDGE_MARGIN_M = 0.4, 0.2
FIRST_GOAL_TIMEOUT_S, GOAL_TIMEOUT_S = (5, 15), (8, 20)
MAX_PAUSE_S = 4  # at a goal; half the people do not pause
PERSON_REPULSION_M, FURNITURE_REPULSION_M = 0.9, 0.6  # ranges
REPULSION_M_S2 = 9  # at contact, falling linearly to 0 at its range
SIDESTEP = 0.4  # of a repulsion, added at right angles so that nobody gets stuck head-on


class Crowd:
    def __init__(
        self,
        area: shapely.Polygon,
        count: int,
        rng: np.random.Generator,
        furniture: np.ndarray | None = None,  # (n, 2, 3) m: lowest and highest corners
        standing: float = 0.0,  # the share that goes nowhere
    ) -> None:
        self._rng = rng
        self._furniture = np.empty((0, 2, 2)) if furniture is None else furniture[:, :, :2]
        taken = shapely.union_all(shapely.box(*self._furniture.reshape(-1, 4).T))
        free = area.buffer(-GOAL_EDGE_MARGIN_M).difference(taken.buffer(GOAL_FURNITURE_MARGIN_M))
        self._free = area if free.is_empty else free
        self.appearances = [Appearance.random(rng) for _ in range(count)]
        self.positions = random_points(self._free, count, rng)  # (n, 2) m
        self._goals = random_points(self._free, count, rng)
        walking = np.arange(count) >= standing * count - 0.5
        self._speeds = rng.uniform(*SPEED_RANGE_M_S, count) * walking
        self._velocities = np.zeros((count, 2))
        self._headings, self._phases = rng.uniform(0, 2 * np.pi, (2, count))
        self._pauses = np.zeros(count)  # s left
        self._goal_timeouts = rng.uniform(*FIRST_GOAL_TIMEOUT_S, count)  # s left
        self.advance(SETTLING_S)

    def advance(self, seconds: float) -> None:
        steps = int(np.ceil(seconds / MAX_STEP_S))
        for _ in range(steps):
            self._step(seconds / steps)

    def figures(self) -> list[Figure]:
        strides = np.minimum(np.linalg.norm(self._velocities, axis=1) / BRISK_SPEED_M_S, 1)
        people = zip(
            self.appearances, self.positions, self._headings, self._phases, strides, strict=True
        )
        return [Figure(*person) for person in people]

    def _step(self, seconds: float) -> None:
        self._pauses -= seconds
        self._goal_timeouts -= seconds
        to_goals = self._goals - self.positions
        distances = np.linalg.norm(to_goals, axis=1)
        arrived = (distances < GOAL_RADIUS_M) | (self._goal_timeouts < 0)
        if count := int(arrived.sum()):
            self._goals[arrived] = random_points(self._free, count, self._rng)
            self._pauses[arrived] = self._rng.uniform(-MAX_PAUSE_S, MAX_PAUSE_S, count)
            self._goal_timeouts[arrived] = self._rng.uniform(*GOAL_TIMEOUT_S, count)
        desired_velocities = (
            to_goals * (self._speeds * (self._pauses <= 0) / (distances + 1e-6))[:, None]
        )
        driving = (desired_velocities - self._velocities) / RELAXATION_S
        self._velocities += seconds * (driving + self._repulsions())
        self.positions = self.positions + seconds * self._velocities
        speeds = np.linalg.norm(self._velocities, axis=1)
        self._phases += 2 * np.pi * speeds * seconds / STRIDE_M
        self._headings = np.where(
            speeds > TURNING_SPEED_M_S, np.arctan2(*self._velocities.T[::-1]), self._headings
        )

    def _repulsions(self) -> np.ndarray:
        one, other, _ = pairs_within(self.positions, self.positions, PERSON_REPULSION_M)
        from_people = sum_by(
            one,
            _repulsion(self.positions[one] - self.positions[other], PERSON_REPULSION_M),
            len(self.appearances),
        )
        spots = self.positions[:, None]
        nearest = np.clip(spots, self._furniture[:, 0], self._furniture[:, 1])
        return from_people + _repulsion(spots - nearest, FURNITURE_REPULSION_M).sum(axis=1)


def _repulsion(offsets: np.ndarray, reach: float) -> np.ndarray:
    """(..., 2) m/s², on people at `offsets` (..., 2) m from what repels them."""
    distances = np.linalg.norm(offsets, axis=-1, keepdims=True)
    strength = REPULSION_M_S2 * np.maximum(1 - distances / reach, 0)
    return strength * offsets @ [[1, SIDESTEP], [-SIDESTEP, 1]] / (distances + 1e-6)
