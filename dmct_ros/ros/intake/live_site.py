"""The site of a running node, completed from CameraInfo and TF where its file leaves things out."""

import time
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo

from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.ros_calibration import RosCalibration
from dmct_ros.site.site import Site

# All judgements.
GRACE_S = 1.0  # that the other cameras get, once one is known
QUIET_S = 3.0  # before waiting is news
REPEAT_S = 10.0  # between two lines that say the same
SPIN_S = 0.1
TF_DEPTH = 100  # messages, as tf2's own listener keeps


class LiveSite:
    """With an area in the file, tracking starts with the known cameras, and others join."""

    def __init__(self, node: Node, draft: SiteDraft, needs_tf: bool = True) -> None:
        self.draft, self.ros_calibration = draft, RosCalibration(draft)
        self.followers: list[Callable[[Site], None]] = []
        self._node, self._known = node, len(self.ros_calibration.cameras)
        self._subscriptions = [
            node.create_subscription(
                CameraInfo,
                topic,
                self._taking(partial(self.ros_calibration.add_info, name)),
                qos_profile_sensor_data,
            )
            for name, topic in self.ros_calibration.wanted_info().items()
        ]
        if self.ros_calibration.wants_transforms() and (needs_tf or find_spec("tf2_msgs")):
            try:
                from tf2_msgs.msg import TFMessage
            except ImportError as error:
                raise DmctError(
                    f"{draft.path}: poses from TF need tf2_msgs, which this ROS lacks; "
                    "put the poses in the file"
                ) from error
            latched = QoSProfile(depth=TF_DEPTH, durability=DurabilityPolicy.TRANSIENT_LOCAL)
            take = self._taking(self.ros_calibration.add_transforms)
            self._subscriptions += [
                node.create_subscription(TFMessage, topic, take, quality)
                for topic, quality in (("/tf_static", latched), ("/tf", TF_DEPTH))
            ]

    def wait(self, seconds: float = float("inf")) -> None:
        """Call this before the node joins an executor."""
        executor, end = SingleThreadedExecutor(), time.monotonic() + seconds
        executor.add_node(self._node)
        began = time.monotonic()
        while (lacks := self.ros_calibration.lacks()) and time.monotonic() < end:
            if self.ros_calibration.cameras and self.draft.content.area:
                end = min(end, time.monotonic() + GRACE_S)
            executor.spin_once(SPIN_S)
            if time.monotonic() - began > QUIET_S:
                waiting = "; ".join(f"camera '{name}': {lack}" for name, lack in lacks.items())
                self._node.get_logger().warning(
                    f"waiting. {waiting}", throttle_duration_sec=REPEAT_S
                )
        executor.remove_node(self._node)
        if not self.ros_calibration.cameras:
            raise DmctError(
                f"{self.draft.path}: camera '{min(lacks)}': {lacks[min(lacks)]}; start its driver"
            )

    def site(self) -> Site:
        return self.draft.site(tuple(self.ros_calibration.cameras.values()))

    def _taking(self, add: Callable[[Any], None]) -> Callable[[Any], None]:
        def take(message: Any) -> None:
            try:
                add(message)
                if len(self.ros_calibration.cameras) > self._known:
                    self._joined()
            except DmctError as error:
                self._node.get_logger().error(str(error), throttle_duration_sec=REPEAT_S)

        return take

    def _joined(self) -> None:
        self._known = len(self.ros_calibration.cameras)
        while self._subscriptions and not self.ros_calibration.lacks():
            self._node.destroy_subscription(self._subscriptions.pop())
        for follower in self.followers:
            follower(self.site())
