"""What the monitors share: when to look, whom to believe, and where people have been seen."""

from collections.abc import Collection

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.core.time import SECOND

SURE_SCORE = 0.4  # above which a figure is nearly always a person; chosen on Terrace
LONGEST_STEP_S = 2.0  # that one look may stand for, as nothing was seen in a gap; a judgement
FLOOR_CELL_M = 1.0  # wider than the pose errors that are worth measuring
REFINE = "record a minute of people walking and run `dmct calibrate refine`"


class Sampler:
    """Thins one stream by its stamps, which may jump either way."""

    def __init__(self, period: float) -> None:  # s
        self.period, self._last = period, list[int]()

    def step(self, stamp: int) -> float:
        """The seconds that a look at this stamp stands for, or 0 if none is due."""
        elapsed = abs(stamp - self._last[0]) / SECOND if self._last else self.period
        if elapsed < self.period:
            return 0.0
        self._last = [stamp]
        return min(elapsed, max(LONGEST_STEP_S, self.period))


class SetSampler:
    """Thins frame sets, keeping whole ones, and passing over no camera that has a low rate."""

    def __init__(self, period: float) -> None:  # s
        self.period, self._last = period, dict[str, int]()

    def is_due(self, stamp: int, cameras: Collection[str]) -> bool:
        waits = (abs(stamp - self._last[c]) if c in self._last else np.inf for c in cameras)
        if due := any(wait >= self.period * SECOND for wait in waits):
            self._last |= dict.fromkeys(cameras, stamp)
        return due


class SeenFloor:
    """Where a camera has seen people. Geometry alone knows nothing of walls and shelves."""

    def __init__(self) -> None:
        self._cells: set[complex] = set()  # bounded, as no sighting lies beyond 200 m

    def add(self, points: np.ndarray) -> None:
        self._cells.update(_cells(points))

    def contains(self, points: np.ndarray) -> np.ndarray:
        return np.array([cell in self._cells for cell in _cells(points)], bool)


def nearest_distances(points: np.ndarray, others: np.ndarray) -> np.ndarray:
    """From each of the (n, k) points to the nearest of the (m, k) others; infinite if m is 0."""
    return cdist(points, others).min(axis=1, initial=np.inf)


def _cells(points: np.ndarray) -> list[complex]:
    return (points // FLOOR_CELL_M @ [1, 1j]).tolist()
