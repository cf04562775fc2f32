"""A small picture of one view with nobody in it. It never leaves memory.

Each cell follows its median over time, by steps of a bounded size, except under a figure.
"""

import cv2
import numpy as np

from dmct_ros.core.views import Bodies

CELL_PX = 4  # of the network's input, in which a distant person is 15 cells tall
# The rest are judgements, checked on PETS, CAVIAR and a dim overhead view.
FIGURE_SCORE = 0.25  # from which a figure may come to be reported, and is no background
BODY_WIDTH = 0.36  # of a person's size
CORE_RADIUS = 0.05  # of the same: points this near the body's axis are nearly always on it
LEAST_CONTRAST, NOISE_MARGIN = 0.1, 4.0  # shares of the mean brightness and of the usual difference
LEARN_INTERVAL_S, MAX_STEP_S = 0.25, 1.0
ADAPTATION_PER_S = 0.06  # of the mean brightness
NEW_SCENE_SHARE = 0.6  # of the cells; when more differ, the lights or the camera have changed
_ALONG = np.linspace(0.05, 0.75, 6)  # from the head to the feet; legs are too thin to count
_AROUND = np.array([[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]])


class Background:
    def __init__(self, image: np.ndarray) -> None:
        self._picture = _cells(image)  # (rows, columns, 3) float32 BGR
        self._means = self._picture.copy()
        self._known = np.zeros(self._means.shape[:2], bool)  # seen with no figure in front
        self._foreground = np.zeros_like(self._known)
        self._unlearnt = LEARN_INTERVAL_S  # s

    def compare(self, image: np.ndarray) -> None:
        """Take in the next BGR image, whatever its overall brightness."""
        self._picture = _cells(image)
        samples = self._picture[::3, ::3, 1].ravel() + 1, self._means[::3, ::3, 1].ravel() + 1
        self._means *= _median(samples[0] / samples[1])
        channels = cv2.split(cv2.absdiff(self._picture, self._means))
        differences = cv2.max(cv2.max(channels[0], channels[1]), channels[2])
        self._brightness = float(samples[0].mean())
        least = LEAST_CONTRAST * self._brightness
        usual = _median(differences[::3, ::3].ravel())
        self._foreground = (differences > max(least, NOISE_MARGIN * usual)) & self._known
        if usual > least and (differences > least).mean() > NEW_SCENE_SHARE:
            self._known[:] = self._foreground[:] = False

    def foreground_shares(self, bodies: Bodies, hiding: Bodies | None = None) -> np.ndarray:
        """(n,): how much of each body differs from the background, away from those `hiding`."""
        foreground = self._foreground & ~self._covered(hiding) if hiding else self._foreground
        axis = bodies.heads[:, None] + _ALONG[:, None] * (bodies.grounds - bodies.heads)[:, None]
        points = axis[:, :, None] + CORE_RADIUS * bodies.sizes[:, None, None, None] * _AROUND
        cells = (points // CELL_PX).astype(int).clip(0, np.subtract(foreground.shape[::-1], 1))
        return foreground[cells[..., 1], cells[..., 0]].mean(axis=(1, 2))

    def learn(self, bodies: Bodies, seconds: float) -> None:
        """From the last image, in which these bodies were found."""
        self._unlearnt += seconds
        if self._unlearnt < LEARN_INTERVAL_S:
            return
        step = ADAPTATION_PER_S * self._brightness * min(self._unlearnt, MAX_STEP_S)
        free, self._unlearnt = ~self._covered(bodies[bodies.scores > FIGURE_SCORE]), 0
        np.copyto(self._means, self._picture, where=~self._known[..., None])
        self._means += (self._picture - self._means).clip(-step, step) * free[..., None]
        self._known |= free

    def _covered(self, bodies: Bodies) -> np.ndarray:
        covered = np.zeros(self._known.shape, np.uint8)
        ends = (np.stack([bodies.heads, bodies.grounds], axis=1) // CELL_PX).astype(int).tolist()
        for (head, ground), size in zip(ends, bodies.sizes.tolist(), strict=True):
            cv2.line(covered, head, ground, [1], int(BODY_WIDTH * size / CELL_PX) + 1)
        return covered.view(bool)


def _cells(image: np.ndarray) -> np.ndarray:
    small = cv2.resize(image, None, fx=1 / CELL_PX, fy=1 / CELL_PX, interpolation=cv2.INTER_AREA)
    return small.astype(np.float32)


def _median(values: np.ndarray) -> float:
    return float(np.partition(values, len(values) // 2)[len(values) // 2])
