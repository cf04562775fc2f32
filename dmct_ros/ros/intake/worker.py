"""From cameras to frame sets. The executor only takes frames in; a thread does the work."""

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Condition, Thread

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.ros.diagnostics import Status, report_each_second
from dmct_ros.ros.intake.cameras import Cameras
from dmct_ros.ros.intake.health import Stream
from dmct_ros.ros.intake.synchronisers import DeadlineSets, IntakeSettings, StockSets
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.sources.alignment import stated_offsets
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.health import Health
from dmct_ros.sources.live.pending import PendingFrame

BACKLOG = 2  # sets that may wait; older ones are dropped before they are decoded
OVERLOAD = "overloaded, so the oldest sets are dropped; lower the cameras' rate or 'pixel_budget'"


class Intake:
    """`use` takes each set, and returns its views, with the faults of its useless frames."""

    def __init__(
        self, node: StageNode, cameras: list[str], use: Callable[[FrameSet], Views]
    ) -> None:
        self._node, self._use = node, use
        self._waiting: deque[tuple[int, dict[str, PendingFrame]]] = deque(maxlen=BACKLOG)
        self._change, self._running = Condition(), True
        entries = {name: node.live_site.draft.content.cameras[name] for name in cameras}
        settings, offsets = declare(node, IntakeSettings, fixed=True), stated_offsets(entries)
        self._sets = (
            DeadlineSets(node, cameras, settings, self._queue, offsets)
            if settings.synchroniser == "deadline"
            else StockSets(cameras, settings, self._queue, offsets)
        )
        self._cameras = Cameras(node, entries, self._receive, node.survive)
        node.endings.callback(self._cameras.close)
        self._health = Health()
        self.streams = {
            name: Stream(
                f"camera {name}", partial(self._cameras.silence, name), self._health.cameras[name]
            )
            for name in cameras
        }
        self._pipeline = Stream("pipeline", lambda: "no frame sets; see each camera's status")
        report_each_second(node, self._statuses)
        self._worker = Thread(target=self._work, daemon=True)
        self._worker.start()
        node.endings.callback(self._stop)

    def _stop(self) -> None:
        for stream in self.streams.values():
            stream.stop()
        with self._change:
            self._running = False
            self._change.notify()
        self._worker.join()

    def _statuses(self) -> list[Status]:
        return [stream.status() for stream in (*self.streams.values(), self._pipeline)]

    def _delay(self, stamp: int) -> float:
        return (self._node.get_clock().now().nanoseconds - stamp) / SECOND

    def _receive(self, camera: str, stamp: int, frame: PendingFrame) -> None:
        stream = self.streams[camera]
        stream.arrived(self._delay(stamp))
        if camera in self._node.site.named:
            fault, lost, late = self._sets.add(camera, stamp, frame)
            if late and (advice := self._cameras.advice(camera)):
                fault = f"{fault}. It may be that {advice}"
            stream.frames.blame(self._cameras.fault(camera) or fault, lost)
        else:
            stream.frames.blame(self._node.live_site.ros_calibration.lacks().get(camera, ""))

    def _queue(self, stamp: int, frames: dict[str, PendingFrame]) -> None:
        with self._change:
            if len(self._waiting) == BACKLOG:
                self._pipeline.frames.blame(OVERLOAD)
            self._waiting.append((stamp, frames))
            self._change.notify()

    def _work(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._waiting or not self._running)
                if not self._running:
                    return
                oldest = self._waiting.popleft()
            self._node.survive(self._process, *oldest)

    def _process(self, stamp: int, pending: dict[str, PendingFrame]) -> None:
        frames = {name: frame.load() for name, frame in pending.items()}
        stamps = {name: frame.stamp for name, frame in pending.items()}
        views = self._use(FrameSet(stamp, frames, stamps))
        self._health.note(frames, views.faults)
        if len(views.faults) < len(frames):
            self._pipeline.arrived(self._delay(stamp))
        if views.views and isinstance(self._sets, DeadlineSets):
            self._sets.learn(views)
