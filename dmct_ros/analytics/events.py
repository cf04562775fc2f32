"""Tracks in, events out."""

import math
from dataclasses import dataclass, replace

import numpy as np

from dmct_ros.analytics.borders import Side, borders_of
from dmct_ros.core.events import ENTER_SCENE, LEAVE_SCENE, Event
from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.settings import EventSettings
from dmct_ros.site.site import Site

HANDOVER = 0.8  # metres from where a lost track would be
HANDOVER_GROWTH = 0.35  # metres more for each second
STEADYING = 0.6  # seconds over which velocity is averaged


@dataclass
class _Visitor:
    first: int
    last: Event
    sides: list[Side]
    held: list[Event]  # until the visit is long enough to count
    velocity: complex = 0j

    def miss(self, here: Event) -> float:
        """How far `here` is from where they should be, as a share of the most that is credible."""
        gap = (here.stamp - self.last.stamp) / SECOND
        moved = complex(here.x - self.last.x, here.y - self.last.y)
        return abs(moved - self.velocity * gap) / (HANDOVER + HANDOVER_GROWTH * gap)


class EventDetector:
    """A new identity that takes up a track just lost continues that visit, and counts once."""

    def __init__(self, site: Site, settings: EventSettings) -> None:
        self.settings = settings
        self._borders = borders_of(site)
        self._visitors: dict[str, _Visitor] = {}
        self._stamp = 0

    def update(self, stamp: int, ids: list[str], points: np.ndarray) -> list[Event]:
        patience = self.settings.patience * SECOND
        over = [i for i, v in self._visitors.items() if not 0 <= stamp - v.last.stamp <= patience]
        events = [
            event for identity in over for event in self._depart(self._visitors.pop(identity))
        ]
        self._stamp = stamp
        missing = {
            identity: self._visitors[identity] for identity in sorted(self._visitors.keys() - ids)
        }
        offsets = np.reshape(
            [border.offsets(points) for border in self._borders], (len(self._borders), len(ids))
        )
        for identity, (x, y), own in zip(ids, points.tolist(), offsets.T.tolist(), strict=True):
            here = Event(stamp, ENTER_SCENE, identity, x, y)
            if identity not in self._visitors:
                self._visitors[identity] = self._take_over(missing, here) or self._arrive(here, own)
            events += self._move(self._visitors[identity], here, own)
        return events

    def finish(self) -> list[Event]:
        """At the end of a recording: those who are no longer there have left."""
        gone = [v for v in self._visitors.values() if v.last.stamp < self._stamp]
        return [event for visitor in gone for event in self._depart(visitor)]

    def _take_over(self, missing: dict[str, _Visitor], here: Event) -> _Visitor | None:
        nearest = min(missing, key=lambda identity: missing[identity].miss(here), default=None)
        if nearest is None or missing[nearest].miss(here) > 1:
            return None
        del missing[nearest]
        return self._visitors.pop(nearest)

    def _arrive(self, here: Event, offsets: list[float]) -> _Visitor:
        sides = [
            Side(border, offset, here)
            for border, offset in zip(self._borders, offsets, strict=True)
        ]
        return _Visitor(here.stamp, here, sides, [here])

    def _move(self, visitor: _Visitor, here: Event, offsets: list[float]) -> list[Event]:
        last = visitor.last
        for side, offset in zip(visitor.sides, offsets, strict=True):
            if event := side.move(offset, last, here, self.settings.margin):
                visitor.held.append(event)
        if gap := (here.stamp - last.stamp) / SECOND:
            velocity = complex(here.x - last.x, here.y - last.y) / gap
            visitor.velocity += (velocity - visitor.velocity) * -math.expm1(-gap / STEADYING)
        visitor.last = here
        if not self._counts(visitor):
            return []
        events, visitor.held = visitor.held, []
        return events

    def _depart(self, visitor: _Visitor) -> list[Event]:
        if not self._counts(visitor):
            return []
        last, stay = visitor.last, (visitor.last.stamp - visitor.first) / SECOND
        zones = [event for side in visitor.sides if (event := side.leave(last))]
        return [*zones, replace(last, type=LEAVE_SCENE, dwell=stay)]

    def _counts(self, visitor: _Visitor) -> bool:
        return visitor.last.stamp - visitor.first >= self.settings.shortest_visit * SECOND


def events_of(tracks: Table, site: Site, settings: EventSettings) -> list[Event]:
    """Every event of a tracks table, in order of time. The scene is the site's area."""
    steps = np.diff(np.unique(tracks.stamps))
    sparse = 1.5 * float(np.median(steps)) / SECOND if len(steps) else 0  # labels may be far apart
    detector = EventDetector(
        site, settings.model_copy(update={"patience": max(settings.patience, sparse)})
    )
    events = []
    for stamp, rows in tracks.instants():
        inside = site.inside(rows.points)
        events += detector.update(stamp, rows.ids[inside].tolist(), rows.points[inside])
    return sorted(events + detector.finish(), key=lambda event: event.stamp)
