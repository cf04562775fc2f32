"""People on the floor through a whole recording: tracks, truth or detections."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np


@dataclass(frozen=True)
class Table:
    stamps: np.ndarray  # (n,) ns
    ids: np.ndarray  # (n,) text
    points: np.ndarray  # (n, 2) m
    extras: dict[str, np.ndarray] = field(default_factory=dict)  # further columns, each (n,)

    def __getitem__(self, rows: np.ndarray) -> "Table":
        extras = {name: values[rows] for name, values in self.extras.items()}
        return Table(self.stamps[rows], self.ids[rows], self.points[rows], extras)

    def instants(self) -> Iterator[tuple[int, "Table"]]:
        order = np.argsort(self.stamps, kind="stable")
        stamps, starts = np.unique(self.stamps[order], return_index=True)
        for stamp, rows in zip(stamps.tolist(), np.split(order, starts[1:]), strict=False):
            yield stamp, self[rows]
