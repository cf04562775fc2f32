"""Keeping cameras on one clock, by the people who walk through their views."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.sources.clocks import REWIND_NS, clock_remark
from dmct_ros.sources.offsets import MIN_OFFSET_S, MIN_SCORE, Walks, time_offsets

# Two views of Terrace need 4 to 15 s to agree. The rest are judgements of cost against haste.
MEMORY_S = 30.0
FIRST_INTERVAL_NS = 2 * SECOND  # between estimates; it grows while they bring nothing new
INTERVAL_GROWTH = 1.25
LAST_INTERVAL_NS = 15 * SECOND
EARLY_ERROR_S = 0.06  # the most that is accepted before the memory is full


class Timed(Protocol):
    @property
    def time_offset(self) -> float | None: ...


def stated_offsets(cameras: Mapping[str, Timed]) -> dict[str, int]:
    """The nanoseconds that the site file adds to each camera's stamps, where it says."""
    stated = {name: camera.time_offset for name, camera in cameras.items()}
    return {name: round(s * SECOND) for name, s in stated.items() if s is not None}


class Alignment:
    """Estimates the offset of each camera that states none. Views come with `offsets` applied."""

    def __init__(self, cameras: Sequence[str], stated: Collection[str]) -> None:
        self.offsets = dict.fromkeys(cameras, 0)  # ns, to add after the stated ones
        self._stated = stated
        self._idle = len(cameras) < 2 or all(name in stated for name in cameras)
        self.settled = self._idle  # whether the last estimate found all cameras in step
        self._seen: dict[str, deque[tuple[float, np.ndarray]]] = {n: deque() for n in cameras}
        self._estimated: int | None = None  # the stamp at the last estimate
        self._began = 0  # the first stamp
        self._interval: float = FIRST_INTERVAL_NS

    def add(self, views: Views, lags: Mapping[str, int]) -> bool:
        """Whether `offsets` has changed. `lags` are ns from stamp to arrival, where known."""
        if self._idle:
            return False
        if self._estimated is None or views.stamp < self._estimated - REWIND_NS:
            self._estimated = self._began = views.stamp
            self._seen = {name: deque() for name in self._seen}
        for view in views.views:
            seen, time = self._seen[view.camera], (view.stamp or views.stamp) / SECOND
            seen.append((time, view.sightings.points[view.sightings.scores > MIN_SCORE]))
            while seen[0][0] < time - MEMORY_S:
                seen.popleft()
        if views.stamp - self._estimated < self._interval:
            return False
        self._estimated = views.stamp
        early = views.stamp - self._began < MEMORY_S * SECOND
        return self.estimate(lags, EARLY_ERROR_S if early else np.inf)

    def estimate(self, lags: Mapping[str, int], max_error: float = np.inf) -> bool:
        """Whether `offsets` has changed."""
        walks = {name: Walks.through(seen) for name, seen in self._seen.items()}
        corrected = [name for name, offset in self.offsets.items() if offset]
        groups = time_offsets(walks, self._stated, corrected, max_error)
        before = dict(self.offsets)
        for group in groups:
            if any(group.values()):
                totals = {n: self.offsets[n] + round(s * SECOND) for n, s in group.items()}
                self.offsets |= self._anchored(totals, lags)
        changes = {n: (self.offsets[n] - before[n]) / SECOND for n in before}
        changes = {name: seconds for name, seconds in changes.items() if seconds}
        for name, seconds in changes.items():
            self._seen[name] = deque((time + seconds, p) for time, p in self._seen[name])
        self.settled = len(groups) == 1 and not changes
        longer = LAST_INTERVAL_NS if self.settled else self._interval * INTERVAL_GROWTH
        self._interval = FIRST_INTERVAL_NS if changes else min(longer, LAST_INTERVAL_NS)
        return bool(changes)

    def _anchored(self, offsets: dict[str, int], lags: Mapping[str, int]) -> dict[str, int]:
        """The same differences, with 0 for the cameras whose own clocks are most credible.

        Those are the stated ones, else most of those that agree with the arrival clock, else most.
        """
        if any(name in self._stated for name in offsets):
            return offsets

        def alike(first: int, second: int) -> bool:
            return abs(first - second) < MIN_OFFSET_S * SECOND

        punctual = [offset for name, offset in offsets.items() if alike(lags.get(name, 0), 0)]
        voters = punctual or list(offsets.values())
        zero = max(voters, key=lambda offset: sum(alike(offset, other) for other in voters))
        return {n: 0 if alike(offset, zero) else offset - zero for n, offset in offsets.items()}

    def remark(self, camera: str) -> str:
        offset = self.offsets[camera]
        return f"{clock_remark(offset)}, going by the people who walk" if offset else ""
