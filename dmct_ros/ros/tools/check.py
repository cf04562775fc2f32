"""`dmct check --live`: a few seconds of what the cameras send."""

import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import rclpy
from diagnostic_msgs.msg import DiagnosticStatus

from dmct_ros.calibration.check import CLOSE_SPACING_S, Check
from dmct_ros.core.views import Views
from dmct_ros.monitoring.evidence import SetSampler
from dmct_ros.ros.intake.worker import Intake
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.sources.frames import FrameSet

# Frames are kept and examined afterwards, so that the network does not disturb their timing.
MOST_BYTES = 2**30  # of raw frames; larger ones are kept less often
SPIN_S = 0.1


def check_live(site_file: Path, seconds: float, model: Path | None) -> Check:
    sets, sampler = list[FrameSet](), SetSampler(CLOSE_SPACING_S)

    def keep(frames: FrameSet) -> Views:
        if sampler.is_due(frames.stamp, frames.frames):
            sets.append(frames)
            size = sum(f.nbytes for f in frames.frames.values() if isinstance(f, np.ndarray))
            sampler.period = max(sampler.period, seconds * size / MOST_BYTES)
        return Views(frames.stamp, ())

    with ExitStack() as endings:
        node = StageNode("check", Process(endings, {"site": str(site_file)}, patience=seconds))
        intake, end = Intake(node, list(node.topics), keep), time.monotonic() + seconds
        while time.monotonic() < end:
            rclpy.spin_once(node, timeout_sec=SPIN_S)
        statuses = {name: stream.status() for name, stream in intake.streams.items()}
    check = Check(node.site)
    for name, lack in node.live_site.ros_calibration.lacks().items():
        check.note(name, lack)
    for name, status in statuses.items():
        if status.level != DiagnosticStatus.OK:
            check.note(name, status.message)
    check.watch(sets, model)
    return check
