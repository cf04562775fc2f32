"""Visits in, events out."""

import math
from dataclasses import dataclass, field

import numpy as np

from dmct_ros.analytics.borders import Borders, Sides
from dmct_ros.analytics.replay import waypoints_of
from dmct_ros.core.events import (
    ARRIVAL,
    DEPARTURE,
    ENTER_SCENE,
    INSIDE,
    LEAVE_SCENE,
    Event,
    Waypoint,
)
from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.settings import EventSettings
from dmct_ros.site.site import Site

WALKING_SPEED = 1.4  # m/s, of an adult


@dataclass
class _Visitor:
    arrival: Waypoint
    sides: Sides
    last: Waypoint | None = None  # the last sighting inside
    held: list[Event] = field(default_factory=list)  # until the visit is long enough to count
    head_start: float = 0.0  # s for which it was tracked before it was confirmed
    counted: bool = False


class EventDetector:
    def __init__(self, site: Site, settings: EventSettings) -> None:
        self.settings, self._site, self._borders = settings, site, Borders(site)
        self._visitors: dict[str, _Visitor] = {}

    def update(self, waypoints: list[Waypoint]) -> list[Event]:
        """Each visit's waypoints must come in order, starting with its arrival."""
        points, events = np.reshape([(w.x, w.y) for w in waypoints], (-1, 2)), []
        for here, offsets in zip(waypoints, self._borders.offsets(points), strict=True):
            if here.role == ARRIVAL:
                self._visitors[here.id] = _Visitor(here, Sides(self._borders, here, offsets))
            else:
                events += self._move(self._visitors[here.id], here, offsets)
        return events

    def _move(self, visitor: _Visitor, here: Waypoint, offsets: np.ndarray) -> list[Event]:
        if visitor.last is None:
            visitor.held.append(Event(here.stamp, ENTER_SCENE, here.id, here.x, here.y))
            origin = visitor.arrival.x, visitor.arrival.y
            if self._site.inside(np.array([origin]))[0]:
                visitor.head_start = math.dist(origin, (here.x, here.y)) / WALKING_SPEED
        last = visitor.last = here if here.role == INSIDE or not visitor.last else visitor.last
        if len(offsets):
            # Once someone has walked out, their side of a line is in no doubt.
            walked_out = (here.x, here.y) != (last.x, last.y)
            visitor.held += visitor.sides.move(
                here, offsets, 0 if walked_out else self.settings.margin
            )
        stay = (last.stamp - visitor.arrival.stamp) / SECOND
        if here.role == DEPARTURE:
            leaving = Event(last.stamp, LEAVE_SCENE, last.id, last.x, last.y, dwell=stay)
            visitor.held += [*visitor.sides.leave_zones(leaving), leaving]
            del self._visitors[here.id]
        # A flicker's origin may be far off by error alone, so it is worth no more than the stay.
        visitor.counted |= stay + min(visitor.head_start, stay) >= self.settings.shortest_visit
        if not visitor.counted:
            return []
        events, visitor.held = visitor.held, []
        return events


def events_of(tracks: Table, site: Site, settings: EventSettings) -> list[Event]:
    """Every event of a tracks table, in order of time."""
    detector = EventDetector(site, settings)
    batches = waypoints_of(tracks, site, settings)
    return in_order([event for batch in batches for event in detector.update(batch)])


def in_order(events: list[Event]) -> list[Event]:
    return sorted(events, key=lambda event: (event.stamp, event.id))
