"""Training crops for cameras that look down: simulated people, among clutter and over photos."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np

from dmct_ros.training.data.augment import crop_matrix, degrade
from dmct_ros.training.data.example import CROP, Example
from dmct_ros.training.data.photo_crops import PhotoCrops
from dmct_ros.training.data.simulated import SimulatedView
from dmct_ros.training.data.targets import Floor
from dmct_ros.training.data.teaching import Decoy

# All of these are judgements.
ROOMS, PICTURES = 300, 5000  # each is rendered once, and then turned and degraded in many ways
PHOTO_BACKDROP_CHANCE, CLUTTER_CHANCE = 0.7, 0.7
DECOY_CHANCE = 0.85  # that such a photo is one that has fooled this network
ZOOM_RANGE, SHIFT_SIGMA_PX = (0.9, 1.4), 12
MAX_CLUTTER, CLUTTER_RADIUS_RANGE_PX, GLINT_CHANCE = 16, (3, 30), 0.25


class OverheadCrops:
    def __init__(self, photos: PhotoCrops, decoys: list[Decoy]) -> None:
        self._photos, self._decoys = photos, decoys
        self._room = cache(lambda seed: SimulatedView(np.random.default_rng(seed), overhead=True))
        self._picture = cache(self._render)

    def __call__(self, rng: np.random.Generator) -> tuple[Example, Floor | None]:
        picture = self._picture(int(rng.integers(PICTURES)))
        centre, roll = rng.normal(CROP / 2, SHIFT_SIGMA_PX, 2), rng.uniform(0, 360)
        matrix = crop_matrix(centre, rng.uniform(*ZOOM_RANGE), roll, rng)
        crop = picture.warped(matrix, (CROP, CROP))
        return replace(crop, image=degrade(crop.image, rng)), None

    def _render(self, seed: int) -> Example:
        rng = np.random.default_rng(seed)
        room = self._room(rng.integers(ROOMS))
        if rng.random() >= PHOTO_BACKDROP_CHANCE:
            backdrop = room.empty()
        elif self._decoys and rng.random() < DECOY_CHANCE:
            backdrop = self._decoys[rng.integers(len(self._decoys))].crop(rng)
        else:
            backdrop = self._photos.backdrop(rng)
        # Whoever is in a photo is seen from the side, and so is neither right nor wrong here.
        nobody = np.zeros(len(backdrop.sizes), bool)
        backdrop = backdrop.only(nobody, ~nobody)
        if rng.random() < CLUTTER_CHANCE:
            backdrop = replace(backdrop, image=_cluttered(backdrop.image, rng))
        return room.example(rng, backdrop, self._photos.cloths)


def _cluttered(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """From above, stools, bins, chair frames and the glints of lamps are all as round as heads."""
    image, glints = image.copy(), np.zeros(image.shape[:2], np.uint8)
    for _ in range(rng.integers(MAX_CLUTTER)):
        centre, radius = rng.uniform(0, CROP, 2), rng.uniform(*CLUTTER_RADIUS_RANGE_PX)
        if rng.random() < GLINT_CHANCE:
            cv2.circle(glints, centre.astype(int).tolist(), int(radius / 4), [255], cv2.FILLED)
            continue
        for _ in range(rng.integers(1, 5)):
            colour = (rng.uniform(0, 255) + rng.normal(0, 15, 3)).tolist()
            middle = rng.normal(centre, radius / 2).astype(int).tolist()
            axes = (radius * rng.uniform([0.5, 0], 1)).astype(int).tolist()
            width = int(rng.choice([cv2.FILLED, 1, 1, 2]))
            arc = 360 if width == cv2.FILLED else rng.uniform(90, 360)
            cv2.ellipse(
                image, middle, axes, rng.uniform(0, 360), 0, arc, colour, width, cv2.LINE_AA
            )
    return cv2.add(image, np.dstack([cv2.GaussianBlur(glints, (0, 0), 3)] * 3))
