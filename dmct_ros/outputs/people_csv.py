"""The people CSV: a row for each person."""

import csv
import math
from collections.abc import Collection
from pathlib import Path

from dmct_ros.analytics.event_lists import inert
from dmct_ros.analytics.people import Person
from dmct_ros.core.time import seconds

COLUMNS = ("id", "first", "last", "duration", "distance", "speed", "stops", "stopped", "height")


def save_people(people: list[Person], zones: Collection[str], path: Path) -> None:
    with path.open("w", newline="", encoding="utf-8") as out:
        rows = csv.writer(out, lineterminator="\n")
        rows.writerow([*COLUMNS, *(inert(f"{zone}_dwell") for zone in zones)])
        for person in people:
            duration, distance, stops, stopped = person.walk
            speed = distance / duration if duration else math.nan
            dwells = (person.dwells.get(zone, 0) for zone in zones)
            rows.writerow(
                [
                    person.id,
                    *map(seconds, (person.first, person.last)),
                    *map(_cell, (duration, distance, speed)),
                    stops,
                    *map(_cell, (stopped, person.height, *dwells)),
                ]
            )


def _cell(number: float) -> str:
    return "" if math.isnan(number) else f"{number:.2f}"
