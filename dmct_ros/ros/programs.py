"""The executables: each node alone, or all in one process."""

import sys
from contextlib import ExitStack, suppress
from functools import partial
from importlib import import_module
from threading import Event, Thread
from typing import Any

from dmct_ros.support.exiting import clean_exit, on_stop

SPIN_S = 0.2  # Python handles a signal only between waits
# Imported by name, so that a process loads only its own stage.
NODES = {
    "ground_point": "GroundPointNode",
    "fusion": "FusionNode",
    "glimpse": "GlimpseNode",
    "tracker": "TrackerNode",
    "bayes": "BayesNode",
    "events": "EventsNode",
}
GRAPHS = {
    "dmct": ["ground_point", "fusion", "glimpse", "tracker", "events"],
    "bayes": ["bayes", "events"],
}


def run(names: list[str], arguments: list[str], values: dict[str, Any] | None = None) -> None:
    """Spin these nodes until interrupted."""
    from dmct_ros.ros.session import ros_session

    with suppress(KeyboardInterrupt), ros_session(arguments), ExitStack() as endings:
        from rclpy.executors import SingleThreadedExecutor

        from dmct_ros.ros.nodes.base import Process
        from dmct_ros.ros.nodes.claims import claim

        process = Process(endings, values or {})
        first, *others = [
            getattr(import_module(f"dmct_ros.ros.nodes.{n}"), NODES[n])(process) for n in names
        ]
        claim(first, {work for node in (first, *others) for work in node.work()})
        # An executor's cost for each message grows with all that it serves. Only the first node
        # gets many messages, so it has one to itself.
        busy, quiet, ending = SingleThreadedExecutor(), SingleThreadedExecutor(), Event()
        busy.add_node(first)
        for node in others:
            quiet.add_node(node)

        def spin(executor: SingleThreadedExecutor) -> None:
            while not ending.is_set():
                executor.spin_once(SPIN_S)

        thread = Thread(target=spin, args=[quiet])
        thread.start()
        endings.callback(thread.join)
        endings.callback(ending.set)
        on_stop(ending.set)  # an exception could strike inside rclpy
        first.get_logger().info(f"ready, for the cameras {', '.join(first.site.named)}")
        spin(busy)


def _main(*names: str) -> None:
    with clean_exit(interrupted=0):
        run(list(names), sys.argv)


def simulator() -> None:
    with clean_exit(interrupted=0):
        from dmct_ros.ros.session import ros_session

        with ros_session(sys.argv):
            from dmct_ros.ros.nodes.simulator import run_simulator

            run_simulator()


ground_point = partial(_main, "ground_point")
fusion = partial(_main, "fusion")
glimpse = partial(_main, "glimpse")
tracker = partial(_main, "tracker")
bayes = partial(_main, "bayes")
events = partial(_main, "events")
pipeline = partial(_main, *GRAPHS["dmct"])
