"""Many small Gaussians on the floor at once."""

import numpy as np
from scipy.spatial import cKDTree


def determinants(matrices: np.ndarray) -> np.ndarray:
    return matrices[:, 0, 0] * matrices[:, 1, 1] - matrices[:, 0, 1] * matrices[:, 1, 0]


def inverses(matrices: np.ndarray) -> np.ndarray:
    """Of symmetric (n, 2, 2) matrices: ten times faster than LAPACK at this size."""
    return matrices[:, ::-1, ::-1] * ([[1, -1], [-1, 1]] / determinants(matrices)[:, None, None])


def mahalanobis(offsets: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """Squared distances."""
    x, y = offsets.T
    return (
        precisions[:, 0, 0] * x * x + 2 * precisions[:, 0, 1] * x * y + precisions[:, 1, 1] * y * y
    )


def pairs_within(first: np.ndarray, second: np.ndarray, reach: float) -> tuple[np.ndarray, ...]:
    """Indices into both, and distances, of all pairs this close. Time is about linear."""
    trees = (cKDTree(points, balanced_tree=False) for points in (first, second))
    found = cKDTree.sparse_distance_matrix(*trees, reach, output_type="ndarray")
    return found["i"], found["j"], found["v"]


def sum_by(groups: np.ndarray, rows: np.ndarray, count: int) -> np.ndarray:
    """The sum of the (n, k) rows in each of `count` groups."""
    width = rows.shape[1]
    slots = groups[:, None] * width + np.arange(width)
    return (
        np.bincount(slots.ravel(), rows.ravel(), count * width).reshape(count, width).astype(float)
    )
