"""Results as a rosbag2 that carries its message definitions, written without ROS."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from rosbags.rosbag2 import StoragePlugin, Writer

from dmct_ros.errors import DmctError
from dmct_ros.outputs.messages import encode_occupancy, encode_poses, encode_tracks, typestore
from dmct_ros.site.site import Site
from dmct_ros.support.files import replacing

TOPICS = {  # for each kind of record
    "tracks": {"/dmct/tracks": encode_tracks, "/dmct/poses": encode_poses},
    "occupancy": {"/dmct/occupancy": encode_occupancy},
}


@contextmanager
def result_bag(path: Path, site: Site) -> Iterator[Callable[[str, Any], None]]:
    """A function that takes a key of TOPICS, and a record of that kind."""
    if path.exists():
        raise DmctError(f"{path}: exists already; give the bag a new name")
    with (
        replacing(path) as draft,
        Writer(draft, version=8, storage_plugin=StoragePlugin.MCAP) as writer,
    ):
        connection = cache(
            lambda topic, kind: writer.add_connection(topic, kind, typestore=typestore())
        )

        def write(kind: str, record: Any) -> None:
            for topic, encode in TOPICS[kind].items():
                writer.write(connection(topic, encode.type), record.stamp, encode(record, site))

        yield write
