"""What people did: where their visits led, and the borders that they passed."""

from dataclasses import dataclass
from typing import NamedTuple

ENTER_SCENE, LEAVE_SCENE = "enter_scene", "leave_scene"
ENTER_ZONE, LEAVE_ZONE, CROSS_LINE = "enter_zone", "leave_zone", "cross_line"
TYPES = (ENTER_SCENE, LEAVE_SCENE, ENTER_ZONE, LEAVE_ZONE, CROSS_LINE)
DIRECTIONS = ("right", "left")  # the side reached, looking from a line's first point to its second
ARRIVAL, INSIDE, DEPARTURE = "from", "inside", "to"


class Waypoint(NamedTuple):
    """A point of a visit: its ARRIVAL, each sighting INSIDE the area, and its DEPARTURE.

    The two ends lie outside the area if the person walked over its edge. They bear the stamps of
    the first and last sightings inside.
    """

    role: str
    stamp: int  # ns
    id: str
    x: float  # m
    y: float  # m


@dataclass(frozen=True)
class Event:
    stamp: int  # ns
    type: str
    id: str
    x: float  # m
    y: float  # m
    name: str = ""  # of the zone or line
    direction: str = ""
    dwell: float = 0.0  # s since entering, on leaving a zone or the scene

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.type, self.name, self.direction)))
