"""The people tracked at one instant."""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.core.time import seconds

CSV_HEADER = "time,id,x,y,vx,vy,confidence,seen,kind\n"


@dataclass(frozen=True)
class Tracks:
    stamp: int
    ids: np.ndarray
    points: np.ndarray  # (n, 2)
    velocities: np.ndarray
    covariances: np.ndarray  # (n, 4, 4), over x, y, vx and vy
    confidences: np.ndarray
    ages: np.ndarray  # seconds
    seen: np.ndarray  # or else predicted
    kinds: tuple[str, ...]

    def headings(self) -> np.ndarray:
        """The way that each moves, in radians from the x axis."""
        return np.angle(self.velocities @ [1, 1j])

    def csv_rows(self) -> str:
        time = seconds(self.stamp)
        numbers = np.column_stack([self.points, self.velocities, self.confidences]).tolist()
        return "".join(
            f"{time},{identity},{x:.3f},{y:.3f},{vx:.2f},{vy:.2f},{confidence:.2f},{seen:d},{kind}\n"
            for identity, (x, y, vx, vy, confidence), seen, kind in zip(
                self.ids.tolist(), numbers, self.seen.tolist(), self.kinds, strict=True
            )
        )


def as_table(history: list[Tracks]) -> Table:
    stamps = np.repeat([t.stamp for t in history], [len(t.ids) for t in history]).astype(np.int64)
    ids = np.concatenate([np.empty(0, int), *(tracks.ids for tracks in history)])
    points = np.vstack([np.empty((0, 2)), *(tracks.points for tracks in history)])
    return Table(stamps, ids.astype(str), points)
