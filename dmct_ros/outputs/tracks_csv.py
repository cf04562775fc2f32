"""The tracks CSV: a row for each reported person in each frame set."""

from collections import deque
from typing import TextIO

import numpy as np

from dmct_ros.analytics.replay import END_COLUMNS
from dmct_ros.core.events import ARRIVAL, DEPARTURE, INSIDE, Waypoint
from dmct_ros.core.time import seconds
from dmct_ros.core.tracks import Tracks

COLUMNS = ("time", "id", "x", "y", "vx", "vy", "confidence", "seen", "kind", *END_COLUMNS)


def track_rows(tracks: Tracks) -> list[str]:
    """Each person's cells, up to `kind`."""
    time = seconds(tracks.stamp)
    numbers = np.column_stack([tracks.points.round(3), tracks.velocities, tracks.confidences])
    return [
        f"{time},{identity},{x:.3f},{y:.3f},{vx:.2f},{vy:.2f},{confidence:.2f},{seen:d},{kind}"
        for identity, (x, y, vx, vy, confidence), seen, kind in zip(
            tracks.ids.tolist(), numbers.tolist(), tracks.seen.tolist(), tracks.kinds, strict=True
        )
    ]


class TracksCsv:
    """A visit's first and last rows also say where it came from and went to.

    So rows wait until no open visit can end with them, which is `patience` at most.
    """

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._waiting: deque[tuple[int, dict[str, str]]] = deque()  # each set's rows, by identity
        self._ends: dict[tuple[str, int, str], str] = {}  # cells, by role, stamp and identity
        self._unmarked: dict[str, int] = {}  # ns: each person's oldest row that may yet be an end
        out.write(",".join(COLUMNS) + "\n")

    def write(self, tracks: Tracks) -> None:
        """Call this after `mark`, for each frame set."""
        ids = tracks.ids.astype(str)
        self._waiting.append(
            (tracks.stamp, dict(zip(ids.tolist(), track_rows(tracks), strict=True)))
        )
        for identity in ids[tracks.seen].tolist():
            self._unmarked.setdefault(identity, tracks.stamp)
        needed = set(self._unmarked.values())
        while self._waiting and self._waiting[0][0] not in needed:
            self._flush_one()

    def finish(self) -> None:
        while self._waiting:
            self._flush_one()

    def mark(self, waypoints: list[Waypoint]) -> None:
        for role, stamp, identity, x, y in waypoints:
            if role != INSIDE:
                self._ends[role, stamp, identity] = f"{x:.3f},{y:.3f}"
            self._unmarked[identity] = stamp
            if role == DEPARTURE:
                del self._unmarked[identity]

    def _flush_one(self) -> None:
        stamp, rows = self._waiting.popleft()
        for identity, row in rows.items():
            ends = (self._ends.pop((role, stamp, identity), ",") for role in (ARRIVAL, DEPARTURE))
            self._out.write(",".join([row, *ends]) + "\n")
