"""How tall adults appear at each place of one view, which shows the floor's lasting errors.

Where the floor is higher than calibration says, or the camera lower, everyone whose feet show is
measured too tall. Someone whose feet are hidden there must be given the same height, or their
range will jump. The estimate is a mean for each block of floor, shrunk towards the whole view's.
"""

import numpy as np

from dmct_ros.site.camera import PERSON_HEIGHT

# All are judgements, checked on Terrace and PETS.
BLOCK_M = 3.0
STANDING_HEIGHTS = (1.45, 2.2)  # m, as measured; others are seated, children or mistakes
PRIOR_S, BLOCK_PRIOR_S = 3.0, 10.0  # person-seconds that PERSON_HEIGHT, and the view's mean, weigh
MEMORY_S = 600.0  # person-seconds, past which older ones fade
CHANCE_M = 0.1  # of an excess, which a few tall or short passers-by explain as well
MAX_STEP_S = 0.5  # that one frame counts for


class FloorErrors:
    def __init__(self) -> None:
        self._whole = [0.0, 0.0]  # the mean excess over PERSON_HEIGHT in m, and its weight in s
        self._blocks: dict[complex, list[float]] = {}  # likewise; bounded by the camera's reach

    def typical_heights(self, points: np.ndarray) -> np.ndarray:
        """(n,) m, for people at the floor points (n, 2) m."""
        excess, weight = self._whole
        overall = excess * weight / (weight + PRIOR_S)
        local = [self._blocks.get(block, (0.0, 0.0)) for block in _blocks(points)]
        excesses, weights = np.reshape(local, (-1, 2)).T
        excesses = overall + (excesses - overall) * weights / (weights + BLOCK_PRIOR_S)
        return PERSON_HEIGHT + excesses - excesses.clip(-CHANCE_M, CHANCE_M)

    def learn(self, measured: np.ndarray, seconds: float) -> None:
        """`measured` (n, 3) m are x, y and height of sure people whose feet show."""
        step = min(seconds, MAX_STEP_S)
        for block, height in zip(_blocks(measured[:, :2]), measured[:, 2].tolist(), strict=True):
            if step > 0 and STANDING_HEIGHTS[0] < height < STANDING_HEIGHTS[1]:
                for mean in (self._whole, self._blocks.setdefault(block, [0.0, 0.0])):
                    mean[1] = min(mean[1] + step, MEMORY_S)
                    mean[0] += (height - PERSON_HEIGHT - mean[0]) * step / mean[1]


def _blocks(points: np.ndarray) -> list[complex]:
    return (points // BLOCK_M @ [1, 1j]).tolist()
