"""Forming what cameras send into sets: our deadline synchroniser, or a stock one."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from statistics import median_low
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

from pydantic import Field

from dmct_ros.core.views import View, Views
from dmct_ros.ros.conversions.records import header
from dmct_ros.ros.intake.cameras import arrival_time
from dmct_ros.ros.intake.subscriptions import require_message_filters
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.alignment import Alignment, stated_offsets
from dmct_ros.sources.clocks import Clocks
from dmct_ros.sources.live.pending import PendingFrame
from dmct_ros.sources.sync import Ready, Synchroniser

OnSet = Callable[[int, dict[str, Any]], None]  # each item has its own corrected `stamp`
STOCK_QUEUE = 5  # frames; a judgement
POLLS_PER_DEADLINE = 3


class IntakeSettings(SyncSettings):
    synchroniser: Literal["deadline", "approximate", "exact"] = Field(
        default="deadline",
        description="Ours, or one of message_filters', which stop if a camera does.",
    )


class Verdict(NamedTuple):
    fault: str  # of the camera; empty if it has none
    lost: bool  # whether the frame is
    late: bool = False  # whether the fault is that its frames come late


class DeadlineSets:
    """Takes frames, or on a hub the views that other machines made, and corrects their clocks."""

    def __init__(
        self,
        node: StageNode,
        cameras: list[str],
        settings: SyncSettings,
        on_set: OnSet,
        offsets: Mapping[str, int] | None = None,
    ) -> None:
        """`offsets` are the nanoseconds to add to each camera's stamps; a hub's have theirs."""
        self._node, self._on_set, self._deadline = node, on_set, settings.deadline
        self._sync, self._clocks = Synchroniser[Any](cameras, settings), Clocks(offsets)
        self._alignment = Alignment(cameras, stated_offsets(node.live_site.draft.content.cameras))
        self._sync.shifted = {name for name, offset in (offsets or {}).items() if offset}
        self._applied = dict(self._alignment.offsets)
        self._lags: dict[str, int] = {}  # ns from stamp to arrival
        self._timer: object = None  # made with the first frame, so that an idle node sleeps

    def add(self, camera: str, stamp: int, item: PendingFrame | View) -> Verdict:
        self._timer = self._timer or self._node.create_timer(
            self._deadline / POLLS_PER_DEADLINE, self._poll, clock=self._node.steady
        )
        arrival = arrival_time(self._node)
        corrected = self._clocks.correct(camera, stamp, arrival)
        offset = self._alignment.offsets[camera]
        if corrected is None or offset != self._applied[camera]:
            self._sync.forget(camera)
            self._applied[camera] = offset
        if offset:
            self._sync.shifted.add(camera)
        if corrected is None:
            return Verdict(self._clocks.remarks.get(camera, ""), True)
        self._lags[camera], stamp = arrival - corrected, corrected + offset
        late, size = self._sync.late(camera), item.size if isinstance(item, PendingFrame) else 0
        item = replace(item, stamp=stamp)
        self._hand_on(self._sync.add(camera, stamp, item, time.monotonic(), size))
        if self._sync.late(camera) > late:
            fault = "frames come after their set has closed; check the stamps, or raise 'deadline'"
            return Verdict(fault, True, True)
        return Verdict(self._remark(camera), False, self._sync.delay(camera) > self._deadline)

    def learn(self, views: Views) -> None:
        """Check the clocks against the people in a set. Any one thread may call this."""
        self._alignment.add(views, self._lags)

    def _remark(self, camera: str) -> str:
        remarks = [self._clocks.remarks.get(camera, ""), self._alignment.remark(camera)]
        if (delay := self._sync.delay(camera)) > self._deadline:
            remarks.append(
                f"its frames come {delay:.1f} s after the others', which delays all tracks as "
                "much; check its network and its clock"
            )
        return "; ".join(filter(None, remarks))

    def _poll(self) -> None:
        self._node.survive(self._hand_on, self._sync.poll(time.monotonic()))

    def _hand_on(self, sets: Ready[Any]) -> None:
        for stamp, items in sets:
            self._on_set(stamp, items)
            if views := tuple(item for item in items.values() if isinstance(item, View)):
                self.learn(Views(stamp, views))


class StockSets:
    """Adds the stated offsets, and otherwise takes stamps as they are."""

    def __init__(
        self,
        cameras: list[str],
        settings: IntakeSettings,
        on_set: OnSet,
        offsets: Mapping[str, int],
    ) -> None:
        filters = require_message_filters(settings.synchroniser)
        self._inputs = {camera: filters.SimpleFilter() for camera in cameras}
        self._on_set, self._offsets = on_set, offsets
        inputs = list(self._inputs.values())
        if settings.synchroniser == "exact":
            stock = filters.TimeSynchronizer(inputs, STOCK_QUEUE)
        else:
            stock = filters.ApproximateTimeSynchronizer(inputs, STOCK_QUEUE, settings.slop)
        stock.registerCallback(self._matched)

    def add(self, camera: str, stamp: int, item: PendingFrame) -> Verdict:
        item = replace(item, stamp=stamp + self._offsets.get(camera, 0))
        message = SimpleNamespace(header=header(item.stamp, camera), item=item)
        self._inputs[camera].signalMessage(message)
        return Verdict("", False)

    def _matched(self, *found: SimpleNamespace) -> None:
        items = {message.header.frame_id: message.item for message in found}
        self._on_set(median_low(item.stamp for item in items.values()), items)
