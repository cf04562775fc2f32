"""Refusing to do work that another process in the namespace does, which would double its results.

Each process latches a claim. Only a living process can deliver one, so a restart never waits.
"""

import json
import time
from uuid import uuid4

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from dmct_ros.errors import DmctError

TOPIC = "_claims"  # the underscore hides it from `ros2 topic list` and `ros2 bag record --all`
SENIORITY_S = 20.0  # after which a process gives way to nobody, whatever another clock says
MAX_PROCESSES = 300  # in one namespace: a machine for each camera, and the hub


def claim(node: Node, work: set[str]) -> None:
    """If an earlier process has any of this work, spinning the node raises DmctError."""
    ours, started = [time.time(), uuid4().hex], time.monotonic()

    def hear(message: String) -> None:
        theirs, taken = json.loads(message.data)
        if theirs != ours and (shared := sorted(work & set(taken))):
            said = f"another instance in the namespace {node.get_namespace()} makes {shared[0]}"
            if theirs < ours and time.monotonic() - started < SENIORITY_S:
                raise DmctError(f"{said} already; stop it, or give this one another namespace")
            node.get_logger().warning(f"{said} too; the later of the two should stop")

    latched = QoSProfile(depth=MAX_PROCESSES, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.create_subscription(String, TOPIC, hear, latched)
    node.create_publisher(String, TOPIC, latched).publish(
        String(data=json.dumps([ours, sorted(work)]))
    )
