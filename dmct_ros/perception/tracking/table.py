"""What the tracker knows of every track.

A track is tentative until it is confirmed, and gets an identity. One that is then
missed coasts, is then lost, and ends when `memory` has passed. If that is long, only its
appearance is kept for the rest of it, in the gallery.
"""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.perception.tracking import motion
from dmct_ros.site.camera import PERSON_HEIGHT

UNKNOWN_HEIGHT_M2 = 1.0  # a variance so wide that the next sighting decides


@dataclass
class TrackTable:
    ids: np.ndarray  # (n,): 0 while tentative
    means: np.ndarray  # (n, 4): x and y in m, vx and vy in m/s
    covariances: np.ndarray  # (n, 4, 4)
    confidences: np.ndarray  # (n,) 0 to 1
    ages: np.ndarray  # (n,) s since the first detection
    unseen: np.ndarray  # (n,) s since the last detection
    unexamined: np.ndarray  # (n,) s since a camera last looked at its place
    intervals: np.ndarray  # (n,) s between the last two such looks
    absence: np.ndarray  # (n,) s for which it was looked for in vain, less while hidden
    appearance_features: np.ndarray  # (n, ...), as the appearance model has them
    heights: np.ndarray  # (n,) m
    height_variances: np.ndarray  # (n,) m²
    origins: np.ndarray  # (n, 2) m: where it was first detected
    last_points: np.ndarray  # (n, 2) m: where it was last detected
    arrived: np.ndarray  # (n,) bool: its origin had been examined before, and was empty
    walked: np.ndarray  # (n,) bool: it has left its origin, by more than its own error explains
    evidence: np.ndarray  # (n,) s: a tentative track's log odds above the threshold, summed in time

    @classmethod
    def tentative(
        cls, born: Detections, confidences: np.ndarray, intervals: np.ndarray, features: np.ndarray
    ) -> "TrackTable":
        count = len(born.points)
        means, covariances = motion.start(born.points, born.covariances)
        ages, unseen, unexamined, absence, evidence = np.zeros((5, count))
        return cls(
            ids=np.zeros(count, int),
            means=means,
            covariances=covariances,
            confidences=confidences,
            ages=ages,
            unseen=unseen,
            unexamined=unexamined,
            intervals=intervals,
            absence=absence,
            appearance_features=features,
            heights=np.full(count, PERSON_HEIGHT),
            height_variances=np.full(count, UNKNOWN_HEIGHT_M2),
            origins=born.points,
            last_points=born.points.copy(),
            arrived=np.isfinite(intervals),
            walked=np.zeros(count, bool),
            evidence=evidence,
        )

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, rows: np.ndarray) -> "TrackTable":
        return TrackTable(*(column[rows] for column in vars(self).values()))

    def where(self, kept: np.ndarray) -> "TrackTable":
        return self if kept.all() else self[kept]

    def joined(self, other: "TrackTable") -> "TrackTable":
        columns = zip(vars(self).values(), vars(other).values(), strict=True)
        return TrackTable(*map(np.concatenate, columns))

    @property
    def points(self) -> np.ndarray:
        """(n, 2) m."""
        return self.means[:, :2]
