"""A simulated recording of any site, with its truth."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.simulation.crowd import Crowd
from dmct_ros.simulation.render import render
from dmct_ros.simulation.room import Room
from dmct_ros.site.file import load_site
from dmct_ros.site.site import Site
from dmct_ros.sources.recorded.source import Source, Stamped
from dmct_ros.support.resources import SHARE

RATE = 10.0  # frames a second, of the demo
START = SECOND  # ns; a stamp of zero means "unknown" in ROS


def demo_site() -> Site:
    return load_site(SHARE / "config" / "demo_site.yaml")


def simulate(site: Site, people: int, seconds: float, rate: float, seed: int = 0) -> Source:
    """Frames are rendered as they are asked for, the same each time."""
    stamps = [
        START + round(number * SECOND / rate) for number in range(max(round(seconds * rate), 1))
    ]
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
        return Table(
            np.repeat(stamps, people), np.tile(np.arange(people), len(stamps)).astype(str), points
        )

    return Source(Path("simulation"), site, lambda: len(stamps), frames, truth)
