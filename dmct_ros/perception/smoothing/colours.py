"""What colour says of whether two paths are one person, as learnt from the recording itself.

The model is probabilistic linear discriminant analysis. Histograms are projected so that one
person's scatter is 1 in each direction. People's own means then scatter by `between`.
"""

import math

import numpy as np
from scipy.linalg import eigh

from dmct_ros.perception.smoothing.tracklets import Tracklets
from dmct_ros.site.camera import PERSON_HEIGHT

# These were chosen on Terrace and PETS.
DIRECTIONS = 16  # that are kept
LAGS_S = (2, 4, 8)  # between two looks at one person, from which their scatter is learnt
SHRINKAGE = 0.3  # of that scatter, towards a sphere
MIN_PAIRS, MAX_PAIRS = 20, 20_000  # of looks to learn from
SAMPLE_S = 1.0  # of clear view that count as one independent look
MAX_SAMPLES = 3.0  # that any length of path is worth, since light and pose drift
MAX_LOG_ODDS = 8.0  # that colour can give


class ColourModel:
    def __init__(self, tracklets: Tracklets, step: float) -> None:
        """`step` is the usual seconds from one step to the next."""
        clear = np.minimum(tracklets.colour_weights, 1)
        self.sample_counts = clear * min(step / SAMPLE_S, 1)  # (n,)
        self.features = np.zeros((len(tracklets), 0), np.float32)  # (n, directions)
        self._between = np.zeros(0)  # (directions,) variances
        first, second = _same_person(tracklets, step)
        if len(first) < MIN_PAIRS:
            return
        weights = clear[first] * clear[second]
        earlier, later = (_descriptors(tracklets, rows) for rows in (first, second))
        centre = np.average(earlier, axis=0, weights=weights)
        within, total = _scatter(earlier - later, weights) / 2, _scatter(earlier - centre, weights)
        sphere = (np.diag(within).mean() * SHRINKAGE + 1e-6) * np.eye(len(within))
        between, axes = eigh(total - within, within + sphere)
        self._between, axes = between[-DIRECTIONS:].clip(0), axes[:, -DIRECTIONS:]
        parts = np.array_split(np.arange(len(tracklets)), len(tracklets) // MAX_PAIRS + 1)
        self.features = np.vstack(
            [(_descriptors(tracklets, rows) - centre) @ axes for rows in parts], dtype=np.float32
        )

    def log_odds(
        self, first: tuple[np.ndarray, np.ndarray], second: tuple[np.ndarray, np.ndarray]
    ) -> np.ndarray:
        """That each pair is one person. Each side is sums of features (n, d), and their counts."""
        first, second = _saturated(*first), _saturated(*second)
        together = self._log_evidence(first[0] + second[0], first[1] + second[1])
        odds = together - self._log_evidence(*first) - self._log_evidence(*second)
        return MAX_LOG_ODDS * np.tanh(odds / MAX_LOG_ODDS)

    def _log_evidence(self, sums: np.ndarray, sample_counts: np.ndarray) -> np.ndarray:
        shrink = 1 + sample_counts[:, None] * self._between
        return (self._between * sums**2 / shrink - np.log(shrink)).sum(axis=1) / 2


def _saturated(sums: np.ndarray, sample_counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    kept = MAX_SAMPLES / (MAX_SAMPLES + sample_counts)
    return sums * kept[:, None], sample_counts * kept


def _descriptors(tracklets: Tracklets, rows: np.ndarray) -> np.ndarray:
    """Histograms with the height in metres, whose scatter is about that of one bin."""
    heights = np.nan_to_num(tracklets.heights[rows], nan=PERSON_HEIGHT)
    return np.column_stack([tracklets.colours[rows], heights])


def _same_person(tracklets: Tracklets, step: float) -> tuple[np.ndarray, np.ndarray]:
    """Pairs of tracklets a little apart, to which the online tracker gave one identity."""
    ids = tracklets.online_ids
    rows = np.flatnonzero((ids > 0) & (tracklets.colour_weights > 0))
    rows = rows[np.argsort(ids[rows], kind="stable")]
    lags = [math.ceil(lag / step) for lag in LAGS_S]
    first = np.concatenate([rows[:-lag] for lag in lags])
    second = np.concatenate([rows[lag:] for lag in lags])
    same = np.flatnonzero(ids[first] == ids[second])
    same = same[:: len(same) // MAX_PAIRS + 1]
    return first[same], second[same]


def _scatter(offsets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return offsets.T @ (offsets * weights[:, None]) / weights.sum()
