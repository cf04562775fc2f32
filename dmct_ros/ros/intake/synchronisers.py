"""Forming what cameras send into sets: our deadline synchroniser, or a stock one."""

import time
from collections.abc import Callable
from statistics import median_low
from types import SimpleNamespace
from typing import Any, Literal

from pydantic import Field

from dmct_ros.ros.conversions.records import header
from dmct_ros.ros.intake.cameras import require_message_filters
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.clocks import Clocks
from dmct_ros.sources.sync import Synchroniser

OnSet = Callable[[int, dict[str, Any]], None]
STOCK_QUEUE = 5


class IntakeSettings(SyncSettings):
    synchroniser: Literal["deadline", "approximate", "exact"] = Field(
        default="deadline",
        description="Ours, or one of message_filters', which stop if a camera does.",
    )


class DeadlineSets:
    def __init__(
        self, node: StageNode, cameras: list[str], settings: SyncSettings, on_set: OnSet
    ) -> None:
        self._node, self._on_set, self._period = node, on_set, settings.deadline / 3
        self._sync, self._clocks = Synchroniser[Any](cameras, settings), Clocks()
        self._timer: object = None  # made with the first frame, so that an idle node sleeps

    def add(self, camera: str, stamp: int, item: Any, pixels: Any = None) -> tuple[str, bool]:
        """Returns the camera's fault, if any, and whether the frame is lost."""
        self._timer = self._timer or self._node.create_timer(
            self._period, self._poll, clock=self._node.steady
        )
        arrival = self._node.get_clock().now().nanoseconds or time.time_ns()  # no /clock yet
        corrected = self._clocks.correct(camera, stamp, arrival, pixels)
        late = self._sync.late(camera)
        remark = self._clocks.remarks.get(camera, "")
        if corrected is None:
            self._sync.forget(camera)
            return remark, True
        self._hand_on(self._sync.add(camera, corrected, item, time.monotonic()))
        if self._sync.late(camera) > late:
            return (
                "frames come after their set has closed; check the stamps, or raise 'deadline'",
                True,
            )
        return remark, False

    def _poll(self) -> None:
        self._node.survive(self._hand_on, self._sync.poll(time.monotonic()))

    def _hand_on(self, sets: list[tuple[int, dict[str, Any]]]) -> None:
        for stamp, items in sets:
            self._on_set(stamp, items)


class StockSets:
    def __init__(self, cameras: list[str], settings: IntakeSettings, on_set: OnSet) -> None:
        filters = require_message_filters(settings.synchroniser)
        self._inputs, self._on_set = {camera: filters.SimpleFilter() for camera in cameras}, on_set
        inputs = list(self._inputs.values())
        if settings.synchroniser == "exact":
            stock = filters.TimeSynchronizer(inputs, STOCK_QUEUE)
        else:
            stock = filters.ApproximateTimeSynchronizer(inputs, STOCK_QUEUE, settings.slop)
        stock.registerCallback(self._matched)

    def add(self, camera: str, stamp: int, item: Any, pixels: Any = None) -> tuple[str, bool]:
        self._inputs[camera].signalMessage(
            SimpleNamespace(header=header(stamp, camera), stamp=stamp, item=item)
        )
        return "", False

    def _matched(self, *found: SimpleNamespace) -> None:
        self._on_set(median_low(f.stamp for f in found), {f.header.frame_id: f.item for f in found})
