"""From camera topics to frame sets. The executor only takes messages in; a thread does the work."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Thread
from typing import Any

from dmct_ros.core.time import SECOND
from dmct_ros.ros.diagnostics import Status, report_each_second
from dmct_ros.ros.intake.cameras import Cameras
from dmct_ros.ros.intake.health import Stream
from dmct_ros.ros.intake.synchronisers import DeadlineSets, IntakeSettings, StockSets
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.messages import frame_of, stamp_of

BACKLOG = 2  # sets that may wait; older ones are dropped before they are decoded
OVERLOAD = "overloaded, so the oldest sets are dropped; lower the cameras' rate or 'pixel_budget'"


class Intake:
    """`use` takes each set, and returns the fault of each camera whose frame was of no use."""

    def __init__(
        self, node: StageNode, cameras: list[str], use: Callable[[FrameSet], dict[str, str]]
    ) -> None:
        self._node, self._use = node, use
        self.streams = {name: Stream(f"camera {name}", "starting") for name in cameras}
        self._pipeline = Stream("pipeline", "no frame sets; see each camera's status")
        self._waiting: deque[tuple[int, dict[str, Any]]] = deque(maxlen=BACKLOG)
        self._change, self._running = Condition(), True
        settings = declare(node, IntakeSettings, fixed=True)
        ours = settings.synchroniser == "deadline"
        self._sets = (
            DeadlineSets(node, cameras, settings, self._queue)
            if ours
            else StockSets(cameras, settings, self._queue)
        )
        Cameras(node, self.streams, self._receive)
        report_each_second(node, self._statuses)
        self._worker = Thread(target=self._work, daemon=True)
        self._worker.start()
        node.endings.callback(self._stop)

    def _stop(self) -> None:
        with self._change:
            self._running = False
            self._change.notify()
        self._worker.join()

    def _statuses(self) -> list[Status]:
        return [stream.status() for stream in (*self.streams.values(), self._pipeline)]

    def _delay(self, stamp: int) -> float:
        return (self._node.get_clock().now().nanoseconds - stamp) / SECOND

    def _receive(self, camera: str, message: Any) -> None:
        stream, stamp = self.streams[camera], stamp_of(message)
        stream.arrived(self._delay(stamp))
        if camera in self._node.site.named:
            stream.blame(*self._sets.add(camera, stamp, message, message.data))
        else:
            stream.blame(self._node.live_site.ros_calibration.lacks().get(camera, ""))

    def _queue(self, stamp: int, messages: dict[str, Any]) -> None:
        with self._change:
            if len(self._waiting) == BACKLOG:
                self._pipeline.blame(OVERLOAD)
            self._waiting.append((stamp, messages))
            self._change.notify()

    def _work(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._waiting or not self._running)
                if not self._running:
                    return
                oldest = self._waiting.popleft()
            self._node.survive(self._process, *oldest)

    def _process(self, stamp: int, messages: dict[str, Any]) -> None:
        frames = {
            name: frame_of(message, self._node.topics[name]) for name, message in messages.items()
        }
        faults = self._use(FrameSet(stamp, frames))
        for camera, fault in faults.items():
            self.streams[camera].blame(fault)
        if len(faults) < len(frames):
            self._pipeline.arrived(self._delay(stamp))
