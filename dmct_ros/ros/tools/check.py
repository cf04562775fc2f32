"""`dmct check --live`: a few seconds of what the cameras send."""

import time
from contextlib import ExitStack
from pathlib import Path

import rclpy
from diagnostic_msgs.msg import DiagnosticStatus

from dmct_ros.calibration.check import Check
from dmct_ros.ros.intake.worker import Intake
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.sources.frames import FrameSet

MOST_SETS = 40


def check_live(site_file: Path, seconds: float, model: Path | None) -> Check:
    sets: list[FrameSet] = []

    def keep(frames: FrameSet) -> dict[str, str]:
        if not sets or abs(frames.stamp - sets[-1].stamp) > 1e9 * seconds / MOST_SETS:
            sets.append(frames)
        return {}

    with ExitStack() as endings:
        node = StageNode("check", Process(endings, {"site": str(site_file)}, patience=seconds))
        intake, end = Intake(node, list(node.topics), keep), time.monotonic() + seconds
        while time.monotonic() < end:
            rclpy.spin_once(node, timeout_sec=0.1)
    check = Check(node.site)
    for name, lack in node.live_site.ros_calibration.lacks().items():
        check.note(name, lack)
    for name, stream in intake.streams.items():
        if stream.status().level != DiagnosticStatus.OK:
            check.note(name, stream.status().message)
    check.watch(sets, model)
    return check
