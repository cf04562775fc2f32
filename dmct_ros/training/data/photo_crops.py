"""The general training mix: photos, pasted crowds and simulated views."""

from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np

from dmct_ros.support.progress import progress
from dmct_ros.training.data.augment import crop_photo, degrade
from dmct_ros.training.data.cutouts import MAX_CUTOUTS, cut_out
from dmct_ros.training.data.example import CROP, NECK, PADDING_GREY, Example
from dmct_ros.training.data.pasting import paste_crowd
from dmct_ros.training.data.photos import Photo
from dmct_ros.training.data.simulated import SimulatedView
from dmct_ros.training.data.targets import Floor

# All of these are judgements.
PASTED_SHARE, SIMULATED_SHARE = 0.36, 0.16  # of the mix
PHOTO_BACKDROP_CHANCE = 0.4  # behind simulated people
ROOMS, CACHED_PHOTOS = 600, 1500
TEXTURE_PATCH_PX = 48
MIN_PADDING_TO_FILL = 40 / 255  # of a crop's area


class PhotoCrops:
    def __init__(self, photos: list[Photo]) -> None:
        self._count = len(photos)
        self._photo = lru_cache(maxsize=CACHED_PHOTOS)(lambda index: photos[index].example())
        self._room = lru_cache(maxsize=ROOMS)(
            lambda seed: SimulatedView(np.random.default_rng(seed))
        )
        self._cutouts: list[Example] = []
        for photo in progress(photos, "Cutting out people"):
            if len(self._cutouts) < MAX_CUTOUTS:
                self._cutouts += cut_out(photo)

    def __call__(self, rng: np.random.Generator) -> tuple[Example, Floor | None]:
        kind = rng.random()
        if kind < SIMULATED_SHARE:
            on_photo = rng.random() < PHOTO_BACKDROP_CHANCE
            backdrop = self._crop(rng, around_person=False) if on_photo else None
            example = self._room(rng.integers(ROOMS)).example(rng, backdrop)
        elif kind < SIMULATED_SHARE + PASTED_SHARE and self._cutouts:
            backdrop = self._crop(rng, around_person=False)
            example = paste_crowd(backdrop, self._cutouts, self._texture(rng), rng)
        else:
            example = self._filled(self._crop(rng), rng)
        return replace(example, image=degrade(example.image, rng)), None

    def _crop(self, rng: np.random.Generator, around_person: bool = True) -> Example:
        return crop_photo(self._photo(rng.integers(self._count)), rng, around_person)

    def _texture(self, rng: np.random.Generator) -> np.ndarray:
        """A patch of a photo, enlarged until no person can be made out in it."""
        image = self._crop(rng, around_person=False).image
        return cv2.resize(image[-TEXTURE_PATCH_PX:, :TEXTURE_PATCH_PX], (CROP, CROP))

    def _filled(self, crop: Example, rng: np.random.Generator) -> Example:
        """The crop, with another photo where the first one does not reach."""
        empty = cv2.inRange(crop.image, np.full(3, PADDING_GREY), np.full(3, PADDING_GREY))
        empty = cv2.morphologyEx(empty, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
        if (empty > 0).mean() < MIN_PADDING_TO_FILL:
            return crop
        under = self._crop(rng)
        x, y = np.clip(under.landmarks[:, NECK], 0, CROP - 1).astype(int).T
        shown = empty[y, x] > 0
        both = crop.joined(under.only(shown, ~shown))
        return replace(both, image=cv2.copyTo(under.image, empty, crop.image.copy()))
