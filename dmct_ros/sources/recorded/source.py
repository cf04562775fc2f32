"""What every recording offers."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby, takewhile
from pathlib import Path

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.settings import SyncSettings
from dmct_ros.site.site import Site
from dmct_ros.sources.alignment import stated_offsets
from dmct_ros.sources.frames import Compressed, Frame, FrameSet
from dmct_ros.sources.recorded.ordering import Merged, shifted
from dmct_ros.sources.recorded.ordering import Stamped as Stamped
from dmct_ros.sources.sync import Synchroniser

Depth = tuple[int, str, np.ndarray]  # stamp in ns, camera, (rows, columns) m as its frames


@dataclass(frozen=True)
class Source:
    path: Path
    site: Site
    length: Callable[[], int]  # in frame sets, roughly; 0 if unknown
    frames: Callable[[], Iterable[Stamped]]  # in order of time, before any `time_offset`
    truth: Callable[[], Table]
    test_since: float = 0.0  # a data set's published split: `train` ends here and `eval` starts
    depths: Callable[[], Iterable[Depth]] = tuple
    remarks: dict[str, str] = field(default_factory=dict)  # on each camera's clock, once read
    lags: dict[str, int] = field(default_factory=dict)  # ns from stamp to recording, once read

    def aligned_frames(self, offsets: Mapping[str, int] | None = None) -> Iterator[Stamped]:
        """With each camera's stated `time_offset` added, and these nanoseconds too."""
        stated, estimated = stated_offsets(self.site.named), offsets or {}
        total = {name: stated.get(name, 0) + estimated.get(name, 0) for name in self.site.named}
        return shifted(self.frames(), total)

    def sets(
        self, settings: SyncSettings | None = None, offsets: Mapping[str, int] | None = None
    ) -> Iterator[FrameSet]:
        """The frames of `aligned_frames`, by instant."""
        sync = Synchroniser[tuple[int, Frame]](list(self.site.named), settings or SyncSettings())
        known = stated_offsets(self.site.named), offsets or {}
        sync.shifted = {name for some in known for name in some if some[name]}
        for stamp, frames in groupby(self.aligned_frames(offsets), key=lambda stamped: stamped[0]):
            now = stamp / SECOND
            ready = sync.poll(now)
            for _, camera, frame in frames:
                ready += sync.put(camera, stamp, (stamp, frame), now)
            yield from (_frame_set(*found) for found in ready + sync.poll(now))
        yield from (_frame_set(*found) for found in sync.flush())
        for name in filter(sync.late, self.site.named):
            self.remarks.setdefault(
                name,
                f"{sync.late(name)} of its frames were out of order, and were left out",
            )

    def spaced_sets(self, seconds: float) -> Iterator[FrameSet]:
        last = -np.inf
        for frames in self.sets():
            if abs(frames.stamp - last) >= seconds * SECOND:
                last = frames.stamp
                yield frames

    def sets_at(self, stamps: Collection[int]) -> Iterator[FrameSet]:
        last = max(stamps, default=-1)
        return (s for s in takewhile(lambda s: s.stamp <= last, self.sets()) if s.stamp in stamps)


def _frame_set(stamp: int, members: dict[str, tuple[int, Frame]]) -> FrameSet:
    frames = {name: frame for name, (_, frame) in members.items()}
    return FrameSet(stamp, frames, {name: own for name, (own, _) in members.items()})


def merged(streams: Iterable[Iterable[Stamped]]) -> Iterator[Stamped]:
    return Merged(streams)


def image_files(camera: str, files: dict[int, Path]) -> Iterator[Stamped]:
    for stamp, path in sorted(files.items()):
        yield stamp, camera, Compressed(np.fromfile(path, np.uint8), str(path))
