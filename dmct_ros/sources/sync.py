"""A synchroniser that goes on when cameras drop frames, die or start again."""

from collections import deque
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from dmct_ros.core.time import SECOND
from dmct_ros.settings import SyncSettings

Item = TypeVar("Item")
SILENCE = 1.0  # seconds after which nobody waits for a camera
REWIND = SECOND  # a camera's stamp that falls back this far means that time began again


@dataclass
class _Lane(Generic[Item]):
    waiting: deque[tuple[int, float, Item]] = field(default_factory=deque)  # stamp, arrival, item
    intervals: deque[int] = field(default_factory=lambda: deque(maxlen=5))
    stamp: int | None = None
    arrival: float | None = None
    late: int = 0

    def period(self) -> int:
        return sorted(self.intervals)[len(self.intervals) // 2] if self.intervals else SECOND // 30


class Synchroniser(Generic[Item]):
    """Closes a set when every live camera has a frame waiting, or else at the deadline.

    Stamps are capture times in nanoseconds. `now` is the arrival time in seconds, on any clock.
    """

    def __init__(self, cameras: list[str], settings: SyncSettings) -> None:
        self.settings = settings
        self._lanes: dict[str, _Lane[Item]] = {name: _Lane() for name in cameras}
        self._closed: int | None = None
        self._awaited = set(cameras)
        self._oldest: float | None = None

    def late(self, camera: str) -> int:
        """How many of its frames came after their set had closed."""
        return self._lanes[camera].late

    def add(
        self, camera: str, stamp: int, item: Item, now: float
    ) -> list[tuple[int, dict[str, Item]]]:
        """Take a frame, and return the sets that are ready, each with its stamp."""
        lane, ready = self._lanes[camera], []
        if lane.stamp is not None and stamp < lane.stamp - REWIND:
            ready = self.flush()
            self._closed, self._awaited = None, set(self._lanes)
            for other in self._lanes.values():
                other.stamp = None
        if lane.stamp is not None and stamp > lane.stamp:
            lane.intervals.append(stamp - lane.stamp)
        repeated = lane.stamp is not None and stamp <= lane.stamp
        lane.stamp, lane.arrival = stamp, now
        if repeated or (self._closed is not None and stamp <= self._closed):
            lane.late += 1
        else:
            lane.waiting.append((stamp, now, item))
            self._awaited.discard(camera)
            self._oldest = now if self._oldest is None else self._oldest
        return ready + self.poll(now)

    def forget(self, camera: str) -> None:
        """Discard what a camera sent, and do not wait for it: its stamps are not to be believed."""
        self._lanes[camera] = _Lane(late=self._lanes[camera].late)
        self._awaited.discard(camera)
        self._oldest = min(
            (lane.waiting[0][1] for lane in self._lanes.values() if lane.waiting), default=None
        )

    def poll(self, now: float) -> list[tuple[int, dict[str, Item]]]:
        ready = []
        while self._oldest is not None and (
            not self._awaited or now - self._oldest >= self.settings.deadline
        ):
            ready.append(self._close(now))
        return ready

    def flush(self) -> list[tuple[int, dict[str, Item]]]:
        return self.poll(float("inf"))

    def _close(self, now: float) -> tuple[int, dict[str, Item]]:
        lanes = {name: lane for name, lane in self._lanes.items() if lane.waiting}
        first = min(lane.waiting[0][0] for lane in lanes.values())
        # Less than a frame period, or a dropped frame would pull in its successor.
        period = min(lane.period() for lane in lanes.values())
        last = first + min(self.settings.slop * SECOND, 0.9 * period)
        taken = {
            n: lane.waiting.popleft() for n, lane in lanes.items() if lane.waiting[0][0] <= last
        }
        stamps = sorted(stamp for stamp, _, _ in taken.values())
        self._closed = stamps[(len(stamps) - 1) // 2]
        for lane in lanes.values():
            while lane.waiting and lane.waiting[0][0] <= self._closed:
                lane.waiting.popleft()
                lane.late += 1
        arrivals = [lane.waiting[0][1] for lane in lanes.values() if lane.waiting]
        self._oldest = min(arrivals, default=None)
        self._awaited = {
            name
            for name, lane in self._lanes.items()
            if not lane.waiting
            and lane.arrival is not None
            and now - lane.arrival < max(SILENCE, 2 * lane.period() / SECOND)
        }
        return self._closed, {name: item for name, (_, _, item) in taken.items()}
