"""People found in one frame set."""

from dataclasses import dataclass

import numpy as np

# Assumed of detections that come without them; typical of MVDet's on WILDTRACK.
LISTED_SIGMA_M, LISTED_CONFIDENCE = 0.15, 0.95


@dataclass(frozen=True)
class Detections:
    stamp: int  # ns
    points: np.ndarray  # (n, 2) m
    covariances: np.ndarray  # (n, 2, 2) m²
    confidences: np.ndarray  # (n,) 0 to 1
    assignments: np.ndarray  # (k, 2): detection and sighting; sightings count on through the views

    @classmethod
    def at(
        cls, stamp: int, points: np.ndarray, confidences: np.ndarray | None = None
    ) -> "Detections":
        """Bare floor points, as from another detector."""
        covariances = np.tile(LISTED_SIGMA_M**2 * np.eye(2), (len(points), 1, 1))
        confidences = (
            np.full(len(points), LISTED_CONFIDENCE) if confidences is None else confidences
        )
        return cls(stamp, points, covariances, confidences, np.empty((0, 2), int))

    def where(self, kept: np.ndarray) -> "Detections":
        assignments = self.assignments[kept[self.assignments[:, 0]]]
        assignments[:, 0] = np.cumsum(kept)[assignments[:, 0]] - 1
        columns = self.points[kept], self.covariances[kept], self.confidences[kept]
        return Detections(self.stamp, *columns, assignments)
