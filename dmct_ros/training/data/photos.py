"""Labelled photos, and the landmarks that their keypoints or boxes give."""

from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from dmct_ros.errors import DmctError
from dmct_ros.training.data.example import Example, upright

FACE, SHOULDERS, HIPS, KNEES, ANKLES = [0, 1, 2, 3, 4], [5, 6], [11, 12], [13, 14], [15, 16]

# Proportions of a standing adult, as shares of their height. These and the rest are judgements.
TORSO, NECK_TO_ANKLE, SHOULDER_SPAN, NECK_TO_GROUND = 0.31, 0.77, 0.24, 0.82
NECK_TO_TOP, MAX_NECK_TO_TOP = 0.19, 0.21
ANKLE_HEIGHT, KNEE_HEIGHT = 0.04, 0.27
MIN_STANDING_THIGH = 0.17  # its drop from hip to knee
MIN_ERECT_TORSO = 0.85  # its drop, as a share of its length
BOX_GROUND_SHARE = 0.98  # of a box's height, from its top to the ground point
MIN_STANDING_ASPECT, MIN_BOX_HEIGHT_PX, MIN_SIZE_PX = 2, 18, 8
GUESSED_WEIGHT, ROUGH_WEIGHT = 0.4, 0.1  # of a ground point from knees or a box; from the neck

# In sides of a head's box (the geometric mean), by the earlier network's findings in SCUT-HEAD
HEAD_TO_NECK, HEAD_TO_SIZE = 1.15, 5.6

Label = tuple[np.ndarray, float, float]  # landmarks (3, 2) px, size in px, ground point's weight


@dataclass(frozen=True)
class Person:
    box: np.ndarray  # (4,) px: left, top, width, height
    # (17, 2) px in COCO's order, NaN where unlabelled
    keypoints: np.ndarray = field(default_factory=lambda: np.full((17, 2), np.nan))
    outline: list[list[float]] = field(default_factory=list)  # px: polygons, as x, y, x, y, ...
    whole: bool = False  # the box spans hidden parts too
    crowd: bool = False  # or something else that is neither right nor wrong to find
    truncated: bool = False  # the box is known to span only a part
    head_only: bool = False  # the box is of the head
    guess: Label | None = None  # a network's, where it fits the box

    @property
    def is_bare_box(self) -> bool:
        return not (self.crowd or self.head_only or np.isfinite(self.keypoints).any())


@dataclass(frozen=True)
class Photo:
    path: Path
    people: list[Person]

    def image(self) -> np.ndarray:
        image = cv2.imread(str(self.path))
        if image is None:
            raise DmctError(f"{self.path}: not a readable image; mend or unlist it")
        return image

    def example(self) -> Example:
        labels = [label(person) for person in self.people]
        known = [found for found in labels if found]
        boxes = [p.box for p, found in zip(self.people, labels, strict=True) if not found]
        ignored = np.reshape(boxes, (-1, 2, 2)).cumsum(axis=1).reshape(-1, 4)
        landmarks, sizes, weight = (np.array([found[i] for found in known]) for i in range(3))
        return Example(self.image(), landmarks.reshape(-1, 3, 2), sizes, weight, ignored)


def label(person: Person) -> Label | None:
    if person.guess:
        return person.guess
    if person.head_only:
        return _label_of_head(person.box)
    if np.isnan(person.keypoints[SHOULDERS]).any():
        return _label_of_box(person)
    top = person.box[1]
    neck, hip, knee, ankle = (
        person.keypoints[pair].mean(axis=0) for pair in (SHOULDERS, HIPS, KNEES, ANKLES)
    )
    face = person.keypoints[FACE]
    face = neck if np.isnan(face).all() else np.nanmean(face, axis=0)
    span = np.linalg.norm(np.subtract(*person.keypoints[SHOULDERS]))
    torso, thigh, shin = np.linalg.norm([neck - hip, hip - knee, knee - ankle], axis=1)
    # Limbs only ever look shorter than they are, so the longest tells the size best.
    size = np.nanmax([torso / TORSO, (torso + thigh + shin) / NECK_TO_ANKLE, span / SHOULDER_SPAN])
    if np.isnan(torso):
        size = max(size, (neck[1] - top) / NECK_TO_TOP)
    size = float(max(size, MIN_SIZE_PX))
    head = np.array([(neck[0] + face[0]) / 2, max(top, neck[1] - MAX_NECK_TO_TOP * size)])
    erect = hip[1] - neck[1] > MIN_ERECT_TORSO * torso
    if np.isfinite(ankle + hip).all() and ankle[1] > hip[1]:
        ground, weight = np.array([(hip[0] + ankle[0]) / 2, ankle[1] + ANKLE_HEIGHT * size]), 1.0
    elif erect and knee[1] - hip[1] > MIN_STANDING_THIGH * size:
        ground, weight = np.array([hip[0], knee[1] + KNEE_HEIGHT * size]), GUESSED_WEIGHT
    else:
        ground = neck + [0, NECK_TO_GROUND * size]
        weight = ROUGH_WEIGHT * (erect and np.isnan(thigh))
    return np.stack([ground, neck, head]), size, float(weight)


def _label_of_box(person: Person) -> Label | None:
    left, top, width, height = person.box
    tall = height > max(MIN_STANDING_ASPECT * width, MIN_BOX_HEIGHT_PX)
    if not person.is_bare_box or not (person.whole or (tall and not person.truncated)):
        return None
    ground, head = np.array([[width / 2, BOX_GROUND_SHARE * height], [width / 2, 0]]) + (left, top)
    return upright(ground, head), height, 1.0 if person.whole else GUESSED_WEIGHT


def _label_of_head(box: np.ndarray) -> Label:
    side, head = np.sqrt(box[2:].prod()), box[:2] + (box[2] / 2, 0)
    neck, size = head + (0, HEAD_TO_NECK * side), HEAD_TO_SIZE * side
    return np.stack([neck + (0, NECK_TO_GROUND * size), neck, head]), size, 0.0
