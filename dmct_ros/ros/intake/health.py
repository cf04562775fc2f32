"""How each camera, and the pipeline, is doing."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from diagnostic_msgs.msg import DiagnosticStatus

from dmct_ros.ros.diagnostics import Status
from dmct_ros.sources.health import FrameTally

RECENT_S = 3.0  # for which a fault is reported, and over which rates are taken; a judgement
MAX_ARRIVALS = 200  # enough for that time at 60 frames a second


@dataclass
class Stream:
    name: str
    silence: Callable[[], str]  # why, if nothing arrives
    frames: FrameTally = field(default_factory=FrameTally)
    arrivals: deque[float] = field(default_factory=lambda: deque(maxlen=MAX_ARRIVALS))  # s
    delay: float = 0.0  # s from stamp to arrival
    last_status: Status | None = None  # once it has stopped

    def arrived(self, delay: float) -> None:
        self.arrivals.append(time.monotonic())
        self.delay = delay

    def stop(self) -> None:
        """The silence from now on is not the camera's fault."""
        self.last_status = self.status()

    def status(self) -> Status:
        if self.last_status:
            return self.last_status
        now, level, message = time.monotonic(), DiagnosticStatus.OK, "ok"
        recent = [when for when in tuple(self.arrivals) if now - when < RECENT_S]
        if not recent:
            level, message = DiagnosticStatus.ERROR, self.silence()
        elif now - self.frames.fault_time < RECENT_S:
            level, message = DiagnosticStatus.WARN, self.frames.fault
        rate = (len(recent) - 1) / (recent[-1] - recent[0]) if len(recent) > 1 else 0
        return Status(
            self.name,
            level,
            message,
            {
                "rate": f"{rate:.1f}",
                "delay": f"{self.delay:.3f}",
                "drops": str(self.frames.dropped),
            },
        )
