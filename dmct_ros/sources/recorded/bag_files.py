"""The files of a bag, and their messages."""

import shutil
import tempfile
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import zstandard
from rosbags.highlevel import AnyReader
from ruamel.yaml import YAML, YAMLError

from dmct_ros.errors import DmctError
from dmct_ros.sources.messages import deserialise, types
from dmct_ros.sources.recorded.bag_salvage import DAMAGE, Message, index_serves, salvage
from dmct_ros.support.files import naming_a_full_disk, natural_order, scratch_folder
from dmct_ros.support.warning import warn_once

ROS1_SUFFIXES = (".bag", ".bag.active")
SUFFIXES = (".mcap", ".mcap.zstd", ".db3", ".db3.zstd", *ROS1_SUFFIXES)
METADATA_NAME = "metadata.yaml"
ZSTANDARD_MAGIC = b"\x28\xb5\x2f\xfd"


class Record(NamedTuple):
    topic: str
    type: str
    arrival: int  # ns, by the recorder's clock
    data: bytes
    ros1: bool = False

    def message(self) -> Any:
        data = self.data
        if not self.ros1 and data[: len(ZSTANDARD_MAGIC)] == ZSTANDARD_MAGIC:
            data = zstandard.decompress(data)
        return deserialise(data, self.type, self.ros1)


def bag_files(path: Path) -> list[Path]:
    """In the order of recording, and each part once.

    `ros2 bag play` unpacks x.zstd to x beside it. metadata.yaml says which is the recording.
    """
    entries = path.iterdir() if path.is_dir() else [path]
    found = {p.name: p for p in entries if p.name.lower().endswith(SUFFIXES) and p.is_file()}
    if not found or not path.is_dir():
        return list(found.values())
    parts: dict[str, Path] = {}  # by their names unpacked
    listed = [Path(str(name)).name for name in bag_metadata(path).get("relative_file_paths") or []]
    for name in listed:
        part = name.removesuffix(".zstd")
        if file := found.get(name) or found.get(part) or found.get(f"{part}.zstd"):
            parts[part] = file
        else:
            warn_once(f"{path / name}: is missing from the bag; using the other files")
    if parts:
        for name in sorted({name.removesuffix(".zstd") for name in found} - parts.keys()):
            warn_once(f"{path / name}: is not listed in {METADATA_NAME}, and is left out")
        return list(parts.values())
    # A recorder that was killed wrote no metadata, and may have been packing its last file.
    packed_twins = {f"{name}.zstd" for name in found}
    return sorted((found[name] for name in found.keys() - packed_twins), key=natural_order)


def bag_metadata(folder: Path) -> dict[str, Any]:
    """What rosbag2 noted about a bag. It is empty if that is missing or damaged."""
    with suppress(OSError, YAMLError, KeyError, TypeError, ValueError):
        return dict(YAML(typ="safe").load(folder / METADATA_NAME)["rosbag2_bagfile_information"])
    return {}


def bag_topics(files: list[Path]) -> dict[str, str]:
    """The type of each topic that has messages."""
    seen: dict[str, str] = {}
    list(read_bag(files, (), seen))
    return seen


def read_bag(files: list[Path], topics: Collection[str], seen: dict[str, str]) -> Iterator[Record]:
    """The messages on `topics`. `seen` gathers the type of every topic in the files read so far."""
    for path in files:
        ros1 = path.name.lower().endswith(ROS1_SUFFIXES)
        try:
            with _unpacked(path) as file:
                for message in _messages(file, topics, seen):
                    yield Record(*message, ros1)
        except DAMAGE as error:
            if not seen and len(files) == 1:
                raise DmctError(
                    f"{path}: holds no readable message; record or copy it again"
                ) from error
            warn_once(f"{path}: is truncated or damaged; using the messages before that")


def _messages(path: Path, topics: Collection[str], seen: dict[str, str]) -> Iterator[Message]:
    """Through AnyReader as far as it gets, and then by salvage."""
    given: Counter[str] = Counter()
    # A bad file raises the errors of several libraries here. Salvage meets and names them.
    with suppress(Exception):
        if index_serves(path):
            with AnyReader([path], default_typestore=types()) as reader:
                seen |= {c.topic: c.msgtype for c in reader.connections if c.msgcount}
                wanted = [
                    connection for connection in reader.connections if connection.topic in topics
                ]
                for connection, arrival, data in reader.messages(wanted) if wanted else ():
                    given[connection.topic] += 1
                    yield connection.topic, connection.msgtype, arrival, data
                return
    for message in salvage(path):
        topic, seen[topic] = message[:2]
        given[topic] -= 1
        if topic in topics and given[topic] < 0:
            yield message


@contextmanager
def _unpacked(path: Path) -> Iterator[Path]:
    """SQLite needs a plain file. A packed MCAP is streamed, and so needs no room."""
    if not path.name.lower().endswith(".db3.zstd"):
        yield path
        return
    temporary = Path(tempfile.gettempdir())
    with scratch_folder(temporary) as scratch:
        plain = scratch / path.stem
        with naming_a_full_disk(temporary), zstandard.open(path) as packed, plain.open("wb") as out:
            shutil.copyfileobj(packed, out)
        yield plain
