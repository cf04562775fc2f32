"""From camera topics to frame sets. The executor only takes messages in; a thread does the work."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Thread
from typing import Any

from dmct_ros.errors import DmctError
from dmct_ros.nodes.base import StageNode
from dmct_ros.nodes.cameras import Cameras
from dmct_ros.nodes.convert import stamp_of
from dmct_ros.nodes.health import Health
from dmct_ros.nodes.parameters import declare
from dmct_ros.nodes.synchronisers import IntakeSettings, synchroniser
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.messages import frame_of

BACKLOG = 2  # sets that may wait; older ones are dropped before they are decoded


class Intake:
    """`use` takes each set, and returns the fault of each camera whose frame was of no use."""

    def __init__(self, node: StageNode, use: Callable[[FrameSet], dict[str, str]]) -> None:
        self._node, self._use, self._health = node, use, Health(node)
        self._sets: deque[tuple[int, dict[str, Any]]] = deque(maxlen=BACKLOG)
        self._change, self._running = Condition(), True
        self._synchronise = synchroniser(
            node, declare(node, IntakeSettings, fixed=True), self._health, self._queue
        )
        Cameras(node, self._health, self._receive)
        self._worker = Thread(target=self._work, daemon=True)
        self._worker.start()
        node.endings.callback(self._stop)

    def _stop(self) -> None:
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
            self._node.survive(self._process, *oldest)

    def _process(self, stamp: int, messages: dict[str, Any]) -> None:
        frames, faults = {}, {}
        for camera, message in messages.items():
            try:
                frames[camera] = frame_of(message, self._node.site.named[camera].topic)
            except DmctError as error:
                faults[camera] = str(error)
        faults |= self._use(FrameSet(stamp, frames)) if frames else {}
        for camera, fault in faults.items():
            self._health.spoilt(camera, fault)
        if len(faults) < len(messages):
            self._health.tracked(stamp)
