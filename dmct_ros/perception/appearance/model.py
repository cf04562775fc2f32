"""The paper's colour term: each track's plain histograms, weighed against a detection's."""

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.histograms import BINS, ColourHistograms, take_histograms
from dmct_ros.site.site import Site

# These were chosen on Terrace and PETS. Distances are Hellinger's, from 0 to 1.
CAMERA_SLOTS = 8  # cameras differ in colour, so each has its own histogram; past 8 they share
AVERAGING_S = 4.0  # time constant of a track's histograms
MAX_STEP_S = 0.5  # that one frame counts for
MAX_LOG_ODDS = 6.0  # that colour can give
SAME_DISTANCE, DIFFERENT_DISTANCE, DISTANCE_SIGMA = 0.25, 0.42, 0.08  # until the site's are known
MIN_VARIANCE = 1e-4  # of distances
CALIBRATION_PERSON_S = 100.0  # person-seconds over which the site's distances are learnt
MAX_CALIBRATION_RATE = 0.2  # share that one frame set may replace
CALIBRATION_WEIGHT = 0.3  # least of a comparison to learn from
HALF_WEIGHT_MASS = 0.03  # length of a young histogram at which it counts half
FULL_WEIGHT = 0.5  # of comparisons, at which colour counts in full


class HistogramAppearance:
    """Distances within and between people are two Gaussians of one variance, learnt on the site.

    `features` is (tracks, CAMERA_SLOTS, BINS). `tracks` and `detections` are indices, in pairs.
    """

    DISTINCTIVE = False  # too many people share their colours to be known again by them alone

    def __init__(self) -> None:
        self._same, self._different = SAME_DISTANCE, DIFFERENT_DISTANCE
        self._variance = DISTANCE_SIGMA**2

    def describe(self, detections: Detections, views: Views, site: Site) -> ColourHistograms | None:
        return take_histograms(detections, views, site)

    def blank(self, count: int) -> np.ndarray:
        """Features of new tracks: for each slot, a weighted sum of histograms."""
        return np.zeros((count, CAMERA_SLOTS, BINS), np.float32)

    def evidence(
        self,
        features: np.ndarray,
        tracks: np.ndarray,
        detections: np.ndarray,
        colours: ColourHistograms,
    ) -> np.ndarray:
        """Log odds, from colour alone, that each pair is one person."""
        return self._log_odds(*_distances(features, tracks, detections, colours))

    def track_evidence(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """The same for the features of many tracks (n, ...) against those of one."""
        masses = np.linalg.norm(first, axis=2), np.linalg.norm(second, axis=1)
        similarity = (first * second).sum(axis=2) / (masses[0] * masses[1] + 1e-9)
        least = np.minimum(*masses)
        weights = least / (least + HALF_WEIGHT_MASS)
        total = weights.sum(axis=1)
        distances = (weights * np.sqrt(np.abs(1 - similarity))).sum(axis=1) / (total + 1e-9)
        return self._log_odds(distances, total / FULL_WEIGHT)

    def _log_odds(self, distances: np.ndarray, weights: np.ndarray) -> np.ndarray:
        slope = max(self._different - self._same, 0) / self._variance
        odds = slope * ((self._same + self._different) / 2 - distances)
        return np.clip(odds, -MAX_LOG_ODDS, MAX_LOG_ODDS) * np.minimum(weights, 1)

    def learn(
        self,
        features: np.ndarray,
        tracks: np.ndarray,
        detections: np.ndarray,
        colours: ColourHistograms,
        intervals: np.ndarray,
    ) -> None:
        """Take in matched pairs, each of which stands for its `intervals` seconds."""
        steps = np.minimum(intervals, MAX_STEP_S)
        if len(tracks) > 1:
            both = np.concatenate([tracks, np.roll(tracks, 1)]), np.tile(detections, 2)
            distances, weights = (a.reshape(2, -1) for a in _distances(features, *both, colours))
            usable = (weights > CALIBRATION_WEIGHT).all(axis=0)
            if usable.any():
                self._calibrate(distances[0, usable], distances[1, usable], steps[usable].sum())
        pairs, rows = _rows_of(detections, colours)
        slots = tracks[pairs], colours.cameras[rows] % CAMERA_SLOTS
        rates = (steps[pairs] / AVERAGING_S * colours.weights[rows])[:, None].astype(np.float32)
        features[slots] += rates * (colours.histograms[rows] - features[slots])

    def merged(self, known: np.ndarray, new: np.ndarray) -> np.ndarray:
        """The features of pairs of tracks that have proved to be one person."""
        return known

    def note_present(self, features: np.ndarray, confirmed: np.ndarray, stamp: int) -> None:
        """Plain histograms learn nothing from who else is here."""

    def note_ended(self, features: np.ndarray) -> None:
        """Nor from who has been."""

    def _calibrate(self, same: np.ndarray, different: np.ndarray, seconds: float) -> None:
        rate = min(seconds / CALIBRATION_PERSON_S, MAX_CALIBRATION_RATE)
        squares = ((same - self._same) ** 2 + (different - self._different) ** 2).mean() / 2
        self._same += rate * (same.mean() - self._same)
        self._different += rate * (different.mean() - self._different)
        self._variance += rate * (squares + MIN_VARIANCE - self._variance)


def _distances(
    features: np.ndarray, tracks: np.ndarray, detections: np.ndarray, colours: ColourHistograms
) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's distance, averaged over the cameras that know both, and its weight."""
    pairs, rows = _rows_of(detections, colours)
    known = features[tracks[pairs], colours.cameras[rows] % CAMERA_SLOTS]
    mass = np.sqrt(np.einsum("ij,ij->i", known, known)) + 1e-9
    similarity = np.einsum("ij,ij->i", known, colours.histograms[rows]) / mass
    weights = colours.weights[rows] * mass / (mass + HALF_WEIGHT_MASS)
    total = np.bincount(pairs, weights, len(tracks))
    distances = np.bincount(pairs, weights * np.sqrt(np.abs(1 - similarity)), len(tracks))
    return distances / (total + 1e-9), total / FULL_WEIGHT


def _rows_of(detections: np.ndarray, colours: ColourHistograms) -> tuple[np.ndarray, np.ndarray]:
    """Every (index into `detections`, row of a histogram of that detection)."""
    starts = np.searchsorted(colours.detections, detections)
    counts = np.searchsorted(colours.detections, detections, side="right") - starts
    pairs = np.repeat(np.arange(len(detections)), counts)
    return pairs, np.arange(len(pairs)) + (starts - np.cumsum(counts) + counts)[pairs]
