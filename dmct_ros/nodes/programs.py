"""The executables: each node alone, or all four in one process."""

import sys
from contextlib import ExitStack, suppress
from functools import partial
from importlib import import_module
from typing import Any

from dmct_ros.exiting import clean_exit

# Imported by name, so that a process loads only its own stage.
NODES = {
    "ground_point": "GroundPointNode",
    "fusion": "FusionNode",
    "glimpse": "GlimpseNode",
    "tracker": "TrackerNode",
}


def run(names: list[str], arguments: list[str], values: dict[str, Any] | None = None) -> None:
    """Spin these nodes until interrupted."""
    from dmct_ros.nodes.session import ros_session

    with suppress(KeyboardInterrupt), ros_session(arguments), ExitStack() as endings:
        from rclpy.executors import SingleThreadedExecutor

        from dmct_ros.nodes.base import Process

        process, executor = Process(values or {}), SingleThreadedExecutor()
        for name in names:
            node = getattr(import_module(f"dmct_ros.nodes.{name}"), NODES[name])(process)
            endings.callback(node.stop)
            executor.add_node(node)
        node.get_logger().info(f"ready, for the cameras {', '.join(node.site.named)}")
        while True:
            executor.spin_once(0.2)  # Python handles a signal only between waits


def _main(*names: str) -> None:
    with clean_exit(interrupted=0):
        run(list(names), sys.argv)


def simulator() -> None:
    with clean_exit(interrupted=0):
        from dmct_ros.nodes.session import ros_session

        with ros_session(sys.argv):
            from dmct_ros.nodes.simulator import run_simulator

            run_simulator()


ground_point = partial(_main, "ground_point")
fusion = partial(_main, "fusion")
glimpse = partial(_main, "glimpse")
tracker = partial(_main, "tracker")
pipeline = partial(_main, *NODES)
