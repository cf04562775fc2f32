"""Finding an ordinary checkerboard, of any size, in a picture."""

import cv2
import numpy as np
from scipy.ndimage import map_coordinates

MIN_CORNERS = 12  # inner ones; smaller grids turn up by chance in tiles and window frames
SEED_PATTERNS = ((3, 3), (4, 4), (5, 4))  # inner corners, from which OpenCV grows the board
SAMPLE_OFFSET = 0.3  # of a square's side, from a corner to where its squares' shades are read
MIN_CONTRAST_SHARE = 0.2  # of the median corner's contrast; a judgement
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
    for seed in [pattern] if pattern else SEED_PATTERNS:
        found, corners, layout = cv2.findChessboardCornersSBWithMeta(
            searched, seed, 0 if pattern else cv2.CALIB_CB_LARGER
        )
        if not found:
            return None
        grid = _verified(grey, (corners.reshape(*layout.shape, 2) + 0.5) / scale - 0.5)
        if grid is not None and (pattern or grid[..., 0].size >= MIN_CORNERS):
            return _seen_from_the_front(_refined(grey, grid))
    return None


def board_points(grid: np.ndarray) -> np.ndarray:
    """(n, 2) squares from the board's middle: x along a row, and y up the sheet."""
    rows, columns = np.indices(grid.shape[:2])
    points = np.column_stack([columns.ravel(), -rows.ravel()])
    return points - points.mean(axis=0)


def turned_dark_first(image: np.ndarray, grid: np.ndarray) -> tuple[np.ndarray, int]:
    """The grid, started at a dark square if that tells its ends apart, and the board's symmetry.

    The symmetry counts the turns, 1, 2 or 4, under which the board looks the same.
    """
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    turns = [np.rot90(grid, k) for k in range(4) if np.rot90(grid, k).shape == grid.shape]
    alike = [turn for turn in turns if np.median(_contrasts(grey, turn)) > 0] or turns
    return alike[0], len(alike)


def _seen_from_the_front(grid: np.ndarray) -> np.ndarray:
    grid = grid if grid.shape[0] <= grid.shape[1] else grid.transpose(1, 0, 2)
    along, down = grid[0, -1] - grid[0, 0], grid[-1, 0] - grid[0, 0]
    return grid if np.linalg.det([along, down]) > 0 else grid[::-1]


def _contrasts(grey: np.ndarray, grid: np.ndarray) -> np.ndarray:
    """(rows, columns) grey levels by which each corner's light squares both exceed its dark ones.

    All are positive on a board whose first square is dark, and negative if it is light.
    """
    down, along = (SAMPLE_OFFSET * np.gradient(grid, axis=axis) for axis in (0, 1))

    def shades(offset: np.ndarray) -> np.ndarray:
        """(2, rows, columns): in two opposite squares of each corner."""
        u, v = np.moveaxis(np.stack([grid + offset, grid - offset]), -1, 0)
        return map_coordinates(grey, [v, u], float, order=1, mode="nearest")

    falling, rising = shades(along + down), shades(along - down)
    lighter = np.maximum(rising.min(axis=0) - falling.max(axis=0), 0)
    darker = np.maximum(falling.min(axis=0) - rising.max(axis=0), 0)
    return (lighter - darker) * (-1) ** np.indices(grid.shape[:2]).sum(axis=0)


def _verified(grey: np.ndarray, grid: np.ndarray) -> np.ndarray | None:
    """OpenCV may add a row on the board's edge, which is trimmed, or skip one, which is refused."""
    contrasts = _contrasts(grey, grid)
    contrasts *= np.sign(contrasts.sum())
    real = contrasts > MIN_CONTRAST_SHARE * np.median(abs(contrasts))
    kept = np.ix_(real.mean(axis=1) > 0.5, real.mean(axis=0) > 0.5)
    gapless = all((np.diff(lines.ravel()) == 1).all() and lines.size >= 3 for lines in kept)
    reversed_squares = (contrasts < -MIN_CONTRAST_SHARE * np.median(abs(contrasts))).any()
    return grid[kept] if gapless and real[kept].all() and not reversed_squares else None


def _refined(grey: np.ndarray, grid: np.ndarray) -> np.ndarray:
    side = min(np.linalg.norm(np.diff(grid, axis=axis), axis=2).min() for axis in (0, 1))
    window = int(np.clip(REFINEMENT_WINDOW * side, 2, MAX_REFINEMENT_WINDOW_PX))
    corners = grid.reshape(-1, 1, 2).astype(np.float32)
    refined = cv2.cornerSubPix(grey, corners, (window, window), (-1, -1), _REFINEMENT_STOP)
    return refined.reshape(grid.shape).astype(float)
