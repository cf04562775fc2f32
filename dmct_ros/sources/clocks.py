"""Making sense of cameras whose stamps are off, missing or stuck."""

import zlib
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from dmct_ros.core.time import SECOND

TOLERANCE = 0.3 * SECOND  # by which a camera's delay may differ from the others'
STEADY = 0.1 * SECOND  # an offset that varies less than this is a clock's, not a hiccup
PROOF = 4  # frames
LIVE = SECOND  # since a camera's last frame, for it to count in the comparison


@dataclass
class _Clock:
    stamp: int | None = None
    arrival: int = 0
    lag: int | None = None  # arrival less stamp
    offset: int = 0
    suspected: deque[int] = field(default_factory=lambda: deque(maxlen=PROOF))
    fingerprint: int = 0
    changed: int = 0  # when the picture last did
    repeats: int = 0


class Clocks:
    """Compares each camera's delay with the others', so pauses and loops of a bag do not matter.

    All times are nanoseconds. Of two cameras that disagree, the one nearer the arrival clock wins.
    """

    def __init__(self) -> None:
        self._clocks: dict[str, _Clock] = {}
        self.remarks: dict[str, str] = {}  # what is the matter with each camera, if anything

    def correct(
        self, camera: str, stamp: int, arrival: int, pixels: np.ndarray | None = None
    ) -> int | None:
        """The stamp to use, or None if the frame should be dropped."""
        clock = self._clocks.setdefault(camera, _Clock())
        before, clock.stamp, clock.arrival = clock.stamp, stamp, arrival
        repeated = stamp == before
        others = [
            c for c in self._clocks.values() if c is not clock and abs(arrival - c.arrival) < LIVE
        ]
        lags = [c.lag for c in others if c.lag is not None and not c.offset]
        self.remarks.pop(camera, None)
        if (repeated and stamp) or self._frozen(clock, others, pixels):
            self.remarks[camera] = (
                "its frames repeat, so it is frozen and left out; restart its driver"
            )
            clock.lag = None
            return None
        if not stamp and (repeated or lags):
            self.remarks[camera] = (
                "its stamps are zero, so times of arrival are used; mend its driver"
            )
            clock.lag = None
            return arrival - (_middle(lags) if lags else 0)

        clock.lag = arrival - stamp
        if not clock.offset and _in_step(stamp, before, others):
            clock.suspected.clear()
            return stamp
        # With no sound camera left, the correction stays, so that time does not jump.
        if (
            lags
            and abs((error := clock.lag - _middle([*lags, clock.lag])) - clock.offset) > TOLERANCE
        ):
            clock.suspected.append(error)
            if len(clock.suspected) < PROOF or max(clock.suspected) - min(clock.suspected) > STEADY:
                return None
            clock.offset = _middle(list(clock.suspected)) if abs(error) > TOLERANCE else 0
        elif lags and clock.offset:
            clock.offset += (error - clock.offset) // 50  # clocks drift
        clock.suspected.clear()
        if clock.offset:
            way = "behind" if clock.offset > 0 else "ahead of"
            self.remarks[camera] = (
                f"its clock is {abs(clock.offset) / SECOND:.1f} s {way} the others', "
                "and is corrected for; synchronise the clocks"
            )
        return stamp + clock.offset

    def _frozen(self, clock: _Clock, others: list[_Clock], pixels: np.ndarray | None) -> bool:
        """The very same picture for a second, while the other cameras' pictures change."""
        if pixels is None:
            return False
        fingerprint = zlib.crc32(pixels[::127].tobytes())
        if fingerprint != clock.fingerprint:
            clock.fingerprint, clock.changed, clock.repeats = fingerprint, clock.arrival, 0
            return False
        clock.repeats += 1
        still = clock.repeats >= PROOF and clock.arrival - clock.changed > LIVE
        return still and any(not other.repeats for other in others)


def _in_step(stamp: int, before: int | None, others: list[_Clock]) -> bool:
    """Whether most cameras share this stamp or the last, as in a replay at any speed."""
    ours = [stamp, before] if before and 0 < stamp - before < 2 * SECOND else [stamp]
    same = sum(any(abs(own - (other.stamp or 0)) < STEADY / 2 for own in ours) for other in others)
    return same > len(others) / 2


def _middle(lags: list[int]) -> int:
    ordered = sorted(lags)
    return min(ordered[(len(lags) - 1) // 2], ordered[len(lags) // 2], key=abs)
