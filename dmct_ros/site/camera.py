"""A calibrated camera: world points to pixels and back."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

PERSON_HEIGHT = 1.7  # m, of a typical adult
NECK_HEIGHT = 1.42  # m, of the same
MIN_ROLL_RAD = np.radians(8)  # the network's training crops lean about this much
OVERHEAD_TILT_RAD = np.radians(75)  # below the horizon; past it, people lean every way at once
_UNDISTORTION = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-3)


@dataclass(frozen=True)
class Camera:
    """Lens and pose. `orientation` turns the optical frame (x right, y down) into the world's."""

    name: str
    size: tuple[int, int]  # px: width, height
    intrinsics: tuple[float, float, float, float]  # px: fx, fy, cx, cy
    position: tuple[float, float, float]  # m
    orientation: tuple[float, float, float, float]  # the quaternion x, y, z, w
    distortion: tuple[float, ...] = ()  # in OpenCV's order
    fisheye: bool = False
    topic: str = ""
    url: str = field(default="", repr=False)  # in place of a topic; it may hold a password
    time_offset: float | None = None  # s, added to its stamps; None if that is to be estimated

    @classmethod
    def aimed(
        cls,
        name: str,
        size: tuple[int, int],
        focal: float,
        position: tuple[float, float, float],
        target: tuple[float, float, float],
    ) -> "Camera":
        """A level pinhole camera that looks at `target`."""
        dx, dy, dz = np.subtract(target, position)
        tilt, pan = np.arctan2(dz, np.hypot(dx, dy)), np.arctan2(dy, dx)
        x, y, z, w = Rotation.from_euler("xz", [tilt - np.pi / 2, pan - np.pi / 2]).as_quat()
        intrinsics = (focal, focal, (size[0] - 1) / 2, (size[1] - 1) / 2)
        return cls(name, size, intrinsics, position, (x, y, z, w), topic=f"/{name}/image_raw")

    @cached_property
    def rotation(self) -> np.ndarray:
        """Columns are the optical axes in the world."""
        return Rotation.from_quat(self.orientation).as_matrix()

    @cached_property
    def matrix(self) -> np.ndarray:
        fx, fy, cx, cy = self.intrinsics
        return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1.0]])

    @cached_property
    def upright(self) -> "Camera":
        """The camera turned about its optical axis, so that people stand upright in its image.

        Its image is large enough to hold all of ours. A nearly level camera is its own.
        """
        across, down, forward = self.rotation[2]  # the world's up, in the optical frame
        roll = np.arctan2(across, -down)
        if abs(roll) < MIN_ROLL_RAD or -forward > np.sin(OVERHEAD_TILT_RAD):
            return self
        turn = Rotation.from_euler("z", roll)
        back = turn.as_matrix()[:2, :2]  # row vectors times this are in the turned frame
        focals = np.copysign(self.intrinsics[1], self.intrinsics[:2])
        corners = np.array([[0, 0], [1, 0], [0, 1], [1, 1]]) * self.size - 0.5
        corners = (corners - self.intrinsics[2:]) / self.intrinsics[:2] @ back * focals
        width, height = np.ptp(corners, axis=0).round().astype(int).tolist()
        (fx, fy), (cx, cy) = focals.tolist(), (-0.5 - corners.min(axis=0)).tolist()
        terms = self._terms.copy()
        if not self.fisheye:  # the tangential terms are a vector, (p2, p1)
            terms[[3, 2]] = terms[[3, 2]] @ back
        turned = self.moved(np.array(self.position), Rotation.from_quat(self.orientation) * turn)
        lens = tuple(terms.tolist())
        return replace(turned, size=(width, height), intrinsics=(fx, fy, cx, cy), distortion=lens)

    def window(self, box: tuple[int, int, int, int], size: tuple[int, int]) -> "Camera":
        """The camera whose image is `box` (left, top, right, bottom) of ours, scaled to `size`."""
        left, top, right, bottom = box
        fx, fy, cx, cy = self.intrinsics
        sx, sy = size[0] / (right - left), size[1] / (bottom - top)
        centre = ((cx - left + 0.5) * sx - 0.5, (cy - top + 0.5) * sy - 0.5)
        return replace(self, size=size, intrinsics=(fx * sx, fy * sy, *centre))

    def moved(self, position: np.ndarray, rotation: Rotation) -> "Camera":
        (x, y, z), (i, j, k, w) = position.tolist(), rotation.as_quat().tolist()
        return replace(self, position=(x, y, z), orientation=(i, j, k, w))

    def seen_from(self, rvec: np.ndarray, tvec: np.ndarray) -> "Camera":
        """With OpenCV's extrinsics, which map the world into the camera."""
        rotation = Rotation.from_rotvec(rvec.ravel()).inv()
        return self.moved(-rotation.apply(tvec.ravel()), rotation)

    def resized(self, size: tuple[int, int]) -> "Camera":
        return self.window((0, 0, *self.size), size)

    def project(self, points: np.ndarray) -> np.ndarray:
        """Pixels of world points (..., 3): NaN behind the lens, or where distortion folds back."""
        local = (points - self.position) @ self.rotation
        plane = local[..., :2] / np.where(local[..., 2:] > 1e-6, local[..., 2:], np.nan)
        if any(self.distortion) or self.fisheye:
            plane[(plane**2).sum(axis=-1) > self._fold_radius**2] = np.nan
            plane = self._distort(plane)
        return plane * self.intrinsics[:2] + self.intrinsics[2:]

    def contains(self, pixels: np.ndarray) -> np.ndarray:
        u, v = pixels[..., 0], pixels[..., 1]
        return (u >= -0.5) & (v >= -0.5) & (u <= self.size[0] - 0.5) & (v <= self.size[1] - 0.5)

    def sees(self, floor: np.ndarray) -> np.ndarray:
        """Whether the neck or the feet of a person at these floor points would be in the image."""
        feet, necks = self.project(raised(floor, 0)), self.project(raised(floor, NECK_HEIGHT))
        return self.contains(feet) | self.contains(necks)

    def undistort(self, pixels: np.ndarray) -> np.ndarray:
        """Where pixels (..., 2) lie on the optical frame's plane z = 1."""
        flat = np.ascontiguousarray(pixels, dtype=float).reshape(-1, 1, 2)
        if not flat.size or not (any(self.distortion) or self.fisheye):
            return (pixels - self.intrinsics[2:]) / self.intrinsics[:2]
        if self.fisheye:
            plane = cv2.fisheye.undistortPoints(flat, self.matrix, self._terms[:4])
        else:
            same = np.eye(3)
            plane = cv2.undistortPointsIter(
                flat, self.matrix, self._terms, same, same, _UNDISTORTION
            )
        return plane.reshape(pixels.shape)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """World directions of pixels (..., 2), each one metre deep along the optical axis."""
        return self.undistort(pixels) @ self.rotation[:, :2].T + self.rotation[:, 2]

    def to_floor(self, pixels: np.ndarray) -> np.ndarray:
        """The floor points (..., 2) that pixels show: NaN above the horizon."""
        rays = self.rays(pixels)
        depth = -self.position[2] / np.where(rays[..., 2:] < -1e-6, rays[..., 2:], np.nan)
        return self.position[:2] + rays[..., :2] * depth

    def pixel_grid(self) -> np.ndarray:
        """The (u, v) of every pixel, as an image."""
        return np.dstack(np.meshgrid(*(np.arange(side, dtype=float) for side in self.size)))

    def person_size(self, floor: np.ndarray) -> np.ndarray:
        """Pixels that a person's height would span at these floor points, seen side-on."""
        waist = raised(floor, PERSON_HEIGHT / 2) - self.position
        return PERSON_HEIGHT * self.intrinsics[1] / np.linalg.norm(waist, axis=-1)

    def reach(self, person_size: float) -> float:
        """The distance at which a person spans this many pixels."""
        return PERSON_HEIGHT * self.intrinsics[1] / person_size

    @cached_property
    def _terms(self) -> np.ndarray:
        return np.pad(np.array(self.distortion, dtype=float), (0, 8 - len(self.distortion)))

    @cached_property
    def _fold_radius(self) -> float:
        radii = np.tan(np.linspace(0, np.radians(89), 2000))
        bent = self._distort(np.column_stack([radii, np.zeros_like(radii)]))[:, 0]
        return float(radii[np.argmax(np.diff(bent, append=-np.inf) <= 0)])

    def _distort(self, plane: np.ndarray) -> np.ndarray:
        # cv2.projectPoints would do, but it also computes Jacobians, at ten times the cost.
        r2 = (plane**2).sum(axis=-1, keepdims=True)
        if self.fisheye:
            radius = np.sqrt(r2) + 1e-12
            angle = np.arctan(radius)
            return plane * angle * np.polyval([*self._terms[3::-1], 1], angle**2) / radius
        k1, k2, p1, p2, k3, k4, k5, k6 = self._terms
        radial = (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)))
        tangent = np.array([p2, p1])
        return plane * (radial + 2 * (plane @ tangent)[..., None]) + r2 * tangent


def raised(floor: np.ndarray, height: float | np.ndarray) -> np.ndarray:
    """Floor points (..., 2) as world points (..., 3) at a height."""
    points = np.empty((*floor.shape[:-1], 3))
    points[..., :2], points[..., 2] = floor, height
    return points
