"""One running graph, and what users do to it."""

import shutil
from importlib.util import find_spec

import cv2
import pytest
import rclpy
from diagnostic_msgs.msg import DiagnosticStatus
from helpers import DMCT, dmct, interrupt, listen, refusal, wait_until
from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.parameter import Parameter
from rig import Rig, expect_rows
from sensor_msgs.msg import Image
from std_srvs.srv import Trigger

from dmct_ros.msg import PersonTrackArray
from dmct_ros.settings import TrackerSettings

pytestmark = pytest.mark.slow


def call(node, kind, name, **fields):
    client = node.create_client(kind, name)
    assert client.wait_for_service(60)
    future = client.call_async(kind.Request(**fields))
    rclpy.spin_until_future_complete(node, future, timeout_sec=60)
    return future.result()


def test_overload_drops_old_sets_and_says_so(rig):
    rig.timer.timer_period_ns = 2_000_000
    rig.await_status("pipeline", DiagnosticStatus.WARN, "overloaded")
    rig.timer.timer_period_ns = 200_000_000
    rig.await_status("pipeline", DiagnosticStatus.OK, "ok")


def test_parameters_are_described_checked_and_take_effect(rig, node):
    def change(name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return (
            call(node, SetParameters, "/dmct/tracker/set_parameters", parameters=parameters)
            .results[0]
            .successful
        )

    names = list(TrackerSettings.model_fields)
    described = call(
        node, DescribeParameters, "/dmct/tracker/describe_parameters", names=names
    ).descriptors
    assert [d.name for d in described if d.description and d.additional_constraints] == names
    assert not any(
        change(*bad)
        for bad in [
            ("max_speed", 99.0),
            ("max_speed", 99),
            ("max_speed", "fast"),
            ("solver", "magic"),
        ]
    )

    earlier = rig.identities()
    assert change("birth_threshold", 1)
    assert call(node, Trigger, "/dmct/tracker/reset").success
    wait_until(lambda: not rig.tracks[-1].tracks, node)
    assert change("birth_threshold", 0.75)
    rig.await_views(4)
    assert not earlier & rig.identities()


@pytest.mark.parametrize(
    ("name", "value"), [("max_speed", "99.0"), ("person_pixels", "big"), ("device", "tpu")]
)
def test_a_bad_parameter_gets_one_line(scene, name, value):
    assert name in refusal(
        "up", "--site", scene / "site.yaml", "--ros-args", "-p", f"{name}:={value}"
    )


@pytest.mark.skipif(not find_spec("message_filters"), reason="message_filters is not installed")
@pytest.mark.parametrize("kind", ["approximate", "exact"])
def test_the_stock_synchronisers_are_a_parameter_away(scene, node, processes, kind):
    graph = processes.start(
        *DMCT, "up", "--site", scene / "site.yaml", "--ros-args", "-p", f"synchroniser:={kind}"
    )
    rig = Rig(node, scene)
    rig.await_views(4)
    assert {len(message.views) for message in rig.heatmaps} == {4}
    interrupt(graph)


def test_the_bayesian_node_gives_the_offline_tracks_and_its_segmentation(
    scene, node, processes, tmp_path
):
    scene = shutil.copytree(scene, tmp_path / "scene")
    for path in map(str, (scene / "north").iterdir()):  # or offline would decode them smaller
        cv2.imwrite(path, cv2.pyrDown(cv2.imread(path)))
    options = "--site", scene / "site.yaml", "--method", "bayes", "--set", "camera=north"
    graph = processes.start(*DMCT, "up", *options)
    tracks = listen(node, PersonTrackArray, "/dmct/tracks")
    pictures = listen(node, Image, "/dmct/segmentation")
    dmct("track", scene, *options, "--out", tmp_path / "t.csv")
    wait_until(lambda: "ready" in graph.log(), node)
    processes.start(*DMCT, "play", scene, "--rate", 2)
    wait_until(lambda: len(tracks) == len(pictures) == 32, node)
    expect_rows(tracks, tmp_path / "t.csv")
    assert any(pictures[-1].data)
    interrupt(graph)
