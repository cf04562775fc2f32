"""What the tracker knows of every track.

A track is tentative until it is confirmed, and gets an identity. One that is then
missed coasts, is then lost, and ends when `memory` has passed.
"""

from dataclasses import dataclass

import numpy as np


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
    appearance_features: np.ndarray  # (n, camera slots, bins)
    origins: np.ndarray  # (n, 2) m: where it was first detected
    walked: np.ndarray  # (n,) bool: it has left its origin, by more than its own error explains
    evidence: np.ndarray  # (n,) s: a tentative track's log odds above the threshold, summed in time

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
