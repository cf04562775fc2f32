"""Stamps for a stream, which has a pace of its own but no clock."""

from collections import deque

from dmct_ros.core.time import MILLISECOND, SECOND
from dmct_ros.sources.clocks import REWIND_NS

WINDOW_NS = 5 * SECOND  # longer than a stall that does not end the connection


class StreamClock:
    """stamp = stream time + the least (arrival - stream time) of late.

    The quickest packet has waited least on the way, so a stall or a burst does not move the stamps.
    All times are nanoseconds.
    """

    def __init__(self) -> None:
        self._least: deque[tuple[int, int]] = deque()  # arrival and lag; the lags rise
        self._stream_time: int | None = None
        self._stamp = 0

    def arrived(self, stream_time: int, arrival: int) -> None:
        if self._stream_time is not None and stream_time < self._stream_time - REWIND_NS:
            self._least.clear()
        self._stream_time, lag = stream_time, arrival - stream_time
        while self._least and self._least[-1][1] >= lag:
            self._least.pop()
        self._least.append((arrival, lag))
        while abs(arrival - self._least[0][0]) > WINDOW_NS:
            self._least.popleft()

    def stamp(self, stream_time: int) -> int:
        """Each is later than the last, unless the arrival clock has itself gone back."""
        stamp = stream_time + self._least[0][1]
        repeats = self._stamp - REWIND_NS < stamp <= self._stamp
        self._stamp = self._stamp + MILLISECOND if repeats else stamp
        return self._stamp
