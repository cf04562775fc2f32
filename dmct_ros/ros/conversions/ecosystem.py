"""Tracks as other packages' messages: poses always, the rest where their packages are installed."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np
from geometry_msgs.msg import Point, Pose, Quaternion, TransformStamped, Vector3
from pydantic import Field
from rclpy.qos import DurabilityPolicy, QoSProfile

from dmct_ros.core.tracks import Tracks
from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.trails import body_of
from dmct_ros.outputs.messages import encode_poses
from dmct_ros.ros.conversions.records import header
from dmct_ros.ros.conversions.topics import DEPTH
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.site.site import Site
from dmct_ros.support.schema import Schema

Encoder = Callable[[Tracks, Site], Any]


class FrameParameter(Schema):
    # Off by default: TF listeners never forget a frame, so each person would cost them memory.
    tf_frames: bool = Field(default=False, description="Publish a TF frame for each person.")


def ecosystem_outlets(node: StageNode) -> list[tuple[Any, Encoder]]:
    """A publisher, and the function that makes its message, for each."""
    offers: list[tuple[str, str, str, Encoder]] = [
        ("geometry_msgs", "PoseArray", "poses", encode_poses),
        ("people_msgs", "People", "/people", _people),  # where social costmap layers listen
        ("vision_msgs", "Detection3DArray", "boxes", _boxes),
    ]
    if declare(node, FrameParameter, fixed=True).tf_frames:
        if not find_spec("tf2_msgs"):
            raise DmctError("parameter 'tf_frames' needs tf2_msgs; install it, or set it to false")
        offers.append(("tf2_msgs", "TFMessage", "/tf", _frames))
    return [
        (node.create_publisher(getattr(import_module(f"{package}.msg"), kind), topic, DEPTH), make)
        for package, kind, topic, make in offers
        if find_spec(package)
    ]


def publish_site_frame(node: StageNode) -> None:
    """RViz knows only the frames in TF. A child puts the site's there, and gives it no parent."""
    if find_spec("tf2_msgs"):
        from tf2_msgs.msg import TFMessage

        child = f"{node.get_namespace()}/floor".strip("/").replace("/", "_")
        link = TransformStamped(header=header(0, node.site.frame), child_frame_id=child)
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        node.create_publisher(TFMessage, "/tf_static", latched).publish(
            TFMessage(transforms=[link])
        )


def _poses(tracks: Tracks) -> list[Pose]:
    """On the floor, facing the way that each moves."""
    halves = tracks.headings() / 2
    rows = np.column_stack([tracks.points, np.sin(halves), np.cos(halves)]).tolist()
    return [Pose(position=Point(x=x, y=y), orientation=Quaternion(z=z, w=w)) for x, y, z, w in rows]


def _people(tracks: Tracks, site: Site) -> Any:
    from people_msgs.msg import People, Person

    rows = np.column_stack([tracks.points, tracks.velocities, tracks.confidences]).tolist()
    people = [
        Person(
            name=str(identity),
            position=Point(x=x, y=y),
            velocity=Point(x=vx, y=vy),
            reliability=confidence,
        )
        for identity, kind, (x, y, vx, vy, confidence) in zip(
            tracks.ids, tracks.kinds, rows, strict=True
        )
        if kind == "person"
    ]
    return People(header=header(tracks.stamp, site.frame), people=people)


def _boxes(tracks: Tracks, site: Site) -> Any:
    from vision_msgs.msg import Detection3D, Detection3DArray, ObjectHypothesisWithPose

    boxes = Detection3DArray(header=header(tracks.stamp, site.frame))
    for number, (pose, kind) in enumerate(zip(_poses(tracks), tracks.kinds, strict=True)):
        length, width, height = body_of(kind, site)
        pose.position.z = height / 2
        result = ObjectHypothesisWithPose()
        result.hypothesis.class_id = kind
        result.hypothesis.score = float(tracks.confidences[number])
        result.pose.pose = pose
        result.pose.covariance = np.pad(tracks.covariances[number, :2, :2], (0, 4)).ravel()
        box = Detection3D(header=boxes.header, id=str(tracks.ids[number]), results=[result])
        box.bbox.center, box.bbox.size = pose, Vector3(x=length, y=width, z=height)
        boxes.detections.append(box)
    return boxes


def _frames(tracks: Tracks, site: Site) -> Any:
    from tf2_msgs.msg import TFMessage

    now, links = header(tracks.stamp, site.frame), []
    for identity, kind, pose in zip(tracks.ids, tracks.kinds, _poses(tracks), strict=True):
        link = TransformStamped(header=now, child_frame_id=f"{kind}_{identity}")
        link.transform.translation = Vector3(x=pose.position.x, y=pose.position.y)
        link.transform.rotation = pose.orientation
        links.append(link)
    return TFMessage(transforms=links)
