"""The messages of a bag, streamed in the order of its files.

No index is read. So memory is constant, and a bag that was cut short gives all that it holds.
"""

import io
import logging
import re
import sqlite3
import struct
from collections.abc import Collection, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import IO, Any, NamedTuple

import zstandard
from mcap import records as mcap
from mcap.exceptions import McapError
from mcap.stream_reader import StreamReader
from rosbags.rosbag1 import reader as rosbag1
from rosbags.typesys.msg import normalize_msgtype

from dmct_ros.errors import DmctError
from dmct_ros.sources.messages import deserialise

SUFFIXES = (".mcap", ".mcap.zstd", ".db3", ".db3.zstd", ".bag", ".bag.active")
ZSTANDARD = b"\x28\xb5\x2f\xfd"
DAMAGE = (
    McapError,
    sqlite3.DatabaseError,
    rosbag1.ReaderError,
    struct.error,
    zstandard.ZstdError,
    ValueError,
    KeyError,
    EOFError,
    RuntimeError,
)


class Record(NamedTuple):
    topic: str
    type: str
    arrival: int
    data: bytes
    ros1: bool = False

    def message(self) -> Any:
        data = (
            zstandard.decompress(self.data)
            if not self.ros1 and self.data.startswith(ZSTANDARD)
            else self.data
        )
        return deserialise(data, self.type, self.ros1)


def bag_files(path: Path) -> list[Path]:
    """In the order of recording: bag_2 comes before bag_10."""
    files = [
        p
        for p in (path.iterdir() if path.is_dir() else [path])
        if p.name.lower().endswith(SUFFIXES) and p.is_file()
    ]
    return sorted(files, key=lambda p: [part.zfill(20) for part in re.split(r"(\d+)", p.name)])


def read_bag(files: list[Path], topics: Collection[str], seen: dict[str, str]) -> Iterator[Record]:
    """`seen` gathers the type of every topic met."""
    for path in files:
        name, count = path.name.lower(), 0
        if name.endswith(".db3.zstd"):
            raise DmctError(f"{path}: is compressed whole; unpack it with `zstd -d` first")
        read = _mcap if ".mcap" in name else _sqlite if name.endswith(".db3") else _ros1
        try:
            for record in read(path):
                seen[record.topic], count = record.type, count + 1
                if record.topic in topics:
                    yield record
        except DAMAGE as error:
            if not count and len(files) == 1:
                raise DmctError(
                    f"{path}: holds no readable message; record or copy it again"
                ) from error
            _warn_once(f"{path}: is truncated or damaged; using the {count} messages before that")


@cache
def _warn_once(warning: str) -> None:
    logging.warning(warning)


def _mcap(path: Path) -> Iterator[Record]:
    types, channels = {}, {}
    opened: Any = zstandard.open(path) if path.suffix == ".zstd" else path.open("rb")
    with opened as stream:
        for record in StreamReader(stream).records:
            if isinstance(record, mcap.Schema):
                types[record.id] = record.name
            elif isinstance(record, mcap.Channel):
                channels[record.id] = record.topic, types.get(record.schema_id, "")
            elif isinstance(record, mcap.Message):
                yield Record(*channels[record.channel_id], record.log_time, record.data)


def _sqlite(path: Path) -> Iterator[Record]:
    # A recorder that was killed leaves its last messages in a journal beside the file.
    mode = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    with closing(
        sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True, check_same_thread=False)
    ) as database:
        database.execute("PRAGMA writable_schema = ON")  # or a short file is refused outright
        topics = {row[0]: row[1:] for row in database.execute("SELECT id, name, type FROM topics")}
        for topic, arrival, data in database.execute(
            "SELECT topic_id, timestamp, data FROM messages ORDER BY id"
        ):
            yield Record(topics[topic][0], topics[topic][1], arrival, data)


def _ros1(path: Path) -> Iterator[Record]:
    connections, kinds = {}, rosbag1.RecordType

    def walk(stream: IO[bytes], end: int) -> Iterator[Record]:
        while stream.tell() < end:
            header = rosbag1.Header.read(stream)  # type: ignore[arg-type]
            size, kind = struct.unpack("<I", stream.read(4))[0], header.get_uint8("op")
            if kind == kinds.CHUNK and header.get_string("compression") == "none":
                continue  # its records follow as they are
            data = stream.read(size)
            if len(data) < size:
                raise EOFError
            if kind == kinds.CHUNK:
                chunk = rosbag1.decompressors[header.get_string("compression")](data)
                yield from walk(io.BytesIO(chunk), len(chunk))
            elif kind == kinds.CONNECTION:
                fields = rosbag1.Header.read(io.BytesIO(struct.pack("<I", size) + data))
                topic = rosbag1.normalize(header.get_string("topic"))
                connections[header.get_uint32("conn")] = (
                    topic,
                    normalize_msgtype(fields.get_string("type")),
                )
            elif kind == kinds.MSGDATA:
                yield Record(
                    *connections[header.get_uint32("conn")],
                    header.get_time("time"),
                    data,
                    ros1=True,
                )

    with path.open("rb") as stream:
        if stream.readline(20) != b"#ROSBAG V2.0\n":
            raise EOFError
        yield from walk(stream, path.stat().st_size)
