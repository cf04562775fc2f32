"""What the second pass over a recording needs of the first, without holding it in memory."""

import zlib
from collections.abc import Iterator
from pathlib import Path
from tempfile import gettempdir
from typing import IO

import numpy as np

from dmct_ros.core.occupancy import Occupancy
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet
from dmct_ros.support.files import naming_a_full_disk

FASTEST = 1  # zlib's level


class OccupancySpool:
    """Occupancy maps in a temporary file. They are read back in the order of their writing."""

    def __init__(self, site: Site, file: IO[bytes]) -> None:
        self._shape, self._file = site.grid.shape, file
        self._entries: list[tuple[int, int]] = []  # stamp in ns, and bytes

    def write(self, occupancy: Occupancy) -> None:
        with naming_a_full_disk(Path(gettempdir())):
            size = self._file.write(zlib.compress(occupancy.cells.tobytes(), FASTEST))
            self._file.flush()
        self._entries.append((occupancy.stamp, size))

    def read(self) -> Iterator[Occupancy]:
        self._file.seek(0)
        for stamp, size in self._entries:
            cells = np.frombuffer(zlib.decompress(self._file.read(size)), np.int8)
            yield Occupancy(stamp, cells.reshape(self._shape))


class FrameFinder:
    """Frame sets that are read again. Those that gave no tracks are passed over."""

    def __init__(self, sets: Iterator[FrameSet]) -> None:
        self._sets = sets

    def at(self, stamp: int) -> FrameSet:
        """Stamps must be asked for in the order of the first reading."""
        return next((found for found in self._sets if found.stamp >= stamp), FrameSet(stamp, {}))
