"""Finding an ordinary checkerboard, of any size, in a picture."""

import cv2
import numpy as np

MIN_CORNERS = 12  # inner ones; smaller grids turn up by chance in tiles and window frames
SMALLEST_PATTERN = (3, 3)  # inner corners, from which OpenCV grows the board
SEARCH_WIDTH_PX = 1920  # larger pictures are searched at a smaller scale, to bound the time
REFINEMENT_WINDOW = 0.3  # of a square's side; the next corner must stay outside it
MAX_REFINEMENT_WINDOW_PX = 15
_REFINEMENT_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 0.01)


def find_corners(image: np.ndarray, pattern: tuple[int, int] | None = None) -> np.ndarray | None:
    """The inner corners (rows, columns, 2) px in a BGR image, or None.

    `pattern` counts the inner corners along and across; without it, the largest grid is taken.
    The grid has no more rows than columns, and runs as it does on the board seen from the front.
    """
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    scale = min(SEARCH_WIDTH_PX / max(grey.shape), 1)
    searched = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    found, corners, layout = cv2.findChessboardCornersSBWithMeta(
        searched, pattern or SMALLEST_PATTERN, 0 if pattern else cv2.CALIB_CB_LARGER
    )
    if not found or (len(corners) < MIN_CORNERS and not pattern):
        return None
    grid = _refined(grey, (corners.reshape(*layout.shape, 2) + 0.5) / scale - 0.5)
    grid = grid if grid.shape[0] <= grid.shape[1] else grid.transpose(1, 0, 2)
    along, down = grid[0, -1] - grid[0, 0], grid[-1, 0] - grid[0, 0]
    return grid if np.linalg.det([along, down]) > 0 else grid[::-1]


def board_points(grid: np.ndarray) -> np.ndarray:
    """(n, 2) squares from the board's middle: x along a row, and y up the sheet."""
    rows, columns = np.indices(grid.shape[:2])
    points = np.column_stack([columns.ravel(), -rows.ravel()])
    return points - points.mean(axis=0)


def turned_dark_first(image: np.ndarray, grid: np.ndarray) -> tuple[np.ndarray, int]:
    """The grid, started at a dark square if that tells its ends apart, and the board's symmetry.

    The symmetry counts the turns, 1, 2 or 4, under which the board looks the same.
    """

    def starts_dark(grid: np.ndarray) -> bool:
        middles = (grid[:-1, :-1] + grid[1:, 1:] + grid[:-1, 1:] + grid[1:, :-1]) / 4
        u, v = middles.round().astype(int).transpose(2, 0, 1)
        shades, odd = image[v, u].mean(axis=-1), np.indices(u.shape).sum(axis=0) % 2 == 1
        return bool(shades[~odd].mean() < shades[odd].mean())

    turns = [np.rot90(grid, k) for k in range(4) if np.rot90(grid, k).shape == grid.shape]
    alike = [turn for turn in turns if starts_dark(turn)] or turns
    return alike[0], len(alike)


def _refined(grey: np.ndarray, grid: np.ndarray) -> np.ndarray:
    side = min(np.linalg.norm(np.diff(grid, axis=axis), axis=2).min() for axis in (0, 1))
    window = int(np.clip(REFINEMENT_WINDOW * side, 2, MAX_REFINEMENT_WINDOW_PX))
    corners = grid.reshape(-1, 1, 2).astype(np.float32)
    corners = cv2.cornerSubPix(grey, corners, (window, window), (-1, -1), _REFINEMENT_STOP)
    return corners.reshape(grid.shape).astype(float)
