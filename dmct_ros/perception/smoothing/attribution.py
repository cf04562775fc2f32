"""Which detection the online tracker gave to each track, and how tall the detected people are."""

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.geometry import inverses, mahalanobis, pairs_within
from dmct_ros.core.tracks import Tracks
from dmct_ros.core.views import Sightings, Views
from dmct_ros.perception.tracking.matching import by_assignment

REACH_M = 2.0  # from a corrected track to its detection; a generous judgement


def nearest_pairs(
    points: np.ndarray, detections: Detections, reach: float = REACH_M
) -> tuple[np.ndarray, np.ndarray]:
    """Indices of points (n, 2) m and of the detections that fit them best, one to one."""
    rows, found, _ = pairs_within(points, detections.points, reach)
    offsets = points[rows] - detections.points[found]
    costs = np.log1p(mahalanobis(offsets, inverses(detections.covariances)[found]))
    chosen = by_assignment(rows, found, costs, np.full(len(points), costs.max(initial=0) + 1))
    return rows[chosen], found[chosen]


def detected_heights(detections: Detections, views: Views | None) -> np.ndarray:
    """(n,) m: the mean over each detection's sightings, by score. NaN if it has none."""
    sightings = Sightings.join([view.sightings for view in views.views] if views else [])
    owners, sighted = detections.assignments.T
    scores, count = sightings.scores[sighted], len(detections.points)
    total = np.bincount(owners, scores, count)
    heights = np.bincount(owners, scores * sightings.heights[sighted], count)
    return heights / np.where(total > 0, total, np.nan)


def track_heights(tracks: Tracks, detections: Detections, views: Views | None) -> np.ndarray:
    """(n,) m: the height of each online track's detection. NaN if it has none."""
    heights, seen = np.full(len(tracks.ids), np.nan), np.flatnonzero(tracks.seen)
    rows, found = nearest_pairs(tracks.points[seen], detections)
    heights[seen[rows]] = detected_heights(detections, views)[found]
    return heights
