"""Putting several cameras' frames in order of time."""

import heapq
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count

import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.sources.clocks import MAX_DELAY_NS, REWIND_NS
from dmct_ros.sources.frames import Compressed, Frame
from dmct_ros.sources.sync import MAX_HELD_BYTES

Stamped = tuple[int, str, Frame]  # stamp in ns, camera, frame

REORDERING_NS = 0.4 * SECOND  # by which one camera's own frames may be out of order; a judgement


class Merged(Iterator[Stamped]):
    """Streams that are each in order, as one. They stay apart until read, so any shift is free."""

    def __init__(self, streams: Iterable[Iterable[Stamped]]) -> None:
        self.streams = list(streams)
        self._frames = iter(heapq.merge(*self.streams, key=lambda stamped: stamped[0]))

    def __next__(self) -> Stamped:
        return next(self._frames)


def shifted(frames: Iterable[Stamped], offsets: Mapping[str, int]) -> Iterator[Stamped]:
    """With `offsets`, in nanoseconds, added to each camera's stamps, and in order again."""
    if not any(offsets.values()):
        return iter(frames)
    if isinstance(frames, Merged):
        return Merged(restamped(stream, offsets) for stream in frames.streams)
    return in_order(restamped(frames, offsets), offsets)


def restamped(frames: Iterable[Stamped], offsets: Mapping[str, int]) -> Iterator[Stamped]:
    return ((stamp + offsets.get(camera, 0), camera, frame) for stamp, camera, frame in frames)


def in_order(frames: Iterable[Stamped], cameras: Collection[str]) -> Iterator[Stamped]:
    """Each frame is held until all cameras have passed it, within limits of time and memory.

    The order starts again where a camera's stamps do.
    """
    held = _Held()
    reached: dict[str, int] = {}  # each camera's newest stamp
    for stamp, camera, frame in frames:
        if camera in reached and stamp < reached[camera] - REWIND_NS:
            if camera in held.released:
                yield from held.release(np.inf)
                reached.clear()
            else:  # its first frames came before its clock was found wrong
                held.discard(camera)
                del reached[camera]
        if not reached:
            first = stamp
        first, reached[camera] = min(first, stamp), max(reached.get(camera, stamp), stamp)
        held.add((stamp, camera, frame))
        # A camera that trails by more than any delay is dead, or was never recorded.
        fronts = (reached.get(name, first) for name in cameras)
        trailing = min(front for front in fronts if front >= stamp - MAX_DELAY_NS - REORDERING_NS)
        yield from held.release(trailing - REORDERING_NS)
    yield from held.release(np.inf)


class _Held:
    def __init__(self) -> None:
        self.released: set[str] = set()  # the cameras of which a frame has been
        self._heap: list[tuple[int, int, Stamped]] = []  # by stamp, and then by arrival
        self._arrivals, self._bytes = count(), 0

    def add(self, stamped: Stamped) -> None:
        heapq.heappush(self._heap, (stamped[0], next(self._arrivals), stamped))
        self._bytes += size_of(stamped[2])

    def discard(self, camera: str) -> None:
        self._heap = sorted(entry for entry in self._heap if entry[2][1] != camera)
        self._bytes = sum(size_of(frame) for _, _, (_, _, frame) in self._heap)

    def release(self, until: float) -> Iterator[Stamped]:
        while self._heap and (self._heap[0][0] < until or self._bytes > MAX_HELD_BYTES):
            stamp, camera, frame = heapq.heappop(self._heap)[2]
            self._bytes -= size_of(frame)
            self.released.add(camera)
            yield stamp, camera, frame


def size_of(frame: Frame) -> int:
    """In bytes."""
    return getattr(frame.data if isinstance(frame, Compressed) else frame, "nbytes", 0)
