"""Fixing the range of someone whom one camera sees, by their own height.

The head lies on a known ray. So a sighting that is put too far from a high camera comes out too
short, by `slope` = (camera's height - person's height) / range for each metre:

    sighted height = own height - slope * range error + noise

A Kalman update on that equation learns the height while the feet show and the range is sure, and
corrects the range while they do not. A camera at head height has no slope, and corrects nothing.
"""

from dataclasses import replace

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.views import Views
from dmct_ros.perception.tracking.table import UNKNOWN_HEIGHT_M2, TrackTable
from dmct_ros.site.site import Site

# These were chosen on PETS.
HEAD_SIGMA_M = 0.04  # of the sighted top of the head, gait included
HEIGHT_DRIFT_M2_PER_S = 0.0002  # floors are uneven, and people stoop
CORRELATION_S = 0.5  # after which a sighting tells something new of the height
POSTURE_GATE_SIGMA = 3.0  # past which someone has sat down or stood up, and is measured afresh


def ranged_by_height(
    tracks: TrackTable,
    rows: np.ndarray,
    found: np.ndarray,
    detections: Detections,
    views: Views,
    site: Site,
) -> Detections:
    """Corrects the detections `found`, and updates the heights of their tracks in `rows`."""
    owners, sightings = detections.assignments.T
    alone = np.bincount(owners, minlength=len(detections.points))[found] == 1
    if not alone.any():
        return detections
    rows, found = rows[alone], found[alone]
    sighting = np.empty(len(detections.points), int)
    sighting[owners] = sightings
    sighting = sighting[found]
    heights = np.concatenate([view.sightings.heights for view in views.views])[sighting]
    cameras = np.repeat(
        [site.named[view.camera].position for view in views.views],
        [len(view.sightings) for view in views.views],
        axis=0,
    )[sighting]

    points, covariances = detections.points.copy(), detections.covariances
    rays = points[found] - cameras[:, :2]
    slopes = rays * ((cameras[:, 2] - heights) / ((rays**2).sum(axis=1) + 1e-6))[:, None]
    coupling = (covariances[found] @ slopes[..., None])[..., 0]
    noise = (coupling * slopes).sum(axis=1) + HEAD_SIGMA_M**2
    innovations, elapsed = heights - tracks.heights[rows], tracks.unexamined[rows]
    variances = tracks.height_variances[rows] + HEIGHT_DRIFT_M2_PER_S * elapsed
    variances[innovations**2 > POSTURE_GATE_SIGMA**2 * (variances + noise)] = UNKNOWN_HEIGHT_M2

    points[found] += coupling * (innovations / (variances + noise))[:, None]
    rates = variances / (variances + noise * np.maximum(CORRELATION_S / (elapsed + 1e-9), 1))
    tracks.heights[rows] += rates * innovations
    tracks.height_variances[rows] = (1 - rates) * variances
    return replace(detections, points=points)
