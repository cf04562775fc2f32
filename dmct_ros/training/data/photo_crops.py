"""The general training mix: photos, hard negatives, pasted crowds and simulated views."""

from dataclasses import replace
from functools import lru_cache

import cv2
import numpy as np

from dmct_ros.support.progress import progress
from dmct_ros.training.data.augment import crop_photo, degrade
from dmct_ros.training.data.cutouts import MAX_CUTOUTS, cut_out
from dmct_ros.training.data.example import CROP, NECK, PADDING_GREY, Example
from dmct_ros.training.data.pasting import paste_crowd
from dmct_ros.training.data.photos import Photo, label
from dmct_ros.training.data.simulated import SimulatedView
from dmct_ros.training.data.targets import Floor
from dmct_ros.training.data.teaching import Decoy

# All of these are judgements.
SHARES = {"simulated": 0.1, "pasted": 0.37, "decoy": 0.05, "heads": 0.04, "photo": 0.44}
PHOTO_BACKDROP_CHANCE = 0.55  # behind simulated people
DECOY_BACKDROP_CHANCE = 0.35  # behind pasted and simulated people
BASE_PHOTO_WEIGHT, MAX_GROUND_POINTS = 0.4, 3  # a photo's chance grows with its ground points
ROOMS, CACHED_PHOTOS = 600, 3000
TEXTURE_PATCH_PX = 48
CHEST = np.array([[-0.07, 0.04], [0.07, 0.26]])  # shares of a person's size, from their neck
MIN_PADDING_TO_FILL = 40 / 255  # of a crop's area


class PhotoCrops:
    def __init__(self, photos: list[Photo], decoys: list[Decoy]) -> None:
        self._decoys = decoys
        self._example = lru_cache(maxsize=CACHED_PHOTOS)(lambda index: photos[index].example())
        self._room = lru_cache(maxsize=ROOMS)(
            lambda seed: SimulatedView(np.random.default_rng(seed))
        )
        self._cutouts: list[Example] = []
        for photo in progress(photos, "Cutting out people"):
            if len(self._cutouts) < MAX_CUTOUTS:
                self._cutouts += cut_out(photo)
        self.cloths = list(map(_chest, self._cutouts))  # BGR patches
        heads = np.array([any(person.head_only for person in photo.people) for photo in photos])
        weights = np.array(list(map(_weight, photos)))
        # Each is cumulative over the photos. Crowds of heads have a share of their own.
        self._chances = {
            "heads": np.cumsum(heads if heads.any() else weights),
            "photo": np.cumsum(weights * (~heads | heads[weights > 0].all())),
            "backdrop": np.cumsum(~heads | heads.all()),
        }

    def __call__(self, rng: np.random.Generator) -> tuple[Example, Floor | None]:
        kind = rng.choice(list(SHARES), p=list(SHARES.values()))
        if kind == "simulated":
            backdrop = self.backdrop(rng) if rng.random() < PHOTO_BACKDROP_CHANCE else None
            example = self._room(rng.integers(ROOMS)).example(rng, backdrop, self.cloths)
        elif kind == "pasted" and self._cutouts:
            example = paste_crowd(self.backdrop(rng), self._cutouts, self._texture(rng), rng)
        elif kind == "decoy" and self._decoys:
            example = self._decoy(rng)
        else:
            example = self._filled(self._crop("heads" if kind == "heads" else "photo", rng), rng)
        return replace(example, image=degrade(example.image, rng)), None

    def _crop(self, kind: str, rng: np.random.Generator) -> Example:
        chances = self._chances[kind]
        index = np.searchsorted(chances, rng.uniform(0, chances[-1]), side="right")
        return crop_photo(self._example(index), rng, around_person=kind != "backdrop")

    def backdrop(self, rng: np.random.Generator) -> Example:
        if self._decoys and rng.random() < DECOY_BACKDROP_CHANCE:
            return self._decoy(rng)
        return self._crop("backdrop", rng)

    def _decoy(self, rng: np.random.Generator) -> Example:
        return self._decoys[rng.integers(len(self._decoys))].crop(rng)

    def _texture(self, rng: np.random.Generator) -> np.ndarray:
        """A patch of a photo, enlarged until no person can be made out in it."""
        image = self._crop("photo", rng).image
        return cv2.resize(image[-TEXTURE_PATCH_PX:, :TEXTURE_PATCH_PX], (CROP, CROP))

    def _filled(self, crop: Example, rng: np.random.Generator) -> Example:
        """The crop, with another photo where the first one does not reach."""
        empty = cv2.inRange(crop.image, np.full(3, PADDING_GREY), np.full(3, PADDING_GREY))
        empty = cv2.morphologyEx(empty, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
        if (empty > 0).mean() < MIN_PADDING_TO_FILL:
            return crop
        under = self._crop("photo", rng)
        x, y = np.clip(under.landmarks[:, NECK], 0, CROP - 1).astype(int).T
        shown = empty[y, x] > 0
        both = crop.joined(under.only(shown, ~shown))
        return replace(both, image=cv2.copyTo(under.image, empty, crop.image.copy()))


def _weight(photo: Photo) -> float:
    ground_weights = [found[2] for found in map(label, photo.people) if found]
    return BASE_PHOTO_WEIGHT + min(sum(ground_weights), MAX_GROUND_POINTS) if ground_weights else 0


def _chest(cutout: Example) -> np.ndarray:
    (left, top), (right, bottom) = (cutout.landmarks[0, NECK] + CHEST * cutout.sizes[0]).astype(int)
    return cutout.image[top:bottom, max(left, 0) : right, :3].copy()
