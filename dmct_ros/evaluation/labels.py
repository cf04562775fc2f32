"""Labels of people on the floor, from any of the files that hold them."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from dmct_ros.analytics.event_lists import is_event_list, read_events
from dmct_ros.analytics.events import events_of
from dmct_ros.analytics.replay import VISIT_COLUMNS
from dmct_ros.core.events import CROSS_LINE, Event
from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.evaluation import motchallenge
from dmct_ros.evaluation.events import as_listed
from dmct_ros.evaluation.motchallenge import BOX, COLUMNS, FLOOR, FRAME, ID
from dmct_ros.settings import EventSettings
from dmct_ros.site.site import Site
from dmct_ros.sources.recorded.opening import read_truth
from dmct_ros.support.tables import read_table

CAVIAR_RATE = 25.0  # frames a second, as published


@dataclass(frozen=True)
class Labels:
    """Dense, as a table, or else a typed list of events."""

    path: Path
    table: Table | None
    listed: list[Event]

    @classmethod
    def read(cls, path: Path, site: Site | None, rate: float | None = None) -> "Labels":
        """Boxes are in the site's first camera, at `rate` frames a second."""
        if path.is_dir():
            return cls(path, read_truth(path), [])
        if path.suffix.lower() == ".xml":
            return cls(path, _on_floor(_caviar_rows(path), path, site, rate or CAVIAR_RATE), [])
        if motchallenge.is_motchallenge(path):
            rows = motchallenge.counted(motchallenge.read_rows(path))
            rows[:, FRAME] -= 1  # its frames count from 1
            return cls(path, _on_floor(rows, path, site, rate), [])
        if is_event_list(path):
            return cls(path, None, read_events(path))
        return cls(path, read_table(path, extras=VISIT_COLUMNS), [])

    def dense(self) -> Table:
        if self.table is None:
            raise DmctError(
                f"{self.path}: is a list of events; give tracks, or use `dmct eval --events`"
            )
        return self.table

    def events(self, site: Site, settings: EventSettings) -> list[Event]:
        if self.table is not None:
            return events_of(self.table, site, settings)
        for event in self.listed:
            known = site.lines if event.type == CROSS_LINE else site.zones
            if event.name and event.name.lower() not in map(str.lower, known):
                raise DmctError(
                    f"{self.path}: the site has no '{event.name}' for {event.type}; "
                    f"use {', '.join(known) or 'no name'}"
                )
        return self.listed

    def comparable(self, found: list[Event]) -> list[Event]:
        return as_listed(found, self.listed) if self.table is None else found


def _caviar_rows(path: Path) -> np.ndarray:
    """In the columns of MOTChallenge."""
    rows = []
    try:
        for frame in ElementTree.parse(path).iter("frame"):
            for person in frame.iterfind("objectlist/object"):
                x, y, width, height = (
                    float(person.findall("box")[0].attrib[key]) for key in ("xc", "yc", "w", "h")
                )
                box = x - width / 2, y - height / 2, width, height
                rows.append(
                    [int(frame.attrib["number"]), int(person.attrib["id"]), *box, 1, -1, -1, -1]
                )
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise DmctError(
            f"{path}: is not CAVIAR XML ({error}); restore the published file"
        ) from error
    return np.reshape(rows, (-1, COLUMNS))


def _on_floor(rows: np.ndarray, path: Path, site: Site | None, rate: float | None) -> Table:
    if not rate:
        raise DmctError(f"{path}: counts frames, not seconds; give --rate")
    points = rows[:, FLOOR]
    if (points == -1).all():
        if not site or not site.cameras:
            raise DmctError(f"{path}: has boxes, not floor points; give the camera's --site")
        corners, sizes = np.hsplit(rows[:, BOX], 2)
        points = site.cameras[0].to_floor(corners + sizes * (0.5, 1))  # each box's bottom centre
    table = Table(
        (rows[:, FRAME] * SECOND / rate).round().astype(np.int64),
        rows[:, ID].astype(int).astype(str),
        points,
    )
    return table[np.isfinite(points).all(axis=1)]
