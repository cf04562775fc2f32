"""Subscribing to a camera, whatever its message type and reliability."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image

from dmct_ros.errors import DmctError
from dmct_ros.ros.session import large_images_advice
from dmct_ros.sources.live.pending import PendingFrame
from dmct_ros.sources.messages import COMPRESSED_IMAGE, IMAGE, deserialise, frame_of, stamp_of

try:
    import message_filters
except ImportError:  # ROS from PyPI lacks it
    message_filters = None

TYPES = {IMAGE: Image, COMPRESSED_IMAGE: CompressedImage}
FOLLOW_EVERY_S = 0.2  # while a topic is silent; a judgement
QUEUE_DEPTH = 3  # frames; a judgement

Survive = Callable[..., None]  # calls its first argument with the others, and logs any error


class TopicReader:
    """Follows a topic's publisher, and hands on its messages with their pixels untouched."""

    def __init__(
        self, node: Node, topic: str, deliver: Callable[[PendingFrame], None], survive: Survive
    ) -> None:
        self.origin = node.resolve_topic_name(topic)
        self.silence = "starting"  # why, if no frames come
        self._node, self._topic, self._deliver, self._survive = node, topic, deliver, survive
        self._offer: tuple[str, ReliabilityPolicy] | None = None
        self._subscription: Any = None
        self._heard = 0.0  # s, monotonic

    def follow(self) -> None:
        """If nothing comes, subscribe in the way that suits whoever publishes now."""
        if time.monotonic() - self._heard < FOLLOW_EVERY_S:
            return
        publishers = self._node.get_publishers_info_by_topic(self.origin)
        usable = [info for info in publishers if info.topic_type in TYPES]
        if not usable:
            self.silence = (
                f"{self.origin} carries {publishers[0].topic_type}; "
                "give an Image or CompressedImage topic"
                if publishers
                else f"nobody publishes {self.origin}; start the driver, or mend the site file"
            )
            return
        reliable = all(i.qos_profile.reliability == ReliabilityPolicy.RELIABLE for i in usable)
        reliability = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
        offer = usable[0].topic_type, reliability
        advice = large_images_advice() if offer == (IMAGE, ReliabilityPolicy.BEST_EFFORT) else ""
        self.silence = (
            f"{self.origin} has a publisher but no frames; "
            f"{advice or 'check the driver and the network'}"
        )
        if offer != self._offer:
            self.close()
            self._offer, self._subscription = offer, self._subscribe(*offer)

    def fault(self) -> str:
        """What is the matter while frames do come, if anything."""
        return ""

    def close(self) -> None:
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
        self._offer = self._subscription = None

    def _subscribe(self, type_name: str, reliability: ReliabilityPolicy) -> Any:
        def receive(data: bytes) -> None:
            self._survive(self._take, data, type_name)

        kind, quality = TYPES[type_name], QoSProfile(depth=QUEUE_DEPTH, reliability=reliability)
        if message_filters is None:
            return self._node.create_subscription(kind, self._topic, receive, quality, raw=True)
        subscriber = message_filters.Subscriber(
            self._node, kind, self._topic, qos_profile=quality, raw=True
        )
        subscriber.registerCallback(receive)
        return subscriber.sub

    def _take(self, data: bytes, type_name: str) -> None:
        self._heard = time.monotonic()
        message = deserialise(data, type_name)
        load = partial(frame_of, message, self._topic)
        self._deliver(PendingFrame(stamp_of(message), len(data), load))


def require_message_filters(synchroniser: str) -> Any:
    if message_filters is None:
        raise DmctError(
            f"synchroniser '{synchroniser}' needs message_filters; install it, or use 'deadline'"
        )
    return message_filters
