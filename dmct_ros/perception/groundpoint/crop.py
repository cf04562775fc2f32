"""The part of a camera's image that the network is shown, upright and to scale."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.core.views import Box
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.sources.frames import Frame, pixels

HEAT_STRIDE = 4  # px of the scaled view in a heatmap cell, as the shipped network has it
SMALLEST_PERSON = 24  # px of the scaled view, below which the network finds nobody
ASPECT_TOLERANCE = 0.015  # share; drivers round the sides of a scaled image
ALIASING_RATIO = 2.4  # of sizes, past which bilinear shrinking skips pixels noticeably


@dataclass(frozen=True)
class ViewCrop:
    camera: Camera  # the real one
    box: Box  # of the network's input, in `camera.upright`
    scaled: Camera  # whose image is the network's input
    heat_box: Box  # of the heatmap, in `camera.upright`
    heat: Camera  # whose image is the heatmap

    def reposed(self, camera: Camera) -> "ViewCrop":
        """The same pixels, for the same lens in another pose."""
        turn = Rotation.from_matrix(camera.rotation @ self.camera.rotation.T @ self.scaled.rotation)
        return replace(
            self,
            camera=camera,
            scaled=self.scaled.moved(np.array(camera.position), turn),
            heat=camera.upright.window(self.heat_box, self.heat.size),
        )

    def cut(self, frame: Frame) -> np.ndarray:
        """The network's input, as BGR. The frame may have any size of the calibrated shape."""
        scale = self.scaled.intrinsics[0] / self.camera.intrinsics[0]
        image = pixels(frame, width=scale * self.camera.size[0])
        if image.ndim != 3 or image.shape[2] != 3 or image.dtype != np.uint8:
            raise DmctError(f"camera '{self.camera.name}': give frames as 8-bit BGR arrays")
        zoom = np.divide(image.shape[1::-1], self.camera.size)
        if not abs(zoom[0] - zoom[1]) < ASPECT_TOLERANCE * zoom[0]:
            raise DmctError(
                f"camera '{self.camera.name}': wrong image size: frames are "
                f"{image.shape[1] / image.shape[0]:.2f} times as wide as high, but its size is "
                f"{list(self.camera.size)}; calibrate it in this mode"
            )
        if self.camera.upright is not self.camera:
            return self._turned(_halved(image, np.multiply(self.camera.size, scale)))
        left, top, right, bottom = np.round(np.tile(zoom, 2) * self.box).astype(int)
        image = image[top : max(bottom, top + 1), left : max(right, left + 1)]
        return shrink(image, self.scaled.size)

    def _turned(self, image: np.ndarray) -> np.ndarray:
        warp = self.warp_to(self.camera.resized((image.shape[1], image.shape[0])))
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(image, warp, self.scaled.size, flags=flags)

    def warp_to(self, real: Camera) -> np.ndarray:
        """(2, 3): from the crop's pixels. Both share an optical axis, so the map is affine."""
        turn = real.rotation.T @ self.scaled.rotation
        return (real.matrix @ turn @ np.linalg.inv(self.scaled.matrix))[:2]


def shrink(image: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return cv2.resize(_halved(image, np.array(size)), size)


def _halved(image: np.ndarray, size: np.ndarray) -> np.ndarray:
    """Nearer to `size` (width, height). This avoids aliasing at a fraction of INTER_AREA's cost."""
    while image.shape[1] > ALIASING_RATIO * size[0] and image.shape[0] > ALIASING_RATIO * size[1]:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return image
