"""Solving cameras from known points of the floor."""

from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import least_squares, minimize_scalar
from scipy.spatial.transform import Rotation

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera, raised
from dmct_ros.support.tables import number_in, read_rows

OFF_IMAGE = 1e3  # pixels of error, for a point that has none


def nudged(camera: Camera, change: np.ndarray) -> Camera:
    """Moved by change[:3] metres, and turned by the rotation vector change[3:]."""
    return camera.moved(
        camera.position + change[:3],
        Rotation.from_rotvec(change[3:]) * Rotation.from_quat(camera.orientation),
    )


def misses(camera: Camera, points: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    return np.nan_to_num(camera.project(points) - pixels, nan=OFF_IMAGE)


def solve_pose(camera: Camera, pixels: np.ndarray, floor: np.ndarray) -> tuple[Camera, float]:
    """The posed camera, and its root-mean-square error in pixels."""
    points = raised(floor, 0)
    _, rvec, tvec = cv2.solvePnP(
        points, camera.undistort(pixels), np.eye(3), np.zeros(5), flags=cv2.SOLVEPNP_SQPNP
    )
    first = camera.seen_from(rvec, tvec)
    fit = least_squares(
        lambda change: misses(nudged(first, change), points, pixels).ravel(), np.zeros(6)
    )
    return nudged(first, fit.x), float(np.sqrt(2 * fit.cost / len(floor)))


def solve_lens_and_pose(
    name: str, size: tuple[int, int], pixels: np.ndarray, floor: np.ndarray
) -> tuple[Camera, float]:
    """For a lens without distortion, with square pixels, centred on the image."""

    def solved(log_focal: float) -> tuple[Camera, float]:
        return solve_pose(
            Camera.aimed(name, size, float(np.exp(log_focal)), (0, 0, 1), (1, 0, 0)), pixels, floor
        )

    tried = np.log(size[0] * np.geomspace(0.25, 8, 16))
    best = int(np.argmin([solved(log_focal)[1] for log_focal in tried]))
    if best in (0, len(tried) - 1):
        raise DmctError(
            f"camera '{name}': these points do not tell its focal length; spread them in depth, "
            "or import its intrinsics"
        )
    return solved(minimize_scalar(lambda f: solved(f)[1], bounds=tried[[best - 1, best + 1]]).x)


def read_points(
    path: Path, camera: str | None, unit: float
) -> dict[str, tuple[np.ndarray, np.ndarray]]:
    """Each camera's pixels and floor points, from the columns camera, u, v, x and y."""
    rows = defaultdict(list)
    for place, row in read_rows(path, ("u", "v", "x", "y")):
        if not (name := row.get("camera") or camera):
            raise DmctError(f"{place}: names no camera; add a column for that, or give --camera")
        if camera in (None, name):
            rows[name].append([number_in(row, column, place) for column in "uvxy"])
    points = {
        name: (np.array(found)[:, :2], np.array(found)[:, 2:] * unit)
        for name, found in rows.items()
    }
    for name, (_, floor) in (points or {camera or "": (np.empty((0, 2)),) * 2}).items():
        if len(np.unique(floor, axis=0)) < 4 or np.linalg.cond(floor - floor.mean(axis=0)) > 50:
            raise DmctError(
                f"{path}: camera '{name}' needs four or more points that are not in a line"
            )
    return points
