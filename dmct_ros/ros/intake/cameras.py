"""Subscribing to cameras, whatever their message type and reliability."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image

from dmct_ros.errors import DmctError
from dmct_ros.ros.intake.health import Stream
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.sources.messages import COMPRESSED_IMAGE, IMAGE, deserialise

try:
    import message_filters
except ImportError:  # ROS from PyPI lacks it
    message_filters = None

TYPES = {IMAGE: Image, COMPRESSED_IMAGE: CompressedImage}
LOOK_EVERY = 0.2  # seconds


@dataclass(frozen=True)
class _Link:
    offer: tuple[str, ReliabilityPolicy]
    subscription: Any


class Cameras:
    """Follows each topic's publisher, and hands on its messages with their pixels untouched."""

    def __init__(
        self, node: StageNode, streams: dict[str, Stream], deliver: Callable[[str, Any], None]
    ) -> None:
        self._node, self._streams, self._deliver = node, streams, deliver
        self._topics = {name: node.resolve_topic_name(node.topics[name]) for name in streams}
        self._links: dict[str, _Link] = {}
        self._heard = dict.fromkeys(self._topics, 0.0)
        node.create_timer(LOOK_EVERY, self._look, clock=node.steady)

    def _look(self) -> None:
        for camera, topic in self._topics.items():
            if time.monotonic() - self._heard[camera] > LOOK_EVERY:
                self._follow(camera, topic)

    def _follow(self, camera: str, topic: str) -> None:
        publishers = self._node.get_publishers_info_by_topic(topic)
        usable = [info for info in publishers if info.topic_type in TYPES]
        stream = self._streams[camera]
        if not usable:
            stream.silence = (
                f"{topic} carries {publishers[0].topic_type}; "
                "give an Image or CompressedImage topic"
                if publishers
                else f"nobody publishes {topic}; start the driver, or mend the site file"
            )
            return
        stream.silence = f"{topic} has a publisher but no frames; check the driver and the network"
        reliable = all(
            info.qos_profile.reliability == ReliabilityPolicy.RELIABLE for info in usable
        )
        offer = (
            usable[0].topic_type,
            ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
        )
        if link := self._links.get(camera):
            if link.offer == offer:
                return
            self._node.destroy_subscription(link.subscription)
        self._links[camera] = _Link(offer, self._subscribe(camera, *offer))

    def _subscribe(self, camera: str, type_name: str, reliability: ReliabilityPolicy) -> Any:
        def take(data: bytes) -> None:
            self._heard[camera] = time.monotonic()
            self._deliver(camera, deserialise(data, type_name))

        def receive(data: bytes) -> None:
            self._node.survive(take, data)

        kind, topic = TYPES[type_name], self._node.topics[camera]
        quality = QoSProfile(depth=3, reliability=reliability)
        if message_filters is None:
            return self._node.create_subscription(kind, topic, receive, quality, raw=True)
        subscriber = message_filters.Subscriber(
            self._node, kind, topic, qos_profile=quality, raw=True
        )
        subscriber.registerCallback(receive)
        return subscriber.sub


def require_message_filters(synchroniser: str) -> Any:
    if message_filters is None:
        raise DmctError(
            f"synchroniser '{synchroniser}' needs message_filters; install it, or use 'deadline'"
        )
    return message_filters
