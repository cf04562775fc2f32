"""Training crops of one site's views."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.perception.groundpoint.exposure import brightened
from dmct_ros.site.camera import Camera, raised
from dmct_ros.sources.frames import Compressed, pixels
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.progress import progress
from dmct_ros.training.data.augment import crop_matrix, degrade
from dmct_ros.training.data.example import CROP, GROUND, NECK, Example
from dmct_ros.training.data.floor_labels import LabelledSet, heights_of, view_example
from dmct_ros.training.data.simulated import SimulatedView
from dmct_ros.training.data.targets import Floor, cell_centres

MASK_STEP_M = 0.025  # the paper's grid
# The rest are judgements.
MAX_MASK_POINTS = 2_000_000
SIMULATED_SHARE = 0.06  # so that poses absent from the recording are not forgotten
ROOMS = 100
LOG_SCALE_SIGMA, ROLL_SIGMA_DEG, DEGRADED_CHANCE = 0.13, 1.5, 0.5
AROUND_PERSON_CHANCE = 0.7
NECK_OFFSET_RANGE = ([-0.4, -0.1], 0.4)  # crops, from the neck to the crop's middle
MIN_EDGE_DISTANCE = 0.45  # crops, from a crop's middle to the view's edge


class SiteCrops:
    """Views are held in memory only, as JPEG."""

    def __init__(
        self,
        source: Source,
        sets: list[LabelledSet],
        view_crops: dict[str, ViewCrop],
        stride: int,
        discs: bool,
    ) -> None:
        self._stride, self._discs, self._site = stride, discs, source.site
        self._room = cache(lambda seed: SimulatedView(np.random.default_rng(seed)))
        self._grid_pixels = cache(self._projected_grid)
        self._examples: list[Example] = []
        heights, by_stamp = heights_of(sets), {labelled.views.stamp: labelled for labelled in sets}
        for frames in progress(source.sets_at(by_stamp), "Labelling views", len(sets)):
            labelled = by_stamp[frames.stamp]
            for view in (view for view in labelled.views.views if view.camera in view_crops):
                view_crop = view_crops[view.camera]
                shown = brightened(view_crop.cut(frames.frames[view.camera]))
                image = cv2.imencode(".jpg", shown)[1]
                self._examples.append(
                    view_example(
                        image, view_crop.scaled, view.sightings, labelled, heights, source.site
                    )
                )

    def __call__(self, rng: np.random.Generator) -> tuple[Example, Floor | None]:
        if rng.random() < SIMULATED_SHARE:
            return self._room(rng.integers(ROOMS)).example(rng), None
        whole = self._examples[rng.integers(len(self._examples))]
        whole = replace(whole, image=pixels(Compressed(whole.image, "a view")))
        extent, scale = np.array(whole.image.shape[1::-1]), np.exp(rng.normal(0, LOG_SCALE_SIGMA))
        centre = rng.uniform(0, extent)
        if len(whole.sizes) and rng.random() < AROUND_PERSON_CHANCE:
            centre = rng.choice(whole.landmarks[:, NECK]) + rng.uniform(*NECK_OFFSET_RANGE) * CROP
        half = np.minimum(MIN_EDGE_DISTANCE * CROP / scale, extent / 2)
        roll = rng.normal(0, ROLL_SIGMA_DEG)
        matrix = crop_matrix(np.clip(centre, half, extent - half), scale, roll, rng)
        crop = whole.warped(matrix, (CROP, CROP))
        if rng.random() < DEGRADED_CHANCE:
            crop = replace(crop, image=degrade(crop.image, rng))
        if self._discs and whole.camera:
            return crop, self._floor(whole, whole.camera, matrix)
        return crop, None

    def _floor(self, whole: Example, camera: Camera, matrix: np.ndarray) -> Floor:
        cells = cv2.transform(cell_centres(self._stride), cv2.invertAffineTransform(matrix))
        hit = (self._grid_pixels(camera) @ matrix[:, :2].T + matrix[:, 2] + 0.5) // self._stride
        column, row = hit[((hit >= 0) & (hit < len(cells))).all(axis=1)].astype(int).T
        mask = np.zeros(cells.shape[:2], bool)
        mask[row, column] = True
        return Floor(camera.to_floor(cells), camera.to_floor(whole.landmarks[:, GROUND]), mask)

    def _projected_grid(self, camera: Camera) -> np.ndarray:
        """(n, 2): the pixels onto which the area's 2.5 cm grid falls."""
        low, high = np.reshape(self._site.area.bounds, (2, 2))
        step = max(MASK_STEP_M, np.sqrt((high - low).prod() / MAX_MASK_POINTS))
        floor = np.mgrid[low[0] : high[0] : step, low[1] : high[1] : step].reshape(2, -1).T
        found = camera.project(raised(floor[self._site.inside(floor)], 0))
        hit = np.zeros(camera.size, bool)
        hit[tuple(np.floor(found[camera.contains(found)] + 0.499).clip(0).astype(int).T)] = True
        return np.argwhere(hit).astype(np.float32)
