"""What trained networks add to photos' labels: missing people, landmarks and hard negatives."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from dmct_ros.inference.model import SIDE_ON, Model
from dmct_ros.perception.groundpoint import layout
from dmct_ros.perception.groundpoint.bodies import cell_pixels, peaks, read_bodies
from dmct_ros.perception.groundpoint.cpu import CpuNetwork
from dmct_ros.support.files import replacing
from dmct_ros.support.progress import progress
from dmct_ros.training.data.augment import crop_matrix
from dmct_ros.training.data.example import CROP, NECK_SHARE, Example
from dmct_ros.training.data.photos import (
    Label,
    Person,
    Photo,
)

# All of these are judgements.
TEACHER_SIDE_PX = 512
SURE_SCORE, DOUBTFUL_SCORE = 0.6, 0.1  # of the large detector: a person, and ground to ignore
SAME_OVERLAP = 0.5  # of the smaller box, at which a found person is taken to be labelled already
WINDOW_PX, WINDOW_TOP_PX, WINDOW_SIZE_PX = 160, 24, 105  # in which a boxed person is looked at
SIZE_PER_WIDTH = 2.2  # of a box that holds only part of someone
MIN_BOX_PX = 24
HEAD_TOLERANCE, GROUND_TOLERANCE = 0.07, 0.07  # of the size, from a box's top and bottom
FEET_SHARE = 0.96  # of a box's height, from its top to between the feet; measured on COCO
HEAD_SPREAD = 0.4  # of a box's width, to either side of its middle
SEARCH_SIDES_PX, DECOY_SCORE = (192, 416), 0.27  # at which photos of nobody are searched
DECOY_OFFSET, DECOY_LOG_SCALE_SIGMA, DECOY_ROLL_SIGMA_DEG = 0.3, 0.2, 4  # the first is in crops


@dataclass(frozen=True)
class Decoy:
    """Something that a network took for a person, in a photo of nobody."""

    photo: Photo
    neck: np.ndarray  # (2,) px
    scale: float  # at which it did

    def crop(self, rng: np.random.Generator) -> Example:
        scale = self.scale * np.exp(rng.normal(0, DECOY_LOG_SCALE_SIGMA))
        centre = self.neck + rng.uniform(-DECOY_OFFSET, DECOY_OFFSET, 2) * CROP / scale
        matrix = crop_matrix(centre, scale, rng.normal(0, DECOY_ROLL_SIGMA_DEG), rng)
        return self.photo.example().warped(matrix, (CROP, CROP), cv2.BORDER_REFLECT)


def completed(photos: list[Photo], detector: str, store: Path) -> list[Photo]:
    """With the people that a large detector finds too. `store` saves finding them twice."""
    found = json.loads(store.read_text()) if store.exists() else {}
    if unseen := [photo for photo in photos if str(photo.path) not in found]:
        from dmct_ros.perception.groundpoint.hub import HubDetector
        from dmct_ros.training.fit import best_device

        teacher = HubDetector(detector, best_device().type)
        for photo in progress(unseen, "Completing labels"):
            image = photo.image()
            scale = min(TEACHER_SIDE_PX / max(image.shape), 1)
            small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            boxes, scores = teacher.boxes(small)
            found[str(photo.path)] = np.column_stack([boxes / scale, scores]).round(3).tolist()
        with replacing(store) as draft:
            draft.write_text(json.dumps(found))
    return [_with_found(photo, found[str(photo.path)]) for photo in photos]


def _with_found(photo: Photo, found: list[list[float]]) -> Photo:
    people = list(photo.people)
    for left, top, right, bottom, score in sorted(found, key=lambda row: -row[-1]):
        box = np.array([left, top, right - left, bottom - top])
        if score > DOUBTFUL_SCORE:
            new = all(_overlap(box, person.box) < SAME_OVERLAP for person in people)
            people.append(Person(box, crowd=not (new and score > SURE_SCORE)))
    return Photo(photo.path, [p for p in people if not (p.crowd and _repeats(p, people))])


def _repeats(doubtful: Person, people: list[Person]) -> bool:
    """Whether the box is just a labelled person's again."""
    return any(
        not other.crowd and _overlap(doubtful.box, other.box, max) > SAME_OVERLAP
        for other in people
    )


def _overlap(one: np.ndarray, other: np.ndarray, whole: Callable = min) -> float:
    """The boxes' common area, as a share of the smaller or the larger."""
    low, high = np.maximum(one[:2], other[:2]), np.minimum(one[:2] + one[2:], other[:2] + other[2:])
    return (high - low).clip(0).prod() / (whole(one[2:].prod(), other[2:].prod()) + 1e-9)


class Tutor:
    """An earlier model, whose findings count only where a label bears them out or refutes them."""

    def __init__(self, model: Model, network: str = SIDE_ON) -> None:
        sizes = [(side, side) for side in (WINDOW_PX, *SEARCH_SIDES_PX)]
        with ThreadPoolExecutor(1) as pool:
            self._network = CpuNetwork(model, sizes, pool, network)

    def with_landmarks(self, photo: Photo) -> Photo:
        """A box does not say where the neck is, or whether the feet show."""
        wanted = [p.is_bare_box and p.box[2:].max() >= MIN_BOX_PX for p in photo.people]
        if not any(wanted):
            return photo
        whole = _unlabelled(photo)
        people = [
            replace(person, guess=self._guess(whole, person)) if bare else person
            for person, bare in zip(photo.people, wanted, strict=True)
        ]
        return Photo(photo.path, people)

    def decoys(self, photos: list[Photo]) -> list[Decoy]:
        empty = progress([photo for photo in photos if not photo.people], "Finding decoys")
        return [decoy for photo in empty for decoy in self._decoys_in(photo)]

    def _decoys_in(self, photo: Photo) -> list[Decoy]:
        whole, decoys = _unlabelled(photo), []
        for side in SEARCH_SIDES_PX:
            scale = side / max(whole.image.shape)
            (maps,) = self._network([whole.warped(scale * np.eye(2, 3), (side, side)).image])
            rows, columns, scores = peaks(maps[layout.NECK])
            necks = cell_pixels(rows, columns, side / maps.shape[1])[scores > DECOY_SCORE]
            decoys += [Decoy(photo, neck / scale, scale) for neck in necks]
        return decoys

    def _guess(self, whole: Example, person: Person) -> Label | None:
        left, top, width, height = person.box
        scale = WINDOW_SIZE_PX / max(height, SIZE_PER_WIDTH * width)
        shift = np.array([WINDOW_PX / 2, WINDOW_TOP_PX]) - scale * np.array([left + width / 2, top])
        window = whole.warped(np.column_stack([scale * np.eye(2), shift]), (WINDOW_PX,) * 2)
        (maps,) = self._network([window.image])
        bodies = read_bodies(maps, WINDOW_PX / maps.shape[1])
        heads, grounds = (bodies.heads - shift) / scale, (bodies.grounds - shift) / scale
        sizes = bodies.sizes / scale
        fits = (np.abs(heads[:, 1] - top) < HEAD_TOLERANCE * sizes) & (
            np.abs(heads[:, 0] - left - width / 2) < HEAD_SPREAD * width
        )
        if not fits.any():
            return None
        best = np.argmax(fits)
        head, ground, size = heads[best], grounds[best], float(sizes[best])
        rows, columns, _ = peaks(maps[layout.NECK])
        necks = (cell_pixels(rows, columns, WINDOW_PX / maps.shape[1]) - shift) / scale
        expected = head + (1 - NECK_SHARE) * (ground - head)
        neck = necks[np.linalg.norm(necks - expected, axis=1).argmin()]
        bottom = top + FEET_SHARE * height
        on_feet = not person.truncated and abs(ground[1] - bottom) < GROUND_TOLERANCE * size
        if on_feet:
            ground[1] = (ground[1] + bottom) / 2
        return np.stack([ground, neck, head]), size, 1.0 if on_feet else 0.0


def _unlabelled(photo: Photo) -> Example:
    return Photo(photo.path, []).example()
