"""Subscribing to a camera, whatever its message type and reliability."""

import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.subscription import SubscriptionEventCallbacks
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
STOCK_SEGMENT_BYTES = 512 * 1024  # Fast DDS's shared memory for each sender
LOSS_MEMORY = 30  # messages over which losses are counted; a judgement
MAX_LOSS_SHARE = 0.3  # a judgement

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
        self._size = 0  # bytes, of the last message
        self._lost: deque[bool] = deque(maxlen=LOSS_MEMORY)  # for each that was sent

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
        lossy = offer == (IMAGE, ReliabilityPolicy.BEST_EFFORT)
        advice = (self.advice() if self._size else large_images_advice()) if lossy else ""
        self.silence = (
            f"{self.origin} has a publisher but no frames; "
            f"{advice or 'check the driver and the network'}"
        )
        if offer != self._offer:
            self.close()
            self._offer, self._subscription = offer, self._subscribe(*offer)

    def fault(self) -> str:
        """What is the matter while frames do come, if anything."""
        if sum(self._lost) <= MAX_LOSS_SHARE * LOSS_MEMORY:
            return ""
        return f"{self.origin} loses many frames; {self.advice() or 'check the network'}"

    def advice(self) -> str:
        """The likely cause and mend, if its frames are lost or late."""
        return large_images_advice() if self._size > STOCK_SEGMENT_BYTES else ""

    def close(self) -> None:
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
        self._offer = self._subscription = None

    def _subscribe(self, type_name: str, reliability: ReliabilityPolicy) -> Any:
        def receive(data: bytes) -> None:
            self._survive(self._take, data, type_name)

        def count(loss: Any) -> None:
            if self._lost:  # those sent before we listened are no loss
                self._lost.extend([True] * min(loss.total_count_change, LOSS_MEMORY))

        def subscribe(**options: Any) -> Any:
            options |= {"qos_profile": quality, "raw": True}
            if message_filters is None:
                return self._node.create_subscription(kind, self._topic, receive, **options)
            subscriber = message_filters.Subscriber(self._node, kind, self._topic, **options)
            subscriber.registerCallback(receive)
            return subscriber.sub

        kind, quality = TYPES[type_name], QoSProfile(depth=QUEUE_DEPTH, reliability=reliability)
        if reliability == ReliabilityPolicy.BEST_EFFORT:
            with suppress(RuntimeError):  # not every middleware reports losses
                return subscribe(event_callbacks=SubscriptionEventCallbacks(message_lost=count))
        return subscribe()

    def _take(self, data: bytes, type_name: str) -> None:
        self._heard, self._size = time.monotonic(), len(data)
        self._lost.append(False)
        message = deserialise(data, type_name)
        load = partial(frame_of, message, self._topic)
        self._deliver(PendingFrame(stamp_of(message), len(data), load))


def require_message_filters(synchroniser: str) -> Any:
    if message_filters is None:
        raise DmctError(
            f"synchroniser '{synchroniser}' needs message_filters; install it, or use 'deadline'"
        )
    return message_filters
