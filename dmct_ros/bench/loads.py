"""Simulated sites and crowds of a chosen size."""

from collections.abc import Iterator
from itertools import chain, count, cycle

import numpy as np
import shapely

from dmct_ros.core.detections import Detections
from dmct_ros.core.time import SECOND
from dmct_ros.simulation.crowd import Crowd
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet

RATE = 15
IMAGE, FOCAL = (960, 540), 540  # a Kinect V2's qhd stream
ROOM = np.array([12.0, 9.0])
ROOM_CAMERAS = 8
FLOOR_EACH = 5.4  # square metres a person, as with 20 in the room


def hall(cameras: int, rooms: int = 1, stretch: float = 1) -> Site:
    """A row of rooms, each ringed by its share of the cameras. `stretch` enlarges them."""
    extent, placed = ROOM * stretch, []
    for number in range(cameras):
        angle = 2 * np.pi * (number // rooms + 0.5) / np.ceil(cameras / rooms)
        outward = np.array([np.cos(angle), np.sin(angle)])
        middle = extent * (number % rooms + 0.5, 0.5)
        x, y = middle + extent / 2 * outward / np.abs(outward).max()
        aim_x, aim_y = (middle + 0.25 * np.subtract((x, y), middle)).tolist()
        position = float(x), float(y), 2.8 * stretch
        placed.append(
            Camera.aimed(f"c{number}", IMAGE, FOCAL * stretch**0.5, position, (aim_x, aim_y, 0.6))
        )
    return Site(tuple(placed), shapely.box(0, 0, *(extent * (rooms, 1))))


def to_and_fro(items: list) -> Iterator:
    """A short clip without end or jump."""
    return cycle(chain(items, items[-2:0:-1]))


def restamped(sets: list[FrameSet]) -> Iterator[FrameSet]:
    stamps = (number * SECOND // RATE for number in count())
    return map(FrameSet, stamps, (frames.frames for frames in to_and_fro(sets)))


def walking_detections(people: int, sets: int) -> tuple[Site, list[Detections]]:
    """A crowd as dense as the room's, with 5% of it missed and 8 cm of noise."""
    side, rng = np.sqrt(people * FLOOR_EACH), np.random.default_rng(0)
    site = Site(hall(1).cameras, shapely.box(0, 0, side, side))
    crowd, found = Crowd(site.area, people, rng), []
    for number in range(sets):
        crowd.advance(1 / RATE)
        points = crowd.positions[rng.random(people) > 0.05]
        found.append(
            Detections.at(number * SECOND // RATE, points + rng.normal(0, 0.08, points.shape))
        )
    return site, found
