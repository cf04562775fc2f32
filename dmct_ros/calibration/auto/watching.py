"""Finding the moving people in one camera's frames, before their size is known."""

import cv2
import numpy as np

from dmct_ros.calibration.auto.showing import Detector, Showing, ShowingSearch, Size, select
from dmct_ros.core.views import Bodies
from dmct_ros.errors import DmctError
from dmct_ros.perception.groundpoint.crop import ASPECT_TOLERANCE, shrink
from dmct_ros.perception.groundpoint.layout import SIDE_STEP
from dmct_ros.sources.frames import Frame, pixels

# All are judgements.
MOTION_WIDTH = 320  # px, of the pictures that are compared
MOTION_LEVEL = 10  # grey levels of change, well over a camera's noise at that size
MIN_CHANGED_PIXELS = 6  # of that picture, for the network to be run
MIN_CHANGED_SHARE = 0.04  # of a body's box, for it to count as moving
BOX_HALF_WIDTH = 0.2  # body heights
DECODED_WIDTH = 1280  # px, the widest that the network is usually shown
BACKGROUND_WIDTH = 960  # px, at most
BACKGROUND_EVERY = 4  # looks
COVERED_WEIGHT = 0.01  # in the background's mean, of a pixel with someone on it


class Watcher:
    """One camera's pictures. Of them it keeps a thumbnail of the last, and a background."""

    def __init__(self, size: Size, detect: Detector) -> None:
        self.size, self._detect = size, detect
        self.search = ShowingSearch(size)
        self.pixels_shown = 0  # to the network, in looks that found someone
        self._previous: np.ndarray | None = None  # grey, MOTION_WIDTH wide
        self._sum: np.ndarray | None = None  # (2, rows, columns): weighted grey levels, and weights

    def look(self, image: np.ndarray) -> Bodies | None:
        """The people who have moved since the last look, in pixels of `size`."""
        changed = self._changed(image)
        if changed.sum() < MIN_CHANGED_PIXELS:
            return None
        bodies = self.search.look(lambda showing: self._moving(image, showing, changed))
        if bodies is not None:
            self.pixels_shown += int(np.prod(self.search.best.size))
            if self._sum is None or self.search.fruitful % BACKGROUND_EVERY == 0:
                self._learn_background(image, bodies)
        return bodies

    def background(self) -> np.ndarray | None:
        """The scene without its people, in grey. It may be smaller than `size`."""
        return None if self._sum is None else (self._sum[0] / self._sum[1]).astype(np.uint8)

    def _changed(self, image: np.ndarray) -> np.ndarray:
        """A small mask of what differs from the last look. At the first, nothing does."""
        grey = cv2.blur(self._grey(image, MOTION_WIDTH), (3, 3))
        previous, self._previous = grey if self._previous is None else self._previous, grey
        return cv2.absdiff(grey, previous) > MOTION_LEVEL

    def _grey(self, image: np.ndarray, width: int) -> np.ndarray:
        height = max(round(width * self.size[1] / self.size[0]), 1)
        return cv2.cvtColor(shrink(image, (width, height)), cv2.COLOR_BGR2GRAY)

    def _moving(self, image: np.ndarray, showing: Showing, changed: np.ndarray) -> Bodies:
        bodies = showing.find(image, self._detect, self.size)
        boxes = [changed[box] for box in self._boxes(bodies, changed.shape[1])]
        moving = np.array([box.sum() > MIN_CHANGED_SHARE * box.size for box in boxes], bool)
        return select(bodies, moving)

    def _boxes(self, bodies: Bodies, width: int) -> list[tuple[slice, slice]]:
        """The rows and columns of each body, in a picture of this width."""
        margins = BOX_HALF_WIDTH * bodies.sizes[:, None]
        low = np.minimum(bodies.grounds, bodies.heads) - margins
        high = np.maximum(bodies.grounds, bodies.heads) + margins
        corners = (np.hstack([low, high]) * width / self.size[0]).clip(0).astype(int)
        return [np.s_[top : bottom + 1, left : right + 1] for left, top, right, bottom in corners]

    def _learn_background(self, image: np.ndarray, bodies: Bodies) -> None:
        grey = self._grey(image, min(self.size[0], BACKGROUND_WIDTH))
        weights = np.ones(grey.shape, np.float32)
        for box in self._boxes(bodies, grey.shape[1]):
            weights[box] = COVERED_WEIGHT
        weighted = np.stack([weights * grey, weights])
        self._sum = weighted if self._sum is None else self._sum + weighted


def decode(camera: str, frame: Frame, size: Size | None) -> np.ndarray:
    """A picture fit to be looked at. Where the camera's `size` is known, it may be smaller."""
    image = pixels(frame, min(size[0], DECODED_WIDTH)) if size else pixels(frame)
    shaped = image.ndim == 3 and image.shape[2] == 3 and min(image.shape[:2]) >= SIDE_STEP
    if not shaped or image.dtype != np.uint8:
        raise DmctError(
            f"camera '{camera}': give 8-bit BGR frames, {SIDE_STEP} pixels a side or more"
        )
    height, width = image.shape[:2]
    if size and abs(width / height * size[1] / size[0] - 1) > ASPECT_TOLERANCE:
        raise DmctError(
            f"camera '{camera}': a frame of {width}x{height} is not the shape of "
            f"{size[0]}x{size[1]}; keep the camera in one mode"
        )
    return image
