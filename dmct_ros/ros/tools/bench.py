"""The live graph under a steady load, over DDS."""

import struct
import time

import numpy as np
import psutil
from rclpy.executors import SingleThreadedExecutor
from rclpy.serialization import serialize_message

from dmct_ros.bench.loads import to_and_fro
from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.ros.conversions.records import image_message
from dmct_ros.ros.conversions.topics import HEATMAPS, TRACKS
from dmct_ros.ros.nodes.player import Player
from dmct_ros.ros.tools.graph import START_WITHIN, running_graph
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet, pixels

STAMP = struct.Struct("<iI")  # follows the four bytes that open a serialised message
SETTLING = 2.0  # seconds after the first tracks that do not count


def time_live(
    site: Site, clip: list[FrameSet], options: list[str], rate: float, seconds: float
) -> dict[str, float]:
    """Images are serialised beforehand, so that sending costs what it would in a C++ driver."""
    images = to_and_fro(
        [
            {name: serialize_message(image_message(pixels(f))) for name, f in s.frames.items()}
            for s in clip
        ]
    )
    player, executor = Player(site), SingleThreadedExecutor()
    executor.add_node(player)
    delays: dict[int, float] = {}

    def heard(data: bytes) -> None:
        whole, part = STAMP.unpack_from(data, 4)
        delays[whole * SECOND + part] = (time.time_ns() - whole * SECOND - part) / 1e6

    def send_one(due: float) -> int:
        stamp = time.time_ns()
        for name, data in next(images).items():
            player.outlets[name].publish(
                b"".join([data[:4], STAMP.pack(*divmod(stamp, SECOND)), memoryview(data)[12:]])
            )
        while (left := due - time.monotonic()) > 0:
            executor.spin_once(left)
        executor.spin_once(0)
        return stamp

    def send_for(duration: float) -> list[int]:
        start = time.monotonic()
        return [
            send_one(start + (number + 1) / rate)
            for number in range(max(round(duration * rate), 1))
        ]

    player.create_subscription(TRACKS.type, TRACKS.name, heard, 100, raw=True)
    launched = time.monotonic()
    with running_graph(player, options) as graph:
        while not delays:
            if time.monotonic() - launched > START_WITHIN:
                raise DmctError("/dmct/tracks: nothing arrives; see the nodes' errors above")
            send_for(0)
        first_tracks, process = time.monotonic() - launched, psutil.Process(graph.pid)
        send_for(SETTLING)
        stamps, memory, began = [], [], time.monotonic()
        process.cpu_percent()
        for _ in range(10):
            stamps += send_for(seconds / 10)
            memory.append(process.memory_info().rss / 1e6)
        sent_rate, load = len(stamps) / (time.monotonic() - began), process.cpu_percent()
        send_for(1)
        heatmaps: list[bytes] = []
        player.create_subscription(HEATMAPS.type, HEATMAPS.name, heatmaps.append, 1, raw=True)
        send_for(2)
    tracked = [delays[stamp] for stamp in stamps if stamp in delays]
    median, slow = np.percentile(tracked or [np.nan], [50, 95]).tolist()
    return {
        "sets sent a second": sent_rate,
        "sets tracked, %": 100 * len(tracked) / len(stamps),
        "capture to tracks, median ms": median,
        "capture to tracks, p95 ms": slow,
        "start to first tracks, s": first_tracks,
        "processor, % of one core": load,
        "memory after a tenth, MB": memory[0],
        "memory at the end, MB": memory[-1],
        "heatmaps, kB a view": max(map(len, heatmaps), default=np.nan) / 1e3 / len(site.cameras),
    }
