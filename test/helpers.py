import os
import signal
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import numpy as np
import shapely

from dmct_ros.cli.main import main
from dmct_ros.core.views import Bodies, Views
from dmct_ros.evaluation.instants import floor_instants
from dmct_ros.evaluation.metrics import score
from dmct_ros.perception.groundpoint.heatmap import view_of
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site
from dmct_ros.sources.recorded.opening import open_source
from dmct_ros.support.tables import read_table

ROOT = Path(__file__).parent.parent
DATA = Path(os.environ.get("DMCT_DATA", ROOT.parent / "shared" / "data"))
PATIENCE = float(os.environ.get("DMCT_TEST_PATIENCE", 90))  # seconds, before a wait is a failure
DMCT = [sys.executable, "-m", "dmct_ros"]
ROS_COMMANDS = {"up", "play", "demo", "bench", "--live"}


def run(*arguments, **options):
    """In this process, unless the command starts ROS or `options` ask for a child."""
    words = list(map(str, arguments))
    if options or ROS_COMMANDS & {*words[:1], *(word for word in words if word == "--live")}:
        return subprocess.run(
            [*DMCT, *words], capture_output=True, text=True, timeout=600, **options
        )
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        try:
            main(words)
        except SystemExit as end:
            status = end.code or 0
    return subprocess.CompletedProcess(words, status, out.getvalue(), err.getvalue())


def dmct(*arguments, **options):
    result = run(*arguments, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def refusal(*arguments, **options):
    """The one line with which a command fails."""
    result = run(*arguments, **options)
    assert result.returncode == 1, result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr


def scored(scene, tracks, since=0):
    source = open_source(scene)
    return score(floor_instants(source.truth(), read_table(tracks), source.site, since))


def corner_site(cameras=4):
    """An 8 m square with cameras at head height in its corners."""
    corners = [(-1, -1), (9, -1), (9, 9), (-1, 9)][:cameras]
    aimed = (
        Camera.aimed(f"c{i}", (640, 480), 500, (*c, 2.1), (4, 4, 0.8))
        for i, c in enumerate(corners)
    )
    return Site(tuple(aimed), shapely.box(0, 0, 8, 8))


def bodies_at(camera, points, height=1.7, error=0.04, score=0.7):
    points = np.reshape(points, (-1, 2)).astype(float)
    sizes = camera.person_size(points)
    ends = camera.project(raised(points, 0)), camera.project(raised(points, height))
    return Bodies(*ends, sizes, sizes[:, None] * [0.02, error], np.full(len(points), score))


def perfect_views(site, points, stamp=0, **looks):
    views = []
    for view_crop in plan_crops(site, Settings()).values():
        sightings = place_bodies(bodies_at(view_crop.scaled, points, **looks), view_crop.scaled)
        views.append(view_of(view_crop, sightings, np.full((8, 8, 3), 99, np.uint8)))
    return Views(stamp, tuple(views))


class Processes:
    """Child processes that are sure to end with the test."""

    def __init__(self, folder):
        self.folder, self.started = folder, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.started:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    def start(self, *command, env=None, **options):
        options["env"] = (env or os.environ) | {"ROS_HOME": os.environ["ROS_HOME"]}
        log = self.folder / f"process{len(self.started)}.log"
        with log.open("w") as out:
            process = subprocess.Popen(
                list(map(str, command)), stdout=out, stderr=out, start_new_session=True, **options
            )
        process.log = log.read_text
        self.started.append(process)
        return process


def interrupt(process):
    """Press Ctrl-C, and expect a clean end."""
    os.killpg(process.pid, signal.SIGINT)
    assert process.wait(60) == 0, process.log()
    assert "Traceback" not in process.log(), process.log()


def wait_until(condition, node=None, seconds=PATIENCE):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "timed out"
        if node:
            import rclpy

            rclpy.spin_once(node, timeout_sec=0.05)
        else:
            time.sleep(0.05)


def listen(node, kind, topic):
    messages = []
    node.create_subscription(kind, topic, messages.append, 500)
    return messages
