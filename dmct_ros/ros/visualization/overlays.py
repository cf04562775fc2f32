"""Each camera's image under the tracks' 3D boxes, made only while someone listens."""

import re
from array import array
from collections import deque
from contextlib import suppress
from functools import cache, partial
from typing import Any

import cv2
import numpy as np
from rclpy.publisher import Publisher, PublisherEventCallbacks
from sensor_msgs.msg import CompressedImage, Image

from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks
from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.picture import draw_boxes
from dmct_ros.ros.conversions.records import header, image_message
from dmct_ros.ros.conversions.topics import TRACKS
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.sources.frames import Frame, FrameSet, pixels

# Judgements.
POLL_S = 0.5  # between two looks for subscribers
MAX_WAITING_SETS = 8  # that may await their tracks
SAME_TIME_NS = SECOND // 10  # a hub stamps a set by all its machines' cameras


class Overlays:
    def __init__(self, node: StageNode, cameras: list[str]) -> None:
        self._node = node
        self._outlets = {name: self._advertise(name) for name in cameras}
        self._wanted: set[str] = set()
        self._recent: deque[FrameSet] = deque(maxlen=MAX_WAITING_SETS)
        self._subscription: Any = None
        node.create_timer(POLL_S, self._look, clock=node.steady)

    def keep(self, frames: FrameSet) -> None:
        """Hold the wanted frames until their tracks come."""
        if wanted := {name: frames.frames[name] for name in self._wanted & frames.frames.keys()}:
            self._recent.append(FrameSet(frames.stamp, wanted))

    def _advertise(self, camera: str) -> tuple[Publisher, Publisher]:
        topic = "overlay/" + re.sub(r"^(?=\d)|\W", "_", camera, flags=re.ASCII)
        # Each default event callback would cost the executor time for every camera message.
        silent = PublisherEventCallbacks(use_default_callbacks=False)
        advertise = partial(self._node.create_publisher, qos_profile=1, event_callbacks=silent)
        return advertise(Image, topic), advertise(CompressedImage, f"{topic}/compressed")

    def _look(self) -> None:
        self._wanted = {
            name
            for name, outlets in self._outlets.items()
            if any(outlet.get_subscription_count() for outlet in outlets)
        }
        if self._wanted and not self._subscription:
            show = partial(self._node.survive, self._show)
            self._subscription = self._node.create_subscription(TRACKS.type, TRACKS.name, show, 1)
        elif self._subscription and not self._wanted:
            self._node.destroy_subscription(self._subscription)
            self._subscription = None
            self._recent.clear()

    def _show(self, message: Any) -> None:
        tracks, none = TRACKS.decode(message), FrameSet(0, {})
        frames = min(tuple(self._recent), key=lambda s: abs(s.stamp - tracks.stamp), default=none)
        if abs(frames.stamp - tracks.stamp) <= SAME_TIME_NS:
            for name, frame in frames.frames.items():
                with suppress(DmctError):  # diagnostics name a bad frame
                    self._publish(name, frame, tracks)

    def _publish(self, name: str, frame: Frame, tracks: Tracks) -> None:
        site, image = self._node.site, pixels(frame).copy()
        draw_boxes(image, site.named[name].resized((image.shape[1], len(image))), tracks, site)
        now = header(tracks.stamp, self._node.live_site.ros_calibration.entries[name].frame or name)
        raw, compressed = self._outlets[name]
        if raw.get_subscription_count():
            message = _raw_message(image)
            message.header = now
            raw.publish(message)
        if compressed.get_subscription_count():
            data = array("B", cv2.imencode(".jpg", image)[1].tobytes())
            form = "bgr8; jpeg compressed bgr8"
            compressed.publish(CompressedImage(header=now, format=form, data=data))


@cache
def _bridge() -> Any:
    try:
        from cv_bridge import CvBridge
    except ImportError:  # ROS from PyPI lacks it
        return None
    return CvBridge()


def _raw_message(image: np.ndarray) -> Image:
    if _bridge() is None:
        return image_message(image)
    message = _bridge().cv2_to_imgmsg(image)  # a named encoding would need its compiled half
    message.encoding = "bgr8"
    return message
