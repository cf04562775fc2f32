"""Colour histograms of detected people, in slices from foot to head."""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.views import View, Views
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site

# The slices are the legs, the belly, the chest and the head. All were chosen on Terrace and PETS.
SLICES = np.array([[0.08, 0.44], [0.5, 0.66], [0.66, 0.82], [0.87, 0.97]])  # shares of the height
HALF_WIDTHS = np.array([0.07, 0.075, 0.08, 0.025])  # likewise
ROWS, COLUMNS = 5, 4  # samples of a slice
LEVELS = 8  # of each of Y, Cr and Cb
CHROMA_SCALE = 20  # bytes from grey, within which most clothes lie
HIP_HEIGHT_M = 1.0  # at which a body must be in sight
MIN_WEIGHT = 0.1  # visibility times score, of a sighting worth sampling
KNEE = 0.3  # share of the height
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
    owners = np.full(sum(len(view.sightings) for view in views.views), -1)
    owners[detections.assignments[:, 1]] = detections.assignments[:, 0]
    numbers = {name: number for number, name in enumerate(site.named)}
    parts, start = [], 0
    for view in views.views:
        found, camera = view.sightings, site.named[view.camera]
        owner, start = owners[start : start + len(found)], start + len(found)
        weights = (
            visibility(camera, found.points, found.points[owner >= 0], HIP_HEIGHT_M) * found.scores
        )
        rows = np.flatnonzero((owner >= 0) & (weights > MIN_WEIGHT))
        if len(rows):
            samples, shown = _samples(view, camera.upright, rows)
            cameras = np.full(len(rows), numbers[view.camera])
            parts.append((owner[rows], cameras, samples, weights[rows] * shown))
    if not parts:
        return None
    owner, cameras, samples, weights = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(owner, kind="stable")
    return ColourHistograms(
        owner[order], cameras[order], _histograms(samples[order]), weights[order] + 1e-3
    )


def _samples(view: View, camera: Camera, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Colours on a lattice over each body, and the share of the lattice that is in the picture."""
    points, heights = view.sightings.points[rows], view.sightings.heights[rows]
    # Knee and head, because distortion may have no place for feet far below the image.
    ends = camera.project(raised(points[:, None].repeat(2, axis=1), heights[:, None] * [KNEE, 1]))
    left, top, right, bottom = view.colour_box
    size = view.colours.shape[1::-1]
    scale = np.divide(size, (right - left, bottom - top))
    knee, head = (((np.nan_to_num(ends) - (left, top) + 0.5) * scale - 0.5) @ [1, 1j]).T
    body = (head - knee) / (1 - KNEE)
    lattice = knee[:, None] + body[:, None] * (_ALONG - KNEE + 1j * _ACROSS)
    x, y = lattice.real.astype(np.float32), lattice.imag.astype(np.float32)
    shown = ((x >= 0) & (x < size[0]) & (y >= 0) & (y < size[1])).mean(axis=1)
    colours = cv2.remap(view.colours, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return colours, shown**2


def _histograms(samples: np.ndarray) -> np.ndarray:
    levels = cv2.cvtColor(samples, cv2.COLOR_BGR2YCrCb) + np.array([0, 256, 512])
    weights = _SOFT_BINS.take(levels, axis=0).reshape(-1, ROWS * COLUMNS, 3 * LEVELS)
    counts = np.ones(ROWS * COLUMNS, np.float32) @ weights
    return np.sqrt(counts.reshape(-1, BINS) / np.float32(3 * len(_ALONG)))
