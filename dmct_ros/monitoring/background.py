"""A small background model of one fixed view, and how a picture compares with it."""

from dataclasses import dataclass

import cv2
import numpy as np

THUMBNAIL_PIXELS = 9600  # about 113 by 85, in which two degrees of a wide lens are two pixels
DETAIL_SIGMA, SHADING_SIDE = 1.0, 9  # px: finer than the first is noise, and wider is lighting
MEMORY_S = 60.0  # over which the background adapts; a judgement
SEARCH_SHARE = 0.3  # of the picture's sides: the furthest shift that is looked for
TRIED_ROLLS = (-11, -7, -4, -2, 2, 4, 7, 11)  # degrees


@dataclass(frozen=True)
class Thumbnail:
    """Each is (rows, columns) float32."""

    grey: np.ndarray  # grey levels
    detail: np.ndarray  # grey levels: a band-pass, without most of the noise and the lighting
    edges: np.ndarray  # -1 to 1: the detail, clipped so that bold clothes do not outweigh a floor

    @classmethod
    def of(cls, colours: np.ndarray, shown: np.ndarray | None = None) -> "Thumbnail":
        """From a BGR image. `shown` is 0 where it has no pixels, as in a turned view's corners."""
        scale = min(np.sqrt(THUMBNAIL_PIXELS / colours[..., 0].size), 1)
        size = [max(round(side * scale), 1) for side in colours.shape[1::-1]]
        smooth = cv2.blur(cv2.cvtColor(colours, cv2.COLOR_BGR2GRAY), (round(1 / scale),) * 2)
        grey = cv2.resize(smooth, size).astype(np.float32)
        detail = cv2.GaussianBlur(grey, (5, 5), DETAIL_SIGMA) - cv2.blur(grey, (SHADING_SIDE,) * 2)
        if shown is not None:
            detail *= cv2.erode(cv2.resize(shown, size), np.ones((SHADING_SIDE + 2,) * 2)) == 255
        usual = cv2.norm(detail, cv2.NORM_L1) / detail.size + 1e-3
        return cls(grey, detail, (detail / usual).clip(-1, 1))


@dataclass(frozen=True)
class Displacement:
    pixels: float  # of the thumbnail: the root mean square over it
    likeness: float  # to the background, once the displacement is undone


class Background:
    """Running means of a view's thumbnails, in which passers-by fade. It never leaves memory."""

    def __init__(self, first: Thumbnail) -> None:
        self.grey, self.edges = first.grey.copy(), first.edges.copy()
        self.age = 0.0  # s learnt from

    def learn(self, picture: Thumbnail, seconds: float) -> None:
        self.age += seconds
        rate = seconds / min(self.age + seconds, MEMORY_S)
        cv2.accumulateWeighted(picture.grey, self.grey, rate)
        cv2.accumulateWeighted(picture.edges, self.edges, rate)

    def likeness(self, edges: np.ndarray) -> float:
        """The correlation of edges: near 1 for this scene in any light, and near 0 for another."""
        return float(np.vdot(edges, self.edges) / self._norms(edges))

    def displacement(self, edges: np.ndarray) -> Displacement:
        """The shift, or else the roll, of the image that best explains these edges."""
        tried = [self._shift(edges), *(self._roll(edges, degrees) for degrees in TRIED_ROLLS)]
        return max(tried, key=lambda displacement: displacement.likeness)

    def _shift(self, edges: np.ndarray) -> Displacement:
        """The peak of the cross-correlation. Phase correlation fails in crowds."""
        down, across = (round(SEARCH_SHARE * side) for side in edges.shape)
        padded = cv2.copyMakeBorder(edges, down, down, across, across, cv2.BORDER_CONSTANT)
        products = cv2.matchTemplate(padded, self.edges, cv2.TM_CCORR)
        _, peak, _, (column, row) = cv2.minMaxLoc(products)
        shift = _summit(products[row], column) - across, _summit(products[:, column], row) - down
        return Displacement(float(np.hypot(*shift)), peak / self._norms(edges))

    def _roll(self, edges: np.ndarray, degrees: float) -> Displacement:
        rows, columns = edges.shape
        turn = cv2.getRotationMatrix2D((columns / 2, rows / 2), degrees, 1)
        radius = np.hypot(rows, columns) / np.sqrt(12)  # the root mean square, over a rectangle
        undone = cv2.warpAffine(edges, turn, (columns, rows))
        return Displacement(float(radius * np.radians(abs(degrees))), self.likeness(undone))

    def _norms(self, edges: np.ndarray) -> float:
        return cv2.norm(edges) * cv2.norm(self.edges) + 1e-6


def _summit(values: np.ndarray, peak: int) -> float:
    """Between samples: the top of the parabola through a peak and its neighbours."""
    if not 0 < peak < len(values) - 1:
        return peak
    before, top, after = values[peak - 1 : peak + 2].tolist()
    return peak + (after - before) / (2 * (2 * top - before - after) + 1e-9)
