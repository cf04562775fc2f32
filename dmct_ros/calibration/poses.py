"""Solving cameras from measured points."""

from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
from scipy.optimize import least_squares, minimize_scalar
from scipy.spatial.transform import Rotation

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera, raised
from dmct_ros.support.tables import number_in, read_rows

UNPROJECTED_ERROR_PX = 1e3  # for a point behind the camera
MIN_POINTS = 4  # the fewest that fix a homography
MAX_ELONGATION = 50  # of the points' spread, beyond which they count as a line; a judgement
FOCAL_SEARCH = np.geomspace(0.25, 8, 16)  # image widths: from 127 down to 7 degrees of view


def nudged(camera: Camera, change: np.ndarray) -> Camera:
    """Moved by change[:3] metres, and turned by the rotation vector change[3:], in radians."""
    return camera.moved(
        camera.position + change[:3],
        Rotation.from_rotvec(change[3:]) * Rotation.from_quat(camera.orientation),
    )


def reprojection_errors(camera: Camera, points: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """(n, 2) px, of world points (n, 3) m that were seen at pixels (n, 2)."""
    return np.nan_to_num(camera.project(points) - pixels, nan=UNPROJECTED_ERROR_PX)


def solve_pose(camera: Camera, pixels: np.ndarray, points: np.ndarray) -> tuple[Camera, float]:
    """The posed camera, and its root-mean-square error in pixels.

    `pixels` is (n, 2). `points` is (n, 3) m, or (n, 2) m on the floor.
    """
    world = raised(points, 0) if points.shape[1] == 2 else np.ascontiguousarray(points)
    _, rvec, tvec = cv2.solvePnP(
        world, camera.undistort(pixels), np.eye(3), np.zeros(5), flags=cv2.SOLVEPNP_SQPNP
    )
    first = camera.seen_from(rvec, tvec)
    fit = least_squares(
        lambda change: reprojection_errors(nudged(first, change), world, pixels).ravel(),
        np.zeros(6),
    )
    return nudged(first, fit.x), float(np.sqrt(2 * fit.cost / len(world)))


def solve_lens_and_pose(
    name: str, size: tuple[int, int], pixels: np.ndarray, points: np.ndarray
) -> tuple[Camera, float]:
    """As `solve_pose`, for a lens without distortion, with square pixels, centred on the image."""

    def solved(log_focal: float) -> tuple[Camera, float]:
        lens = Camera.aimed(name, size, float(np.exp(log_focal)), (0, 0, 1), (1, 0, 0))
        return solve_pose(lens, pixels, points)

    tried = np.log(size[0] * FOCAL_SEARCH)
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
    """Each camera's pixels (n, 2) and points (n, 3) m. An empty or absent z is the floor."""
    rows = defaultdict(list)
    for place, row in read_rows(path, ("u", "v", "x", "y")):
        if not (name := row.get("camera") or camera):
            raise DmctError(f"{place}: names no camera; add a column for that, or give --camera")
        if camera in (None, name):
            height = number_in(row, "z", place) if row.get("z") else 0.0
            rows[name].append([*(number_in(row, column, place) for column in "uvxy"), height])
    tables = {name: np.array(found) for name, found in rows.items()}
    for name, table in (tables or {camera or "": np.empty((0, 5))}).items():
        if not _well_spread(table[:, 2:]):
            raise DmctError(
                f"{path}: camera '{name}' needs four or more points that are not in a line"
            )
    return {name: (table[:, :2], table[:, 2:] * unit) for name, table in tables.items()}


def _well_spread(points: np.ndarray) -> bool:
    if len(np.unique(points, axis=0)) < MIN_POINTS:
        return False
    length, width, _ = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)
    return bool(length <= MAX_ELONGATION * width)
