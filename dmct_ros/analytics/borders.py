"""Zones and lines, and one person's side of each. A side changes only beyond doubt."""

from dataclasses import replace

import numpy as np
import shapely

from dmct_ros.core.events import CROSS_LINE, DIRECTIONS, ENTER_ZONE, LEAVE_ZONE, Event, Waypoint
from dmct_ros.core.findings import Finding
from dmct_ros.core.time import SECOND
from dmct_ros.site.site import Site

SETTLE_S = 3.0  # just inside a zone for this long is inside; a judgement


class Borders:
    """The site's zones, and then its lines."""

    def __init__(self, site: Site) -> None:
        self.names, self.zones = [*site.zones, *site.lines], len(site.zones)
        self._polygons = np.array(list(site.zones.values()), object)
        self._outlines = shapely.boundary(self._polygons)
        shapely.prepare(self._polygons)
        # (zones,) m: about how far inside each zone one can get
        self.depths = shapely.area(self._polygons) / shapely.length(self._polygons)
        ends = np.reshape([line.coords for line in site.lines.values()], (-1, 2, 2)) @ [1, 1j]
        self._starts, self._spans = ends[:, 0], ends[:, 1] - ends[:, 0]

    def offsets(self, points: np.ndarray) -> np.ndarray:
        """(points, borders) m inside each zone or left of each line; negative on the other side."""
        along_lines = (
            ((points @ [1, 1j])[:, None] - self._starts) * np.abs(self._spans) / self._spans
        )
        if not self.zones:
            return along_lines.imag
        distances = shapely.distance(self._outlines, shapely.points(points)[:, None])
        inside = shapely.contains_xy(self._polygons, points[:, :1], points[:, 1:])
        return np.hstack([np.where(inside, distances, -distances), along_lines.imag])

    def between_ends(self, border: int, x: float, y: float) -> bool:
        """Whether a point on a line's extension lies on the line itself."""
        line = border - self.zones
        return bool(0 <= ((complex(x, y) - self._starts[line]) / self._spans[line]).real <= 1)


class Sides:
    """Events are dated to when the border was passed, not to when that became certain."""

    def __init__(self, borders: Borders, start: Waypoint, offsets: np.ndarray) -> None:
        self._borders, self._start, self._last, self._offsets = borders, start, start, offsets
        self._positive = offsets > 0  # (borders,): the side that is certain
        self._positive[: borders.zones] = False  # whoever appears in a zone enters it
        self._passed: dict[int, Event] = {}  # where each border was last passed
        self._entered: dict[int, int] = {}  # ns, for each zone that they are in

    def move(self, here: Waypoint, offsets: np.ndarray, margin: float) -> list[Event]:
        positive, events = offsets > 0, []
        flipped = positive != (self._offsets > 0)
        for border in np.flatnonzero(flipped | (positive != self._positive)).tolist():
            if flipped[border]:
                share = self._offsets[border] / (self._offsets[border] - offsets[border])
                self._passed[border] = _between(self._last, here, float(share))
            passed = self._passed.get(border) or _between(self._start, self._start, 0)
            if positive[border] != self._positive[border] and self._certain(
                border, offsets[border], here.stamp - passed.stamp, margin
            ):
                self._positive[border] = positive[border]
                events += self._change(border, passed)
        self._last, self._offsets = here, offsets
        return events

    def leave_zones(self, last: Event) -> list[Event]:
        """The end of each stay, when the visit ends."""
        return [self._leave(zone, last) for zone in sorted(self._entered)]

    def _certain(self, border: int, offset: float, elapsed: int, margin: float) -> bool:
        if border < self._borders.zones and offset > 0:
            return (
                offset >= min(margin, self._borders.depths[border]) or elapsed >= SETTLE_S * SECOND
            )
        return abs(offset) >= margin

    def _change(self, border: int, passed: Event) -> list[Event]:
        name, positive = self._borders.names[border], bool(self._positive[border])
        if border >= self._borders.zones:
            crossing = replace(passed, type=CROSS_LINE, name=name, direction=DIRECTIONS[positive])
            return [crossing] if self._borders.between_ends(border, passed.x, passed.y) else []
        if not positive:
            return [self._leave(border, passed)]
        self._entered[border] = passed.stamp
        return [replace(passed, type=ENTER_ZONE, name=name)]

    def _leave(self, zone: int, at: Event) -> Event:
        dwell = (at.stamp - self._entered.pop(zone)) / SECOND
        return replace(at, type=LEAVE_ZONE, name=self._borders.names[zone], dwell=dwell)


def unreachable_borders(site: Site, margin: float) -> list[Finding]:
    """The zones and lines that lie too far outside the area for any visit to pass them."""
    return [
        Finding(
            "",
            f"{kind} {name}",
            f"{kind} '{name}' lies outside the area, so it counts nobody; widen the area",
        )
        for kind, shapes in (("zone", site.zones), ("line", site.lines))
        for name, shape in shapes.items()
        if site.area.distance(shape) > margin
    ]


def _between(before: Waypoint, after: Waypoint, share: float) -> Event:
    """An event, as yet of no type, this share of the way from one waypoint to the next."""
    stamp = before.stamp + round(share * (after.stamp - before.stamp))
    x, y = before.x + share * (after.x - before.x), before.y + share * (after.y - before.y)
    return Event(stamp, "", after.id, x, y)
