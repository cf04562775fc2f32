"""What the graph offers to other ROS packages."""

from importlib.util import find_spec

import cv2
import numpy as np
import pytest
from geometry_msgs.msg import PoseArray
from helpers import DMCT, interrupt, listen, refusal, wait_until
from rig import Rig
from sensor_msgs.msg import CompressedImage, Image

from dmct_ros.msg import PersonTrackArray
from dmct_ros.ros.conversions.records import tracks_from
from dmct_ros.site.camera import raised
from dmct_ros.sources.messages import stamp_of

pytestmark = pytest.mark.slow


def with_its_tracks(rig, kind, topic, stamp=stamp_of):
    """The first message on the topic, and the tracks that it was made from."""
    messages = listen(rig.node, kind, topic)
    wait_until(lambda: messages and stamp_of(rig.tracks[-1]) >= stamp(messages[0]), rig.node)
    return messages[0], next(t.tracks for t in rig.tracks if stamp_of(t) == stamp(messages[0]))


def test_poses_and_overlays_show_the_tracks_only_while_heard(rig, node):
    poses, tracks = with_its_tracks(rig, PoseArray, "/dmct/poses")
    assert [pose.position for pose in poses.poses] == [track.position for track in tracks]

    assert node.count_subscribers("/dmct/tracks") == 1
    raw, _ = with_its_tracks(rig, Image, "/dmct/overlay/south")
    assert raw.encoding == "bgr8"
    drawn = (np.reshape(raw.data, (raw.height, raw.width, 3)) != rig.images["south"]).any(axis=2)
    camera = rig.site.named["south"]
    corners = camera.project(raised(tracks_from(rig.tracks[-1]).points + 0.25, 1.75))
    for u, v in corners[camera.contains(corners)].astype(int):
        assert drawn[max(v - 3, 0) : v + 4, max(u - 3, 0) : u + 4].any()
    assert 0.005 < drawn.mean() < 0.2

    packed, _ = with_its_tracks(rig, CompressedImage, "/dmct/overlay/east/compressed")
    picture = cv2.imdecode(np.frombuffer(packed.data, np.uint8), cv2.IMREAD_COLOR)
    assert 0.005 < (cv2.absdiff(picture, rig.images["east"]) > 60).any(axis=2).mean() < 0.2

    for subscription in [s for s in node.subscriptions if "overlay" in s.topic_name]:
        node.destroy_subscription(subscription)
    wait_until(lambda: node.count_subscribers("/dmct/tracks") == 1, node)


@pytest.mark.skipif(
    not all(map(find_spec, ("people_msgs", "vision_msgs", "tf2_msgs"))),
    reason="people_msgs, vision_msgs and tf2_msgs are not all installed",
)
def test_people_boxes_and_frames_match_the_tracks(scene, node, processes):
    from people_msgs.msg import People
    from tf2_msgs.msg import TFMessage
    from vision_msgs.msg import Detection3DArray

    options = "--site", scene / "site.yaml", "--ros-args", "-p", "tf_frames:=true"
    graph, rig = processes.start(*DMCT, "up", *options), Rig(node, scene)
    rig.await_views(4)

    people, tracks = with_its_tracks(rig, People, "/people")
    assert [(p.name, p.position, p.velocity.x) for p in people.people] == [
        (str(t.id), t.position, t.velocity.x) for t in tracks
    ]
    boxes, tracks = with_its_tracks(rig, Detection3DArray, "/dmct/boxes")
    for box, track in zip(boxes.detections, tracks, strict=True):
        assert (box.id, box.results[0].hypothesis.class_id) == (str(track.id), "person")
        assert box.bbox.center.position.y == track.position.y
        assert box.bbox.center.position.z == box.bbox.size.z / 2 == 1.75 / 2
        assert box.results[0].pose.covariance[7] == track.covariance[5]
    frames, tracks = with_its_tracks(rig, TFMessage, "/tf", lambda m: stamp_of(m.transforms[0]))
    assert [(f.child_frame_id, f.transform.translation.x) for f in frames.transforms] == [
        (f"person_{t.id}", t.position.x) for t in tracks
    ]
    interrupt(graph)


@pytest.mark.skipif(bool(find_spec("tf2_msgs")), reason="tf2_msgs is installed")
def test_tf_frames_without_tf2_msgs_get_one_line(scene):
    options = "--site", scene / "site.yaml", "--ros-args", "-p", "tf_frames:=true"
    assert "needs tf2_msgs" in refusal("up", *options)


def test_a_namespace_remappings_and_a_parameter_file_apply(scene, node, processes, tmp_path):
    (tmp_path / "p.yaml").write_text("/shop/glimpse: {ros__parameters: {detection_threshold: 1}}")
    rules = "__ns:=/shop", "tracks:=/walkers", "/south/image_raw:=/elsewhere"
    arguments = [part for rule in rules for part in ("-r", rule)]
    arguments += ["--params-file", tmp_path / "p.yaml"]
    graph = processes.start(*DMCT, "up", "--site", scene / "site.yaml", "--ros-args", *arguments)
    rig = Rig(node, scene, {"south": "/elsewhere"})
    tracks = listen(node, PersonTrackArray, "/walkers")
    rig.await_status("shop/ground_point: camera south", b"\0", "ok")
    wait_until(lambda: len(tracks) > 10, node)
    assert not any(message.tracks for message in tracks)
    assert not rig.heatmaps
    interrupt(graph)
