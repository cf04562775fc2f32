"""A small background model of one fixed view, and how a picture compares with it."""

from dataclasses import dataclass

import cv2
import numpy as np

THUMBNAIL_PIXELS = 9600  # about 113 by 85, in which two degrees of a wide lens are two pixels
DETAIL_SIGMA, SHADING_SIDE = 1.0, 9  # px: finer than the first is noise, and wider is lighting
MEMORY_S = 60.0  # over which the background adapts; a judgement
ALIGNMENT_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 1e-3)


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
        norms = cv2.norm(edges) * cv2.norm(self.edges) + 1e-6
        return float(np.vdot(edges, self.edges) / norms)

    def displacement(self, edges: np.ndarray) -> Displacement:
        """The shift and turn of the image that best explain these edges."""
        rows, columns = edges.shape
        (right, down), _ = cv2.phaseCorrelate(self.edges.copy(), edges.copy())
        warp = np.array([[1, 0, right], [0, 1, down]], np.float32)
        try:
            cv2.findTransformECC(self.edges, edges, warp, cv2.MOTION_EUCLIDEAN, ALIGNMENT_STOP)
        except cv2.error:  # how OpenCV says that the fit diverged
            return Displacement(0, 0)
        samples = np.mgrid[0:columns:5j, 0:rows:5j].reshape(2, -1).T
        moves = samples @ warp[:, :2].T + warp[:, 2] - samples
        pixels = float(np.sqrt((moves**2).sum(axis=1).mean()))
        return Displacement(pixels, self.likeness(_undone(edges, warp)))


def _undone(image: np.ndarray, warp: np.ndarray) -> np.ndarray:
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, warp, image.shape[::-1], flags=flags)
