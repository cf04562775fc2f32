"""The floor as square cells."""

from dataclasses import dataclass

import numpy as np
import shapely

CELL = 0.1  # metres; the Glimpse network is trained at this size
MARGIN = 1.0  # metres beyond the area, so that people are known before they step in


@dataclass(frozen=True)
class Grid:
    origin: tuple[float, float]  # the outer corner of cell (0, 0)
    shape: tuple[int, int]  # rows along y, columns along x

    @classmethod
    def around(cls, area: shapely.Polygon) -> "Grid":
        left, bottom, right, top = area.bounds
        rows, columns = (round((side + 2 * MARGIN) / CELL) for side in (top - bottom, right - left))
        return cls((left - MARGIN, bottom - MARGIN), (rows, columns))

    def points(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The centres of cells."""
        return (np.stack([columns, rows], axis=-1) + 0.5) * CELL + self.origin

    def cells(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The row and column of the nearest cell to each point."""
        index = np.floor((points - self.origin) / CELL).astype(int)
        index = np.minimum(np.maximum(index, 0), (self.shape[1] - 1, self.shape[0] - 1))
        return index[..., 1], index[..., 0]

    def cells_at(self, side: float) -> tuple[int, int]:
        """The shape of the same floor in cells of another size."""
        return int(self.shape[0] * CELL / side) + 1, int(self.shape[1] * CELL / side) + 1

    def window(self, centre: tuple[float, float], reach: float) -> tuple[slice, slice]:
        """The cells of a square around `centre`."""
        rows, columns = self.cells(np.add(centre, [[-reach], [reach]]))
        return np.s_[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1]
