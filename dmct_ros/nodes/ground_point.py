"""ground_point_node: camera topics in, heatmaps out."""

from collections import deque
from threading import Condition, Thread
from typing import Any

from dmct_ros.errors import DmctError
from dmct_ros.groundpoint.stage import GroundPoint
from dmct_ros.nodes.base import Process, StageNode
from dmct_ros.nodes.cameras import Cameras
from dmct_ros.nodes.convert import stamp_of
from dmct_ros.nodes.health import Health
from dmct_ros.nodes.parameters import declare
from dmct_ros.nodes.synchronisers import IntakeSettings, synchroniser
from dmct_ros.nodes.topics import HEATMAPS
from dmct_ros.settings import GroundPointSettings
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.messages import frame_of

BACKLOG = 2  # sets that may wait; older ones are dropped before they are decoded


class GroundPointNode(StageNode):
    """The executor only takes messages in. A worker thread runs the network."""

    def __init__(self, process: Process) -> None:
        super().__init__("ground_point", process, HEATMAPS)
        intake = declare(self, IntakeSettings, fixed=True)
        self._stage = GroundPoint(
            self.site, self.open_model(), declare(self, GroundPointSettings, fixed=True)
        )
        self._health = Health(self)
        self._sets: deque[tuple[int, dict[str, Any]]] = deque(maxlen=BACKLOG)
        self._change, self._running = Condition(), True
        self._synchronise = synchroniser(self, intake, self._health, self._queue)
        Cameras(self, self._health, self._receive)
        self._worker = Thread(target=self._work, daemon=True)
        self._worker.start()

    def stop(self) -> None:
        with self._change:
            self._running = False
            self._change.notify()
        self._worker.join()

    def _receive(self, camera: str, message: Any) -> None:
        self._health.arrived(camera, stamp_of(message))
        self._synchronise(camera, message)

    def _queue(self, stamp: int, messages: dict[str, Any]) -> None:
        with self._change:
            if len(self._sets) == BACKLOG:
                self._health.overloaded()
            self._sets.append((stamp, messages))
            self._change.notify()

    def _work(self) -> None:
        while True:
            with self._change:
                self._change.wait_for(lambda: self._sets or not self._running)
                if not self._running:
                    return
                oldest = self._sets.popleft()
            self.survive(self._process_set, *oldest)

    def _process_set(self, stamp: int, messages: dict[str, Any]) -> None:
        frames = {}
        for camera, message in messages.items():
            try:
                frames[camera] = frame_of(message, self.site.named[camera].topic)
            except DmctError as error:
                self._health.spoilt(camera, str(error))
        views = self._stage(FrameSet(stamp, frames))
        for camera, fault in views.faults.items():
            self._health.spoilt(camera, fault)
        if views.views:  # with no view at all, "nobody is there" would be a false report
            self.emit(views)
            self._health.tracked(stamp)
