"""Figures for each person: when they were there, how they walked, and where they stayed."""

from array import array
from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from dmct_ros.analytics.walks import Walk, measure_walk
from dmct_ros.core.events import DEPARTURE, ENTER_ZONE, INSIDE, LEAVE_ZONE, Event, Waypoint
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks


@dataclass(frozen=True)
class Person:
    id: str
    first: int  # ns, of the first sighting in the area
    last: int  # ns
    walk: Walk  # summed over their visits
    height: float  # m; NaN if no camera measured it
    dwells: dict[str, float]  # s in each zone that they entered


@dataclass
class _Record:
    first: int  # ns
    last: int  # ns
    walks: list[Walk] = field(default_factory=list)  # of the visits that have ended
    sightings: array = field(default_factory=lambda: array("d"))  # of this visit: s, x and y
    entered: dict[str, int] = field(default_factory=dict)  # ns, for each zone that they are in
    dwells: dict[str, float] = field(default_factory=lambda: defaultdict(float))

    def end_visit(self) -> None:
        if self.sightings:
            rows = np.reshape(self.sightings, (-1, 3))
            self.walks.append(measure_walk(rows[:, 0], rows[:, 1:]))
            self.sightings = array("d")


class People:
    """It follows the same visits as the events do, so that the two agree."""

    def __init__(self) -> None:
        self._records: dict[str, _Record] = {}
        self._heights: dict[str, array] = defaultdict(lambda: array("f"))

    def follow(self, waypoints: list[Waypoint], events: list[Event]) -> None:
        for role, stamp, identity, x, y in waypoints:
            if identity not in self._records:
                self._records[identity] = _Record(stamp, stamp)
            record = self._records[identity]
            if role == INSIDE:
                record.last = stamp
                record.sightings.extend(((stamp - record.first) / SECOND, x, y))
            elif role == DEPARTURE:
                record.end_visit()
        for event in events:
            record = self._records[event.id]
            if event.type == ENTER_ZONE:
                record.entered[event.name] = event.stamp
            elif event.type == LEAVE_ZONE:
                del record.entered[event.name]
                record.dwells[event.name] += event.dwell

    def measure(self, tracks: Tracks, heights: np.ndarray) -> None:
        """`heights` (n,) m are of the tracks, and NaN for those who were not sighted."""
        known = np.isfinite(heights)
        for identity, height in zip(tracks.ids[known].tolist(), heights[known], strict=True):
            self._heights[str(identity)].append(height)

    def finish(self) -> list[Person]:
        """In order of arrival. A stay that has not ended counts up to the last sighting."""
        people = []
        for identity, record in self._records.items():
            record.end_visit()
            for zone, stamp in record.entered.items():
                record.dwells[zone] += (record.last - stamp) / SECOND
            walk = Walk(*map(sum, zip(*record.walks, strict=True)))
            height = float(np.median(self._heights[identity] or np.nan))
            people.append(Person(identity, record.first, record.last, walk, height, record.dwells))
        return sorted(people, key=lambda person: person.first)
