"""Telling a frozen picture from a quiet room, which a video codec repeats exactly too.

Repeats alone prove nothing. A picture is frozen if it repeats and one of these holds:
someone stopped dead in mid-stride, someone who came in has not stirred by one pixel, the sensor's
noise ceased at once, or other cameras go on seeing people walk through this one's view.
"""

from collections import deque

import cv2
import numpy as np

from dmct_ros.core.findings import Finding
from dmct_ros.core.views import Sightings
from dmct_ros.monitoring.evidence import SURE_SCORE, Sampler, SeenFloor, nearest_distances
from dmct_ros.site.camera import Camera

LOOK_PERIOD_S = 0.24
MOTION_GREY_LEVELS = 14  # in a smoothed picture: more than noise or a key frame changes
CODEC_GREY_LEVELS = 0.25  # mean change of a repeated frame that was encoded again, with x264
NOISY_SHARE = 0.15  # of the pixels brighten with noise, and as many darken; a fade goes one way
NOISY_LOOKS, THAWING_LOOKS = 12, 4  # in a row, to show a noisy sensor, and that its noise is back
STRIDE_LOOKS, STRIDE_S = 3, 2.5  # the changed pictures that show a stride, and their longest span
STRIDE_M, STRIDE_SPEED, FASTEST_SPEED = 0.25, 0.4, 3.0  # m and m/s; judgements
ARRIVAL_M = 0.5  # from every figure of the first picture; a judgement
# Seconds of repeats that each kind of evidence needs. All are judgements.
STOPPED_DEAD_S = 1.3  # longer than a camera of 1 fps takes
NOISELESS_S = 3.0
WITNESSED_S = 3.0
EXACT_S = 12.0  # longer than between key frames, each of which renews a working camera's noise


class FreezeWatch:
    def __init__(self, camera: Camera) -> None:
        self._camera, self._sampler, self._floor = camera, Sampler(LOOK_PERIOD_S), SeenFloor()
        self.evidence = ""  # why the picture is frozen; empty if it is not
        self._now = 0.0  # s, which only go forward
        self._step = 0.0  # s that the latest frame stands for; 0 if it was not looked at
        self._last: np.ndarray = np.empty(0)  # (rows, columns) uint8: the last look, in grey
        self._anchor: np.ndarray = np.empty(0)  # likewise, smoothed: the last look that moved
        self._moves: deque[tuple[float, Sightings]] = deque(maxlen=STRIDE_LOOKS)
        self._first_points = np.empty((0, 2))  # m: figures there from the start, perhaps dummies
        self._noisy_looks = self._differing_looks = 0
        self._repeated_s = self._exact_s = 0.0
        self._witnessed_s = self._witnessed_exact_s = 0.0

    def add(self, stamp: int, colours: np.ndarray, sightings: Sightings) -> None:
        self._step = self._sampler.step(stamp)
        if not self._step:
            return
        self._now += self._step
        grey = cv2.cvtColor(colours, cv2.COLOR_BGR2GRAY)
        smooth = cv2.blur(grey, (3, 3))
        first = grey.shape != self._last.shape
        if first or cv2.norm(smooth, self._anchor, cv2.NORM_INF) > MOTION_GREY_LEVELS:
            self._anchor, self.evidence, self._witnessed_s = smooth, "", 0
            self._moves.append((self._now, sightings))
            self._floor.add(_sure(sightings))
        if first:
            self._first_points = sightings.points
        else:
            self._count_repeats(grey)
        self._last = grey
        if self._differing_looks >= THAWING_LOOKS:
            self.evidence, self._witnessed_s = "", 0
        elif not self.evidence:
            self.evidence = self._own_evidence()

    @property
    def wants_witnesses(self) -> bool:
        return bool(self._step and self._repeated_s and not self.evidence)

    def walkers(self) -> np.ndarray:
        """(n, 2) m: people whom it sees walking now."""
        moving = self._now - self._moves[-1][0] < STOPPED_DEAD_S and not self._repeated_s
        return self._striding() if moving else np.empty((0, 2))

    def witness(self, walkers: np.ndarray) -> None:
        """Takes the (n, 2) floor points where other cameras see people walking."""
        walkers = walkers[self._camera.sees(walkers)]
        # A wall may hide that floor, unless it has shown people there, or shows stuck ones now.
        stuck = len(self._moves) == 1 and len(_sure(self._moves[0][1]))
        plain = len(walkers) and (stuck or self._floor.contains(walkers).any())
        self._witnessed_s = max(self._witnessed_s + (self._step if plain else -self._step), 0)
        self._witnessed_exact_s += self._step * bool(len(walkers) and self._exact_s)
        if self._witnessed_s > WITNESSED_S or self._witnessed_exact_s > EXACT_S:
            self.evidence = "other cameras see people walk through its view"

    def finding(self) -> Finding | None:
        text = f"its picture repeats, and {self.evidence}, so it is frozen and left out"
        text += "; restart the camera or its driver"
        return Finding(self._camera.name, "picture", text) if self.evidence else None

    def _own_evidence(self) -> str:
        if self._repeated_s > STOPPED_DEAD_S and len(self._striding()):
            return "people in it stopped dead in mid-stride"
        if self._exact_s > NOISELESS_S and self._noisy_looks >= NOISY_LOOKS:
            return "its sensor's noise ceased at once"
        if self._exact_s > EXACT_S and self._was_lively():
            arrivals = nearest_distances(_sure(self._moves[-1][1]), self._first_points) > ARRIVAL_M
            return "someone who came in has not stirred by one pixel" if arrivals.any() else ""
        return ""

    def _was_lively(self) -> bool:
        span = self._moves[-1][0] - self._moves[0][0]
        return len(self._moves) == STRIDE_LOOKS and span < STRIDE_S

    def _count_repeats(self, grey: np.ndarray) -> None:
        change = cv2.norm(grey, self._last, cv2.NORM_L1) / grey.size
        still = self._moves[-1][0] < self._now
        repeated = still and change < CODEC_GREY_LEVELS
        self._differing_looks = 0 if repeated else self._differing_looks + 1
        key_frame = still and self._differing_looks == 1 and self._repeated_s
        self._repeated_s = self._repeated_s + self._step if repeated or key_frame else 0
        if not change:
            self._exact_s += self._step
            return
        ways = np.count_nonzero(grey > self._last), np.count_nonzero(grey < self._last)
        noisy = min(ways) > NOISY_SHARE * grey.size
        self._noisy_looks = self._noisy_looks + 1 if noisy and not self._exact_s else 0
        self._exact_s = self._witnessed_exact_s = 0

    def _striding(self) -> np.ndarray:
        """(n, 2) m: people of the last picture to move, who were a step away just before."""
        (start, before), (end, after) = self._moves[0], self._moves[-1]
        if not self._was_lively():
            return np.empty((0, 2))
        points = _sure(after)
        steps = nearest_distances(points, before.points)
        least = max(STRIDE_M, STRIDE_SPEED * (end - start))
        return points[(steps > least) & (steps < FASTEST_SPEED * (end - start))]


def _sure(sightings: Sightings) -> np.ndarray:
    return sightings.points[sightings.scores > SURE_SCORE]
