"""People in image coordinates, read from the network's maps."""

import cv2
import numpy as np
from scipy.special import expit, logit

from dmct_ros.core.views import Bodies
from dmct_ros.perception.groundpoint import layout

# These suit the shipped network, and were chosen with Terrace and PETS in view.
LEAST_SCORE = 0.15  # of a peak
MAX_BODIES = 300  # in one view
HIDDEN_FEET_HEAT = 0.07  # which says nothing of where feet are
HEAT_EXPONENT = 5  # the focal loss leaves heatmaps flatter than probabilities are
MIN_VARIANCE_SHARE = 0.2  # of the regressed ground point's, however sharp the heatmap
DUPLICATE_HEAD_GAP = 0.08  # share of the size, within which two heads are one
DUPLICATE_LOG_SIZE = 0.3  # by which their sizes may then differ
STUDENT_DOF = 6  # degrees of freedom of the regressed ground point's error
OUTSIDE_LOGIT = -9  # of the heatmap beyond the image: nothing
_NEIGHBOURS = np.ones((3, 3), np.uint8)
# (75, 2) standard deviations around a regressed ground point, at which the heatmap is read.
_SAMPLES = np.dstack(np.meshgrid(np.linspace(-2, 2, 5), np.linspace(-3, 3, 15))).reshape(-1, 2)
_PRIOR = (1 + (_SAMPLES**2).sum(axis=1) / STUDENT_DOF) ** -(STUDENT_DOF // 2 + 1)


def peaks(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Rows, columns and scores of a heatmap's local maxima, best first."""
    found = np.flatnonzero(
        (logits >= cv2.dilate(logits, _NEIGHBOURS)) & (logits > logit(LEAST_SCORE))
    )
    found = found[np.argsort(-logits.flat[found])[:MAX_BODIES]]
    return *np.divmod(found, logits.shape[1]), expit(logits.flat[found].astype(float))


def cell_pixels(rows: np.ndarray, columns: np.ndarray, stride: float) -> np.ndarray:
    return (np.column_stack([columns, rows]) + 0.5) * stride - 0.5


def read_bodies(maps: np.ndarray, stride: float) -> Bodies:
    """`maps` is (layout.CHANNELS, rows, columns), with `stride` pixels to a cell."""
    rows, columns, scores = peaks(maps[layout.NECK])
    values, necks = maps[:, rows, columns].T.astype(float), cell_pixels(rows, columns, stride)
    sizes = layout.TYPICAL_SIZE * np.exp(values[:, layout.LOG_SIZE, None])
    grounds = necks + sizes * values[:, layout.TO_GROUND]
    heads = necks + sizes * values[:, layout.TO_HEAD]
    errors = np.sqrt(2) * layout.TYPICAL_ERROR * sizes * np.exp(values[:, layout.LOG_ERROR])
    # A large body can raise two peaks, which then point at one head.
    apart = np.linalg.norm(heads[:, None] - heads, axis=2) / np.minimum(sizes, sizes.T)
    alike = np.abs(np.log(sizes / sizes.T)) < DUPLICATE_LOG_SIZE
    kept = ~np.tril((apart < DUPLICATE_HEAD_GAP) & alike, -1).any(axis=1)
    grounds, errors = _refine_grounds(grounds[kept], errors[kept], maps[layout.GROUND], stride)
    return Bodies(grounds, heads[kept], sizes[kept, 0], errors, scores[kept])


def _refine_grounds(
    grounds: np.ndarray, errors: np.ndarray, logits: np.ndarray, stride: float
) -> tuple[np.ndarray, np.ndarray]:
    """The posterior mean and deviation of each ground point, both (n, 2) px.

    The regression from the neck is the prior, and the ground-point heatmap the likelihood.
    """
    if not len(grounds):
        return grounds, errors
    cells = ((grounds[:, None] + errors[:, None] * _SAMPLES + 0.5) / stride - 0.5).astype(
        np.float32
    )
    heat = expit(
        cv2.remap(
            logits, cells[..., 0], cells[..., 1], cv2.INTER_LINEAR, borderValue=[OUTSIDE_LOGIT]
        )
    )
    weights = _PRIOR * (heat**HEAT_EXPONENT + HIDDEN_FEET_HEAT**HEAT_EXPONENT)
    weights /= weights.sum(axis=1, keepdims=True)
    shift = weights @ _SAMPLES
    spread = np.sqrt(np.maximum(weights @ _SAMPLES**2 - shift**2, MIN_VARIANCE_SHARE))
    return grounds + errors * shift, errors * spread
