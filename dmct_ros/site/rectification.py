"""Rectified images, which ROS describes by a rotation R and a projection matrix P.

A point X of the calibration's optical frame appears at the pixel P [R X; 1]. That is a camera
without distortion, whose lens is P's left three columns. R turns it. P's last column moves it
along the baseline, if it is the second of a stereo pair.
"""

import re
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

_RECTIFIED = re.compile(r"(_rect[^/]*|(^|/)rect(ified)?([_/][^/]*)?|[_/]undistorted[^/]*)$")


def is_rectified(topic: str) -> bool:
    """By the names that image_proc and camera drivers use."""
    return bool(_RECTIFIED.search(topic.removesuffix("/compressed")))


def intrinsics_in(matrix: np.ndarray) -> np.ndarray:
    """(4,) px: fx, fy, cx, cy of a camera matrix (3, 3) or a projection matrix (3, 4)."""
    return matrix[[0, 1, 0, 1], [0, 1, 2, 2]]


@dataclass(frozen=True)
class Rectification:
    rotation: np.ndarray  # (3, 3) R; all zeros where a driver leaves it unset
    projection: np.ndarray  # (3, 4) P, px and px m

    def moves_the_camera(self) -> bool:
        return bool(self._turn().magnitude() or self.projection[:, 3].any())

    def pose(self, position: tuple, orientation: tuple) -> dict[str, tuple]:
        """The rectified camera's position and orientation, from those of the optical frame."""
        rotation = Rotation.from_quat(orientation) * self._turn().inv()
        centre = -np.linalg.solve(self.projection[:, :3], self.projection[:, 3])
        return {
            "position": tuple((position + rotation.apply(centre)).tolist()),
            "orientation": tuple(rotation.as_quat().tolist()),
        }

    def _turn(self) -> Rotation:
        stated = np.linalg.det(self.rotation) > 0
        return Rotation.from_matrix(self.rotation) if stated else Rotation.identity()
