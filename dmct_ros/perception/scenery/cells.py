"""One frame of a view, and the coarse cells in which it is compared with others."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from dmct_ros.core.views import Bodies

CELL_PX = 4  # of the network's input, in which a distant person is 15 cells tall
BODY_WIDTH = 0.36  # of a person's size, arms included


@dataclass(frozen=True)
class Glance:
    stamp: int  # ns
    image: np.ndarray  # (rows, columns, 3) uint8 BGR: the network's input

    @cached_property
    def colours(self) -> np.ndarray:
        """The image at half its size."""
        return cv2.resize(self.image, None, fx=0.5, fy=0.5)

    @cached_property
    def grey(self) -> np.ndarray:
        """Likewise, in grey."""
        return cv2.cvtColor(self.colours, cv2.COLOR_BGR2GRAY)

    @cached_property
    def cells(self) -> np.ndarray:
        """The mean colour of each cell."""
        return cv2.resize(self.colours, None, fx=2 / CELL_PX, fy=2 / CELL_PX)


def covered_cells(bodies: Bodies, shape: tuple[int, ...]) -> np.ndarray:
    """(rows, columns) bool."""
    covered = np.zeros(shape, np.uint8)
    ends = (np.stack([bodies.heads, bodies.grounds], axis=1) // CELL_PX).astype(int).tolist()
    for (head, ground), size in zip(ends, bodies.sizes.tolist(), strict=True):
        cv2.line(covered, head, ground, [1], int(BODY_WIDTH * size / CELL_PX) + 1)
    return covered.view(bool)


def differences(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """(rows, columns): the largest over the three colours."""
    blue, green, red = cv2.split(cv2.absdiff(one, other))
    return cv2.max(cv2.max(blue, green), red)


def rough_median(values: np.ndarray) -> float:
    """Of a ninth of the (rows, columns) values, which is several times faster."""
    samples = values[::3, ::3].ravel()
    return float(np.partition(samples, len(samples) // 2)[len(samples) // 2])
