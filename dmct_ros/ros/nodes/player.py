"""Publishing a recording on its cameras' topics."""

import time
from collections.abc import Iterable, Iterator

from rclpy.duration import Duration
from rclpy.node import Node
from rclpy.publisher import Publisher
from sensor_msgs.msg import Image

from dmct_ros.core.time import SECOND
from dmct_ros.ros.conversions.records import header, image_message
from dmct_ros.ros.nodes.base import NAMESPACE, declared_site
from dmct_ros.site.file import load_site
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Frame, pixels


class Player(Node):
    def __init__(self, site: Site | None = None) -> None:
        """Without a site, it takes one from its parameter."""
        super().__init__("player", namespace=NAMESPACE)
        self.site = site = site or load_site(declared_site(self).path)
        self.outlets: dict[str, Publisher] = {
            camera.name: self.create_publisher(Image, camera.topic, 5) for camera in site.cameras
        }

    def await_listeners(self, seconds: float) -> bool:
        """Until every camera is heard, or shortly after the first is. False if none is."""
        end = time.monotonic() + seconds
        while not all(heard := self._heard()) and time.monotonic() < end:
            end = min(end, time.monotonic() + 2) if any(heard) else end
            time.sleep(0.02)
        if any(heard):
            time.sleep(0.3)  # our side of a match comes first
        return any(heard)

    def _heard(self) -> list[int]:
        return [outlet.get_subscription_count() for outlet in self.outlets.values()]

    def send(self, stamp: int, camera: str, frame: Frame) -> None:
        message = image_message(pixels(frame))
        message.header = header(stamp, camera)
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
        if offset is None or time.monotonic() - (due + offset) > 0.1:
            offset = time.monotonic() - due
        time.sleep(max(due + offset - time.monotonic(), 0))
        yield item
