"""People in image coordinates, read from the network's maps."""

import cv2
import numpy as np
from scipy.special import expit, logit

from dmct_ros.core.views import Bodies
from dmct_ros.perception.groundpoint import layout

LEAST_SCORE = 0.15
MOST_BODIES = 300  # in one view
HIDDEN_FEET = 0.07  # heat that says nothing of where feet are
SHARPNESS = 5  # the focal loss leaves heatmaps flatter than probabilities are
LEAST_VARIANCE = 0.2  # share of the guess's that remains, however sharp the heatmap
_NEIGHBOURS = np.ones((3, 3), np.uint8)
_TRIED = np.dstack(np.meshgrid(np.linspace(-2, 2, 5), np.linspace(-3, 3, 15))).reshape(-1, 2)
_PRIOR = (1 + (_TRIED**2).sum(axis=1) / 6) ** -4


def peaks(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Rows, columns and scores of a heatmap's local maxima, best first."""
    found = np.flatnonzero(
        (logits >= cv2.dilate(logits, _NEIGHBOURS)) & (logits > logit(LEAST_SCORE))
    )
    found = found[np.argsort(-logits.flat[found])[:MOST_BODIES]]
    return *np.divmod(found, logits.shape[1]), expit(logits.flat[found].astype(float))


def cell_pixels(rows: np.ndarray, columns: np.ndarray, stride: float) -> np.ndarray:
    return (np.column_stack([columns, rows]) + 0.5) * stride - 0.5


def read_bodies(maps: np.ndarray, stride: float) -> Bodies:
    rows, columns, scores = peaks(maps[layout.NECK])
    values, necks = maps[:, rows, columns].T.astype(float), cell_pixels(rows, columns, stride)
    sizes = layout.TYPICAL_SIZE * np.exp(values[:, layout.LOG_SIZE, None])
    grounds = necks + sizes * values[:, layout.TO_GROUND]
    heads = necks + sizes * values[:, layout.TO_HEAD]
    errors = np.sqrt(2) * layout.TYPICAL_ERROR * sizes * np.exp(values[:, layout.LOG_ERROR])
    # A large body can raise two peaks, which then point at one head.
    apart = np.linalg.norm(heads[:, None] - heads, axis=2) / np.minimum(sizes, sizes.T)
    alike = np.abs(np.log(sizes / sizes.T)) < 0.3
    kept = ~np.tril((apart < 0.08) & alike, -1).any(axis=1)
    grounds, errors = _settled(grounds[kept], errors[kept], maps[layout.GROUND], stride)
    return Bodies(grounds, heads[kept], sizes[kept, 0], errors, scores[kept])


def _settled(
    grounds: np.ndarray, errors: np.ndarray, logits: np.ndarray, stride: float
) -> tuple[np.ndarray, np.ndarray]:
    """Ground points guessed from the neck, drawn to the ground-point heatmap where feet show."""
    if not len(grounds):
        return grounds, errors
    cells = ((grounds[:, None] + errors[:, None] * _TRIED + 0.5) / stride - 0.5).astype(np.float32)
    heat = expit(
        cv2.remap(logits, cells[..., 0], cells[..., 1], cv2.INTER_LINEAR, borderValue=[-9])
    )
    weights = _PRIOR * (heat**SHARPNESS + HIDDEN_FEET**SHARPNESS)
    weights /= weights.sum(axis=1, keepdims=True)
    shift = weights @ _TRIED
    spread = np.sqrt(np.maximum(weights @ _TRIED**2 - shift**2, LEAST_VARIANCE))
    return grounds + errors * shift, errors * spread
