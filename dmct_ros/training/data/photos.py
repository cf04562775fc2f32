"""Pseudo ground points for uncalibrated photos, from COCO's json or CrowdHuman's odgt."""

import json
from collections import defaultdict
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Person:
    box: np.ndarray  # (4,) px: left, top, width, height
    keypoints: np.ndarray  # (17, 2) px in COCO's order, NaN where unlabelled
    outline: list[list[float]]  # px: polygons, each as x, y, x, y, ...
    whole: bool = False  # the box spans hidden parts too
    crowd: bool = False


@dataclass(frozen=True)
class Photo:
    path: Path
    people: list[Person]

    def example(self) -> Example:
        image = cv2.imread(str(self.path))
        if image is None:
            raise DmctError(f"{self.path}: not a readable image; mend or unlist it")
        labels = [label(person) for person in self.people]
        known = [found for found in labels if found]
        boxes = [p.box for p, found in zip(self.people, labels, strict=True) if not found]
        ignored = np.reshape(boxes, (-1, 2, 2)).cumsum(axis=1).reshape(-1, 4)
        landmarks, sizes, weight = (np.array([found[i] for found in known]) for i in range(3))
        return Example(image, landmarks.reshape(-1, 3, 2), sizes, weight, ignored)


def find_labels(source: Path) -> Path | None:
    """The label file that `source` is or holds, if it is a set of photos."""
    candidates = [source] if source.is_file() else sorted(source.glob("*"))
    return next((path for path in candidates if path.suffix in (".json", ".odgt")), None)


def read_photos(labels: Path) -> list[Photo]:
    """Images lie anywhere under the label file's folder."""
    paths = {p.stem: p for p in labels.parent.rglob("*") if p.suffix.lower() in (".jpg", ".png")}
    text = labels.read_text(encoding="utf-8-sig")
    try:
        people = _crowdhuman(text) if labels.suffix == ".odgt" else _coco(text)
    except (KeyError, TypeError, ValueError) as error:
        raise DmctError(f"{labels}: not COCO or CrowdHuman labels ({error!r})") from error
    if missing := sorted(people.keys() - paths.keys()):
        raise DmctError(f"{labels}: no image '{missing[0]}'; put the images under {labels.parent}")
    return [Photo(paths[name], found) for name, found in people.items()]


def label(person: Person) -> tuple[np.ndarray, float, float] | None:
    """Landmarks (3, 2) px, size in px and the ground point's weight, or None."""
    left, top, width, height = person.box
    neck, hip, knee, ankle = (
        person.keypoints[pair].mean(axis=0) for pair in (SHOULDERS, HIPS, KNEES, ANKLES)
    )
    if np.isnan(neck).any():
        tall = height > max(MIN_STANDING_ASPECT * width, MIN_BOX_HEIGHT_PX)
        standing = np.isnan(person.keypoints).all() and tall
        if person.crowd or not (person.whole or standing):
            return None
        ends = np.array(
            [[left + width / 2, top + BOX_GROUND_SHARE * height], [left + width / 2, top]]
        )
        return upright(*ends), height, 1.0 if person.whole else GUESSED_WEIGHT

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


def _coco(text: str) -> dict[str, list[Person]]:
    content = json.loads(text)
    wanted = {kind["id"] for kind in content["categories"] if kind["name"] == "person"}
    names = {image["id"]: Path(image["file_name"]).stem for image in content["images"]}
    people = defaultdict(list)
    for note in content["annotations"]:
        if note["category_id"] in wanted:
            points = np.reshape(note.get("keypoints", np.zeros(51)), (17, 3))
            keypoints = np.where(points[:, 2:] > 0, points[:, :2], np.nan)
            crowd = bool(note.get("iscrowd"))
            outline = [] if crowd else note.get("segmentation", [])
            person = Person(np.array(note["bbox"], float), keypoints, outline, crowd=crowd)
            people[names[note["image_id"]]].append(person)
    return people


def _crowdhuman(text: str) -> dict[str, list[Person]]:
    def person(note: dict) -> Person:
        crowd = note["tag"] != "person" or bool(note.get("extra", {}).get("ignore"))
        return Person(np.array(note["fbox"], float), np.full((17, 2), np.nan), [], True, crowd)

    records = (json.loads(line) for line in text.splitlines() if line.strip())
    return {record["ID"]: [person(note) for note in record["gtboxes"]] for record in records}
