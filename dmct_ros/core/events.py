"""Something that a person did: came, went, or passed a border."""

from dataclasses import dataclass

ENTER_SCENE, LEAVE_SCENE = "enter_scene", "leave_scene"
ENTER_ZONE, LEAVE_ZONE, CROSS_LINE = "enter_zone", "leave_zone", "cross_line"
TYPES = (ENTER_SCENE, LEAVE_SCENE, ENTER_ZONE, LEAVE_ZONE, CROSS_LINE)
DIRECTIONS = ("right", "left")  # the side reached, looking from a line's first point to its second


@dataclass(frozen=True)
class Event:
    stamp: int
    type: str
    id: str
    x: float
    y: float
    name: str = ""  # of the zone or line
    direction: str = ""
    dwell: float = 0.0  # seconds since entering, on leaving a zone or the scene

    @property
    def label(self) -> str:
        return " ".join(filter(None, (self.type, self.name, self.direction)))
