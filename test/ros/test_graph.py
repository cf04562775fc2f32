"""The installed package's nodes, as separate processes over DDS."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from helpers import DMCT, ROOT, dmct, interrupt, wait_until
from rig import expect_offline_tracks
from visualization_msgs.msg import Marker

pytestmark = pytest.mark.slow

STAGES = ["ground_point", "fusion", "glimpse", "tracker"]


def test_colcon_installs_everything(workspace):
    prefix, environment = workspace
    assert {f"{stage}_node" for stage in STAGES} <= {
        p.name for p in (prefix / "lib" / "dmct_ros").iterdir()
    }
    assert len(list((prefix / "share" / "dmct_ros" / "launch").glob("*.launch.*"))) >= 4
    probe = (
        "from dmct_ros import msg; from dmct_ros.inference.model import Model; "
        "print(msg.__file__, Model.open().folder)"
    )
    paths = subprocess.check_output(
        [sys.executable, "-c", probe], env=environment, cwd=prefix, text=True
    )
    assert all(Path(path).is_relative_to(prefix) for path in paths.split())


def test_four_processes_give_the_offline_tracks_of_real_footage(
    workspace, data, node, processes, tmp_path
):
    (prefix, environment), source = workspace, data / "terrace_dev"
    arguments = "--ros-args", "-p", f"site:={source / 'site.yaml'}"
    nodes = [
        processes.start(prefix / "lib" / "dmct_ros" / f"{s}_node", *arguments, env=environment)
        for s in STAGES
    ]
    wait_until(lambda: all("ready" in process.log() for process in nodes))
    tracks, grid, markers = expect_offline_tracks(node, processes, source, tmp_path, rate=1.5)
    for process in nodes:
        interrupt(process)

    cells = np.reshape(grid.data, (grid.info.height, grid.info.width))
    origin = grid.info.origin.position
    under = [
        cells[
            int((t.position.y - origin.y) / grid.info.resolution),
            int((t.position.x - origin.x) / grid.info.resolution),
        ]
        for t in tracks.tracks
    ]
    assert np.median(under) > 20 > cells.mean()
    assert len({(marker.ns, marker.id) for marker in markers.markers}) == len(markers.markers)
    shown = [marker for marker in markers.markers if marker.action == Marker.ADD]
    keys = [(marker.ns, marker.id) for marker in shown]
    assert all(marker.color.a > 0 and marker.scale.x > 0 for marker in shown)
    assert {"bodies", "labels", "velocities", "trails", "cameras"} <= {name for name, _ in keys}
    assert [number for name, number in keys if name == "bodies"] == [
        track.id for track in tracks.tracks
    ]


def test_one_process_gives_the_offline_tracks(scene, node, processes, tmp_path):
    graph = processes.start(*DMCT, "up", "--site", scene / "site.yaml")
    expect_offline_tracks(node, processes, scene, tmp_path, rate=1)
    interrupt(graph)


def test_a_wheel_works_outside_the_checkout(tmp_path):
    litter = shutil.ignore_patterns(".*", "build", "install", "log", "*.egg-info")
    source, target = shutil.copytree(ROOT, tmp_path / "source", ignore=litter), tmp_path / "target"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", target]
    subprocess.run([*pip, source], check=True)
    shutil.rmtree(source)
    environment = os.environ | {"PYTHONPATH": str(target), "XDG_CACHE_HOME": str(tmp_path)}
    assert "mota=" in dmct("demo", "--seconds", 2, cwd=tmp_path, env=environment).stdout
    probe = [sys.executable, "-c", "from dmct_ros.support.resources import SHARE; print(SHARE)"]
    assert str(target) in subprocess.check_output(probe, cwd=tmp_path, env=environment, text=True)
