"""Simulated training views, side-on to overhead, with exact labels."""

from dataclasses import replace

import numpy as np
import shapely

from dmct_ros.simulation.figure import Figure, Looks
from dmct_ros.simulation.render import render
from dmct_ros.simulation.room import Room, random_points
from dmct_ros.site.camera import PERSON_HEIGHT, Camera
from dmct_ros.training.data.cutouts import drop_hidden
from dmct_ros.training.data.example import CROP, NECK, Example


class SimulatedView:
    """A camera in a random room, which can be filled with people again and again."""

    def __init__(self, rng: np.random.Generator) -> None:
        overhead = rng.random() < 0.5
        height = rng.uniform(2.8, 5.5) if overhead else 1.6 + rng.exponential(1.5)
        reach = rng.uniform(0.05, 2.5) if overhead else rng.uniform(3, 12)
        distance = np.hypot(reach, height - 1)
        size = np.exp(rng.uniform(np.log(50), np.log(170)))
        focal = max(size * distance / PERSON_HEIGHT, 110)
        self.camera = Camera.aimed("view", (CROP, CROP), focal, (0, -reach, height), (0, 0, 1))
        half = 0.55 * CROP * distance / focal
        self.area = shapely.box(-half, -min(half, reach - 1) if reach > 3 else -half, half, half)
        room = Room.random(self.area, [self.camera], rng, rng.uniform(0, 6) / self.area.area)
        self.backdrop, self.depth = room.render(self.camera)

    def example(self, rng: np.random.Generator, photo: Example | None = None) -> Example:
        """New people in the room, or in front of `photo`."""
        figures: list[Figure] = []
        for position in random_points(self.area, int(rng.integers(3, 11)), rng):
            if all(np.linalg.norm(position - other.position) > 0.45 for other in figures):
                heading, phase = rng.uniform(0, 2 * np.pi, 2)
                stride, seated = rng.uniform(0.4, 1.1) * (rng.random() < 0.7), rng.random() < 0.15
                figures.append(Figure(Looks.random(rng), position, heading, phase, stride, seated))
        if photo:
            backdrop, depth = photo.image, np.full_like(self.depth, np.inf)
        else:
            backdrop, depth = self.backdrop, self.depth
        image, owner, areas = render(self.camera, backdrop, depth, figures)
        points = np.array([figure.landmarks() for figure in figures])
        landmarks = self.camera.project(points)
        heights = np.array([figure.looks.height for figure in figures])
        sizes = self.camera.person_size(points[:, NECK, :2]) * heights / PERSON_HEIGHT
        trust = np.isfinite(landmarks).all(axis=(1, 2)) * 1.0
        example = Example(image, np.nan_to_num(landmarks, nan=-CROP), sizes, trust)
        if photo:
            behind = len(photo.sizes)
            owner[owner >= 0] += behind
            both = replace(photo.joined(example), image=image)
            return drop_hidden(both, owner, np.pad(areas, (behind, 0)), behind)
        return drop_hidden(example, owner, areas, 0)
