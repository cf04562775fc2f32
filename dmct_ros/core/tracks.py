"""The people tracked at one instant."""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.table import Table

SEEN, COASTING, LOST = range(3)  # as in TrackState.msg


@dataclass(frozen=True)
class Tracks:
    """Those who are reported: inside the area, and seen just now."""

    stamp: int  # ns
    ids: np.ndarray  # (n,)
    points: np.ndarray  # (n, 2) m
    velocities: np.ndarray  # (n, 2) m/s
    covariances: np.ndarray  # (n, 4, 4), over x, y, vx and vy
    confidences: np.ndarray  # (n,) 0 to 1
    ages: np.ndarray  # (n,) s
    seen: np.ndarray  # (n,) bool: detected in this frame set, or else predicted
    kinds: tuple[str, ...]

    @classmethod
    def nobody(cls, stamp: int) -> "Tracks":
        none, pairs = np.empty(0), np.empty((0, 2))
        return cls(
            stamp, none.astype(int), pairs, pairs, np.empty((0, 4, 4)), none, none, none > 0, ()
        )

    def headings(self) -> np.ndarray:
        """The way that each moves, in radians from the x axis."""
        return np.angle(self.velocities @ [1, 1j])


@dataclass(frozen=True)
class TrackStates:
    """Every track that has been confirmed and has not ended, inside the area or not."""

    stamp: int  # ns
    ids: np.ndarray  # (n,)
    points: np.ndarray  # (n, 2) m; predicted unless SEEN
    states: np.ndarray  # (n,): SEEN, COASTING (missed, but still reported) or LOST
    origins: np.ndarray | None = None  # (n, 2) m: where each was first detected, if a moment ago

    @classmethod
    def nobody(cls, stamp: int) -> "TrackStates":
        return cls(stamp, np.empty(0, int), np.empty((0, 2)), np.empty(0, int))

    @property
    def starts(self) -> np.ndarray:
        """(n, 2) m: the origins, or else the present points."""
        return self.points if self.origins is None else self.origins


def as_table(history: list[Tracks]) -> Table:
    stamps = np.repeat([t.stamp for t in history], [len(t.ids) for t in history]).astype(np.int64)
    ids = np.concatenate([np.empty(0, int), *(tracks.ids for tracks in history)])
    points = np.vstack([np.empty((0, 2)), *(tracks.points for tracks in history)])
    return Table(stamps, ids.astype(str), points)
