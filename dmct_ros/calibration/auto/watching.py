"""Finding the moving people in one camera's frames, before their size is known."""

from collections.abc import Callable

import cv2
import numpy as np

from dmct_ros.core.views import Bodies
from dmct_ros.errors import DmctError
from dmct_ros.perception.groundpoint.crop import shrink
from dmct_ros.perception.groundpoint.layout import SIDE_STEP
from dmct_ros.perception.groundpoint.planning import MAX_ENLARGEMENT
from dmct_ros.sources.frames import Frame, pixels

Size = tuple[int, int]  # px: width, height
Detector = Callable[[np.ndarray], Bodies]  # a BGR picture of a size that the network accepts

# px, the square root of the network's input area. It finds people over a fivefold range of sizes,
# so steps of 1.5 lose nobody; the largest is 720p.
PYRAMID = (190, 290, 430, 640, 960)
MIN_SCORE = 0.35  # of a body; on Terrace and PETS most under this are not people
# The rest are judgements.
FIRST_PROBES = 3  # looks with people in which every scale is tried
PROBE_EVERY, LAST_PROBE = 16, 200  # then one look in so many, until so many
GOOD_ENOUGH = 0.95  # share of the best scale's yield at which a cheaper one is preferred
MOTION_WIDTH = 320  # px, of the pictures that are compared
MOTION_LEVEL = 10  # grey levels of change, well over a camera's noise at that size
MIN_CHANGED_PIXELS = 6  # of that picture, for the network to be run
MIN_CHANGED_SHARE = 0.04  # of a body's box, for it to count as moving
BOX_HALF_WIDTH = 0.2  # body heights
BACKGROUND_WIDTH = 960  # px, at most
BACKGROUND_EVERY = 4  # looks
COVERED_WEIGHT = 0.01  # in the background's mean, of a pixel with someone on it
SHAPE_TOLERANCE = 0.015  # of the ratio of width to height


class Watcher:
    def __init__(self, name: str, size: Size | None, detect: Detector) -> None:
        self.name, self.size, self._detect = name, size, detect
        self.fruitless = 0  # runs of the network in a row that found nobody moving
        self.pixels_shown = 0  # to the network, in looks that found someone
        self._scales: list[Size] = []
        self._yields = np.zeros(0)  # for each scale, the confidence that it has found in probes
        self._fruitful = 0  # looks that found someone
        self._previous: np.ndarray | None = None  # grey, MOTION_WIDTH wide
        self._sum: np.ndarray | None = None  # (2, rows, columns): weighted grey levels, and weights

    def look(self, image: np.ndarray) -> Bodies | None:
        """The people who have moved since the last look, in pixels of `size`."""
        changed = self._changed(image)
        if changed.sum() < MIN_CHANGED_PIXELS:
            return None
        probing = self._fruitful < FIRST_PROBES or (
            self._fruitful % PROBE_EVERY == 0 and self._fruitful < LAST_PROBE
        )
        level = self._next_level()
        bodies = self._moving(image, level, changed)
        if not len(bodies.scores):
            self.fruitless += 1
            return None
        if probing:
            found = [
                bodies if other == level else self._moving(image, other, changed)
                for other in range(len(self._scales))
            ]
            self._yields += [(each.scores - MIN_SCORE).sum() for each in found]
            bodies = found[self._best_level()]
        if self._fruitful % BACKGROUND_EVERY == 0:
            self._learn_background(image, bodies)
        self.fruitless, self._fruitful = 0, self._fruitful + 1
        self.pixels_shown += int(np.prod(self._scales[level]))
        return bodies

    def background(self) -> np.ndarray | None:
        """The scene without its people, in grey. It may be smaller than `size`."""
        return None if self._sum is None else (self._sum[0] / self._sum[1]).astype(np.uint8)

    def decode(self, frame: Frame) -> np.ndarray:
        """The picture to look at. The first one settles `size`, if that was unknown."""
        wanted = max(self._scales[-1][0], BACKGROUND_WIDTH) if self._scales else None
        image = pixels(frame, wanted) if wanted else pixels(frame)
        shaped = image.ndim == 3 and image.shape[2] == 3 and min(image.shape[:2]) >= SIDE_STEP
        if not shaped or image.dtype != np.uint8:
            raise DmctError(
                f"camera '{self.name}': give 8-bit BGR frames, {SIDE_STEP} pixels a side or more"
            )
        height, width = image.shape[:2]
        self.size = self.size or (width, height)
        if abs(width / height * self.size[1] / self.size[0] - 1) > SHAPE_TOLERANCE:
            raise DmctError(
                f"camera '{self.name}': a frame of {width}x{height} is not the shape of "
                f"{self.size[0]}x{self.size[1]}; keep the camera in one mode"
            )
        if not self._scales:
            self._scales = _pyramid((width, height))
            self._yields = np.zeros(len(self._scales))
        return image

    def _changed(self, image: np.ndarray) -> np.ndarray:
        """A small mask of what differs from the last look. At the first, nothing does."""
        grey = cv2.blur(self._grey(image, MOTION_WIDTH), (3, 3))
        previous, self._previous = grey if self._previous is None else self._previous, grey
        return cv2.absdiff(grey, previous) > MOTION_LEVEL

    def _grey(self, image: np.ndarray, width: int) -> np.ndarray:
        assert self.size
        height = max(round(width * self.size[1] / self.size[0]), 1)
        return cv2.cvtColor(shrink(image, (width, height)), cv2.COLOR_BGR2GRAY)

    def _best_level(self) -> int:
        return int(np.argmax(self._yields >= GOOD_ENOUGH * self._yields.max()))

    def _next_level(self) -> int:
        """While something moves and nobody is found, the other scales get their turns."""
        turn, searching = divmod(self.fruitless, 2)
        if not self._fruitful:
            return -(1 + self.fruitless) % len(self._scales)
        return turn % len(self._scales) if searching and turn else self._best_level()

    def _moving(self, image: np.ndarray, level: int, changed: np.ndarray) -> Bodies:
        assert self.size
        found = self._detect(shrink(image, self._scales[level]))
        zoom = np.divide(self.size, self._scales[level])
        grounds, heads = ((ends + 0.5) * zoom - 0.5 for ends in (found.grounds, found.heads))
        bodies = Bodies(grounds, heads, found.sizes * zoom[1], found.errors * zoom, found.scores)
        boxes = [changed[box] for box in self._boxes(bodies, changed.shape[1])]
        moving = np.array([box.sum() > MIN_CHANGED_SHARE * box.size for box in boxes], bool)
        kept = moving & (bodies.scores >= MIN_SCORE)
        return Bodies(*(column[kept] for column in vars(bodies).values()))

    def _boxes(self, bodies: Bodies, width: int) -> list[tuple[slice, slice]]:
        """The rows and columns of each body, in a picture of this width."""
        assert self.size
        margins = BOX_HALF_WIDTH * bodies.sizes[:, None]
        low = np.minimum(bodies.grounds, bodies.heads) - margins
        high = np.maximum(bodies.grounds, bodies.heads) + margins
        corners = (np.hstack([low, high]) * width / self.size[0]).clip(0).astype(int)
        return [np.s_[top : bottom + 1, left : right + 1] for left, top, right, bottom in corners]

    def _learn_background(self, image: np.ndarray, bodies: Bodies) -> None:
        assert self.size
        grey = self._grey(image, min(self.size[0], BACKGROUND_WIDTH))
        weights = np.ones(grey.shape, np.float32)
        for box in self._boxes(bodies, grey.shape[1]):
            weights[box] = COVERED_WEIGHT
        weighted = np.stack([weights * grey, weights])
        self._sum = weighted if self._sum is None else self._sum + weighted


def _pyramid(size: Size) -> list[Size]:
    """The sizes at which a picture may be shown to the network, smallest first."""
    scales = np.minimum(np.divide(PYRAMID, np.sqrt(np.prod(size))), MAX_ENLARGEMENT)
    steps = np.maximum(np.round(np.outer(scales, size) / SIDE_STEP), 2).astype(int)
    return sorted({(width, height) for width, height in (steps * SIDE_STEP).tolist()})
