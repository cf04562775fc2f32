"""Which part of an image is worth looking at, and how closely. Calibration tells both."""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.errors import DmctError
from dmct_ros.groundpoint.layout import SIDE_STEP
from dmct_ros.groundpoint.view import Box
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Frame, pixels

HEAT_STRIDE = 4  # pixels of the scaled view in a heatmap cell
MAX_ENLARGEMENT = 1.5
SMALLEST_PERSON = 24  # pixels of the scaled view, below which the network finds nobody
OVERHANG = np.array([[-0.25, 0], [1.25, 2]])  # how far a heatmap may reach, in image sizes


@dataclass(frozen=True)
class Framing:
    camera: Camera
    box: Box
    scaled: Camera  # whose image is the network's input
    heat_box: Box
    heat: Camera  # whose image is the heatmap

    @classmethod
    def plan(cls, camera: Camera, site: Site, settings: GroundPointSettings) -> "Framing | None":
        """None if the camera sees none of the area."""
        reach = camera.reach(SMALLEST_PERSON / MAX_ENLARGEMENT)
        rows, columns = site.grid.window(camera.position[:2], reach)
        step = max((rows.stop - rows.start) // 100, (columns.stop - columns.start) // 100, 1)
        cells = np.mgrid[rows.start : rows.stop : step, columns.start : columns.stop : step]
        floor = site.grid.points(*cells).reshape(-1, 2)
        floor = floor[camera.sees(floor)]
        sizes = camera.person_size(floor[site.inside(floor)])
        if not len(sizes):
            return None
        feet = camera.project(raised(floor, 0))
        bodies = np.vstack([feet, camera.project(raised(floor, 2.1))])
        margin = 0.2 * sizes.min()
        box = _bounds(bodies, margin, np.array([[0, 0], camera.size]))
        extent = np.subtract(box[2:], box[:2])
        scale = min(
            settings.person_pixels / np.percentile(sizes, 10),
            np.sqrt(settings.max_pixels / extent.prod()),
            MAX_ENLARGEMENT,
        )
        box, size = _aligned(box, scale, camera.size)
        heat_box = _bounds(np.vstack([feet, box[:2], box[2:]]), 0, OVERHANG * camera.size)
        width, height = np.ceil(np.subtract(heat_box[2:], heat_box[:2]) * scale / HEAT_STRIDE)
        heat = camera.window(heat_box, (int(width), int(height)))
        return cls(camera, box, camera.window(box, size), heat_box, heat)

    def cut(self, frame: Frame) -> np.ndarray:
        """The network's input. The frame may have any size of the calibrated shape."""
        image = pixels(frame, spare=self.camera.intrinsics[0] / self.scaled.intrinsics[0])
        if image.ndim != 3 or image.shape[2] != 3 or image.dtype != np.uint8:
            raise DmctError(f"camera '{self.camera.name}': give frames as 8-bit BGR arrays")
        zoom = np.divide(image.shape[1::-1], self.camera.size)
        if not abs(zoom[0] - zoom[1]) < 0.015 * zoom[0]:
            raise DmctError(
                f"camera '{self.camera.name}': frames are {image.shape[1] / image.shape[0]:.2f} times "
                f"as wide as high, but its size is {list(self.camera.size)}; calibrate it in this mode"
            )
        left, top, right, bottom = np.round(np.tile(zoom, 2) * self.box).astype(int)
        image = image[top : max(bottom, top + 1), left : max(right, left + 1)]
        return shrink(image, self.scaled.size)


def shrink(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Halving first avoids aliasing, at a fraction of the cost of INTER_AREA."""
    while image.shape[1] > 2.4 * size[0] and image.shape[0] > 2.4 * size[1]:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return cv2.resize(image, size)


def _bounds(points: np.ndarray, margin: float, limits: np.ndarray) -> Box:
    corners = np.nanmin(points, axis=0) - margin, np.nanmax(points, axis=0) + margin
    left, top, right, bottom = np.clip(corners, *limits).round().astype(int).ravel().tolist()
    return left, top, right, bottom


def _aligned(box: Box, scale: float, limits: tuple[int, int]) -> tuple[Box, tuple[int, int]]:
    """A size that the network accepts, and the box widened to fill it without much stretching."""
    extent = np.subtract(box[2:], box[:2])
    size = np.maximum(np.ceil(extent * scale / SIDE_STEP - 0.4), 2).astype(int) * SIDE_STEP
    wider = np.clip(np.round(size / scale), extent, limits).astype(int)
    left, top = np.clip(box[:2] - (wider - extent) // 2, 0, limits - wider).tolist()
    return (left, top, left + int(wider[0]), top + int(wider[1])), (int(size[0]), int(size[1]))
