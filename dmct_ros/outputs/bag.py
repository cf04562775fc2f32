"""Results as a rosbag2 that carries its message definitions, written without ROS."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer
from rosbags.typesys import get_types_from_msg

from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks
from dmct_ros.errors import DmctError
from dmct_ros.site.grid import CELL
from dmct_ros.site.site import Site
from dmct_ros.sources.messages import types
from dmct_ros.support.files import replacing
from dmct_ros.support.resources import SHARE

TOPICS = {
    "tracks": "dmct_ros/msg/PersonTrackArray",
    "poses": "geometry_msgs/msg/PoseArray",
    "occupancy": "nav_msgs/msg/OccupancyGrid",
}


@contextmanager
def result_bag(path: Path, site: Site) -> Iterator[Callable[[Tracks, Occupancy | None], None]]:
    if path.exists():
        raise DmctError(f"{path}: exists already; give the bag a new name")
    with (
        replacing(path) as draft,
        Writer(draft, version=8, storage_plugin=StoragePlugin.MCAP) as writer,
    ):
        connection = cache(
            lambda topic: writer.add_connection(f"/dmct/{topic}", TOPICS[topic], typestore=_store())
        )

        def write(tracks: Tracks, occupancy: Occupancy | None) -> None:
            time = _new("builtin_interfaces/Time", *divmod(tracks.stamp, SECOND))
            header = _new("std_msgs/Header", time, site.frame)
            poses = [
                _pose(x, y, heading)
                for (x, y), heading in zip(tracks.points, tracks.headings(), strict=True)
            ]
            contents: dict[str, list] = {"tracks": [_people(tracks)], "poses": [poses]}
            if occupancy:
                info = _new(
                    "nav_msgs/MapMetaData",
                    time,
                    CELL,
                    *site.grid.shape[::-1],
                    _pose(*site.grid.origin, 0),
                )
                contents["occupancy"] = [info, occupancy.cells.ravel()]
            for topic, fields in contents.items():
                message = _store().types[TOPICS[topic]](header, *fields)
                writer.write(
                    connection(topic), tracks.stamp, _store().serialize_cdr(message, TOPICS[topic])
                )

        yield write


@cache
def _store() -> Any:
    store = types()
    for name in ("PersonTrack", "PersonTrackArray"):
        store.register(
            get_types_from_msg((SHARE / "msg" / f"{name}.msg").read_text(), f"dmct_ros/msg/{name}")
        )
    return store


def _new(name: str, *fields: Any, **named: Any) -> Any:
    return _store().types[name.replace("/", "/msg/")](*fields, **named)


def _pose(x: float, y: float, heading: float) -> Any:
    turn = _new("geometry_msgs/Quaternion", 0, 0, np.sin(heading / 2), np.cos(heading / 2))
    return _new("geometry_msgs/Pose", _new("geometry_msgs/Point", x, y, 0), turn)


def _people(tracks: Tracks) -> list:
    return [
        _new(
            "dmct_ros/PersonTrack",
            id=int(tracks.ids[i]),
            kind=kind,
            position=_new("geometry_msgs/Point", *tracks.points[i], 0),
            velocity=_new("geometry_msgs/Vector3", *tracks.velocities[i], 0),
            covariance=tracks.covariances[i].ravel(),
            confidence=tracks.confidences[i],
            age=tracks.ages[i],
            seen=bool(tracks.seen[i]),
        )
        for i, kind in enumerate(tracks.kinds)
    ]
