"""The installed package's nodes, as separate processes over DDS."""

import os
import re
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import pytest
from helpers import DMCT, ROOT, dmct, interrupt, listen, wait_until
from nav_msgs.msg import OccupancyGrid
from rig import Rig
from visualization_msgs.msg import Marker, MarkerArray

from dmct_ros.msg import PersonTrackArray
from dmct_ros.nodes.convert import tracks_from
from dmct_ros.sources.opening import open_source
from dmct_ros.tracking.tracks import CSV_HEADER

STAGES = ["ground_point", "fusion", "glimpse", "tracker"]
needs_launch = pytest.mark.skipif(
    not (find_spec("ros2launch") and shutil.which("ros2")), reason="ros2 launch is not installed"
)


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    """A colcon workspace, and the environment that sourcing it gives."""
    folder, ros = tmp_path_factory.mktemp("workspace"), os.environ["AMENT_PREFIX_PATH"]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = os.environ | {"CMAKE_PREFIX_PATH": ros, "PATH": path}
    build = ["colcon", "build", "--paths", ROOT, "--cmake-args", "-GNinja", "-DBUILD_TESTING=OFF"]
    subprocess.run(build, cwd=folder, env=environment, check=True)
    sourced = subprocess.check_output(
        ["bash", "-c", ". install/setup.bash && env -0"], cwd=folder, env=environment, text=True
    )
    return folder / "install" / "dmct_ros", dict(
        line.split("=", 1) for line in sourced.split("\0") if line
    )


def expect_offline_tracks(node, processes, source, tmp_path, rate):
    """Play the source into the running graph. Returns the last occupancy and markers."""
    tracks = listen(node, PersonTrackArray, "/dmct/tracks")
    grids = listen(node, OccupancyGrid, "/dmct/occupancy")
    markers = listen(node, MarkerArray, "/dmct/markers")
    dmct("track", source, "--out", tmp_path / "offline.csv")
    wait_until(
        lambda: node.count_publishers("/dmct/tracks") and node.count_publishers("/dmct/detections"),
        node,
    )
    player = processes.start(*DMCT, "play", source, "--rate", rate)
    length = open_source(source).length()
    wait_until(lambda: player.poll() is not None, node, 200)
    assert player.returncode == 0, player.log()
    wait_until(lambda: min(map(len, (tracks, grids, markers))) == length, node, 20)
    live = CSV_HEADER + "".join(tracks_from(message).csv_rows() for message in tracks)
    assert live == (tmp_path / "offline.csv").read_text()
    assert [grid.header for grid in grids] == [message.header for message in tracks]
    return tracks[-1], grids[-1], markers[-1]


def test_colcon_installs_everything(workspace):
    prefix, environment = workspace
    assert {f"{stage}_node" for stage in STAGES} <= {
        p.name for p in (prefix / "lib" / "dmct_ros").iterdir()
    }
    assert len(list((prefix / "share" / "dmct_ros" / "launch").glob("*.launch.*"))) >= 4
    probe = "from dmct_ros import msg, model; print(msg.__file__, model.Model.open().folder)"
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


@needs_launch
@pytest.mark.parametrize("one_process", ["false", "true"])
def test_ros2_launch_gives_the_offline_tracks(
    workspace, data, node, processes, tmp_path, one_process
):
    source = data / "terrace_dev"
    arguments = (
        f"site:={source / 'site.yaml'}",
        f"one_process:={one_process}",
        f"params:={ROOT / 'config' / 'params.yaml'}",
    )
    launch = processes.start(
        "ros2", "launch", "dmct_ros", "live.launch.xml", *arguments, env=workspace[1]
    )
    count = 1 if one_process == "true" else 5
    wait_until(lambda: launch.log().count("ready") == count)
    expect_offline_tracks(node, processes, source, tmp_path, rate=1.5)
    interrupt(launch)
    assert launch.log().count("finished cleanly") == count


@needs_launch
def test_the_demo_launches(workspace, node, processes):
    launch = processes.start("ros2", "launch", "dmct_ros", "demo.launch.xml", env=workspace[1])
    tracks = listen(node, PersonTrackArray, "/dmct/tracks")
    wait_until(lambda: tracks and len(tracks[-1].tracks) >= 6, node)
    interrupt(launch)


@needs_launch
def test_a_killed_node_is_respawned_and_gives_no_identity_out_again(
    workspace, scene, node, processes
):
    launch = processes.start(
        "ros2",
        "launch",
        "dmct_ros",
        "live.launch.xml",
        f"site:={scene / 'site.yaml'}",
        env=workspace[1],
    )
    rig = Rig(node, scene)
    rig.await_views(4)
    earlier = rig.identities()
    for name in ("ground_point", "tracker"):
        os.kill(
            int(
                re.search(rf"{name}_node-\d+\]: process started with pid \[(\d+)", launch.log())[1]
            ),
            signal.SIGKILL,
        )
    wait_until(lambda: launch.log().count("ready") == 7, node)
    rig.await_views(4)
    assert not earlier & rig.identities()
    interrupt(launch)


@needs_launch
def test_a_launch_with_a_bad_site_fails(workspace, processes):
    launch = processes.start(
        "ros2", "launch", "dmct_ros", "live.launch.xml", "site:=none.yaml", env=workspace[1]
    )
    assert launch.wait(60) == 1
    assert "none.yaml: no such site file" in launch.log()
    assert "Traceback" not in launch.log()
