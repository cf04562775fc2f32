"""Calibrating running cameras from the people who walk past them."""

import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import rclpy
from rclpy.node import Node

from dmct_ros.calibration.auto.hints import Hints
from dmct_ros.calibration.auto.observer import LOOK_PERIOD, Observer
from dmct_ros.calibration.auto.result import AutoCalibration
from dmct_ros.calibration.auto.solve import solve
from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.ros.intake.cameras import Cameras, arrival_time, colour_topics
from dmct_ros.ros.intake.live_site import LiveSite
from dmct_ros.ros.nodes.base import NAMESPACE
from dmct_ros.site.feeds import with_feeds
from dmct_ros.site.file import SiteDraft
from dmct_ros.sources.clocks import Clocks
from dmct_ros.sources.live.pending import PendingFrame
from dmct_ros.support.urls import redacted

# All judgements.
DISCOVERY_S = 3.0  # after the last new topic, by when all running drivers have been heard of
STATUS_S, REPEAT_S = 3.0, 30.0  # between two lines of progress; between two that are the same
RETRY_S = 30.0  # of further watching, when there were too few people after all
SPIN_S = 0.1


def calibrate_live(
    feeds: list[str], base: Path | None, model: Model, hints: Hints | None = None
) -> AutoCalibration:
    """Within a ROS session. With neither feeds nor a base, it takes the topics that it finds."""
    node = Node("calibrate", namespace=NAMESPACE)
    try:
        known = SiteDraft.read(base) if base else None
        feeds = feeds or ([] if known else _await_topics(node))
        draft = with_feeds(feeds, base or Path("site.yaml"), known)
        (hints or Hints()).check(draft.content.cameras)
        return _watch(node, draft, model, hints)
    finally:
        node.destroy_node()


def find_topics(node: Node) -> list[str]:
    """The cameras' topics, once no new one has appeared for a while."""
    topics: list[str] = []
    end = time.monotonic() + DISCOVERY_S
    while time.monotonic() < end:
        rclpy.spin_once(node, timeout_sec=SPIN_S)
        if len(found := colour_topics(node)) > len(topics):
            topics, end = found, time.monotonic() + DISCOVERY_S
    return topics


def _await_topics(node: Node) -> list[str]:
    say = _progress(node)
    while not (topics := find_topics(node)):
        say("no image topic is published; start a camera's driver, or give its URL")
    return topics


def _watch(node: Node, draft: SiteDraft, model: Model, hints: Hints | None) -> AutoCalibration:
    announced = LiveSite(node, draft, needs_tf=False).ros_calibration
    observer, say = Observer(announced.entries, model, live=True), _progress(node)
    clocks, periods = Clocks(), dict[str, int]()

    def take(camera: str, stamp: int, frame: PendingFrame) -> None:
        corrected = clocks.correct(camera, stamp, arrival_time(node))
        # The observer would pass over the others too, but only after their pixels were made.
        if corrected is not None and periods.get(camera) != corrected // LOOK_PERIOD:
            periods[camera] = corrected // LOOK_PERIOD
            observer.add(corrected, camera, frame.load())

    for name, entry in draft.content.cameras.items():
        node.get_logger().info(f"calibrating camera '{name}': {entry.topic or redacted(entry.url)}")
    with closing(Cameras(node, draft.content.cameras, take)) as cameras:
        due, wanting = time.monotonic(), bool(announced.lacks())
        while True:
            rclpy.spin_once(node, timeout_sec=SPIN_S)
            if wanting and not announced.lacks():  # CameraInfo and TF have said it all
                site = draft.site(tuple(announced.cameras.values()))
                said = "CameraInfo and TF place every camera."
                return AutoCalibration(site.cameras, site.area, (), (said,))
            if observer.enough() and time.monotonic() >= due:
                try:
                    return solve(observer, hints, draft)
                except DmctError as error:
                    node.get_logger().warning(f"{error}; still watching")
                    due = time.monotonic() + RETRY_S
            silent = (
                f"camera '{n}': {cameras.silence(n)}"
                for n in draft.content.cameras
                if n not in periods
            )
            say("; ".join([observer.status(), *silent]))


def _progress(node: Node) -> Callable[[str], None]:
    """A function that logs what it is given, at a pace that people can read."""
    last, said_at = "", time.monotonic()

    def say(text: str) -> None:
        nonlocal last, said_at
        if time.monotonic() - said_at >= (REPEAT_S if text == last else STATUS_S):
            node.get_logger().info(text)
            last, said_at = text, time.monotonic()

    return say
