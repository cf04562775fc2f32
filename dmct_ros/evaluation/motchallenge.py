"""MOTChallenge text: frame, id, left, top, width, height, confidence, x, y, z."""

from pathlib import Path

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.errors import DmctError
from dmct_ros.evaluation.instants import Instant, People, as_boxes, separate_unconfirmed
from dmct_ros.support.files import replacing

COLUMNS, MIN_COLUMNS = 10, 6
FRAME, ID, BOX, CONFIDENCE, FLOOR = 0, 1, slice(2, 6), 6, slice(7, 9)  # the columns
FILE_NAMES = ("gt.txt", "tracks.txt")


def is_motchallenge(path: Path) -> bool:
    """It is told from our CSV by having no header."""
    if not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        first = next((line for line in lines if line.strip()), "")
    return _numbers(first) is not None or (not first and path.suffix.lower() == ".txt")


def read_instants(truth: Path, tracks: Path) -> list[Instant]:
    true, found = _frames(counted(read_rows(truth))), _frames(read_rows(tracks))
    nobody = People(np.empty(0, str), np.empty((0, 4)))
    return [(true.get(frame, nobody), found.get(frame, nobody)) for frame in sorted(true | found)]


def counted(rows: np.ndarray) -> np.ndarray:
    """A confidence of 0 marks those who are not to count."""
    return rows[rows[:, CONFIDENCE] != 0]


def write_instants(instants: list[Instant], folder: Path) -> None:
    """gt.txt and tracks.txt, with frames and identities counted from 1."""
    for side, name in enumerate(FILE_NAMES):
        numbers: dict[object, int] = {}
        with replacing(folder / name) as draft, draft.open("w") as out:
            for frame, instant in enumerate(instants, start=1):
                people = instant[side]
                for identity, box, shape in zip(
                    people.ids, as_boxes(people).shapes, people.shapes, strict=True
                ):
                    place = [*shape, 0] if len(shape) == 2 else [-1, -1, -1]
                    row = [frame, numbers.setdefault(identity, len(numbers) + 1), *box, 1, *place]
                    out.write(",".join(f"{value:.10g}" for value in row) + "\n")


def _numbers(line: str) -> list[float] | None:
    try:
        numbers = [float(cell) for cell in line.replace(",", " ").replace(";", " ").split()]
    except ValueError:
        return None
    return (
        numbers if MIN_COLUMNS <= len(numbers) <= COLUMNS and np.isfinite(numbers).all() else None
    )


def read_rows(path: Path) -> np.ndarray:
    """(n, 10), with -1 in the columns that the file lacks."""
    rows = []
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, start=1):
            if not line.strip(" ,;\t\r\n"):
                continue
            row = _numbers(line)
            if row is None:
                raise DmctError(
                    f"{path}: line {number}: give frame,id,left,top,width,height,... as numbers"
                )
            # Since 2016, truth has nine columns, and the last two are not a place.
            kept = row if len(row) == COLUMNS else row[: CONFIDENCE + 1]
            rows.append(kept + [-1] * (COLUMNS - len(kept)))
    return np.reshape(rows, (-1, COLUMNS))


def _frames(rows: np.ndarray) -> dict[int, People]:
    ids = separate_unconfirmed(rows[:, ID].astype(int).astype(str))
    table = Table(rows[:, FRAME].astype(int), ids, rows[:, BOX])
    return {frame: People(people.ids, people.points) for frame, people in table.instants()}
