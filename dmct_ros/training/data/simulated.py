"""Simulated training views, side-on to overhead, with exact labels."""

from dataclasses import replace

import cv2
import numpy as np
import shapely

from dmct_ros.simulation.figure import Appearance, Figure
from dmct_ros.simulation.render import render
from dmct_ros.simulation.room import Room, random_points
from dmct_ros.site.camera import PERSON_HEIGHT, Camera
from dmct_ros.training.data.example import CROP, NECK, Example
from dmct_ros.training.data.pasting import drop_hidden
from dmct_ros.training.data.shading import ShadedFigure, with_shadows

# All of these are judgements. A reach is the floor distance from a camera to where it aims.
OVERHEAD_CHANCE, OVERHEAD_HEIGHT_RANGE_M, OVERHEAD_REACH_RANGE_M = 0.35, (2.5, 5.5), (0.05, 2.0)
MIN_HEIGHT_M, MEAN_EXTRA_HEIGHT_M, REACH_RANGE_M = 1.6, 1.5, (3, 12)
AIM_HEIGHT_M, MIN_CLEARANCE_M = 1, 1  # the second is from a side-on camera to the nearest person
PERSON_SIZE_RANGE_PX, MIN_FOCAL_PX = (50, 170), 110
AREA_HALF_WIDTH = 0.55  # of the crop's width
MAX_FURNITURE = 6
PEOPLE_RANGE, MIN_SEPARATION_M = (3, 10), 0.45
NADIR_CHANCE, NADIR_SIGMA_M = 0.5, 0.7  # of someone nearly under an overhead camera
SHADED_CHANCE, OVERHEAD_SHADED_CHANCE = 0.4, 0.85  # the others look as in `dmct demo`
LENS_BLUR_RANGE_PX = (0.4, 0.9)
WALKING_CHANCE, STRIDE_RANGE, SEATED_CHANCE = 0.7, (0.4, 1.1), 0.15


class SimulatedView:
    """A camera in a random room, which can be filled with people again and again."""

    def __init__(self, rng: np.random.Generator, overhead: bool = False) -> None:
        """Unless it must be `overhead`, it may be from any angle."""
        self._overhead = overhead = rng.random() < OVERHEAD_CHANCE or overhead
        if overhead:
            height = rng.uniform(*OVERHEAD_HEIGHT_RANGE_M)
        else:
            height = MIN_HEIGHT_M + rng.exponential(MEAN_EXTRA_HEIGHT_M)
        reach = rng.uniform(*(OVERHEAD_REACH_RANGE_M if overhead else REACH_RANGE_M))
        distance = np.hypot(reach, height - AIM_HEIGHT_M)
        size = np.exp(rng.uniform(*np.log(PERSON_SIZE_RANGE_PX)))
        focal = max(size * distance / PERSON_HEIGHT, MIN_FOCAL_PX)
        position, aim = (0, -reach, height), (0, 0, AIM_HEIGHT_M)
        self.camera = Camera.aimed("view", (CROP, CROP), focal, position, aim)
        half = AREA_HALF_WIDTH * CROP * distance / focal
        near = half if overhead else min(half, reach - MIN_CLEARANCE_M)
        self.area = shapely.box(-half, -near, half, half)
        room = Room.random(
            self.area, [self.camera], rng, rng.uniform(0, MAX_FURNITURE) / self.area.area
        )
        self.backdrop, self.depth = room.render(self.camera)

    def empty(self) -> Example:
        return Example(self.backdrop, np.empty((0, 3, 2)), np.empty(0), np.empty(0))

    def example(
        self,
        rng: np.random.Generator,
        photo: Example | None = None,
        cloths: list[np.ndarray] | None = None,
    ) -> Example:
        """New people in the room, or in front of `photo`. `cloths` are patches to dress them in."""
        figures = self._figures(rng)
        if photo:
            backdrop, depth = photo.image, np.full_like(self.depth, np.inf)
        else:
            backdrop, depth = self.backdrop, self.depth
        shaded = rng.random() < (OVERHEAD_SHADED_CHANCE if self._overhead else SHADED_CHANCE)
        if shaded:
            figures = [ShadedFigure.of(figure, cloths or [], rng) for figure in figures]
            positions = np.array([figure.position for figure in figures])
            backdrop = with_shadows(self.camera, backdrop, positions, rng)
        image, owner, areas = render(self.camera, backdrop, depth, figures)
        if shaded:
            image = cv2.GaussianBlur(image, (5, 5), rng.uniform(*LENS_BLUR_RANGE_PX))
        points = np.array([figure.landmarks() for figure in figures])
        landmarks = self.camera.project(points)
        heights = np.array([figure.appearance.height for figure in figures])
        sizes = self.camera.person_size(points[:, NECK, :2]) * heights / PERSON_HEIGHT
        ground_weights = np.isfinite(landmarks).all(axis=(1, 2)) * 1.0
        example = Example(image, np.nan_to_num(landmarks, nan=-CROP), sizes, ground_weights)
        if photo:
            behind = len(photo.sizes)
            owner[owner >= 0] += behind
            both = replace(photo.joined(example), image=image)
            return drop_hidden(both, owner, np.pad(areas, (behind, 0)), behind)
        return drop_hidden(example, owner, areas, 0)

    def _figures(self, rng: np.random.Generator) -> list[Figure]:
        figures: list[Figure] = []
        for position in random_points(self.area, int(rng.integers(*PEOPLE_RANGE)), rng):
            if self._overhead and rng.random() < NADIR_CHANCE:
                position = rng.normal(self.camera.position[:2], NADIR_SIGMA_M)
            if all(
                np.linalg.norm(position - other.position) > MIN_SEPARATION_M for other in figures
            ):
                heading, phase = rng.uniform(0, 2 * np.pi, 2)
                stride = rng.uniform(*STRIDE_RANGE) * (rng.random() < WALKING_CHANCE)
                seated = rng.random() < SEATED_CHANCE
                figures.append(
                    Figure(Appearance.random(rng), position, heading, phase, stride, seated)
                )
        return figures
