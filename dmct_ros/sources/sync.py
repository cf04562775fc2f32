"""A synchroniser that goes on when cameras drop frames, deliver late, die or start again."""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass, field
from statistics import median_high
from typing import Generic, NamedTuple, TypeVar

from dmct_ros.core.time import SECOND
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.clocks import MAX_DELAY_NS, REWIND_NS

Item = TypeVar("Item")
Ready = list[tuple[int, dict[str, Item]]]  # each set's stamp, and its items by camera

# All judgements.
MAX_HELD_BYTES = 2**30  # of frames that wait for a late camera
SILENCE_S = 1.0  # after which nobody waits for a camera
RECENT_FRAMES = 5  # over which a camera's period and delay are taken
ASSUMED_PERIOD_NS = SECOND // 30  # until a camera has sent two frames
WINDOW_PERIODS = 0.9  # a set spans under one, or a dropped frame would pull in its successor
SLOW_PERIODS = 1.5  # of the fastest camera's, above which a camera is awaited only when it is due
DELAY_DECAY = 0.2  # s/s at which a camera's worst delay is forgotten


class _Waiting(NamedTuple):
    stamp: int  # ns
    arrival: float  # s
    size: int  # bytes
    item: object


@dataclass
class _Lane:
    """One camera's frames, and what to expect of its next."""

    waiting: deque[_Waiting] = field(default_factory=deque)
    intervals: deque[int] = field(default_factory=lambda: deque(maxlen=RECENT_FRAMES))  # ns
    delays: deque[float] = field(default_factory=lambda: deque(maxlen=RECENT_FRAMES))  # s
    worst_delay: float = 0.0  # s, of late
    stamp: int | None = None  # ns, of its last frame
    arrival: float = -float("inf")  # s, likewise
    late: int = 0

    def note(self, stamp: int, delay: float, now: float) -> None:
        if self.stamp is not None and stamp > self.stamp:
            self.intervals.append(stamp - self.stamp)
        self.delays.append(delay)
        self.worst_delay = max(delay, self.worst_delay - DELAY_DECAY * abs(now - self.arrival))
        self.stamp, self.arrival = stamp, now

    def period(self) -> int:
        return median_high(self.intervals) if self.intervals else ASSUMED_PERIOD_NS

    def alive(self, now: float) -> bool:
        return now - self.arrival < max(SILENCE_S, 2 * self.period() / SECOND)


class Synchroniser(Generic[Item]):
    """Closes a set when every live camera that is due has a frame waiting, or at the deadline.

    A camera's deadline is extended by how much later than the others' its frames have been coming.
    Stamps are capture times in nanoseconds. `now` is the arrival time in seconds, on any clock.
    """

    def __init__(self, cameras: list[str], settings: SyncSettings) -> None:
        self.settings = settings
        self.shifted: set[str] = set()  # cameras with a time offset, whose stamps are less exact
        self._lanes = {name: _Lane() for name in cameras}
        self._awaited = set(cameras)
        self._closed: int | None = None  # the last set's stamp
        self._next: tuple[int, float] | None = None  # the least stamp and arrival that wait
        self._newest: deque[tuple[int, float]] = deque()  # when each stamp was first reached
        self._fastest_period = float("inf")  # ns
        self._held_bytes = 0

    def late(self, camera: str) -> int:
        """How many of its frames came after their set had closed."""
        return self._lanes[camera].late

    def delay(self, camera: str) -> float:
        """Seconds by which its frames trail the first camera's with the same stamps."""
        return median_high(self._lanes[camera].delays or [0.0])

    def add(self, camera: str, stamp: int, item: Item, now: float, size: int = 0) -> Ready[Item]:
        """Take a frame of `size` bytes, and return the sets that are ready."""
        return self.put(camera, stamp, item, now, size) + self.poll(now)

    def put(self, camera: str, stamp: int, item: Item, now: float, size: int = 0) -> Ready[Item]:
        """Take a frame, but close sets only if time has begun again."""
        lane = self._lanes[camera]
        ready = self._restart() if self._rewinds(lane, stamp) else []
        repeated = lane.stamp is not None and stamp <= lane.stamp
        passed = self._closed is not None and stamp <= self._closed
        lane.note(stamp, self._delay_of(stamp, now), now)
        unexpected = passed and self._slow(lane) and not lane.waiting
        if unexpected and self._closed and self._closed - stamp < self.settings.slop * SECOND:
            stamp, passed = self._closed + int(self._fastest_period), False  # joins the next set
        if repeated or passed:
            lane.late += 1
            return ready
        lane.waiting.append(_Waiting(stamp, now, size, item))
        self._held_bytes += size
        self._awaited.discard(camera)
        self._next = (min(stamp, self._next[0]), self._next[1]) if self._next else (stamp, now)
        return ready

    def forget(self, camera: str) -> None:
        """Discard what a camera sent, and do not wait for it: its stamps are not to be believed."""
        lane, self._lanes[camera] = self._lanes[camera], _Lane(late=self._lanes[camera].late)
        self._held_bytes -= sum(frame.size for frame in lane.waiting)
        self._awaited.discard(camera)
        if lane.stamp is not None:
            self._newest.clear()
        self._find_next()

    def poll(self, now: float) -> Ready[Item]:
        ready = []
        while self._next and (
            self._held_bytes > MAX_HELD_BYTES
            or not any(self._worth_waiting(self._lanes[n], *self._next, now) for n in self._awaited)
        ):
            ready.append(self._close(self._next[0], now))
        return ready

    def flush(self) -> Ready[Item]:
        return self.poll(float("inf"))

    def _rewinds(self, lane: _Lane, stamp: int) -> bool:
        if lane.stamp is not None and stamp < lane.stamp - REWIND_NS:
            return True
        # The sets so far came from a camera whose clock has since been found wrong.
        return self._closed is not None and stamp < self._closed - 2 * MAX_DELAY_NS

    def _restart(self) -> Ready[Item]:
        ready = self.flush()
        self._closed, self._awaited = None, set(self._lanes)
        self._newest.clear()
        for lane in self._lanes.values():
            lane.stamp = None
        return ready

    def _delay_of(self, stamp: int, now: float) -> float:
        """Seconds since any camera reached this stamp. That holds for a replay at any speed."""
        newest = self._newest
        if not newest or stamp > newest[-1][0]:
            newest.append((stamp, now))
        while newest[0][0] < stamp - 2 * MAX_DELAY_NS:
            newest.popleft()
        return now - newest[bisect_left(newest, (stamp,))][1]

    def _slow(self, lane: _Lane) -> bool:
        return min(lane.intervals, default=0) > SLOW_PERIODS * self._fastest_period

    def _window(self, period: float) -> float:
        """The most nanoseconds between the stamps of a set."""
        return min(self.settings.slop * SECOND, WINDOW_PERIODS * period)

    def _worth_waiting(self, lane: _Lane, first: int, since: float, now: float) -> bool:
        """For the set that starts at the stamp `first`, and has waited `since` then."""
        if lane.stamp is not None and self._slow(lane):
            due = lane.stamp + min(lane.intervals)
            if due - first > self._window(self._fastest_period):
                return False
        overdue = now - since - self.settings.deadline
        return overdue < 0 or (overdue < lane.worst_delay and lane.alive(now))

    def _close(self, first: int, now: float) -> tuple[int, dict]:
        lanes = {name: lane for name, lane in self._lanes.items() if lane.waiting}
        last = first + self._window(min(lane.period() for lane in lanes.values()))
        taken = {n: self._pop(lane) for n, lane in lanes.items() if lane.waiting[0].stamp <= last}
        stamps = sorted(taken[name].stamp for name in taken.keys() - self.shifted or taken)
        self._closed = stamps[(len(stamps) - 1) // 2]
        for lane in lanes.values():
            while lane.waiting and lane.waiting[0].stamp <= self._closed:
                self._pop(lane)
                lane.late += 1
        self._find_next()
        alive = {name: lane for name, lane in self._lanes.items() if lane.alive(now)}
        self._awaited = {name for name, lane in alive.items() if not lane.waiting}
        periods = [lane.period() for lane in alive.values() if lane.intervals]
        self._fastest_period = min(periods, default=float("inf"))
        return self._closed, {name: frame.item for name, frame in taken.items()}

    def _pop(self, lane: _Lane) -> _Waiting:
        self._held_bytes -= lane.waiting[0].size
        return lane.waiting.popleft()

    def _find_next(self) -> None:
        heads = [lane.waiting[0] for lane in self._lanes.values() if lane.waiting]
        self._next = None
        if heads:
            self._next = min(head.stamp for head in heads), min(head.arrival for head in heads)
