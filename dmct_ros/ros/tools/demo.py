"""A recording sent through the live graph, and what comes back."""

import time
from collections.abc import Iterator

import rclpy

from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.tracks import Tracks
from dmct_ros.errors import DmctError
from dmct_ros.ros.conversions.topics import DEPTH, OCCUPANCY, TRACKS, Pairing
from dmct_ros.ros.nodes.player import Player, paced
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.recorded.source import Source

# Judgements, for a slow machine.
ANSWER_WITHIN_S = 3.0  # for one set's tracks
MAX_LOST_SETS = 10  # in a row


class Echo:
    """Hears the graph's occupancy and tracks."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._answers: dict[int, tuple[Occupancy, Tracks]] = {}
        pairing = Pairing(lambda grid, tracks: self._answers.update({grid.stamp: (grid, tracks)}))
        player.create_subscription(
            OCCUPANCY.type, OCCUPANCY.name, lambda m: pairing.add(0, OCCUPANCY.decode(m)), DEPTH
        )
        player.create_subscription(
            TRACKS.type, TRACKS.name, lambda m: pairing.add(1, TRACKS.decode(m)), DEPTH
        )

    def __call__(self, source: Source) -> Iterator[tuple[FrameSet, Occupancy, Tracks]]:
        """Each set waits for its tracks, so a slow machine gives the same result, later."""
        lost = 0
        for stamp, frames in paced(((frames.stamp, frames) for frames in source.sets()), 1.0):
            for camera, frame in frames.frames.items():
                self._player.send(stamp, camera, frame)
            end = time.monotonic() + ANSWER_WITHIN_S
            while stamp not in self._answers and time.monotonic() < end:
                rclpy.spin_once(self._player, timeout_sec=0.1)
            if stamp in self._answers:
                lost = 0
                yield frames, *self._answers.pop(stamp)
            elif (lost := lost + 1) == MAX_LOST_SETS:
                raise DmctError(
                    "/dmct/tracks: nothing arrives; check that DDS may use this machine's loopback"
                )
