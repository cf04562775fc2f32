"""A lens from pictures of a checkerboard, by Zhang's method."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.calibration.checkerboard import board_points, find_corners
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import raised

# All of these are judgements.
MIN_VIEWS = 3  # Zhang's method needs as many
MIN_MOVEMENT = 0.01  # of the image's width; a view nearer than this to an earlier one adds nothing
MIN_TILT_SPREAD_DEG = 10  # between two of the board's attitudes
MAX_FOCAL_UNCERTAINTY = 0.03  # one standard deviation, as a share of the focal length
OUTLIER_RATIO = 3  # of a view's error to the median view's: blur, or a miscounted corner
MIN_OUTLIER_PX = 0.5
RICHER_MODEL_GAIN = 1.15  # the factor by which a richer model must lower the error


@dataclass(frozen=True)
class LensFit:
    matrix: np.ndarray  # (3, 3) px
    terms: np.ndarray  # (5,) plumb_bob, or (4,) equidistant
    fisheye: bool
    error: float  # px, root mean square
    view_errors: np.ndarray  # (views,) px, root mean square
    focal_uncertainty: float  # one standard deviation, as a share of the focal length
    normals: np.ndarray  # (views, 3): the board's, in the optical frame


def find_views(
    pictures: Iterable[np.ndarray], pattern: tuple[int, int] | None, origin: object
) -> tuple[list[np.ndarray], tuple[int, int], int]:
    """The distinct grids (rows, columns, 2) px, the pictures' size in px, and their number."""
    grids: list[np.ndarray] = []
    sizes: Counter[tuple[int, int]] = Counter()
    for picture in pictures:
        sizes[picture.shape[1], picture.shape[0]] += 1
        if len(sizes) > 1:
            named = " and ".join(f"{width}x{height}" for width, height in sizes)
            raise DmctError(f"{origin}: has pictures of {named}; give those of one camera and mode")
        grid = find_corners(picture, pattern)
        if grid is not None and not any(_same(grid, other, picture.shape[1]) for other in grids):
            grids.append(grid)
    if len(grids) < MIN_VIEWS:
        raise DmctError(
            f"{origin}: shows a checkerboard in {len(grids)} different places, of {sizes.total()} "
            "pictures; show it sharply in ten or more, or count its inner corners with --corners"
        )
    return grids, next(iter(sizes)), sizes.total()


def solve_lens(
    grids: list[np.ndarray], size: tuple[int, int], origin: object
) -> tuple[LensFit, list[np.ndarray]]:
    """The simplest lens that fits, and the grids that it was fitted to."""
    fit = _simplest_fit(grids, size, origin)
    good = fit.view_errors <= max(OUTLIER_RATIO * np.median(fit.view_errors), MIN_OUTLIER_PX)
    if not good.all() and good.sum() >= MIN_VIEWS:
        return solve_lens([g for g, keep in zip(grids, good, strict=True) if keep], size, origin)
    tilt_spread = np.degrees(np.arccos(np.clip((fit.normals @ fit.normals.T).min(), -1, 1)))
    if not (tilt_spread >= MIN_TILT_SPREAD_DEG and fit.focal_uncertainty <= MAX_FOCAL_UNCERTAINTY):
        raise _undetermined(origin)
    return fit, grids


def coverage(grids: list[np.ndarray], size: tuple[int, int]) -> float:
    """The share of the image within the hull of all corners."""
    corners = np.vstack([grid.reshape(-1, 2) for grid in grids]).astype(np.float32)
    return cv2.contourArea(cv2.convexHull(corners)) / (size[0] * size[1])


def _same(grid: np.ndarray, other: np.ndarray, width: int) -> bool:
    return grid.shape == other.shape and any(
        np.linalg.norm(turn - other, axis=2).max() < MIN_MOVEMENT * width
        for turn in (grid, np.rot90(grid, 2))
    )


def _undetermined(origin: object) -> DmctError:
    return DmctError(
        f"{origin}: these views do not tell the focal length; hold the board nearer, "
        "and tilt it 30 degrees in several directions"
    )


def _simplest_fit(grids: list[np.ndarray], size: tuple[int, int], origin: object) -> LensFit:
    """Richer models swing wildly outside the corners seen, so each must earn its place."""
    points = [raised(board_points(grid), 0)[None].astype(np.float32) for grid in grids]
    pixels = [grid.reshape(1, -1, 2).astype(np.float32) for grid in grids]
    try:
        fits = [_fit_pinhole(points, pixels, size, flags) for flags in (cv2.CALIB_FIX_K3, 0)]
    except cv2.error as error:
        raise _undetermined(origin) from error
    with suppress(cv2.error):  # the fisheye solver gives up on some narrow lenses
        fits.append(_fit_fisheye(points, pixels, size, fits[-1]))
    least = np.nanmin([fit.error for fit in fits])
    return next((fit for fit in fits if fit.error <= RICHER_MODEL_GAIN * least), fits[0])


def _fit_pinhole(points: list, pixels: list, size: tuple[int, int], flags: int) -> LensFit:
    error, matrix, terms, rvecs, _, deviations, _, view_errors = cv2.calibrateCameraExtended(
        points, pixels, size, np.eye(3), np.zeros(5), flags=flags
    )
    uncertainty = float(deviations[0, 0] / matrix[0, 0])
    normals = Rotation.from_rotvec(np.reshape(rvecs, (-1, 3))).apply([0, 0, 1])
    return LensFit(matrix, terms.ravel(), False, error, view_errors.ravel(), uncertainty, normals)


def _fit_fisheye(points: list, pixels: list, size: tuple[int, int], start: LensFit) -> LensFit:
    flags = (
        cv2.fisheye.CALIB_USE_INTRINSIC_GUESS
        | cv2.fisheye.CALIB_RECOMPUTE_EXTRINSIC
        | cv2.fisheye.CALIB_FIX_SKEW
        | cv2.fisheye.CALIB_FIX_K3
        | cv2.fisheye.CALIB_FIX_K4
    )
    error, matrix, terms, rvecs, tvecs = cv2.fisheye.calibrate(
        points, pixels, size, start.matrix.copy(), np.zeros(4), flags=flags
    )
    residuals = (
        cv2.fisheye.projectPoints(board, rvec, tvec, matrix, terms)[0] - seen
        for board, seen, rvec, tvec in zip(points, pixels, rvecs, tvecs, strict=True)
    )
    view_errors = np.array([np.sqrt(2 * np.mean(residual**2)) for residual in residuals])
    return LensFit(
        matrix, terms.ravel(), True, error, view_errors, start.focal_uncertainty, start.normals
    )
