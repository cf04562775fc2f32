"""Faults of cameras, clocks and processes, staged on the live graph."""

import json
import signal
import time
from collections import deque
from copy import copy
from dataclasses import replace
from importlib.util import find_spec
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import rclpy
import shapely
from bags import bare_site
from diagnostic_msgs.msg import DiagnosticStatus
from helpers import DMCT, Processes, interrupt, listen, wait_until
from rclpy.qos import DurabilityPolicy, QoSProfile
from rig import Rig
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from dmct_ros.calibration.poses import nudged
from dmct_ros.msg import SiteCounts, TrackEvent
from dmct_ros.ros.conversions.records import header, image_message
from dmct_ros.ros.session import ros_session
from dmct_ros.site.file import save_site
from dmct_ros.sources.messages import stamp_of

pytestmark = pytest.mark.slow
OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR


class TestOneGraph:
    """These leave the graph fit for the next, so they share it."""

    @pytest.fixture(scope="class")
    def shared_rig(self, scene, tmp_path_factory):
        folder = tmp_path_factory.mktemp("graph")
        with pytest.MonkeyPatch.context() as patch, Processes(folder) as started, ros_session([]):
            patch.setenv("ROS_HOME", str(folder))
            graph = started.start(*DMCT, "up", "--site", scene / "site.yaml")
            rig = Rig(rclpy.create_node("probe"), scene)
            yield rig
            interrupt(graph)
            rig.node.destroy_node()

    @pytest.fixture
    def rig(self, shared_rig):
        messages, stamps = dict(shared_rig.messages), shared_rig.stamp_of
        shared_rig.await_views(4)
        shared_rig.tracks.clear()
        yield shared_rig
        shared_rig.messages, shared_rig.stamp_of = messages, stamps

    def test_tracking_goes_on_through_bad_frames_and_a_dead_camera(self, rig):
        good = dict(rig.messages)
        rig.messages["east"] = CompressedImage(format="jpeg", data=b"junk")
        rig.messages["south"] = Image(
            height=360, width=640, step=1920, encoding="bgr8", data=b"short"
        )
        rig.await_views(2)
        rig.await_status("camera east", WARN, "/east/image_raw: is not a whole JPEG")
        status = rig.await_status("camera south", WARN, "cannot read a 640x360 bgr8 frame")
        assert {value.key for value in status.values} == {"rate", "delay", "drops"}

        rig.messages = good | {"south": image_message(np.zeros((480, 640, 3), np.uint8))}
        rig.await_status("camera south", WARN, "as wide as high")
        rig.messages["south"] = image_message(cv2.resize(rig.images["south"], (1280, 720)))
        del rig.messages["ceiling"]
        rig.await_views(3)
        rig.await_status("camera ceiling", ERROR, "no frames")
        rig.messages = good
        rig.await_views(4)
        rig.await_status("camera ceiling", OK, "ok")
        assert np.diff([stamp_of(tracks) for tracks in rig.tracks]).max() < 1e9

    def test_late_frames_are_waited_for_and_the_cost_is_named(self, rig):
        held, outlet = deque(), rig.outlets["south"]

        def publish_late(message):
            held.append(copy(message))
            if len(held) > 10:
                outlet.publish(held.popleft())

        rig.outlets["south"] = SimpleNamespace(publish=publish_late)
        status = rig.await_status(
            "camera south", WARN, "after the others', which delays all tracks"
        )
        assert "corrected" not in status.message
        rig.await_views(4)
        assert stamp_of(rig.heatmaps[-1]) < stamp_of(held[0])
        rig.outlets["south"] = outlet
        rig.await_status("camera south", OK, "ok")
        rig.await_views(4)
        assert np.diff([stamp_of(tracks) for tracks in rig.tracks]).min() > 0

    def test_check_names_a_silent_topic_and_a_wrong_clock(self, rig, scene, processes):
        del rig.messages["ceiling"]
        rig.stamp_of = lambda name, now: now - 37 * 10**9 * (name == "east")
        check = processes.start(
            *DMCT, "check", "--live", "--site", scene / "site.yaml", "--seconds", 4
        )
        wait_until(lambda: check.poll() is not None, rig.node)
        assert check.returncode == 1
        assert "camera 'ceiling': /ceiling/image_raw has a publisher but no frames" in check.log()
        assert "camera 'east': its clock is 37.0 s behind" in check.log()
        assert "camera 'south': ok" in check.log()

    def test_tracking_goes_on_through_wrong_clocks(self, rig):
        for offset, words in [
            (0.5, "0.5 s ahead"),
            (-37, "37.0 s behind"),
            (3600, "3600.0 s ahead"),
        ]:
            rig.stamp_of = lambda name, now, offset=offset: (
                now + round(offset * 1e9) * (name == "south")
            )
            rig.await_status("camera south", WARN, words)
            rig.await_views(4)
        stuck = time.time_ns()
        for stamp, words, views in [(0, "stamps are zero", 4), (stuck, "frozen", 3)]:
            rig.stamp_of = lambda name, now, stamp=stamp: stamp if name == "south" else now
            rig.await_status("camera south", WARN, words)
            rig.await_views(views)
        steps = np.diff([stamp_of(tracks) for tracks in rig.tracks])
        assert 0 < steps.min() <= steps.max() < 1e9

        earlier = rig.identities()
        rig.stamp_of = lambda name, now: now - 100 * 10**9
        wait_until(lambda: stamp_of(rig.tracks[-1]) < stuck - 50e9, rig.node)
        rig.await_views(4)
        assert not earlier & rig.identities()


def test_a_replay_on_simulated_time_may_pause_and_loop(scene, node, processes):
    graph = processes.start(
        *DMCT, "up", "--site", scene / "site.yaml", "--ros-args", "-p", "use_sim_time:=true"
    )
    rig, clock, stamps = Rig(node, scene), node.create_publisher(Clock, "/clock", 1), []

    def replayed(name, _):
        if name == "south":
            stamps.append(10**10 + len(stamps) % 30 * 10**8)
            clock.publish(Clock(clock=header(stamps[-1], "").stamp))
        return stamps[-1]

    rig.stamp_of = replayed
    rig.await_views(4)
    rig.timer.cancel()
    rig.await_status("pipeline", ERROR, "no frame sets")
    rig.timer.reset()
    rig.tracks.clear()
    wait_until(lambda: (np.diff([stamp_of(tracks) for tracks in rig.tracks]) < 0).any(), node)
    rig.await_views(4)
    interrupt(graph)


def test_a_killed_graph_never_gives_an_identity_out_again(scene, node, processes):
    rig, identities = Rig(node, scene), []
    for _ in range(2):
        graph = processes.start(*DMCT, "up", "--site", scene / "site.yaml")
        wait_until(lambda graph=graph: "ready" in graph.log(), node)
        rig.await_views(4)
        identities.append(rig.identities())
        graph.send_signal(signal.SIGKILL)
    assert not identities[0] & identities[1]


def test_a_moved_camera_is_named_and_events_are_counted(scene, node, processes, tmp_path):
    rig = Rig(node, scene)
    events = listen(node, TrackEvent, "/dmct/events")
    counts = listen(node, SiteCounts, "/dmct/counts")
    moved = nudged(rig.site.cameras[0], np.array([0, 0, 0, 0, 0, 0.15]))
    site = replace(
        rig.site, cameras=(moved, *rig.site.cameras[1:]), zones={"all": shapely.box(-1, -1, 9, 7)}
    )
    save_site(site, tmp_path / "site.yaml")
    graph = processes.start(*DMCT, "up", "--site", tmp_path / "site.yaml")
    rig.timer.cancel()  # or people could enter before we hear the events
    wait_until(lambda: node.count_publishers("/dmct/events") and rig.reports, node)
    rig.timer.reset()
    rig.await_views(4)
    wait_until(lambda: counts and counts[-1].zones[0].inside == len(rig.identities()) >= 2, node)
    entry = TrackEvent.ENTER_ZONE, "all"
    wait_until(
        lambda: rig.identities() <= {e.id for e in events if (e.type, e.name) == entry}, node
    )
    rig.timer.cancel()
    processes.start(*DMCT, "play", scene, "--loop", "--rate", 2)
    rig.await_status("pose of south", WARN, "may have moved")
    interrupt(graph)


def announce(node, camera, topic, frame):
    """As kinect2_bridge does: reliable, and with the raw lens's distortion for every stream."""
    info = CameraInfo(
        width=camera.size[0],
        height=camera.size[1],
        distortion_model="plumb_bob",
        k=camera.matrix.ravel(),
    )
    info.p, info.header.frame_id = np.pad(camera.matrix, ((0, 0), (0, 1))).ravel(), frame
    info.d = [-0.3 * ("_rect" in camera.topic), 0.0, 0.0, 0.0, 0.0]
    outlet = node.create_publisher(CameraInfo, topic, 2)
    node.create_timer(0.1, lambda: outlet.publish(info))


KINECTS = {
    "south": ("/k1/qhd", "image_color_rect"),
    "east": ("/k2/hd", "image_color/compressed"),
    "north": ("/k3/qhd", "image_mono"),
    "ceiling": ("/k4/sd", "image_color_rect"),
}


def test_kinects_give_their_own_intrinsics_and_may_start_late(scene, node, processes, tmp_path):
    rig = Rig(node, scene, {name: "/".join(topic) for name, topic in KINECTS.items()})
    rig.messages["north"] = image_message(cv2.cvtColor(rig.images["north"], cv2.COLOR_BGR2GRAY))
    rig.messages["north"].encoding = "8UC1"
    entries = {
        c.name: {"topic": c.topic, "position": c.position, "orientation": c.orientation}
        for c in rig.site.cameras
    }
    (tmp_path / "site.yaml").write_text(
        json.dumps({"area": [[0, 0], [8, 0], [8, 6], [0, 6]], "cameras": entries})
    )
    graph = processes.start(*DMCT, "up", "--site", tmp_path / "site.yaml")
    for count, camera in enumerate(rig.site.cameras, start=1):
        announce(node, camera, f"{KINECTS[camera.name][0]}/camera_info", "")
        if count == 3:
            rig.await_views(3)
            rig.await_status(
                "camera ceiling", WARN, "no calibrated CameraInfo on /k4/sd/camera_info"
            )
    rig.await_views(4)
    rig.await_truth()
    interrupt(graph)


@pytest.mark.skipif(not find_spec("tf2_msgs"), reason="tf2_msgs is not installed")
def test_poses_come_from_tf(scene, node, processes, tmp_path):
    from geometry_msgs.msg import TransformStamped
    from tf2_msgs.msg import TFMessage

    rig, links = Rig(node, scene), []
    for camera in rig.site.cameras:
        announce(node, camera, f"/{camera.name}/camera_info", f"{camera.name}_optical")
        links.append(link := TransformStamped(child_frame_id=f"{camera.name}_optical"))
        link.header.frame_id = "map"
        shift = link.transform.translation
        turn = link.transform.rotation
        (shift.x, shift.y, shift.z) = camera.position
        (turn.x, turn.y, turn.z, turn.w) = camera.orientation
    latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.create_publisher(TFMessage, "/tf_static", latched).publish(TFMessage(transforms=links))
    graph = processes.start(
        *DMCT, "up", "--site", bare_site(rig.site, tmp_path / "site.yaml", area=False)
    )
    rig.await_views(4)
    rig.await_truth()
    interrupt(graph)
