"""The part of a camera's image that the network is shown, and its scale."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from dmct_ros.core.views import Box
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.sources.frames import Frame, pixels

HEAT_STRIDE = 4  # pixels of the scaled view in a heatmap cell
SMALLEST_PERSON = 24  # pixels of the scaled view, below which the network finds nobody


@dataclass(frozen=True)
class ViewCrop:
    camera: Camera
    box: Box
    scaled: Camera  # whose image is the network's input
    heat_box: Box
    heat: Camera  # whose image is the heatmap

    def reposed(self, camera: Camera) -> "ViewCrop":
        """The same crop, for the same lens in another pose."""
        return replace(
            self,
            camera=camera,
            scaled=camera.window(self.box, self.scaled.size),
            heat=camera.window(self.heat_box, self.heat.size),
        )

    def cut(self, frame: Frame) -> np.ndarray:
        """The network's input. The frame may have any size of the calibrated shape."""
        scale = self.scaled.intrinsics[0] / self.camera.intrinsics[0]
        image = pixels(frame, width=scale * self.camera.size[0])
        if image.ndim != 3 or image.shape[2] != 3 or image.dtype != np.uint8:
            raise DmctError(f"camera '{self.camera.name}': give frames as 8-bit BGR arrays")
        zoom = np.divide(image.shape[1::-1], self.camera.size)
        if not abs(zoom[0] - zoom[1]) < 0.015 * zoom[0]:
            raise DmctError(
                f"camera '{self.camera.name}': wrong image size: frames are "
                f"{image.shape[1] / image.shape[0]:.2f} times as wide as high, but its size is "
                f"{list(self.camera.size)}; calibrate it in this mode"
            )
        left, top, right, bottom = np.round(np.tile(zoom, 2) * self.box).astype(int)
        image = image[top : max(bottom, top + 1), left : max(right, left + 1)]
        return shrink(image, self.scaled.size)


def shrink(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Halving first avoids aliasing, at a fraction of the cost of INTER_AREA."""
    while image.shape[1] > 2.4 * size[0] and image.shape[0] > 2.4 * size[1]:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return cv2.resize(image, size)
