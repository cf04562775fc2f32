"""A simulated recording of any site, with its truth."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapely

from dmct_ros.simulation.crowd import Crowd
from dmct_ros.simulation.render import render
from dmct_ros.simulation.room import Room
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site
from dmct_ros.sources.source import Source, Stamped
from dmct_ros.sources.sync import SECOND
from dmct_ros.tables import Table

START = SECOND  # a stamp of zero means "unknown" in ROS


def demo_site() -> Site:
    """An 8 m by 6 m room with three cameras on its walls and one overhead."""
    size = (640, 360)
    cameras = (
        Camera.aimed("south", size, 400, (-0.6, -0.6, 2.6), (3.4, 2.6, 0.6)),
        Camera.aimed("east", size, 400, (8.6, -0.4, 2.4), (4.4, 2.8, 0.6)),
        Camera.aimed("north", size, 360, (4.4, 7.2, 2.8), (4, 3.2, 0.5)),
        Camera.aimed("ceiling", size, 260, (4, 2.99, 5), (4, 3, 0)),
    )
    return Site(cameras, shapely.box(0, 0, 8, 6))


def simulate(site: Site, people: int, seconds: float, rate: float, seed: int = 0) -> Source:
    """Frames are rendered as they are asked for, the same each time."""
    stamps = [START + round(number * SECOND / rate) for number in range(max(round(seconds * rate), 1))]
    room = Room.random(site.area, list(site.cameras), np.random.default_rng([seed, 0]))

    def walk() -> Iterator[tuple[int, Crowd]]:
        crowd = Crowd(site.area, people, np.random.default_rng([seed, 1]), room.furniture)
        for stamp in stamps:
            yield stamp, crowd
            crowd.advance(1 / rate)

    def frames() -> Iterator[Stamped]:
        backdrops = [room.render(camera) for camera in site.cameras]
        for stamp, crowd in walk():
            figures = crowd.figures()
            for camera, backdrop in zip(site.cameras, backdrops, strict=True):
                yield stamp, camera.name, render(camera, *backdrop, figures)[0]

    def truth() -> Table:
        points = np.vstack([crowd.positions for _, crowd in walk()])
        return Table(np.repeat(stamps, people), np.tile(np.arange(people), len(stamps)).astype(str), points)

    return Source(Path("simulation"), site, len(stamps), frames, truth)
