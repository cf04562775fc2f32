"""How likely each cell of the floor is to hold a person."""

from dataclasses import dataclass

import numpy as np

UNSEEN = -1  # no view examined the cell


@dataclass(frozen=True)
class Occupancy:
    stamp: int  # ns
    cells: np.ndarray  # (rows, columns) int8 over the site's grid: 0 to 100, or UNSEEN
