"""The topics between the stages. Within one process, records pass in memory instead."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from nav_msgs.msg import OccupancyGrid

from dmct_ros import msg
from dmct_ros.outputs import messages
from dmct_ros.ros.conversions import records
from dmct_ros.site.site import Site

DEPTH = 5  # of each queue; a node that falls further behind loses the oldest


@dataclass(frozen=True)
class Topic:
    name: str
    type: type
    encode: Callable[[Any, Site], Any]  # to a message, or its bytes
    decode: Callable[[Any], Any]


HEATMAPS = Topic("heatmaps", msg.ViewHeatmapArray, records.views_message, records.views_from)
PARTIAL_HEATMAPS = replace(HEATMAPS, name="partial_heatmaps")  # of one machine's cameras
OCCUPANCY = Topic("occupancy", OccupancyGrid, messages.encode_occupancy, records.occupancy_from)
DETECTIONS = Topic(
    "detections", msg.PersonDetectionArray, records.detections_message, records.detections_from
)
TRACKS = Topic("tracks", msg.PersonTrackArray, messages.encode_tracks, records.tracks_from)

TRACK_STATES = Topic(
    "track_states", msg.TrackStateArray, messages.encode_states, records.states_from
)
TOPICS = {  # of the runner's records
    "views": HEATMAPS,
    "occupancy": OCCUPANCY,
    "detections": DETECTIONS,
    "tracks": TRACKS,
    "states": TRACK_STATES,
}


class Pairing:
    """Calls back when two topics have each brought a record with the same stamp."""

    def __init__(self, callback: Callable[[Any, Any], None]) -> None:
        self._callback = callback
        self._waiting: tuple[dict[int, Any], dict[int, Any]] = {}, {}

    def add(self, side: int, record: Any) -> None:
        waiting = self._waiting[side]
        waiting[record.stamp] = record
        if record.stamp in self._waiting[1 - side]:
            self._callback(*(side.pop(record.stamp) for side in self._waiting))
        elif len(waiting) > 4 * DEPTH:
            del waiting[next(iter(waiting))]
