"""Figures that never arrived and never change, such as mannequins, posters and coat stands.

Even a still person shifts a little. A figure's picture is compared with its first one, after
fitting out the light. A shift of d pixels leaves a squared difference of about d² times the squared
gradient, so their ratio measures the shift, however bold or faint the clothes are.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.core.views import Bodies
from dmct_ros.perception.scenery.background import FIGURE_SCORE, Background

# All are judgements, checked on CAVIAR's mannequins and on people who stand at a table.
LOOK_PERIOD_S, MAX_STEP_S = 0.9, 2.5
DOUBT_AFTER_S, DOUBT_AGAIN_AFTER_S = 50.0, 900.0  # without change; the second, if it once stirred
SAME_PLACE, SAME_LOG_SIZE = 0.12, 0.4  # between two findings of a figure; the first of its size
ARRIVED_SHARE = 0.4  # of a figure, that differs from its place when that was seen empty
PROBATION_S = 5.0  # in which an arrival proves to be a passing shadow, if that share falls by half
USURPED_SHARE = 0.7  # of a figure at a statue's place, that differs if it is someone else
FOUND_SHARE = 0.2  # of that time, since a faint statue comes and goes
STILL_PX = 0.35  # of shift
STIRRED_LOOKS = 2  # of change in a row, in plain view
COVERED_LOOK = 0.15  # what a change counts for, if someone else may have caused it
REPLACED_LOOKS = 60  # after which a statue is not expected to look as it did
FORGET_S, FORGET_STATUE_S = 20.0, 600.0  # for which a figure that is not found is kept
MAX_FIGURES = 200  # in one view
PATCH = np.array([[-0.13, -0.02], [0.13, 0.55]])  # of the size, from the top of the head
PASSER_WIDTH = 0.3  # of a passer-by's size, to each side, within which they may cover the patch
SMOOTHING_PX = 1.2  # takes out most of the noise and of a codec's flicker
LEAST_GRADIENT = 1.0  # grey levels a pixel, so that a plain patch's noise is no shift
RENEWAL_S = 60.0  # over which the first picture follows slow changes of the light


@dataclass
class _Figure:
    head: np.ndarray  # (2,) px
    size: float  # px
    box: tuple[slice, slice]
    patch: np.ndarray  # (rows, columns) float32: its first picture, smoothed and in grey
    arrived: bool
    patience: float = DOUBT_AFTER_S
    age: float = 0.0  # s
    still: float = 0.0  # s
    found_still: float = 0.0  # s of those, in which it was found
    changes: float = 0.0  # looks, since the last that showed none
    unfound: float = 0.0  # s

    @property
    def was_statue(self) -> bool:
        """A bare place that people keep passing stays the same too, but is not found then."""
        return self.still >= self.patience and self.found_still > FOUND_SHARE * self.patience

    @property
    def is_statue(self) -> bool:
        return self.was_statue and self.changes < STIRRED_LOOKS


class Statues:
    def __init__(self) -> None:
        self._figures: list[_Figure] = []
        self._statues: list[_Figure] = []
        self._unwatched = LOOK_PERIOD_S  # s

    def __len__(self) -> int:
        return len(self._statues)

    def among(self, bodies: Bodies, background: Background) -> np.ndarray:
        """(n,) bool. A statue accounts for one body, so that someone in front of it is kept."""
        distances = _distances(self._statues, bodies)
        found = np.zeros(len(bodies), bool)
        if distances.size:
            found[distances.argmin(axis=1)[distances.min(axis=1) < 1]] = True
        return found & (background.arrival_shares(bodies) < USURPED_SHARE)

    def arrived(self, bodies: Bodies) -> np.ndarray:
        """(n,) bool: which were seen to come to where they are, a look or more ago."""
        return (_distances([f for f in self._figures if f.arrived and f.age], bodies) < 1).any(
            axis=0
        )

    def watch(
        self, image: np.ndarray, bodies: Bodies, background: Background, seconds: float
    ) -> None:
        self._unwatched += seconds
        if self._unwatched < LOOK_PERIOD_S:
            return
        step, self._unwatched = min(self._unwatched, MAX_STEP_S), 0
        same = _distances(self._figures, bodies) < 1
        new = np.flatnonzero(~same.any(axis=0) & (bodies.scores > FIGURE_SCORE))
        shares = background.arrival_shares(bodies)
        for figure, own in zip(self._figures, same, strict=True):
            figure.unfound = 0 if own.any() else figure.unfound + step
            figure.age += step
            if figure.age < PROBATION_S and own.any():
                figure.arrived &= bool(shares[own].max() > ARRIVED_SHARE / 2)
            if not figure.arrived:
                _compare(figure, image, bodies[~own], step)
        self._figures = [figure for figure in self._figures if _is_kept(figure)]
        for row in new[: MAX_FIGURES - len(self._figures)]:
            head, size = bodies.heads[row], float(bodies.sizes[row])
            (left, top), (right, bottom) = (head + PATCH * size).astype(int).clip(0)
            box = np.s_[top:bottom, left:right]
            if min(image[box].shape[:2]) > 2:
                arrived = shares[row] > ARRIVED_SHARE
                self._figures.append(_Figure(head, size, box, _patch(image[box]), arrived))
        self._statues = [figure for figure in self._figures if figure.is_statue]


def _compare(figure: _Figure, image: np.ndarray, others: Bodies, step: float) -> None:
    patch = _patch(image[figure.box])
    if shift(figure.patch, patch) < STILL_PX:
        figure.still, figure.changes = figure.still + step, 0
        figure.found_still += step * (not figure.unfound)
        cv2.accumulateWeighted(patch, figure.patch, step / RENEWAL_S)
        return
    covered = _is_covered(figure, others)
    figure.changes += COVERED_LOOK if covered else 1
    if figure.changes >= (REPLACED_LOOKS if figure.was_statue else STIRRED_LOOKS):
        figure.patch, figure.patience = patch, DOUBT_AGAIN_AFTER_S
        figure.still = figure.found_still = figure.changes = 0
    elif not figure.still:  # its first picture may have been of whoever covered it
        figure.patch = patch


def shift(first: np.ndarray, second: np.ndarray) -> float:
    """The pixels of movement that would make two grey patches differ as much as they do."""
    first, second = first - first.mean(), second - second.mean()
    gain = np.linalg.norm(first) / (np.linalg.norm(second) + 1e-6)
    gradients = np.mean(np.diff(first, axis=0) ** 2) + np.mean(np.diff(first, axis=1) ** 2)
    return float(
        np.sqrt(np.mean((first - gain * second) ** 2) / (gradients / 2 + LEAST_GRADIENT**2))
    )


def _is_covered(figure: _Figure, others: Bodies) -> bool:
    """Whether someone else may be in front of its patch or behind it."""
    low, high = figure.head + PATCH * figure.size
    reach = PASSER_WIDTH * others.sizes[:, None] * (1, 0.2)
    lows, highs = np.minimum(others.heads, others.grounds), np.maximum(others.heads, others.grounds)
    return bool(((lows - reach < high) & (highs + reach > low)).all(axis=1).any())


def _is_kept(figure: _Figure) -> bool:
    return figure.unfound < (FORGET_STATUE_S if figure.was_statue else FORGET_S)


def _distances(figures: list[_Figure], bodies: Bodies) -> np.ndarray:
    """(figures, bodies): under 1 where they are the same."""
    heads = np.reshape([figure.head for figure in figures], (-1, 1, 2))
    sizes = np.reshape([figure.size for figure in figures], (-1, 1))
    apart = np.linalg.norm(heads - bodies.heads, axis=2) / (SAME_PLACE * sizes)
    return np.maximum(apart, np.abs(np.log(bodies.sizes / sizes)) / SAME_LOG_SIZE)


def _patch(pixels: np.ndarray) -> np.ndarray:
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY).astype(np.float32)
    return cv2.GaussianBlur(grey, (0, 0), SMOOTHING_PX)
