"""Recent floor maps, and the patches of them that the Glimpse network reads."""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dmct_ros.core.occupancy import UNSEEN

AGES = (0.0, 0.35, 0.7, 1.05)  # seconds, so that the frame rate does not matter
GLIMPSE_DILATIONS = (2, 4, 6, 8)  # cells: people had longer to move since an older map
PLAIN_DILATIONS = (2, 2, 2, 2)
FIELD = 7  # cells that the base layers see around a point
_BORDER = max(GLIMPSE_DILATIONS) + FIELD // 2
_TAPS = np.array([(row, column) for row in (-1, 0, 1) for column in (-1, 0, 1)])
_SPACING = 0.1  # seconds between the maps worth keeping


class History:
    def __init__(self, dilations: tuple[int, ...]) -> None:
        self.dilations = dilations
        self._maps: deque[tuple[float, np.ndarray]] = deque()

    def add(self, time: float, maps: np.ndarray) -> None:
        """`maps` is (channels, rows, columns)."""
        if self._maps and time <= self._maps[-1][0]:
            self._maps.clear()
        if len(self._maps) > 1 and self._maps[-1][0] - self._maps[-2][0] < _SPACING:
            self._maps.pop()
        while self._maps and time - self._maps[0][0] > 2 * AGES[-1]:
            self._maps.popleft()
        padded = np.full((len(maps), *np.add(maps.shape[1:], 2 * _BORDER)), UNSEEN, np.int8)
        padded[:, _BORDER:-_BORDER, _BORDER:-_BORDER] = maps
        fields = sliding_window_view(padded, (len(maps), FIELD, FIELD))
        self._maps.append((time, fields[0]))

    def patches(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """(cell, age, tap, channel, FIELD, FIELD): what these cells' outputs depend on."""
        now, centres = self._maps[-1][0], np.column_stack([rows, columns]) + _BORDER - FIELD // 2
        times = np.array([time for time, _ in self._maps])
        patches = []
        for age, dilation in zip(AGES, self.dilations, strict=True):
            fields = self._maps[int(np.abs(now - age - times).argmin())][1]
            taps = centres[:, None] + dilation * _TAPS
            patches.append(fields[taps[..., 0], taps[..., 1]])
        return np.stack(patches, axis=1)
