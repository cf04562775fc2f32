"""Zones and lines, and one person's side of each. A side changes only beyond doubt."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from dmct_ros.core.events import CROSS_LINE, DIRECTIONS, ENTER_ZONE, LEAVE_ZONE, Event
from dmct_ros.core.time import SECOND
from dmct_ros.site.site import Site

SETTLED = 3 * SECOND  # just inside a zone for this long is inside


@dataclass(frozen=True)
class Border:
    name: str
    outline: shapely.LineString
    zone: shapely.Polygon | None = None
    depth: float = np.inf  # how far inside a zone one can get

    def offsets(self, points: np.ndarray) -> np.ndarray:
        """Metres inside the zone, or to the left of the line; negative on the other side."""
        if self.zone:
            distances = shapely.distance(self.outline, shapely.points(points))
            return np.where(shapely.contains_xy(self.zone, *points.T), distances, -distances)
        return self._local(points).imag

    def spans(self, x: float, y: float) -> bool:
        """Whether a point on a line's extension lies between its ends."""
        return bool(0 <= self._local(np.array([x, y])).real <= self.outline.length)

    def _local(self, points: np.ndarray) -> np.ndarray:
        start, end = shapely.get_coordinates(self.outline) @ [1, 1j]
        return (points @ [1, 1j] - start) * abs(end - start) / (end - start)


def borders_of(site: Site) -> list[Border]:
    zones = [
        Border(name, zone.exterior, zone, zone.area / zone.length)
        for name, zone in site.zones.items()
    ]
    return zones + [Border(name, line) for name, line in site.lines.items()]


class Side:
    """Events are dated to when the border was passed, not to when that became certain."""

    def __init__(self, border: Border, offset: float, here: Event) -> None:
        self._border, self._offset, self._passed = border, offset, here
        self._positive = offset > 0 and not border.zone
        self._entered: int | None = None

    def move(self, offset: float, before: Event, now: Event, margin: float) -> Event | None:
        """`before` and `now` carry the person's last two times and places."""
        if (offset > 0) != (self._offset > 0):
            share = self._offset / (self._offset - offset)
            x, y = before.x + share * (now.x - before.x), before.y + share * (now.y - before.y)
            self._passed = replace(
                now, stamp=before.stamp + round(share * (now.stamp - before.stamp)), x=x, y=y
            )
        self._offset, border = offset, self._border
        if (offset > 0) == self._positive:
            return None
        if border.zone and offset > 0:
            certain = (
                offset >= min(margin, border.depth) or now.stamp - self._passed.stamp >= SETTLED
            )
        else:
            certain = abs(offset) >= margin
        if not certain:
            return None
        self._positive = offset > 0
        passed = replace(self._passed, id=now.id, name=border.name)
        if not border.zone:
            crossing = replace(passed, type=CROSS_LINE, direction=DIRECTIONS[self._positive])
            return crossing if border.spans(passed.x, passed.y) else None
        if self._positive:
            self._entered = passed.stamp
            return replace(passed, type=ENTER_ZONE)
        return self.leave(passed)

    def leave(self, last: Event) -> Event | None:
        """The end of a stay in the zone, if there is one."""
        entered, self._entered = self._entered, None
        if entered is None:
            return None
        return replace(
            last, type=LEAVE_ZONE, name=self._border.name, dwell=(last.stamp - entered) / SECOND
        )
