"""Results as serialised ROS messages, made without ROS. Bags store them and nodes publish them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from rosbags.typesys import get_types_from_msg

from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks, TrackStates
from dmct_ros.site.grid import CELL
from dmct_ros.site.site import Site
from dmct_ros.sources.messages import types
from dmct_ros.support.resources import SHARE

OWN_TYPES = ("PersonTrack", "PersonTrackArray", "TrackState", "TrackStateArray")


@dataclass(frozen=True)
class Encoder:
    type: str
    fields: Callable[[Any, Site], list]  # those after the header

    def __call__(self, record: Any, site: Site) -> bytes:
        header = _new("std_msgs/Header", _time(record.stamp), site.frame)
        message = typestore().types[self.type](header, *self.fields(record, site))
        return bytes(typestore().serialize_cdr(message, self.type))


@cache
def typestore() -> Any:
    store = types()
    for name in OWN_TYPES:
        text = (SHARE / "msg" / f"{name}.msg").read_text()
        store.register(get_types_from_msg(text, f"dmct_ros/msg/{name}"))
    return store


def _people(tracks: Tracks, _: Site) -> list:
    people = [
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
    return [people]


def _states(tracks: TrackStates, _: Site) -> list:
    points, origins = (
        [_new("geometry_msgs/Point", x, y, 0) for x, y in column.tolist()]
        for column in (tracks.points, tracks.starts)
    )
    rows = zip(tracks.ids.tolist(), points, tracks.states.tolist(), origins, strict=True)
    return [[_new("dmct_ros/TrackState", *row) for row in rows]]


def _poses(tracks: Tracks, _: Site) -> list:
    """On the floor, facing the way that each moves."""
    return [list(map(_pose, *tracks.points.T, tracks.headings()))]


def _grid(occupancy: Occupancy, site: Site) -> list:
    size, origin = site.grid.shape[::-1], _pose(*site.grid.origin, 0)
    info = _new("nav_msgs/MapMetaData", _time(occupancy.stamp), CELL, *size, origin)
    return [info, occupancy.cells.ravel()]


def _pose(x: float, y: float, heading: float) -> Any:
    turn = _new("geometry_msgs/Quaternion", 0, 0, np.sin(heading / 2), np.cos(heading / 2))
    return _new("geometry_msgs/Pose", _new("geometry_msgs/Point", x, y, 0), turn)


def _time(stamp: int) -> Any:
    return _new("builtin_interfaces/Time", *divmod(stamp, SECOND))


def _new(name: str, *fields: Any, **named: Any) -> Any:
    return typestore().types[name.replace("/", "/msg/")](*fields, **named)


encode_tracks = Encoder("dmct_ros/msg/PersonTrackArray", _people)
encode_states = Encoder("dmct_ros/msg/TrackStateArray", _states)
encode_poses = Encoder("geometry_msgs/msg/PoseArray", _poses)
encode_occupancy = Encoder("nav_msgs/msg/OccupancyGrid", _grid)
