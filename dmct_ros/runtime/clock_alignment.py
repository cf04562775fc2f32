"""A recording's views, on one clock.

The first views are held back until the cameras are seen to agree on time. If they do not, the
recording is read again with the offsets that were found. Only a change of offsets causes that.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from itertools import dropwhile
from typing import Any, cast

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.alignment import Alignment, stated_offsets
from dmct_ros.sources.clocks import MAX_DELAY_NS
from dmct_ros.sources.frames import Frame, FrameSet
from dmct_ros.sources.recorded.source import Source

Seen = tuple[FrameSet, Views]

# Judgements. Past these, an offset counts only from when it is found.
MAX_HELD_NS = 60 * SECOND
MAX_HELD_BYTES = 2**28  # of views
MAX_READINGS = 8  # the last keeps its offsets to the end, so that time stays linear


def aligned_views(
    source: Source, ground_point: GroundPoint, settings: SyncSettings
) -> Iterator[Seen]:
    """Each set with its views, in order. Offsets that it finds are put in `source.remarks`."""
    alignment = Alignment(list(ground_point.view_crops), stated_offsets(source.site.named))
    given: int | None = None  # the last stamp that was handed on
    for reading in range(1, MAX_READINGS + 1):
        offsets = dict(alignment.offsets)
        sets, rereader = source.sets(settings, offsets), _Rereader(source, settings, offsets)
        with closing(cast(Any, ground_point.through(_near(sets, given)))) as seen:
            fresh = _after(seen, given)
            if reading < MAX_READINGS:
                fresh = _while_aligned(fresh, alignment, source.lags, rereader, given is None)
            for frames, views in fresh:
                given = views.stamp
                yield frames, views
        if alignment.offsets == offsets:
            break
    for name in filter(alignment.remark, alignment.offsets):
        source.remarks.setdefault(name, alignment.remark(name))


def _near(sets: Iterable[FrameSet], stamp: int | None) -> Iterable[FrameSet]:
    """From a little before the stamp, so that no camera is left with nothing."""
    return sets if stamp is None else dropwhile(lambda s: s.stamp < stamp - MAX_DELAY_NS, sets)


def _after(seen: Iterator[Seen], stamp: int | None) -> Iterator[Seen]:
    return seen if stamp is None else dropwhile(lambda pair: pair[1].stamp <= stamp, seen)


def _while_aligned(
    seen: Iterator[Seen],
    alignment: Alignment,
    lags: Mapping[str, int],
    rereader: "_Rereader",
    hold: bool,
) -> Iterator[Seen]:
    """Ends early if the offsets change. With `hold`, it gives nothing until they are known."""
    held: list[Seen] = []
    held_bytes = 0
    while hold and not alignment.settled:
        if pair := next(seen, None):
            frames, views = pair
            held.append((rereader.without_pixels(frames), views))
            held_bytes += sum(view.heat.nbytes + view.colours.nbytes for view in views.views)
            if alignment.add(views, lags):
                return
            hold = held_bytes < MAX_HELD_BYTES and views.stamp - held[0][1].stamp < MAX_HELD_NS
        if not (pair and hold):
            if alignment.estimate(lags):
                return
            break
    while held:
        yield held.pop(0)
    for frames, views in seen:
        if alignment.add(views, lags):
            return
        yield frames, views


class _Rereader:
    """Pictures are too large to hold back and seldom wanted, so they are read again on demand."""

    def __init__(self, source: Source, settings: SyncSettings, offsets: dict[str, int]) -> None:
        self._sets = source.sets(settings, offsets)
        self._current: FrameSet | None = None

    def without_pixels(self, frames: FrameSet) -> FrameSet:
        return replace(frames, frames=cast(dict, _Unread(self, frames.stamp, list(frames.frames))))

    def frames_at(self, stamp: int) -> dict[str, Frame]:
        """Stamps must be asked for in order."""
        while self._current is None or self._current.stamp != stamp:
            self._current = next(self._sets)
        return self._current.frames


class _Unread(Mapping[str, Frame]):
    def __init__(self, rereader: _Rereader, stamp: int, cameras: list[str]) -> None:
        self._rereader, self._stamp, self._cameras = rereader, stamp, cameras

    def __getitem__(self, camera: str) -> Frame:
        return self._rereader.frames_at(self._stamp)[camera]

    def __contains__(self, camera: object) -> bool:
        return camera in self._cameras

    def __iter__(self) -> Iterator[str]:
        return iter(self._cameras)

    def __len__(self) -> int:
        return len(self._cameras)
