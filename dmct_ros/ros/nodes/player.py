"""Publishing a recording on its cameras' topics."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rclpy.duration import Duration
from rclpy.node import Node
from rclpy.publisher import Publisher
from sensor_msgs.msg import Image

from dmct_ros.core.time import SECOND
from dmct_ros.ros.conversions.records import header, image_message
from dmct_ros.ros.nodes.base import NAMESPACE, declared_site
from dmct_ros.site.file import load_site
from dmct_ros.site.schema import default_topic
from dmct_ros.site.site import Site
from dmct_ros.sources.alignment import stated_offsets
from dmct_ros.sources.frames import Frame, pixels

# All judgements.
QUEUE_DEPTH = 5  # frames
STRAGGLERS_S = 2.0  # for the other cameras to be heard, once one is
MATCHING_S = 0.3  # by which our side of a match comes before the subscriber's
POLL_S = 0.02
MAX_CATCH_UP_S = 0.1


class Player(Node):
    def __init__(self, site: Site | None = None) -> None:
        """Without a site, it takes one from its parameter. `self.site` has a topic for each url."""
        super().__init__("player", namespace=NAMESPACE)
        site = site or load_site(declared_site(self).path)
        cameras = [replace(c, topic=c.topic or default_topic(c.name), url="") for c in site.cameras]
        self.site = replace(site, cameras=tuple(cameras))
        self._offsets = stated_offsets(site.named)
        self.outlets: dict[str, Publisher] = {
            c.name: self.create_publisher(Image, c.topic, QUEUE_DEPTH) for c in cameras
        }

    def await_listeners(self, seconds: float) -> bool:
        """Until every camera is heard, or shortly after the first is. False if none is."""
        end = time.monotonic() + seconds
        while not all(heard := self._heard()) and time.monotonic() < end:
            end = min(end, time.monotonic() + STRAGGLERS_S) if any(heard) else end
            time.sleep(POLL_S)
        if any(heard):
            time.sleep(MATCHING_S)
        return any(heard)

    def _heard(self) -> list[int]:
        return [outlet.get_subscription_count() for outlet in self.outlets.values()]

    def send(self, stamp: int, camera: str, frame: Frame) -> None:
        """`stamp` is on the common clock. It goes out on the camera's own, as from its driver."""
        message = image_message(pixels(frame))
        message.header = header(stamp - self._offsets.get(camera, 0), camera)
        self.outlets[camera].publish(message)

    def finish(self) -> None:
        """Wait until the last frames have arrived."""
        for outlet in self.outlets.values():
            outlet.wait_for_all_acked(Duration(seconds=1))


def paced(items: Iterable[tuple], rate: float) -> Iterator[tuple]:
    """Yield each item when the stamp that it starts with is due. A delay is not made up for."""
    offset = None
    for item in items:
        due = item[0] / SECOND / rate
        if offset is None or time.monotonic() - (due + offset) > MAX_CATCH_UP_S:
            offset = time.monotonic() - due
        time.sleep(max(due + offset - time.monotonic(), 0))
        yield item
