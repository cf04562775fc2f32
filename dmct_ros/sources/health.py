"""Counting each camera's frames that were used and dropped, live or in a recording."""

import logging
import math
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from dmct_ros.errors import DmctError

MAX_BAD_AT_START = 10  # frames of a recorded camera that has given no good one; a judgement


@dataclass
class FrameTally:
    used: int = 0
    dropped: int = 0
    first_fault: str = ""
    fault: str = ""  # the latest
    fault_time: float = -math.inf  # s, monotonic

    def blame(self, fault: str, dropped: bool = True) -> None:
        self.dropped += dropped
        if fault:
            self.first_fault = self.first_fault or fault
            self.fault, self.fault_time = fault, time.monotonic()


class Health:
    """A bad frame is passed over. In a recording, a camera that has only bad ones is an error."""

    def __init__(self) -> None:
        self.cameras: dict[str, FrameTally] = defaultdict(FrameTally)

    def note(self, cameras: Iterable[str], faults: dict[str, str]) -> None:
        """`cameras` had a frame in a set, and `faults` says which of those were of no use."""
        for camera in cameras:
            self.cameras[camera].used += camera not in faults
        for camera, fault in faults.items():
            self.cameras[camera].blame(fault)

    def expect_good_frames(self, patience: int = MAX_BAD_AT_START) -> None:
        for _, tally in sorted(self.cameras.items()):
            if not tally.used and tally.dropped >= patience:
                raise DmctError(tally.first_fault)

    def conclude(self) -> None:
        """At the end of a recording."""
        self.expect_good_frames(patience=1)
        if not self.cameras:
            raise DmctError("the source has no frame of the area; check its files and the site")
        for camera, tally in self.cameras.items():
            if tally.dropped:
                logging.warning(
                    f"went on without {tally.dropped} frame(s) of camera '{camera}'. "
                    f"{tally.first_fault}"
                )
