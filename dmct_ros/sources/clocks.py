"""Making sense of cameras whose stamps are far off, missing or stuck.

A frame's lag is its arrival less its stamp. Where one camera's lag exceeds the others', its clock
is behind or its frames are late, and stamps cannot tell which. Only what no delay can explain is
corrected here. The rest is left to `alignment.py`, which looks at the people.
"""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field

from dmct_ros.core.time import SECOND

# All judgements.
MAX_DELAY_NS = 11 * SECOND // 2  # behind the other cameras; a little over the offsets searched
REWIND_NS = SECOND  # a stamp that falls back this far is no mere reordering
TOLERANCE_NS = 0.3 * SECOND  # by which lags may differ and mean nothing
STEADY_NS = 0.1 * SECOND  # a difference that varies less than this is a clock's, not a hiccup
PROOF_FRAMES = 4  # over which it must be steady
LIVE_NS = SECOND  # since a camera's last frame, for it to count in the comparison
IN_STEP_NS = 0.05 * SECOND  # between stamps that are as good as equal
MAX_PERIOD_NS = 2 * SECOND  # between frames that follow each other
DRIFT_FRAMES = 50  # over which a correction follows a drifting clock


@dataclass
class _Clock:
    """All in nanoseconds."""

    stated: int  # the site file's time offset
    stamp: int | None = None  # of the last frame, with `stated` added
    arrival: int = 0
    lag: int | None = None
    offset: int = 0  # the correction
    delay: int = 0  # the part of its excess lag that is not corrected
    fell_back: bool = False  # its stamps did, which no delay can cause
    suspected: deque[int] = field(default_factory=lambda: deque(maxlen=PROOF_FRAMES))


class Clocks:
    """Compares each camera's lag with the others', so pauses and loops of a bag do not matter.

    All times are nanoseconds. Of two cameras that disagree, the one nearer the arrival clock wins.
    """

    def __init__(self, stated: Mapping[str, int] | None = None) -> None:
        self._stated = stated or {}
        self._clocks: dict[str, _Clock] = {}
        self.remarks: dict[str, str] = {}  # what is the matter with each camera, if anything

    def correct(self, camera: str, stamp: int, arrival: int) -> int | None:
        """The stamp to use, with any stated offset, or None if the frame should be dropped."""
        clock = self._clocks.setdefault(camera, _Clock(self._stated.get(camera, 0)))
        unstamped, stamp = not stamp, stamp + clock.stated
        before, clock.stamp, clock.arrival, clock.lag = clock.stamp, stamp, arrival, None
        others = [
            other
            for other in self._clocks.values()
            if other is not clock and abs(arrival - other.arrival) < LIVE_NS
        ]
        lags = [c.lag for c in others if c.lag is not None and c.stamp and not c.offset]
        self.remarks.pop(camera, None)
        if stamp == before and not unstamped:
            self.remarks[camera] = (
                "its stamps repeat, so it is frozen and left out; restart its driver"
            )
            return None
        # A recording's time may truly start at zero.
        under_way = any((other.stamp or 0) > MAX_DELAY_NS for other in others)
        if unstamped and (stamp == before or under_way):
            self.remarks[camera] = (
                "its stamps are zero, so times of arrival are used; mend its driver"
            )
            return arrival - (_middle(lags) if lags else 0) + clock.stated

        clock.lag = arrival - stamp
        clock.fell_back |= before is not None and stamp < before - REWIND_NS
        # With no sound camera left, the correction stays, so that time does not jump.
        comparable = lags and (clock.offset or not _in_step(stamp, before, others))
        if comparable and not _compare(clock, clock.lag, _middle([*lags, clock.lag])):
            return None
        clock.suspected.clear()
        clock.fell_back = False
        if clock.offset:
            self.remarks[camera] = f"{clock_remark(clock.offset)}; synchronise the clocks"
        return stamp + clock.offset


def clock_remark(offset: int) -> str:
    """`offset` is what is added to the camera's stamps, in nanoseconds."""
    way = "behind" if offset > 0 else "ahead of"
    return f"its clock is {abs(offset) / SECOND:.1f} s {way} the others', and is corrected for"


def _compare(clock: _Clock, lag: int, usual_lag: int) -> bool:
    """Bring the correction up to date. False while a change of it awaits proof."""
    excess = lag - usual_lag
    before_capture = max(excess, lag, lag + clock.stated) < -TOLERANCE_NS
    no_delay = abs(excess) > MAX_DELAY_NS or before_capture
    change = excess - clock.delay - clock.offset
    if abs(change) > TOLERANCE_NS if clock.offset or clock.fell_back else no_delay:
        clock.suspected.append(excess)
        spread = max(clock.suspected) - min(clock.suspected)
        if len(clock.suspected) < PROOF_FRAMES or spread > STEADY_NS:
            return False
        excess = _middle(list(clock.suspected))
        offset = excess if no_delay else excess - clock.delay if clock.fell_back else 0
        clock.offset = offset if abs(offset) > TOLERANCE_NS else 0
        clock.delay = excess - clock.offset
    elif clock.offset:
        clock.offset += change // DRIFT_FRAMES
    else:
        clock.delay = excess
    return True


def _in_step(stamp: int, before: int | None, others: list[_Clock]) -> bool:
    """Whether most cameras share this stamp or the last, as in a replay at any speed."""
    ours = [stamp, before] if before and 0 < stamp - before < MAX_PERIOD_NS else [stamp]
    same = sum(any(abs(own - (other.stamp or 0)) < IN_STEP_NS for own in ours) for other in others)
    return same > len(others) / 2


def _middle(lags: list[int]) -> int:
    """The median; of two, the one nearer zero."""
    ordered = sorted(lags)
    return min(ordered[(len(lags) - 1) // 2], ordered[len(lags) // 2], key=abs)
