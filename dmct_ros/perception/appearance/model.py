"""Remembering how each track looks, and weighing that against a detection."""

import numpy as np

from dmct_ros.perception.appearance.histograms import BINS, ColourHistograms

SLOTS = 8  # cameras differ in colour, so each has its own histogram; past 8 they share
MEMORY = 4.0  # seconds over which a histogram is averaged
MOST_EVIDENCE = 6.0  # log odds


class Appearance:
    """Learns as it goes how alike one person, and two people, look at this site."""

    def __init__(self) -> None:
        self._same, self._different, self._variance = 0.25, 0.42, 0.08**2

    def blank(self, count: int) -> np.ndarray:
        """Looks of new tracks: for each slot, a weighted sum of histograms."""
        return np.zeros((count, SLOTS, BINS), np.float32)

    def evidence(
        self,
        looks: np.ndarray,
        tracks: np.ndarray,
        detections: np.ndarray,
        histograms: ColourHistograms,
    ) -> np.ndarray:
        """Log odds, from colour alone, that each pair is one person."""
        distances, weights = self._distances(looks, tracks, detections, histograms)
        slope = max(self._different - self._same, 0) / self._variance
        odds = slope * ((self._same + self._different) / 2 - distances)
        return np.clip(odds, -MOST_EVIDENCE, MOST_EVIDENCE) * np.minimum(weights, 1)

    def learn(
        self,
        looks: np.ndarray,
        tracks: np.ndarray,
        detections: np.ndarray,
        histograms: ColourHistograms,
        elapsed: float,
    ) -> None:
        """Take in matched pairs."""
        if len(tracks) > 1:
            self._calibrate(looks, tracks, detections, histograms, elapsed)
        pairs, rows = _rows_of(detections, histograms)
        slots = (tracks[pairs], histograms.cameras[rows] % SLOTS)
        step = min(elapsed, 0.5) / MEMORY
        weights = (step * histograms.weights[rows, None]).astype(np.float32)
        looks[slots] += weights * (histograms.histograms[rows] - looks[slots])

    def _calibrate(
        self,
        looks: np.ndarray,
        tracks: np.ndarray,
        detections: np.ndarray,
        histograms: ColourHistograms,
        elapsed: float,
    ) -> None:
        both = np.concatenate([tracks, np.roll(tracks, 1)]), np.tile(detections, 2)
        distances, weights = (a.reshape(2, -1) for a in self._distances(looks, *both, histograms))
        same, different = distances[:, (weights > 0.3).all(axis=0)]
        if len(same):
            rate = min(min(elapsed, 0.5) * len(same) / 100, 0.2)
            squares = ((same - self._same) ** 2 + (different - self._different) ** 2).mean() / 2
            self._same += rate * (same.mean() - self._same)
            self._different += rate * (different.mean() - self._different)
            self._variance += rate * (squares + 1e-4 - self._variance)

    def _distances(
        self,
        looks: np.ndarray,
        tracks: np.ndarray,
        detections: np.ndarray,
        histograms: ColourHistograms,
    ) -> tuple[np.ndarray, np.ndarray]:
        """Hellinger distances, averaged over the cameras that know both, and their total weight."""
        pairs, rows = _rows_of(detections, histograms)
        known = looks[tracks[pairs], histograms.cameras[rows] % SLOTS]
        mass = np.sqrt(np.einsum("ij,ij->i", known, known)) + 1e-9
        likeness = np.einsum("ij,ij->i", known, histograms.histograms[rows]) / mass
        weights = histograms.weights[rows] * mass / (mass + 0.03)
        total = np.bincount(pairs, weights, len(tracks))
        distances = np.bincount(pairs, weights * np.sqrt(np.abs(1 - likeness)), len(tracks))
        return distances / (total + 1e-9), 2 * total


def _rows_of(detections: np.ndarray, histograms: ColourHistograms) -> tuple[np.ndarray, np.ndarray]:
    """Every (index into `detections`, swatch of that detection)."""
    starts = np.searchsorted(histograms.detections, detections)
    counts = np.searchsorted(histograms.detections, detections, side="right") - starts
    pairs = np.repeat(np.arange(len(detections)), counts)
    return pairs, np.arange(len(pairs)) + (starts - np.cumsum(counts) + counts)[pairs]
