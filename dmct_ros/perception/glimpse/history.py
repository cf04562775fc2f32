"""Recent floor maps, and the patches of them that the Glimpse network reads."""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dmct_ros.core.occupancy import UNSEEN

# The Glimpse networks of model folder 1 are trained with these.
AGES = (0.0, 0.35, 0.7, 1.05)  # s, so that the frame rate does not matter
GLIMPSE_DILATIONS = (2, 4, 6, 8)  # cells: people had longer to move since an older map
PLAIN_DILATIONS = (2, 2, 2, 2)  # cells
FIELD = 7  # cells that the base layers see around a point
MAP_SPACING_S = 0.1  # between the maps worth keeping
_BORDER = max(GLIMPSE_DILATIONS) + FIELD // 2
_INNER = np.s_[:, _BORDER:-_BORDER, _BORDER:-_BORDER]
_TAPS = np.array([(row, column) for row in (-1, 0, 1) for column in (-1, 0, 1)])


class _Map(NamedTuple):
    time: float  # s
    cells: np.ndarray  # (channels, rows, columns) int8
    fields: np.ndarray  # (padded rows, padded columns, channels, FIELD, FIELD): a view of the same


class History:
    def __init__(self, dilations: tuple[int, ...]) -> None:
        self.dilations = dilations
        self._maps: deque[_Map] = deque()

    def add(self, time: float, maps: np.ndarray) -> None:
        """`maps` is (channels, rows, columns), at `time` seconds."""
        if self._maps and time <= self._maps[-1].time:
            self._maps.clear()
        if len(self._maps) > 1 and self._maps[-1].time - self._maps[-2].time < MAP_SPACING_S:
            dropped, kept = self._maps.pop().cells, self._maps[-1].cells
            np.copyto(kept, dropped, where=kept == UNSEEN)  # it may have held a slow camera's view
        while self._maps and time - self._maps[0].time > 2 * AGES[-1]:
            self._maps.popleft()
        padded = np.full((len(maps), *np.add(maps.shape[1:], 2 * _BORDER)), UNSEEN, np.int8)
        padded[_INNER] = maps
        fields = sliding_window_view(padded, (len(maps), FIELD, FIELD))[0]
        self._maps.append(_Map(time, padded[_INNER], fields))

    def patches(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """(cell, age, tap, channel, FIELD, FIELD): what these cells' outputs depend on.

        For each age, a cell takes the nearest map in time of those that examined it.
        """
        ages = self._maps[-1].time - np.array([entry.time for entry in self._maps])
        unseen = (np.array([entry.cells[:, rows, columns] for entry in self._maps]) == UNSEEN).all(
            axis=1
        )
        centres = np.column_stack([rows, columns]) + _BORDER - FIELD // 2
        shape = len(rows), len(AGES), len(_TAPS), *self._maps[-1].fields.shape[2:]
        patches = np.empty(shape, np.int8)
        for number, (age, dilation) in enumerate(zip(AGES, self.dilations, strict=True)):
            chosen = (np.abs(ages - age)[:, None] + unseen * (ages[0] + AGES[-1])).argmin(axis=0)
            taps = centres[:, None] + dilation * _TAPS
            for index in set(chosen.tolist()):
                own = chosen == index
                patches[own, number] = self._maps[index].fields[taps[own, :, 0], taps[own, :, 1]]
        return patches
