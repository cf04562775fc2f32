"""A life for tracks that come without one: another tracker's, or labels."""

import math
from dataclasses import dataclass

import numpy as np

from dmct_ros.analytics.visits import EXTRAPOLATION_S
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import COASTING, LOST, SEEN, TrackStates
from dmct_ros.settings import EventSettings
from dmct_ros.site.site import Site

# Chosen on PETS's tracks. A new identity within this reach of a lost track's prediction is it.
HANDOVER_M, HANDOVER_GROWTH_M_PER_S = 0.8, 0.35
MAX_HANDOVER_S = 4.0
VELOCITY_AVERAGING_S = 0.6


@dataclass
class _Track:
    name: str  # its first identity
    stamp: int  # ns, of its last row
    point: complex  # m
    velocity: complex | None = None  # m/s

    def at(self, stamp: int) -> complex:
        return self.point + (self.velocity or 0) * (stamp - self.stamp) / SECOND

    def move(self, stamp: int, point: complex) -> None:
        if gap := (stamp - self.stamp) / SECOND:
            velocity, rate = (point - self.point) / gap, -math.expm1(-gap / VELOCITY_AVERAGING_S)
            before = velocity if self.velocity is None else self.velocity
            self.velocity = before + rate * (velocity - before)
        self.stamp, self.point = stamp, point

    def misfit(self, stamp: int, point: complex) -> float:
        """How far `point` is from the prediction, as a share of the most that is credible."""
        gap = (stamp - self.stamp) / SECOND
        reach = HANDOVER_M + HANDOVER_GROWTH_M_PER_S * gap
        return abs(point - self.at(stamp)) / reach if gap <= MAX_HANDOVER_S else np.inf


class Relinker:
    """A track that has no row is lost, and ends after `patience`.

    A new identity that appears where a lost track was heading inside the area continues it.
    """

    def __init__(self, site: Site, settings: EventSettings) -> None:
        self.settings, self._site = settings, site
        self._tracks: dict[str, _Track] = {}  # by their present identities
        self._stamp = 0

    def update(self, stamp: int, ids: list[str], points: np.ndarray) -> list[TrackStates]:
        """The states at `stamp`. After a long gap, those just past the last rows come first."""
        earlier, soon = [], self._stamp + round(EXTRAPOLATION_S * SECOND)
        if self._tracks and soon < stamp and self._tracks.keys() - ids:
            earlier = [self._states(soon, standing=set(ids))]
        patience, self._stamp = self.settings.patience * SECOND, stamp
        self._tracks = {i: t for i, t in self._tracks.items() if 0 <= stamp - t.stamp <= patience}
        for identity, point in zip(ids, (points @ [1, 1j]).tolist(), strict=True):
            if identity not in self._tracks:
                self._tracks[identity] = self._adopt(identity, point, set(ids))
            self._tracks[identity].move(stamp, point)
        return [*earlier, self._states(stamp)]

    def finish(self, stamp: int, period: float) -> list[TrackStates]:
        """At the table's last instant, and a frame later, by when some have stepped out."""
        now = self.update(stamp, [], np.empty((0, 2))) if stamp > self._stamp else []
        later = self._states(stamp + round(min(period, EXTRAPOLATION_S) * SECOND))
        present = np.array([track.stamp == stamp for track in self._tracks.values()], bool)
        return [
            *now,
            TrackStates(later.stamp, later.ids, later.points, np.where(present, COASTING, LOST)),
        ]

    def _adopt(self, identity: str, point: complex, present: set[str]) -> _Track:
        for other, track in self._tracks.items():
            if track.name == identity:  # it was handed over too soon
                self._tracks[other] = _Track(other, track.stamp, track.point, track.velocity)
                return track
        lost = {i: t for i, t in self._tracks.items() if i not in present and not self._left(t)}
        nearest = min(lost, key=lambda i: lost[i].misfit(self._stamp, point), default=None)
        if nearest is not None and lost[nearest].misfit(self._stamp, point) <= 1:
            return self._tracks.pop(nearest)
        return _Track(identity, self._stamp, point)

    def _left(self, track: _Track) -> bool:
        ahead = track.at(min(self._stamp, track.stamp + round(EXTRAPOLATION_S * SECOND)))
        return not self._site.inside(np.array([[ahead.real, ahead.imag]]))[0]

    def _states(self, stamp: int, standing: frozenset | set = frozenset()) -> TrackStates:
        tracks = self._tracks.values()
        points = np.array(
            [t.point if i in standing else t.at(stamp) for i, t in self._tracks.items()], complex
        )
        return TrackStates(
            stamp,
            np.array([track.name for track in tracks], str),
            np.column_stack([points.real, points.imag]),
            np.array([SEEN if track.stamp == stamp else LOST for track in tracks], int),
        )
