"""Track states in, visits to the area out. A visit belongs to one track, from start to end."""

import math
from dataclasses import dataclass, field

import numpy as np
import shapely

from dmct_ros.core.events import ARRIVAL, DEPARTURE, INSIDE, Waypoint
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import LOST, SEEN, TrackStates
from dmct_ros.settings import EventSettings
from dmct_ros.site.site import Site

# A door on the area's edge often hides people until they are through it. Both are judgements.
EXTRAPOLATION_S = 1.05  # for which a path is believed to run on unseen: one frame at 1 fps
HEADING_S = 0.5  # of a new track, from which the way that it came is taken
CLEARANCE_M = 0.01  # beyond `margin`, at which a visit's ends are put, so that rounding is harmless
DECIMALS = 3  # of metres, as the tracks CSV has them, so that its events equal the live ones

Point = tuple[float, float]  # m


@dataclass
class _Visit:
    last: Waypoint  # the last sighting inside
    origin: Point  # where the track was before it was confirmed
    held: list[Waypoint] = field(default_factory=list)  # until the arrival is known
    outside: Point | None = None  # where the track has been since, if outside the area


class Visits:
    """A visit starts when a track is seen inside the area.

    It ends when the track is `margin` outside, has ended, or has not been seen inside for
    `patience`.
    """

    def __init__(self, site: Site, settings: EventSettings) -> None:
        self.settings, self._site = settings, site
        self._visits: dict[str, _Visit] = {}
        self._approaches: dict[str, Point] = {}  # of the tracks outside that are not visiting
        self._last = TrackStates.nobody(0)

    def update(self, tracks: TrackStates) -> list[Waypoint]:
        ids, self._last = tracks.ids.astype(str).tolist(), tracks
        alive, patience = set(ids), self.settings.patience * SECOND
        over = [
            identity
            for identity, visit in self._visits.items()
            if identity not in alive or not 0 <= tracks.stamp - visit.last.stamp <= patience
        ]
        waypoints = [waypoint for identity in over for waypoint in self._depart(identity)]
        self._approaches = {i: point for i, point in self._approaches.items() if i in alive}
        columns = (
            tracks.points.round(DECIMALS),
            tracks.states == SEEN,
            self._site.inside(tracks.points),
            tracks.starts.round(DECIMALS),
        )
        rows = zip(ids, *(column.tolist() for column in columns), strict=True)
        for identity, (x, y), seen, inside, origin in rows:
            if not inside:
                waypoints += self._move_outside(identity, tracks.stamp, (x, y), seen)
            elif seen:
                here = Waypoint(INSIDE, tracks.stamp, identity, x, y)
                waypoints += self._move_inside(here, origin)
        return waypoints

    def finish(self) -> list[Waypoint]:
        """At the end of a recording, those who are lost or outside have left. The others stay."""
        lost = set(self._last.ids[self._last.states == LOST].astype(str).tolist())
        waypoints = []
        for identity, visit in list(self._visits.items()):
            gone = identity in lost or visit.outside
            waypoints += self._depart(identity) if gone else self._release(visit)
        return waypoints

    def _move_inside(self, here: Waypoint, origin: Point) -> list[Waypoint]:
        visit = self._visits.get(here.id)
        if visit is None:
            self._visits[here.id] = visit = _Visit(here, origin)
            if approach := self._approaches.pop(here.id, None):
                return [self._end(ARRIVAL, here, approach), here]
            visit.held.append(here)
            return []
        visit.last, visit.outside = here, None
        if not visit.held:
            return [here]
        visit.held.append(here)
        return (
            self._release(visit) if here.stamp - visit.held[0].stamp >= HEADING_S * SECOND else []
        )

    def _move_outside(self, identity: str, stamp: int, point: Point, seen: bool) -> list[Waypoint]:
        visit = self._visits.get(identity)
        if visit is None:
            if seen:
                self._approaches[identity] = point
        elif seen or stamp - visit.last.stamp <= EXTRAPOLATION_S * SECOND:
            visit.outside = point
            if self._site.area.distance(shapely.Point(point)) >= self.settings.margin:
                self._approaches[identity] = point
                return self._depart(identity)
        return []

    def _depart(self, identity: str) -> list[Waypoint]:
        visit = self._visits.pop(identity)
        return [*self._release(visit), self._end(DEPARTURE, visit.last, visit.outside)]

    def _release(self, visit: _Visit) -> list[Waypoint]:
        """Someone first seen just inside the area, and walking inwards, came over its edge."""
        held, visit.held = visit.held, []
        if not held:
            return []
        first, last = held[0], held[-1]
        back = EXTRAPOLATION_S / max((last.stamp - first.stamp) / SECOND, HEADING_S)
        before = first.x - back * (last.x - first.x), first.y - back * (last.y - first.y)
        inside = self._site.inside(np.array([before, visit.origin]))
        if inside.all():
            return [first._replace(role=ARRIVAL, x=visit.origin[0], y=visit.origin[1]), *held]
        return [self._end(ARRIVAL, first, visit.origin if inside[0] else before), *held]

    def _end(self, role: str, inside: Waypoint, outside: Point | None) -> Waypoint:
        """An end outside is put clear of the edge, so that a line along the edge is crossed."""
        if outside is None:
            return inside._replace(role=role)
        edge, _ = shapely.get_coordinates(
            shapely.shortest_line(self._site.area, shapely.Point(outside))
        )
        stretch = max((self.settings.margin + CLEARANCE_M) / (math.dist(edge, outside) + 1e-9), 1)
        x, y = (edge + stretch * (outside - edge)).round(DECIMALS).tolist()
        return inside._replace(role=role, x=x, y=y)
