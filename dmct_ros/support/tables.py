"""CSV files of people on the floor: tracks, truth and detections."""

import csv
import math
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.core.time import seconds
from dmct_ros.errors import DmctError

SEPARATORS = ",;\t|"
MAX_TITLE_LINES = 50  # a judgement
MOST_PEOPLE = 10_000  # at one time
UNCONFIRMED_ID = "-1"  # other trackers give it to everyone whom they have not yet confirmed
LARGEST_NUMBER = 9e9  # as seconds, about the most that 64 bits of nanoseconds hold
QUOTED_CHARACTERS = 40  # of a bad cell, in an error


def cell(value: object, decimals: int = 1) -> str:
    if value is None:
        return "-"
    return f"{value:.{decimals}f}" if isinstance(value, float) else str(value)


def read_table(path: Path, identified: bool = True, extras: tuple[str, ...] = ()) -> Table:
    """Columns time, x and y, with id if `identified`, and those numeric `extras` that it has.

    An empty cell of an extra column is NaN.
    """
    needed = ("time", "id", "x", "y") if identified else ("time", "x", "y")
    stamps, ids, numbers, present = [], [], [], []
    listed: set[tuple[int, str]] = set()
    for place, row in read_rows(path, needed):
        present = [name for name in extras if name in row]
        stamps.append(stamp_in(row, place))
        point = [number_in(row, name, place) for name in ("x", "y")]
        more = [number_in(row, name, place) if row[name] else math.nan for name in present]
        numbers.append(point + more)
        if identified and not row["id"]:
            raise DmctError(f"{place}: id is empty; give every row an identity")
        ids.append(re.sub(r"(?<=\d)[.,]0+$", "", row.get("id", "")))  # a spreadsheet may write 7.0
        if identified and ids[-1] != UNCONFIRMED_ID:
            if (stamps[-1], ids[-1]) in listed:
                raise DmctError(f"{place}: id {ids[-1]} is there twice at this time; keep one row")
            listed.add((stamps[-1], ids[-1]))
    for stamp, people in Counter(stamps).most_common(1):
        if people > MOST_PEOPLE:
            raise DmctError(
                f"{path}: has {people} rows at time {seconds(stamp)}, and the limit is "
                f"{MOST_PEOPLE}; check the time column"
            )
    values = np.reshape(numbers, (-1, 2 + len(present)))
    columns = dict(zip(present, values[:, 2:].T, strict=True))
    return Table(np.array(stamps, np.int64), np.array(ids, str), values[:, :2], columns)


def write_table(table: Table, path: Path) -> None:
    with path.open("w", newline="") as out:
        rows = zip(
            map(seconds, table.stamps.tolist()), table.ids, *table.points.T.round(3), strict=True
        )
        csv.writer(out).writerows([("time", "id", "x", "y"), *rows])


def read_rows(path: Path, needed: tuple[str, ...]) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row under the header, with its file and line. Titles and empty rows are passed over."""
    if not path.exists():
        raise DmctError(f"{path}: no such file; give a CSV with the columns {','.join(needed)}")
    try:
        with path.open(newline="", encoding="utf-8-sig") as lines:
            above, separator, names = _header(path, lines, needed)
            rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
            for row in rows:
                cells = [cell.strip() for cell in row]
                place = f"{path}: line {above + rows.line_num}"
                comment = row[:1] and re.match(r"#(?![A-Z]{1,5}[/!?])", row[0])  # not Excel's #N/A
                if not any(cells) or comment:
                    continue
                if cells[0].lower().startswith(names[0]) and _names(cells) == names:
                    continue  # the header again, where files were joined
                if any(cells[len(names) :]):
                    raise DmctError(
                        f"{place}: has more cells than the header; quote or remove them"
                    )
                yield place, dict(zip(names, cells + [""] * len(names), strict=False))
    except (UnicodeError, csv.Error) as error:
        raise DmctError(f"{path}: is not CSV text in UTF-8; save it as 'CSV UTF-8'") from error


def number_in(row: dict[str, str], name: str, place: str) -> float:
    try:
        value = float(_plain(row[name]))
    except ValueError:
        value = math.nan
    if not abs(value) < LARGEST_NUMBER:
        unit = "seconds" if name.endswith("time") else "metres"
        text = row[name][:QUOTED_CHARACTERS]
        raise DmctError(f"{place}: {name} is '{text}'; give a plain number of {unit}")
    return value


def stamp_in(row: dict[str, str], place: str) -> int:
    number_in(row, "time", place)
    return round(Decimal(_plain(row["time"])).scaleb(9))


def _plain(number: str) -> str:
    return number.replace(",", ".").replace("\N{MINUS SIGN}", "-")


def _names(cells: list[str]) -> list[str]:
    """Column names, less their letter case and a unit of metres or seconds."""
    return [re.sub(r"\s*[(\[](m|s)[)\]]$", "", cell.strip().lower()) for cell in cells]


def _header(
    path: Path, lines: Iterator[str], needed: tuple[str, ...]
) -> tuple[int, str, list[str]]:
    for number, line in zip(range(1, MAX_TITLE_LINES + 1), lines, strict=False):
        for separator in SEPARATORS:
            names = _names(next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
            if set(needed) <= set(names):
                if twice := [name for name in needed if names.count(name) > 1]:
                    raise DmctError(f"{path}: has two columns named '{twice[0]}'; keep one")
                return number, separator, names
    raise DmctError(f"{path}: has no header with the columns {','.join(needed)}; add one")
