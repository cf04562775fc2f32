"""Lists of events as CSV."""

import csv
import re
from pathlib import Path

import numpy as np

from dmct_ros.core.events import DIRECTIONS, LEAVE_SCENE, LEAVE_ZONE, TYPES, Event
from dmct_ros.core.time import seconds
from dmct_ros.errors import DmctError
from dmct_ros.support.tables import number_in, read_rows, stamp_in

_SPELLINGS = {"entering": "enter", "leaving": "leave", "exit": "leave", "crossing": "cross"}


def save_events(events: list[Event], path: Path) -> None:
    with path.open("w", newline="", encoding="utf-8") as out:
        rows = csv.writer(out, lineterminator="\n")
        rows.writerow(["time", "type", "id", "x", "y", "name", "direction", "dwell"])
        for e in events:
            dwell = f"{e.dwell:.2f}" if e.type in (LEAVE_SCENE, LEAVE_ZONE) else ""
            time = seconds(round(e.stamp, -6))
            place = f"{e.x:.3f}", f"{e.y:.3f}"
            rows.writerow([time, e.type, inert(e.id), *place, inert(e.name), e.direction, dwell])


def is_event_list(path: Path) -> bool:
    try:
        _, first = next(read_rows(path, ("time", "type")))
    except (DmctError, StopIteration):
        return False
    return _type_of(first["type"]).startswith(("enter", "leave", "cross"))


def read_events(path: Path) -> list[Event]:
    """Only time and type are needed. An event with no x and y is matched by time alone."""
    events = []
    for place, row in read_rows(path, ("time", "type")):
        kind, direction = _type_of(row["type"]), row.get("direction", "").lower()
        if kind not in TYPES:
            raise DmctError(f"{place}: type is '{row['type']}'; use one of {', '.join(TYPES)}")
        if direction not in ("", *DIRECTIONS):
            raise DmctError(f"{place}: direction is '{direction}'; use left or right")
        x, y = (number_in(row, axis, place) if row.get(axis) else np.nan for axis in "xy")
        identity, name = (row.get(column, "").removeprefix("'") for column in ("id", "name"))
        events.append(Event(stamp_in(row, place), kind, identity, x, y, name, direction))
    return events


def _type_of(typed: str) -> str:
    return "_".join(
        _SPELLINGS.get(word, word) for word in re.findall("[a-z]+", typed.lower()) if word != "the"
    )


def inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
