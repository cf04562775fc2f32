"""Reading cameras, by topic or by URL. It takes a plain node, and needs no calibration."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node

from dmct_ros.ros.intake.subscriptions import FOLLOW_EVERY_S, QUEUE_DEPTH, Survive, TopicReader
from dmct_ros.site.schema import CameraEntry
from dmct_ros.sources.live.pending import PendingFrame
from dmct_ros.sources.live.topics import camera_topics


def _call(work: Callable[..., None], *arguments: Any) -> None:
    work(*arguments)


class Cameras:
    """Calls `deliver(camera, stamp, frame)` in the node's executor. `frame.load()` has the pixels.

    Stamps are nanoseconds, with no `time_offset` added. Close it before ROS ends.
    """

    def __init__(
        self,
        node: Node,
        entries: Mapping[str, CameraEntry],
        deliver: Callable[[str, int, PendingFrame], None],
        survive: Survive = _call,
    ) -> None:
        self._node, self._deliver, self._survive = node, deliver, survive
        urls = {name: entry.url for name, entry in entries.items() if entry.url}
        self._inboxes = {name: deque[PendingFrame](maxlen=QUEUE_DEPTH) for name in urls}
        self._streams = self._open_streams(urls) if urls else {}
        self._topics = {
            name: TopicReader(node, entry.topic, partial(self._hand_on, name), survive)
            for name, entry in entries.items()
            if name not in urls
        }
        self._readers = self._topics | self._streams
        steady = Clock(clock_type=ClockType.STEADY_TIME)  # runs on while a bag is paused
        self._timer = node.create_timer(FOLLOW_EVERY_S, self._follow, clock=steady)

    def silence(self, camera: str) -> str:
        """Why it sends no frames, if it does not."""
        return self._readers[camera].silence

    def fault(self, camera: str) -> str:
        """What is the matter with the frames that it does send, if anything."""
        return self._readers[camera].fault()

    def advice(self, camera: str) -> str:
        """The likely cause and mend, if its frames are late; empty if none is known."""
        return self._topics[camera].advice() if camera in self._topics else ""

    def close(self) -> None:
        self._node.destroy_timer(self._timer)
        for stream in self._streams.values():
            stream.stop()
        for reader in self._readers.values():
            reader.close()

    def _open_streams(self, urls: dict[str, str]) -> dict[str, Any]:
        from dmct_ros.sources.live.stream import StreamReader  # FFmpeg takes a while to load

        posted = self._node.create_guard_condition(self._empty_inboxes)

        def post(camera: str, frame: PendingFrame) -> None:
            self._inboxes[camera].append(frame)
            posted.trigger()

        now = partial(arrival_time, self._node)
        streams = {name: StreamReader(url, partial(post, name), now) for name, url in urls.items()}
        for stream in streams.values():  # only once every URL has proved whole
            stream.start()
        return streams

    def _empty_inboxes(self) -> None:
        for camera, inbox in self._inboxes.items():
            while inbox:
                self._survive(self._hand_on, camera, inbox.popleft())

    def _hand_on(self, camera: str, frame: PendingFrame) -> None:
        self._deliver(camera, frame.stamp, frame)

    def _follow(self) -> None:
        for reader in self._topics.values():
            reader.follow()


def arrival_time(node: Node) -> int:
    """Nanoseconds on the node's clock, or on the wall's until there is a /clock."""
    return node.get_clock().now().nanoseconds or time.time_ns()


def colour_topics(node: Node) -> list[str]:
    """One published image topic for each camera that the node has discovered so far."""
    topics = node.get_topic_names_and_types()
    return camera_topics({topic: types for topic, types in topics if node.count_publishers(topic)})
