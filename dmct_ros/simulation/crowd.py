"""People who walk between goals, pause, and step around each other and the furniture."""

import numpy as np
import shapely

from dmct_ros.core.geometry import pairs_within, sum_by
from dmct_ros.simulation.figure import Figure, Looks
from dmct_ros.simulation.room import random_points

STEP = 0.1  # seconds, at most, of one step of the simulation
STRIDE = 1.4  # metres in two paces
ELBOW_ROOM = 0.9


class Crowd:
    def __init__(
        self,
        area: shapely.Polygon,
        count: int,
        rng: np.random.Generator,
        furniture: np.ndarray | None = None,
        standing: float = 0.0,  # the share that goes nowhere
    ) -> None:
        self._rng = rng
        self._furniture = np.empty((0, 2, 2)) if furniture is None else furniture[:, :, :2]
        taken = shapely.union_all(shapely.box(*self._furniture.reshape(-1, 4).T)).buffer(0.4)
        free = area.buffer(-0.2).difference(taken)
        self._free = area if free.is_empty else free
        self.looks = [Looks.random(rng) for _ in range(count)]
        self.positions = random_points(self._free, count, rng)
        self._goals = random_points(self._free, count, rng)
        self._speeds = rng.uniform(0.6, 1.4, count) * (np.arange(count) >= standing * count - 0.5)
        self._velocities = np.zeros((count, 2))
        self._headings, self._phases = rng.uniform(0, 2 * np.pi, (2, count))
        self._pauses, self._patience = np.zeros(count), rng.uniform(5, 15, count)
        self.advance(2)  # so that nobody starts inside someone else

    def advance(self, seconds: float) -> None:
        steps = int(np.ceil(seconds / STEP))
        for _ in range(steps):
            self._step(seconds / steps)

    def figures(self) -> list[Figure]:
        strides = np.minimum(np.linalg.norm(self._velocities, axis=1) / 1.2, 1)
        people = zip(self.looks, self.positions, self._headings, self._phases, strides, strict=True)
        return [Figure(*person) for person in people]

    def _step(self, seconds: float) -> None:
        self._pauses -= seconds
        self._patience -= seconds
        way = self._goals - self.positions
        distances = np.linalg.norm(way, axis=1)
        arrived = (distances < 0.4) | (self._patience < 0)
        if count := int(arrived.sum()):
            self._goals[arrived] = random_points(self._free, count, self._rng)
            self._pauses[arrived] = self._rng.uniform(-4, 4, count)
            self._patience[arrived] = self._rng.uniform(8, 20, count)
        wish = way * (self._speeds * (self._pauses <= 0) / (distances + 1e-6))[:, None]
        self._velocities += seconds * ((wish - self._velocities) / 0.5 + self._pushes())
        self.positions = self.positions + seconds * self._velocities
        speeds = np.linalg.norm(self._velocities, axis=1)
        self._phases += 2 * np.pi * speeds * seconds / STRIDE
        self._headings = np.where(
            speeds > 0.2, np.arctan2(*self._velocities.T[::-1]), self._headings
        )

    def _pushes(self) -> np.ndarray:
        one, other, _ = pairs_within(self.positions, self.positions, ELBOW_ROOM)
        pushes = sum_by(
            one, _push(self.positions[one] - self.positions[other], ELBOW_ROOM), len(self.looks)
        )
        spots = self.positions[:, None]
        nearest = np.clip(spots, self._furniture[:, 0], self._furniture[:, 1])
        return pushes + _push(spots - nearest, 0.6).sum(axis=1)


def _push(offsets: np.ndarray, reach: float) -> np.ndarray:
    """Away, and a little to the right, so that nobody gets stuck head-on."""
    distances = np.linalg.norm(offsets, axis=-1, keepdims=True)
    strength = 9 * np.maximum(1 - distances / reach, 0)
    return strength * offsets @ [[1, 0.4], [-0.4, 1]] / (distances + 1e-6)
