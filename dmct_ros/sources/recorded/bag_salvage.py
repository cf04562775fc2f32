"""The messages of one bag file, in the order of writing and without its index.

A recorder writes the index last, so a file that was cut short has none and AnyReader refuses it.
"""

import io
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing
from itertools import pairwise
from pathlib import Path
from typing import IO, Any

import zstandard
from mcap import records as mcap
from mcap.exceptions import McapError
from mcap.reader import SeekingReader
from mcap.stream_reader import StreamReader
from rosbags.rosbag1 import reader as rosbag1
from rosbags.typesys.msg import normalize_msgtype

from dmct_ros.core.time import SECOND

MAX_OVERLAP_NS = SECOND  # between chunks, beyond which time went back; a judgement
ROS1_MAGIC = b"#ROSBAG V2.0\n"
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

Message = tuple[str, str, int, bytes]  # topic, type, arrival in ns, and the serialised data


def salvage(path: Path) -> Iterator[Message]:
    """Raises one of DAMAGE where the readable part ends early."""
    name = path.name.lower()
    return (
        _mcap(path) if ".mcap" in name else _sqlite(path) if name.endswith(".db3") else _ros1(path)
    )


def index_serves(path: Path) -> bool:
    """Whether the index gives every message, in about the order of writing.

    An index sorts by arrival. That would interleave the runs of a simulator that was restarted.
    """
    spans: list[tuple[int, int]]  # ns: the first and last arrival of each chunk or message
    if path.suffix == ".db3" and not _has_journal(path):
        with _database(path) as database:
            spans = list(database.execute("SELECT timestamp, timestamp FROM messages ORDER BY id"))
    elif path.suffix == ".mcap":
        with path.open("rb") as stream:
            summary = SeekingReader(stream).get_summary()
        chunks = summary.chunk_indexes if summary else []
        spans = [(chunk.message_start_time, chunk.message_end_time) for chunk in chunks]
    elif path.suffix == ".bag":
        with rosbag1.Reader(path) as bag:
            spans = [(chunk.start_time, chunk.end_time) for chunk in bag.chunk_infos]
    else:
        return False
    # A lone chunk does not show the order within it.
    return len(spans) > 1 and all(b[0] > a[1] - MAX_OVERLAP_NS for a, b in pairwise(spans))


def _mcap(path: Path) -> Iterator[Message]:
    types, channels = {}, {}
    opened: Any = zstandard.open(path) if path.suffix == ".zstd" else path.open("rb")
    with opened as stream:
        for record in StreamReader(stream).records:
            if isinstance(record, mcap.Schema):
                types[record.id] = record.name
            elif isinstance(record, mcap.Channel):
                channels[record.id] = record.topic, types.get(record.schema_id, "")
            elif isinstance(record, mcap.Message):
                yield (*channels[record.channel_id], record.log_time, record.data)


def _database(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    mode = "mode=ro" if _has_journal(path) else "immutable=1"
    uri = f"{path.resolve().as_uri()}?{mode}"
    return closing(sqlite3.connect(uri, uri=True, check_same_thread=False))


def _has_journal(path: Path) -> bool:
    """A recorder that was killed leaves its last messages in a journal beside the file."""
    return path.with_name(f"{path.name}-wal").exists()


def _sqlite(path: Path) -> Iterator[Message]:
    with _database(path) as database:
        database.execute("PRAGMA writable_schema = ON")  # or a short file is refused outright
        topics = {row[0]: row[1:] for row in database.execute("SELECT id, name, type FROM topics")}
        for topic, arrival, data in database.execute(
            "SELECT topic_id, timestamp, data FROM messages ORDER BY id"
        ):
            yield topics[topic][0], topics[topic][1], arrival, data


def _ros1(path: Path) -> Iterator[Message]:
    connections, kinds = {}, rosbag1.RecordType

    def walk(stream: IO[bytes], end: int) -> Iterator[Message]:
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
                topic, type_name = connections[header.get_uint32("conn")]
                yield topic, type_name, header.get_time("time"), data

    with path.open("rb") as stream:
        if stream.read(len(ROS1_MAGIC)) != ROS1_MAGIC:
            raise EOFError
        yield from walk(stream, path.stat().st_size)
