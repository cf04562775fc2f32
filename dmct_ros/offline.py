"""The pipeline over a recording."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from dmct_ros.errors import DmctError
from dmct_ros.groundpoint.stage import GroundPoint
from dmct_ros.groundpoint.view import Views
from dmct_ros.sources.frames import FrameSet

Item = TypeVar("Item")
HOPELESS = 10  # bad frames from a camera that has given no good one


def ahead(items: Iterable[Item]) -> Iterator[Item]:
    """The same items, each made on another thread while the last is in use."""
    source = iter(items)
    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(next, source, None)
        while (item := coming.result()) is not None:
            coming = thread.submit(next, source, None)
            yield item


def look_through(sets: Iterable[FrameSet], stage: GroundPoint) -> Iterator[tuple[FrameSet, Views]]:
    """Each set with its views. A bad frame is passed over; a camera with only those is an error."""
    good: set[str] = set()
    bad: Counter[str] = Counter()
    first: dict[str, str] = {}
    for frames, views in ahead((frames, stage(frames)) for frames in ahead(sets)):
        good.update(view.camera for view in views.views)
        bad.update(views.faults.keys())
        first = views.faults | first
        if any(bad[camera] >= HOPELESS for camera in first.keys() - good):
            break
        if views.views:
            yield frames, views
    if hopeless := first.keys() - good:
        raise DmctError(first[min(hopeless)])
    if not good:
        raise DmctError("the source has no frame of the area; check its files and the site")
    for camera, fault in first.items():
        logging.warning(f"went on without {bad[camera]} frame(s) of camera '{camera}'. {fault}")
