"""A graph from its first run to the moment that its cameras stop."""

import csv
import signal
from dataclasses import replace
from importlib.util import find_spec

import pytest
import shapely
from helpers import DMCT, dmct, interrupt, listen, refusal, wait_until
from rclpy.qos import DurabilityPolicy, QoSProfile
from rig import Rig

from dmct_ros.msg import PersonTrack, PersonTrackArray, SiteCounts, TrackEvent
from dmct_ros.ros.conversions.records import header
from dmct_ros.site.file import load_site, save_site
from dmct_ros.sources.messages import stamp_of

pytestmark = pytest.mark.slow


def test_live_events_equal_the_offline_ones_and_visits_end_when_the_cameras_stop(
    scene, node, processes, tmp_path
):
    places = {
        "zones": {"half": shapely.box(0, 0, 4, 6)},
        "lines": {"middle": shapely.LineString([(4, 0), (4, 6)])},
    }
    save_site(replace(load_site(scene / "site.yaml"), **places), site := tmp_path / "site.yaml")
    options = "--site", site, "--set", "memory=3"
    graph = processes.start(*DMCT, "up", *options)
    events, counts = (
        listen(node, TrackEvent, "/dmct/events"),
        listen(node, SiteCounts, "/dmct/counts"),
    )
    tracks = listen(node, PersonTrackArray, "/dmct/tracks")
    dmct("track", scene, *options, "--events", tmp_path / "events.csv")
    wait_until(lambda: "ready" in graph.log() and node.count_publishers("/dmct/events"), node)
    processes.start(*DMCT, "play", scene)
    wait_until(lambda: counts and counts[-1].scene.entered and not counts[-1].scene.inside, node)
    wait_until(
        lambda: (
            not tracks[-1].tracks
            and len(events)
            == 2 * counts[-1].scene.left
            + 2 * counts[-1].zones[0].left
            + counts[-1].lines[0].left
            + counts[-1].lines[0].right
        ),
        node,
    )
    interrupt(graph)

    offline = [
        (round(float(row["time"]), 3), row["type"], int(row["id"]), row["direction"])
        for row in csv.DictReader((tmp_path / "events.csv").read_text().splitlines())
    ]
    live = [(round(stamp_of(e) / 1e9, 3), e.type, e.id, e.direction) for e in events]
    assert sorted(live[: len(offline)]) == sorted(offline)
    assert {"enter_scene", "enter_zone", "cross_line"} <= {kind for _, kind, _, _ in offline}
    assert {kind for _, kind, _, _ in live[len(offline) :]} == {"leave_zone", "leave_scene"}


def test_a_second_instance_is_refused_but_a_restart_after_a_kill_is_not(scene, node, processes):
    up = *DMCT, "up", "--site", scene / "site.yaml"
    first, rig = processes.start(*up), Rig(node, scene)
    rig.await_views(4)
    second, aside = processes.start(*up), processes.start(*up, "--ros-args", "-r", "__ns:=/other")
    others = listen(node, PersonTrackArray, "/other/tracks")
    wait_until(lambda: second.poll() is not None and others, node)
    assert second.returncode == 1
    assert "another instance in the namespace /dmct" in second.log()
    assert "Traceback" not in second.log()
    assert first.poll() is None
    interrupt(aside)

    earlier = rig.identities()
    first.send_signal(signal.SIGKILL)
    third = processes.start(*up)
    wait_until(lambda: rig.identities() and not earlier & rig.identities(), node)
    interrupt(third)


def test_the_events_node_counts_tracks_that_come_without_states(scene, node, processes):
    program = "from dmct_ros.ros.programs import events; events()"
    graph = processes.start(
        DMCT[0], "-c", program, "--ros-args", "-p", f"site:={scene / 'site.yaml'}"
    )
    outlet, events = (
        node.create_publisher(PersonTrackArray, "/dmct/tracks", 50),
        listen(node, TrackEvent, "/dmct/events"),
    )
    person, stamps = PersonTrack(id=7, seen=True), iter(range(10**9, 10**13, 10**8))
    person.position.x = person.position.y = 3.0
    node.create_timer(
        0.1,
        lambda: outlet.publish(
            PersonTrackArray(header=header(next(stamps), "map"), tracks=[person])
        ),
    )
    wait_until(lambda: events, node)
    assert (events[0].type, events[0].id) == ("enter_scene", 7)
    interrupt(graph)


@pytest.mark.skipif(not find_spec("tf2_msgs"), reason="tf2_msgs is not installed")
def test_the_sites_frame_is_in_tf(rig, node):
    from tf2_msgs.msg import TFMessage

    heard, latched = [], QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
    node.create_subscription(TFMessage, "/tf_static", heard.append, latched)
    wait_until(lambda: heard, node)
    assert [(t.header.frame_id, t.child_frame_id) for t in heard[0].transforms] == [
        ("map", "dmct_floor")
    ]


def test_up_with_nothing_finds_the_cameras_calibrates_and_tracks(data, node, processes, tmp_path):
    graph = processes.start(*DMCT, "up", cwd=tmp_path)
    tracks = listen(node, PersonTrackArray, "/dmct/tracks")
    wait_until(lambda: "no image topic is published" in graph.log(), node)
    processes.start(*DMCT, "play", data / "terrace_dev", "--rate", 2, "--loop")
    wait_until(lambda: tracks and len(tracks[-1].tracks) >= 6, node, 300)
    interrupt(graph)
    assert "% of what is needed" in graph.log()
    site, text = load_site(tmp_path / "site.yaml"), (tmp_path / "site.yaml").read_text()
    assert list(site.named) == ["c0", "c1", "c2", "c3"]
    assert [camera.position[2] for camera in site.cameras] == pytest.approx([2.05] * 4, rel=0.15)
    assert "has none of these cameras" in refusal("up", "/other/image_raw", cwd=tmp_path)
    assert (tmp_path / "site.yaml").read_text() == text
