"""Simulated sightings of simulated crowds, with the faults of a detector."""

from collections.abc import Iterator

import numpy as np
import shapely
from scipy.special import expit

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies, View, Views
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.perception.groundpoint.bodies import LEAST_SCORE
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.perception.groundpoint.heatmap import view_of
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.settings import GroundPointSettings
from dmct_ros.simulation.crowd import Crowd
from dmct_ros.simulation.room import random_points
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site


def random_site(rng: np.random.Generator) -> Site:
    extent = rng.uniform(5, 10) * rng.uniform(1, 1.6, 2)
    cameras = []
    for number in range(rng.choice([1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 6, 8])):
        angle, height = rng.uniform(0, 2 * np.pi), 1.8 + rng.exponential(1.5)
        away = rng.uniform(0.55, 0.6 + 0.2 * height) * (rng.random() > 0.1 or height < 3)
        away *= rng.uniform(1.5, 4) if rng.random() < 0.25 else 1  # a long lens, from afar
        x, y = extent * (0.5 + away * np.array([np.cos(angle), np.sin(angle)]))
        aim_x, aim_y = extent * rng.uniform(0.35, 0.65, 2)
        focal = rng.uniform(600, 1200) * max(away, 0.5) * rng.choice([1, 1, 1, 2])
        cameras.append(
            Camera.aimed(f"c{number}", (960, 600), focal, (x, y, height), (aim_x, aim_y, 0.5))
        )
    return Site(tuple(cameras), shapely.box(0, 0, *extent))


def episode(
    site: Site, rng: np.random.Generator, people: int, step: float, sets: int
) -> Iterator[tuple[Views, np.ndarray]]:
    """Sets of views `step` seconds apart, each with the people's true positions."""
    floor = site.area.buffer(1)
    crowd = Crowd(floor, people, rng, standing=0.7 * rng.random() ** 2)
    heights = np.array([looks.height for looks in crowd.looks])
    view_crops = plan_crops(site, GroundPointSettings()).values()
    skill, clutter = rng.uniform(0, 1.3), rng.uniform(0.3, 3)
    eyes = [_Eye(f, floor, heights, skill, clutter, rng) for f in view_crops]
    for number in range(sets):
        crowd.advance(step)
        views = tuple(eye.view(crowd.positions) for eye in eyes)
        yield Views(round(number * step * SECOND), views), crowd.positions


class _Eye:
    """One camera's detector, with its own calibration error, blind spots and lasting illusions."""

    def __init__(
        self,
        view_crop: ViewCrop,
        floor: shapely.Polygon,
        heights: np.ndarray,
        skill: float,
        clutter: float,
        rng: np.random.Generator,
    ) -> None:
        self._view_crop, self._floor, self._heights, self._rng = view_crop, floor, heights, rng
        self._clutter = clutter
        self._shift = rng.normal(0, rng.uniform(0.02, 0.12), 2)
        self._ease = skill + rng.normal(0, 0.35) + rng.normal(0, 0.35, len(heights))
        self._obstacles = random_points(floor, rng.poisson(1), rng)
        self._illusions = random_points(floor, rng.poisson(clutter**2 + 2), rng)
        self._vividness = -1.9 + rng.exponential(0.55, len(self._illusions))

    def view(self, people: np.ndarray) -> View:
        rng, view_crop, camera = self._rng, self._view_crop, self._view_crop.scaled
        blockers = np.vstack([people, self._obstacles])
        necks, feet = (visibility(camera, people, blockers, height) for height in (1.42, 0.3))
        sizes = camera.person_size(people)
        awkward = np.abs(np.log(sizes / sizes.clip(50, 180)))
        logits = self._ease - 3 * (1 - np.sqrt(necks)) - 0.4 * (1 - feet) - 2 * awkward
        echoes = people[rng.random(len(people)) < 0.15 * self._clutter]  # a second peak on one body
        rays = echoes - camera.position[:2]
        echoes = (
            echoes + rays * rng.normal(0.05, 0.15, (len(rays), 1)) + rng.normal(0, 0.15, rays.shape)
        )
        passing = np.vstack([echoes, random_points(self._floor, rng.poisson(self._clutter), rng)])

        points = np.vstack([people, self._illusions, passing]) + self._shift
        false = len(points) - len(people)
        logits = np.concatenate(
            [logits, self._vividness, -2.0 + rng.exponential(0.4, len(passing))]
        )
        scores = expit(logits + rng.normal(0, 0.25, len(points)))
        heights = np.concatenate([self._heights, rng.normal(1.6, 0.25, false)])
        grounds, heads = camera.project(raised(points, 0)), camera.project(raised(points, heights))
        hidden = 1 - np.concatenate([feet, rng.random(false)]) * camera.contains(grounds)
        sizes = camera.person_size(points)
        errors = sizes[:, None] * ([0.02, 0.02] + hidden[:, None] * [0.01, 0.06])
        grounds = grounds + errors * rng.standard_t(4, grounds.shape)
        heads = heads + 0.02 * sizes[:, None] * rng.normal(size=heads.shape)
        shown = camera.contains(camera.project(raised(points, 0.83 * heights)))
        kept = shown & np.isfinite(grounds[:, 0]) & (scores > LEAST_SCORE)
        bodies = Bodies(grounds[kept], heads[kept], sizes[kept], errors[kept], scores[kept])
        return view_of(view_crop, place_bodies(bodies, camera))
