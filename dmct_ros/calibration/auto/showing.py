"""How large, and which way up, to show a camera's pictures to the network.

With no calibration, the only guide is which way finds people most confidently.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from math import isqrt
from typing import Any

import numpy as np

from dmct_ros.core.views import Bodies
from dmct_ros.perception.groundpoint.crop import shrink
from dmct_ros.perception.groundpoint.layout import SIDE_STEP
from dmct_ros.perception.groundpoint.planning import MAX_ENLARGEMENT

Size = tuple[int, int]  # px: width, height
Detector = Callable[[np.ndarray], Bodies]  # takes a BGR picture of a size that the network accepts

# px, the square root of the network's input area. It finds people over a fivefold range of sizes,
# so steps of 1.5 lose nobody; the largest is 720p.
PYRAMID = (128, 190, 290, 430, 640, 960)
MIN_SCORE = 0.35  # of a body; on Terrace and PETS most under this are not people
# The rest are judgements.
FIRST_PROBES = 3  # looks with people in which all ways are compared; then the 4th, 9th, 16th...
SEARCH_EVERY = 3  # fruitless looks, of which one tries another scale than the best so far
FORGET_AFTER = 16  # looks, if nobody has walked yet
GOOD_SCALE = 0.95  # share of the best scale's yield at which a cheaper one is preferred
GOOD_TURN = 0.6  # share of the best turn's yield at which the picture is left as it is


def shown_axes(turns: int) -> np.ndarray:
    """(2, 2): the right and the down of a picture turned by `np.rot90`, in the camera's pixels."""
    return np.linalg.matrix_power(np.array([[0, 1], [-1, 0]]), turns)


@dataclass(frozen=True)
class Showing:
    size: Size  # before it is turned
    turns: int = 0  # anticlockwise quarters

    def find(self, image: np.ndarray, detect: Detector, full_size: Size) -> Bodies:
        """The confident people, in pixels of an unturned picture of `full_size`."""
        shown = np.ascontiguousarray(np.rot90(shrink(image, self.size), self.turns))
        found, axes = detect(shown), shown_axes(self.turns)
        zoom, middle = np.divide(full_size, self.size), np.subtract(shown.shape[1::-1], 1) / 2
        grounds, heads = (
            (ends - middle) @ axes * zoom + np.subtract(full_size, 1) / 2
            for ends in (found.grounds, found.heads)
        )
        sizes, errors = found.sizes * (np.abs(axes[1]) @ zoom), found.errors @ np.abs(axes) * zoom
        return select(
            Bodies(grounds, heads, sizes, errors, found.scores), found.scores >= MIN_SCORE
        )


def select(bodies: Bodies, rows: np.ndarray) -> Bodies:
    return Bodies(*(column[rows] for column in vars(bodies).values()))


class ShowingSearch:
    def __init__(self, size: Size) -> None:
        scales = np.minimum(np.divide(PYRAMID, np.sqrt(np.prod(size))), MAX_ENLARGEMENT)
        steps = np.maximum(np.round(np.outer(scales, size) / SIDE_STEP), 2).astype(int)
        self.sizes = sorted({(width, height) for width, height in (steps * SIDE_STEP).tolist()})
        self.best = Showing(self.sizes[-1])
        self.fruitful = 0  # looks that found someone
        self.fruitless = 0  # looks in a row that found nobody
        self.idle = 0  # looks since someone was known to be walking
        self._settled = False  # whether anyone ever was
        self._start_afresh()

    def look(self, find: Callable[[Showing], Bodies]) -> Bodies | None:
        """`find` gives the people in one picture, shown in some way."""
        self.idle += 1
        # What never walks is a clock or a screen, and must not choose for those who come later.
        if not self._settled and self.idle % FORGET_AFTER == 0:
            self._start_afresh()
        showing, find = self._next(), cache(find)
        bodies = find(showing)
        if not len(bodies.scores):
            self.fruitless += 1
            return None
        self.fruitless, self.fruitful = 0, self.fruitful + 1
        if self.fruitful <= FIRST_PROBES or isqrt(self.fruitful) ** 2 == self.fruitful:
            return self._probe(find, showing)
        return bodies

    def note_walker(self) -> None:
        self.idle, self._settled = 0, True

    def _start_afresh(self) -> None:
        self.fruitful = 0
        # The confidence that each way has found in probes.
        self._turn_yields, self._size_yields = np.zeros(4), np.zeros((4, len(self.sizes)))

    def _next(self) -> Showing:
        """While something moves and nobody is found, other ways are tried in rotation."""
        descending = self.sizes[::-1]
        if self.fruitful or not self.fruitless:
            count, phase = divmod(self.fruitless, SEARCH_EVERY)
            if phase or not count:
                return self.best
            return replace(self.best, size=descending[count % len(descending)])
        upright = [Showing(size) for size in descending]
        turned = [Showing(size, turns) for size in descending[1::2] for turns in (1, 2, 3)]
        count, phase = divmod(self.fruitless, 2)
        ways = turned if phase and turned else upright
        return ways[count % len(ways)]

    def _probe(self, find: Callable[[Showing], Bodies], showing: Showing) -> Bodies:
        def confidence(**change: Any) -> float:
            return float((find(replace(showing, **change)).scores - MIN_SCORE).sum())

        self._turn_yields += [confidence(turns=turns) for turns in range(4)]
        upright = self._turn_yields[0] >= GOOD_TURN * self._turn_yields.max()
        turns = 0 if upright else int(self._turn_yields.argmax())
        yields = self._size_yields[turns]
        yields += [confidence(size=size, turns=turns) for size in self.sizes]
        self.best = Showing(self.sizes[np.argmax(yields >= GOOD_SCALE * yields.max())], turns)
        return find(self.best)
