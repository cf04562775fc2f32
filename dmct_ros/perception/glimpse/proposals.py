"""Candidates for people: the occupancy map's local maxima."""

import cv2
import numpy as np

from dmct_ros.core.occupancy import Occupancy
from dmct_ros.site.grid import Grid
from dmct_ros.support.tables import MOST_PEOPLE

_NEIGHBOURS = np.ones((3, 3), np.uint8)
_EARLIER = np.array([[1, 1, 1], [1, 0, 0], [0, 0, 0]], np.uint8)


def propose(occupancy: Occupancy, grid: Grid, threshold: float) -> tuple[np.ndarray, np.ndarray]:
    """Floor points, and their occupancy from 0 to 1."""
    cells = np.maximum(occupancy.cells, 0).view(np.uint8)
    highest = (cells == cv2.dilate(cells, _NEIGHBOURS)) & (cells >= round(100 * threshold))
    found = np.flatnonzero(highest & (cells > cv2.dilate(cells, _EARLIER)))  # one for a plateau
    found = found[np.argsort(~cells.flat[found], kind="stable")[:MOST_PEOPLE]]
    return grid.points(*np.divmod(found, grid.shape[1])), cells.flat[found] / 100
