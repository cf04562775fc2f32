"""The launch files, through upstream's own `ros2 launch`."""

import os
import re
import shutil
import signal
from importlib.util import find_spec
from pathlib import Path

import pytest
from helpers import ROOT, interrupt, listen, wait_until
from rig import Rig, expect_offline_tracks

from dmct_ros.msg import PersonTrackArray

needs_launch = pytest.mark.skipif(
    not (find_spec("ros2launch") and shutil.which("ros2")), reason="ros2 launch is not installed"
)
pytestmark = [needs_launch, pytest.mark.slow]


@pytest.fixture
def launch(workspace, processes, tmp_path):
    """Programs in tmp_path/bin, and packages in tmp_path, come before the installed ones."""

    def start(file, **arguments):
        environment = workspace[1] | {
            "PATH": f"{tmp_path / 'bin'}:{workspace[1]['PATH']}",
            "AMENT_PREFIX_PATH": f"{tmp_path}:{workspace[1]['AMENT_PREFIX_PATH']}",
            "PYTHONWARNINGS": "ignore:Failed to load the launch extension",  # on ROS from PyPI
        }
        command = shutil.which("ros2"), "launch", "dmct_ros", f"{file}.launch.xml"
        given = (f"{key}:={value}" for key, value in arguments.items())
        return processes.start(*command, *given, env=environment)

    return start


def stand_in(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


@pytest.mark.parametrize(("one_process", "count"), [("false", 5), ("true", 1)])
def test_live_gives_the_offline_tracks(launch, data, node, processes, tmp_path, one_process, count):
    source, params = data / "terrace_dev", ROOT / "config" / "params.yaml"
    graph = launch("live", site=source / "site.yaml", one_process=one_process, params=params)
    wait_until(lambda: graph.log().count("ready") == count)
    expect_offline_tracks(node, processes, source, tmp_path, rate=1.5)
    interrupt(graph)
    assert graph.log().count("finished cleanly") == count


def test_the_demo_tracks_its_people(launch, node):
    graph, tracks = launch("demo"), listen(node, PersonTrackArray, "/dmct/tracks")
    wait_until(lambda: tracks and len(tracks[-1].tracks) >= 6, node)
    interrupt(graph)


def test_a_killed_node_is_respawned_and_gives_no_identity_out_again(launch, scene, node):
    graph, rig = launch("live", site=scene / "site.yaml"), Rig(node, scene)
    rig.await_views(4)
    earlier = rig.identities()
    for name in ("ground_point", "tracker"):
        started = re.search(rf"{name}_node-\d+\]: process started with pid \[(\d+)", graph.log())
        os.kill(int(started[1]), signal.SIGKILL)
    wait_until(lambda: graph.log().count("ready") == 7, node)
    rig.await_views(4)
    assert not earlier & rig.identities()
    interrupt(graph)


def test_a_bad_site_ends_the_launch(launch):
    graph = launch("live", site="none.yaml")
    assert graph.wait(60) == 1
    assert "none.yaml: no such site file" in graph.log()
    assert "Traceback" not in graph.log()


def test_bayes_publishes_tracks(launch, scene, node):
    graph, rig = launch("bayes", site=scene / "site.yaml"), Rig(node, scene)
    wait_until(lambda: rig.tracks, node)
    assert not rig.heatmaps
    interrupt(graph)


def test_a_hub_joins_the_cameras_of_two_launches(launch, scene, node):
    site, rig = scene / "site.yaml", Rig(node, scene)
    graphs = [
        launch("live", site=site, cameras_here="false"),
        launch("cameras", site=site, name="left", cameras="south,east"),
        launch("cameras", site=site, name="right", cameras="north,ceiling"),
    ]
    rig.await_views(4)
    for graph in graphs:
        interrupt(graph)


def test_each_kinect_with_a_serial_gets_a_bridge(launch, tmp_path):
    stand_in(tmp_path / "share/ament_index/resource_index/packages/kinect2_bridge", "")
    script = f'while [ "$1" ]; do [ "$1" = --params-file ] && cat "$2"; shift; done >> {tmp_path}/p'
    stand_in(tmp_path / "lib/kinect2_bridge/kinect2_bridge_node", script)
    graph = launch(
        "kinect2", kinect1="012345643547", kinect3="501234543142", fps=10, one_process="true"
    )
    wait_until(lambda: "waiting" in graph.log())
    interrupt(graph)
    given = (tmp_path / "p").read_text()
    assert set(re.findall(r"sensor: (\S+)", given)) == {"'012345643547'", "'501234543142'"}
    assert set(re.findall(r"base_name: (\S+)", given)) == {"kinect1", "kinect3"}
    assert "fps_limit: 10.0" in given


@pytest.mark.parametrize("images", ["false", "true"])
def test_record_stores_images_only_if_asked(launch, scene, tmp_path, images):
    stand_in(tmp_path / "bin/ros2", f'printf "%s\\n" "$@" > {tmp_path}/said')
    assert launch("record", site=scene / "site.yaml", bag="my bag", images=images).wait(60) == 0
    *command, pattern = (tmp_path / "said").read_text().splitlines()
    assert command == ["bag", "record", "--output", "my bag", "--regex"]
    topics = [
        "/dmct/tracks",
        "/dmct/track_states",
        "/dmct/heatmaps",
        "/east/image_raw",
        "/east/camera_info",
    ]
    wanted = [True, True, False, images == "true", images == "true"]
    assert [bool(re.search(pattern, topic)) for topic in topics] == wanted


def test_replay_plays_only_the_inputs_with_its_clock_and_our_profile(launch, scene, node, tmp_path):
    said = '"$@" "$FASTRTPS_DEFAULT_PROFILES_FILE" "$FASTDDS_DEFAULT_PROFILES_FILE"'
    stand_in(tmp_path / "bin/ros2", f'printf "%s\\n" {said} > {tmp_path}/said')
    graph = launch("replay", site=scene / "site.yaml", bag="my bag", one_process="true")
    wait_until(lambda: node.count_subscribers("/clock") == 5 and "ready" in graph.log(), node)
    *command, jazzys, kilteds = (tmp_path / "said").read_text().splitlines()
    assert command[:4] == ["bag", "play", "my bag", "--clock"]
    cameras = ("south", "east", "north", "ceiling")
    inputs = {f"/{name}/{topic}" for name in cameras for topic in ("image_raw", "camera_info")}
    assert set(command[command.index("--topics") + 1 :]) == inputs | {"/tf", "/tf_static"}
    assert all("segment_size" in Path(profile).read_text() for profile in (jazzys, kilteds))
    interrupt(graph)
