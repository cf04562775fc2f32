"""MOTChallenge text: frame, id, left, top, width, height, confidence, x, y, z."""

from pathlib import Path

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.errors import DmctError
from dmct_ros.evaluation.instants import Instant, People, as_boxes
from dmct_ros.support.files import replacing


def is_motchallenge(path: Path) -> bool:
    """It is told from our CSV by having no header."""
    if not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace") as lines:
        first = next((line for line in lines if line.strip()), "")
    return _numbers(first) is not None or (not first and path.suffix.lower() == ".txt")


def read_instants(truth: Path, tracks: Path) -> list[Instant]:
    rows = read_rows(truth)  # a confidence of 0 marks those who are not to count
    true, found = _frames(rows[rows[:, 6] != 0]), _frames(read_rows(tracks))
    nobody = People(np.empty(0, int), np.empty((0, 4)))
    return [(true.get(frame, nobody), found.get(frame, nobody)) for frame in sorted(true | found)]


def write_instants(instants: list[Instant], folder: Path) -> None:
    """gt.txt and tracks.txt, with frames and identities counted from 1."""
    for side, name in enumerate(("gt.txt", "tracks.txt")):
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
    return numbers if 6 <= len(numbers) <= 10 and np.isfinite(numbers).all() else None


def read_rows(path: Path) -> np.ndarray:
    """Ten columns, with -1 for those that the file lacks."""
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
            rows.append(row if len(row) == 10 else (row[:7] + [-1] * 4)[:10])
    return np.reshape(rows, (-1, 10))


def _frames(rows: np.ndarray) -> dict[int, People]:
    table = Table(rows[:, 0].astype(int), rows[:, 1], rows[:, 2:6])
    return {frame: People(people.ids, people.points) for frame, people in table.instants()}
