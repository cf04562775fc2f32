"""Colour histograms of detected people, in slices from foot to head."""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.sampling import sample_bodies
from dmct_ros.site.site import Site

# The slices are the legs, the belly, the chest and the head. All were chosen on Terrace and PETS.
SLICES = np.array([[0.08, 0.44], [0.5, 0.66], [0.66, 0.82], [0.87, 0.97]])  # shares of the height
HALF_WIDTHS = np.array([0.07, 0.075, 0.08, 0.025])  # likewise
ROWS, COLUMNS = 5, 4  # samples of a slice
LEVELS = 8  # of each of Y, Cr and Cb
CHROMA_SCALE = 20  # bytes from grey, within which most clothes lie
BINS = len(SLICES) * 3 * LEVELS

_ALONG = np.linspace(SLICES[:, 0], SLICES[:, 1], ROWS, axis=1).repeat(COLUMNS, axis=1).ravel()
_ACROSS = np.outer(HALF_WIDTHS, np.tile(np.linspace(-1, 1, COLUMNS), ROWS)).ravel()


def _soft_bins() -> np.ndarray:
    """For each of Y, Cr and Cb and each byte, its weight in each level.

    Most clothes are dark and dull, so the levels are closest there.
    """
    value = np.arange(256)
    tint = 0.5 + 0.5 * np.tanh((value - 128) / CHROMA_SCALE)
    level = np.stack([np.sqrt(value / 255), tint, tint]) * (LEVELS - 1)
    return np.maximum(1 - np.abs(level[..., None] - np.arange(LEVELS)), 0).astype(np.float32)


_SOFT_BINS = _soft_bins().reshape(-1, LEVELS)


@dataclass(frozen=True)
class ColourHistograms:
    """How detections look: a row for each clear view of each, ordered by detection."""

    detections: np.ndarray  # (m,) indices
    cameras: np.ndarray  # (m,) indices into the site's
    histograms: np.ndarray  # (m, BINS): square roots, so that a dot product compares two
    weights: np.ndarray  # (m,) 0 to 1: how clear each view is


def take_histograms(detections: Detections, views: Views, site: Site) -> ColourHistograms | None:
    samples = sample_bodies(detections, views, site, _ALONG + 1j * _ACROSS)
    if samples is None:
        return None
    return ColourHistograms(
        samples.detections, samples.cameras, _histograms(samples.colours), samples.weights
    )


def _histograms(samples: np.ndarray) -> np.ndarray:
    levels = cv2.cvtColor(samples, cv2.COLOR_BGR2YCrCb) + np.array([0, 256, 512])
    weights = _SOFT_BINS.take(levels, axis=0).reshape(-1, ROWS * COLUMNS, 3 * LEVELS)
    counts = np.ones(ROWS * COLUMNS, np.float32) @ weights
    return np.sqrt(counts.reshape(-1, BINS) / np.float32(3 * len(_ALONG)))
