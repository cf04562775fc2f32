"""People found in one frame set."""

from dataclasses import dataclass

import numpy as np

LISTED_ERROR = 0.15  # metres, assumed of detections that come without a covariance


@dataclass(frozen=True)
class Detections:
    stamp: int
    points: np.ndarray  # (n, 2)
    covariances: np.ndarray  # (n, 2, 2)
    confidences: np.ndarray
    assignments: np.ndarray  # rows of (detection, sighting); sightings count on through the views

    @classmethod
    def at(
        cls, stamp: int, points: np.ndarray, confidences: np.ndarray | None = None
    ) -> "Detections":
        """Bare floor points, as from another detector."""
        covariances = np.tile(LISTED_ERROR**2 * np.eye(2), (len(points), 1, 1))
        confidences = np.full(len(points), 0.95) if confidences is None else confidences
        return cls(stamp, points, covariances, confidences, np.empty((0, 2), int))

    def where(self, kept: np.ndarray) -> "Detections":
        assignments = self.assignments[kept[self.assignments[:, 0]]]
        assignments[:, 0] = np.cumsum(kept)[assignments[:, 0]] - 1
        columns = self.points[kept], self.covariances[kept], self.confidences[kept]
        return Detections(self.stamp, *columns, assignments)
