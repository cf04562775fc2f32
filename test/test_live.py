"""One running graph, and what cameras and users do to it."""

from importlib.util import find_spec
from itertools import count

import pytest
import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from helpers import DMCT, interrupt, listen, refusal, wait_until
from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.parameter import Parameter
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CompressedImage, Image
from std_srvs.srv import Trigger

from dmct_ros.msg import PersonTrackArray, ViewHeatmapArray
from dmct_ros.nodes.convert import header, image_message
from dmct_ros.settings import TrackerSettings
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.opening import open_source


class Rig:
    """The scene's cameras, stuck on one frame: a compressed one, a best-effort one and two plain."""

    def __init__(self, node, scene):
        self.node, source = node, open_source(scene)
        self.messages, self.outlets, self._stamps = {}, {}, count(10**10, 10**8)
        for name, frame in next(source.sets()).frames.items():
            compressed = name == "east"
            self.messages[name] = (
                CompressedImage(format="jpeg", data=frame.data.tobytes())
                if compressed
                else image_message(pixels(frame))
            )
            quality = qos_profile_sensor_data if name == "north" else 5
            self.outlets[name] = node.create_publisher(
                type(self.messages[name]), source.site.named[name].topic, quality
            )
        self.tracks = listen(node, PersonTrackArray, "/dmct/tracks")
        self.heatmaps = listen(node, ViewHeatmapArray, "/dmct/heatmaps")
        self.reports = listen(node, DiagnosticArray, "/diagnostics")
        self.timer = node.create_timer(0.1, self.send)

    def send(self):
        stamp = next(self._stamps)
        for name, message in self.messages.items():
            message.header = header(stamp, name)
            self.outlets[name].publish(message)

    def await_views(self, cameras):
        self.heatmaps.clear()
        wait_until(lambda: sum(len(m.views) == cameras for m in self.heatmaps) >= 5, self.node)
        self.tracks.clear()
        wait_until(lambda: self.tracks and len(self.tracks[-1].tracks) >= 2, self.node)

    def await_status(self, name, level, words):
        def said():
            latest = [
                s for report in self.reports[-1:] for s in report.status if s.name.endswith(name)
            ]
            return any(s.level == level and words in s.message for s in latest)

        wait_until(said, self.node)


def call(node, kind, name, **fields):
    client = node.create_client(kind, name)
    assert client.wait_for_service(60)
    future = client.call_async(kind.Request(**fields))
    rclpy.spin_until_future_complete(node, future, timeout_sec=60)
    return future.result()


@pytest.fixture
def rig(scene, node, processes):
    graph, rig = processes.start(*DMCT, "up", "--site", scene / "site.yaml"), Rig(node, scene)
    rig.await_views(4)
    yield rig
    interrupt(graph)


def test_tracking_goes_on_through_bad_frames_and_a_dead_camera(rig):
    good = dict(rig.messages)
    rig.messages["east"] = CompressedImage(format="jpeg", data=b"junk")
    rig.messages["south"] = Image(height=360, width=640, step=1920, encoding="bgr8", data=b"short")
    rig.await_views(2)
    rig.await_status("east", DiagnosticStatus.WARN, "/east/image_raw: is not a whole JPEG")
    rig.await_status("south", DiagnosticStatus.WARN, "cannot read a 640x360 bgr8 frame")

    rig.messages = {name: message for name, message in good.items() if name != "ceiling"}
    rig.await_views(3)
    rig.await_status("ceiling", DiagnosticStatus.ERROR, "no frames")
    rig.messages = good
    rig.await_views(4)
    rig.await_status("ceiling", DiagnosticStatus.OK, "ok")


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

    earlier = {track.id for track in rig.tracks[-1].tracks}
    assert change("birth_threshold", 1)
    assert call(node, Trigger, "/dmct/tracker/reset").success
    wait_until(lambda: not rig.tracks[-1].tracks, node)
    assert change("birth_threshold", 0.6)
    rig.await_views(4)
    assert not earlier & {track.id for track in rig.tracks[-1].tracks}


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
