"""A small picture of one view with nobody in it. It never leaves memory.

Each cell follows its median over time, by steps of a bounded size, except under a figure.
"""

import cv2
import numpy as np

from dmct_ros.core.views import Bodies
from dmct_ros.perception.scenery.cells import (
    CELL_PX,
    Glance,
    covered_cells,
    differences,
    rough_median,
)

# All of these are judgements, checked on PETS, CAVIAR and a dim overhead view.
FIGURE_SCORE = 0.25  # from which a figure may come to be reported, and is no background
CORE_RADIUS = 0.05  # of a person's size: points so near their axis are nearly always on them
SHOULDER_RADIUS = 0.08  # the same, added from straight above, where the axis is all hair
LEAST_CONTRAST, NOISE_MARGIN = 0.1, 4.0  # shares of the mean brightness and of the usual difference
MOST_CONTRAST = 0.4  # of the brightness: shadows and a camera's exposure are no noise to stay above
LEARN_INTERVAL_S, MAX_STEP_S = 0.25, 1.0
ADAPTATION_PER_S = 0.06  # of the mean brightness
NEW_SCENE_CONTRAST = 0.25  # if most cells differ by more, the lights or the camera have changed
_ALONG = np.linspace(0.05, 0.75, 6)  # from the head to the feet; legs are too thin to count
_AROUND = np.array([[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]])


class Background:
    def __init__(self, glance: Glance) -> None:
        self._picture = glance.cells.astype(np.float32)  # (rows, columns, 3) float32 BGR
        self._means = self._picture.copy()
        self._known = np.zeros(self._means.shape[:2], bool)  # seen with no figure in front
        self._foreground = np.zeros_like(self._known)
        self._brightness = 0.0  # grey levels
        self._unlearnt = LEARN_INTERVAL_S  # s

    def compare(self, glance: Glance) -> None:
        """Take in the next frame, whatever its overall brightness."""
        self._picture = glance.cells.astype(np.float32)
        self._means *= rough_median((self._picture[..., 1] + 1) / (self._means[..., 1] + 1))
        self._brightness = cv2.mean(glance.cells)[1] + 1
        change, least = differences(self._picture, self._means), LEAST_CONTRAST * self._brightness
        usual = rough_median(change)
        self._foreground = change > max(
            least, min(NOISE_MARGIN * usual, MOST_CONTRAST * self._brightness)
        )
        if usual > NEW_SCENE_CONTRAST * self._brightness:
            self._known[:] = self._foreground[:] = False

    def foreground_shares(self, bodies: Bodies, hiding: Bodies | None = None) -> np.ndarray:
        """(n,): how much of each body differs from the background, away from those `hiding`."""
        foreground = self._foreground
        if hiding:
            foreground = foreground & ~covered_cells(hiding, foreground.shape)
        return self._shares(bodies, foreground)

    def arrival_shares(self, bodies: Bodies) -> np.ndarray:
        """The same, where the background has been seen with nobody in front of it."""
        return self._shares(bodies, self._foreground & self._known)

    def _shares(self, bodies: Bodies, foreground: np.ndarray) -> np.ndarray:
        axes = bodies.grounds - bodies.heads
        foreshortening = (bodies.sizes - np.linalg.norm(axes, axis=1)).clip(0)
        radii = CORE_RADIUS * bodies.sizes + SHOULDER_RADIUS * foreshortening
        middles = bodies.heads[:, None] + _ALONG[:, None] * axes[:, None]
        points = middles[:, :, None] + radii[:, None, None, None] * _AROUND
        cells = (points // CELL_PX).astype(int).clip(0, np.subtract(foreground.shape[::-1], 1))
        return foreground[cells[..., 1], cells[..., 0]].mean(axis=(1, 2))

    def learn(self, bodies: Bodies, seconds: float) -> None:
        """From the last frame, in which these bodies were found."""
        self._unlearnt += seconds
        if self._unlearnt < LEARN_INTERVAL_S:
            return
        step = ADAPTATION_PER_S * self._brightness * min(self._unlearnt, MAX_STEP_S)
        free = ~covered_cells(bodies[bodies.scores > FIGURE_SCORE], self._known.shape)
        self._unlearnt = 0
        np.copyto(self._means, self._picture, where=~self._known[..., None])
        self._means += (self._picture - self._means).clip(-step, step) * free[..., None]
        self._known |= free
