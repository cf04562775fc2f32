"""What every recording offers."""

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.settings import SyncSettings
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Compressed, Frame, FrameSet
from dmct_ros.sources.sync import Synchroniser

Stamped = tuple[int, str, Frame]  # stamp, camera, frame
Depth = tuple[int, str, np.ndarray]  # stamp, camera, metres registered to its frames


@dataclass(frozen=True)
class Source:
    path: Path
    site: Site
    length: Callable[[], int]  # in frame sets, roughly; 0 if unknown
    frames: Callable[[], Iterable[Stamped]]  # in order of time
    truth: Callable[[], Table]
    test_since: float = 0.0  # a data set's published split: `train` ends here and `eval` starts
    depths: Callable[[], Iterable[Depth]] = tuple
    remarks: dict[str, str] = field(default_factory=dict)  # on each camera's clock, once read

    def sets(self, settings: SyncSettings | None = None) -> Iterator[FrameSet]:
        sync = Synchroniser[Frame](list(self.site.named), settings or SyncSettings())
        for stamp, camera, frame in self.frames():
            ready = sync.poll(stamp / SECOND) + sync.add(camera, stamp, frame, stamp / SECOND)
            yield from (FrameSet(*found) for found in ready)
        yield from (FrameSet(*found) for found in sync.flush())

    def spaced_sets(self, seconds: float) -> Iterator[FrameSet]:
        last = -np.inf
        for frames in self.sets():
            if abs(frames.stamp - last) >= seconds * SECOND:
                last = frames.stamp
                yield frames

    def sets_at(self, stamps: Collection[int]) -> Iterator[FrameSet]:
        last = max(stamps, default=-1)
        return (s for s in takewhile(lambda s: s.stamp <= last, self.sets()) if s.stamp in stamps)


def merged(streams: Iterable[Iterable[Stamped]]) -> Iterator[Stamped]:
    return iter(heapq.merge(*streams, key=lambda stamped: stamped[0]))


def image_files(camera: str, files: dict[int, Path]) -> Iterator[Stamped]:
    for stamp, path in sorted(files.items()):
        yield stamp, camera, Compressed(np.fromfile(path, np.uint8), str(path))
