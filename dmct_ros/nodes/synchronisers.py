"""Forming camera messages into sets: our deadline synchroniser, or a stock one."""

import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, Literal

from builtin_interfaces.msg import Time
from pydantic import Field

from dmct_ros.nodes.base import StageNode
from dmct_ros.nodes.cameras import require_message_filters
from dmct_ros.nodes.convert import stamp_of
from dmct_ros.nodes.health import Health
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.sync import Synchroniser

OnSet = Callable[[int, dict[str, Any]], None]
STOCK_QUEUE = 5


class IntakeSettings(SyncSettings):
    synchroniser: Literal["deadline", "approximate", "exact"] = Field(
        "deadline", description="Ours, or one of message_filters', which stop if a camera does."
    )


def synchroniser(
    node: StageNode, settings: IntakeSettings, health: Health, on_set: OnSet
) -> Callable[[str, Any], None]:
    """A function that takes each camera's messages."""
    if settings.synchroniser != "deadline":
        return _stock(list(node.site.named), settings, on_set)
    sync = Synchroniser[Any](list(node.site.named), settings)

    def hand_on(sets: list[tuple[int, dict[str, Any]]]) -> None:
        for stamp, messages in sets:
            on_set(stamp, messages)

    def add(camera: str, message: Any) -> None:
        hand_on(sync.add(camera, stamp_of(message), message, time.monotonic()))
        health.late(camera, sync.late(camera))

    node.create_timer(
        settings.deadline / 3, lambda: hand_on(sync.poll(time.monotonic())), clock=node.steady
    )
    return add


def _stock(
    cameras: list[str], settings: IntakeSettings, on_set: OnSet
) -> Callable[[str, Any], None]:
    filters = require_message_filters(settings.synchroniser)
    inputs = {camera: filters.SimpleFilter() for camera in cameras}
    if settings.synchroniser == "exact":
        stock = filters.TimeSynchronizer(list(inputs.values()), STOCK_QUEUE)
    else:
        stock = filters.ApproximateTimeSynchronizer(
            list(inputs.values()), STOCK_QUEUE, settings.slop
        )

    def matched(*items: SimpleNamespace) -> None:
        stamps = sorted(map(stamp_of, items))
        on_set(
            stamps[(len(stamps) - 1) // 2],
            {c: i.message for c, i in zip(cameras, items, strict=True)},
        )

    def add(camera: str, message: Any) -> None:
        stamp = Time(sec=message.header.stamp.sec, nanosec=message.header.stamp.nanosec)
        inputs[camera].signalMessage(
            SimpleNamespace(header=SimpleNamespace(stamp=stamp), message=message)
        )

    stock.registerCallback(matched)
    return add
