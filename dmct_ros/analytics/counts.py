"""Running totals of events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from dmct_ros.core.events import CROSS_LINE, ENTER_SCENE, ENTER_ZONE, Event
from dmct_ros.site.site import Site


@dataclass
class Stays:
    entered: int = 0
    left: int = 0
    total_dwell: float = 0.0  # seconds, of those who have left
    longest_dwell: float = 0.0

    @property
    def inside(self) -> int:
        return self.entered - self.left

    @property
    def mean_dwell(self) -> float:
        return self.total_dwell / max(self.left, 1)


class Counts:
    def __init__(self, site: Site, events: Iterable[Event] = ()) -> None:
        self.scene = Stays()
        self.zones = {name: Stays() for name in site.zones}
        self.lines: dict[str, Counter[str]] = {name: Counter() for name in site.lines}
        for event in events:
            self.add(event)

    def add(self, event: Event) -> None:
        if event.type == CROSS_LINE:
            self.lines[event.name][event.direction] += 1
            return
        stays = self.zones[event.name] if event.type.endswith("zone") else self.scene
        if event.type in (ENTER_SCENE, ENTER_ZONE):
            stays.entered += 1
        else:
            stays.left += 1
            stays.total_dwell += event.dwell
            stays.longest_dwell = max(stays.longest_dwell, event.dwell)

    def zone_rows(self) -> list[dict]:
        return [
            {
                "zone": name,
                "entered": stays.entered,
                "left": stays.left,
                "inside": stays.inside,
                "mean dwell (s)": stays.mean_dwell,
                "longest dwell (s)": stays.longest_dwell,
            }
            for name, stays in [("(scene)", self.scene), *self.zones.items()]
        ]

    def line_rows(self) -> list[dict]:
        return [
            {"line": name, "to the left": n["left"], "to the right": n["right"]}
            for name, n in self.lines.items()
        ]
