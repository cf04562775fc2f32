"""Standing people cut from photos and pasted into crowds, where hidden feet are still known."""

from dataclasses import replace

import cv2
import numpy as np

from dmct_ros.training.data.example import CROP, GROUND, HEAD, NECK, Example
from dmct_ros.training.data.photos import HIPS, KNEES, SHOULDERS, Person, Photo, label

SIZE = 160  # pixels, at most, of a stored cutout
MOST = 3000
LIMBS = [(5, 7), (7, 9), (6, 8), (8, 10), (11, 13), (13, 15), (12, 14), (14, 16)]


def cut_out(photo: Photo) -> list[Example]:
    """The photo's whole, upright people, each as an example with an alpha channel."""
    cutouts = []
    for person in photo.people:
        found = label(person)
        if not found or found[2] < 1 or np.isnan(person.keypoints[5:, 0]).sum() > 4:
            continue
        landmarks, size, _ = found
        lean, rise = np.abs(landmarks[HEAD] - landmarks[GROUND])
        thigh = (person.keypoints[KNEES] - person.keypoints[HIPS])[:, 1].mean()
        standing = rise > 0.88 * size and lean < 0.13 * size and thigh > 0.17 * size
        if size < 75 or not standing or person.box[2] > 0.6 * size:
            continue
        scale, margin = min(SIZE / size, 1.0), 6
        matrix = np.column_stack([scale * np.eye(2), margin - scale * person.box[:2]])
        width, height = (scale * person.box[2:] + 2 * margin).astype(int)
        whole = Example(photo.example().image, landmarks[None], np.array([size]), np.ones(1))
        cutout = whole.warped(matrix, (width, height))
        alpha = _matte(cutout, person, matrix)
        cutouts.append(replace(cutout, image=np.dstack([cutout.image, alpha])))
    return cutouts


def paste_crowd(
    backdrop: Example, cutouts: list[Example], other: np.ndarray, rng: np.random.Generator
) -> Example:
    """People on a floor in perspective, among obstacles textured with `other`."""
    size = np.exp(rng.uniform(np.log(48), np.log(170)))
    growth = rng.uniform(0.15, 0.9)  # of size with each row: small for a high camera
    centre = rng.uniform([0.2 * CROP, 0.8 * size], [0.8 * CROP, CROP + 0.1 * size])
    count = rng.integers(5, 9 + int(600 / size))
    feet = centre + rng.normal(0, [0.35 * CROP, min(0.3 * size / growth, 70)], (count, 2))
    # People walk in pairs and groups, which are the hardest to tell apart.
    feet[1::3] = feet[: count - 1 : 3] + rng.normal(0, [0.25 * size, 0.1 * size], feet[1::3].shape)
    image, owner = backdrop.image.copy(), np.full((CROP, CROP), -1, np.int16)
    crowd, areas = replace(backdrop, image=image), [0.0] * len(backdrop.sizes)
    for foot in feet[np.argsort(feet[:, 1])]:
        height = (size + growth * (foot[1] - centre[1])) * rng.normal(1, 0.05)
        if not 28 < height < 330:
            continue
        if rng.random() < 0.17:
            _paste_obstacle(image, owner, other, foot, height, rng)
            continue
        person = _placed(cutouts[rng.integers(len(cutouts))], foot, height, rng)
        areas.append(_paste(image, owner, person, len(areas), rng))
        crowd = crowd.joined(person)
    return drop_hidden(crowd, owner, np.array(areas), len(backdrop.sizes))


def drop_hidden(example: Example, owner: np.ndarray, areas: np.ndarray, behind: int) -> Example:
    """Unlabel people who are out of sight.

    `owner` tells whom each pixel shows: -1 the backdrop, with its first `behind` people, and -2 an
    obstacle. `areas` are the others' pixel counts when unhidden.
    """
    shown = np.bincount(owner[owner >= 0], minlength=len(areas)) / np.maximum(areas, 1)
    necks, heads = example.landmarks[:, NECK], example.landmarks[:, HEAD]
    x, y = np.clip(np.nan_to_num([necks, (necks + heads) / 2]), 0, CROP - 1).astype(int).T
    own = np.arange(len(areas))
    own[:behind] = -1
    top_shown = (owner[y, x] == own[:, None]).any(axis=1)
    kept = (shown > 0.4) | (top_shown & ((shown > 0.08) | (own < 0)))
    return example.only(kept, ~kept & ((shown > 0.12) | top_shown))


def _matte(cutout: Example, person: Person, matrix: np.ndarray) -> np.ndarray:
    def pixels(points: np.ndarray) -> np.ndarray:
        return np.round(points @ matrix[:, :2].T + matrix[:, 2]).astype(np.int32)

    mask = np.zeros(cutout.image.shape[:2], np.uint8)
    if person.outline:
        return cv2.fillPoly(mask, [pixels(np.reshape(o, (-1, 2))) for o in person.outline], [255])
    # Without an outline, GrabCut grows the skeleton to the person's edges.
    size, (_, neck, head) = cutout.sizes[0], cutout.landmarks[0]
    limbs = [pixels(pair) for pair in person.keypoints[LIMBS] if np.isfinite(pair).all()]
    limbs.append(np.array([neck, head + 0.35 * (neck - head)], np.int32))
    trunk = pixels(person.keypoints[SHOULDERS + HIPS[::-1]])
    for verdict, width in ((cv2.GC_PR_BGD, 0.2), (cv2.GC_PR_FGD, 0.1), (cv2.GC_FGD, 0.025)):
        cv2.polylines(mask, [*limbs, trunk], True, [verdict], max(int(width * size), 1))
        cv2.fillConvexPoly(mask, cv2.convexHull(trunk), [verdict])
    skull = np.round(head + 0.4 * (neck - head)).astype(int).tolist()
    cv2.circle(mask, skull, round(0.065 * size), [cv2.GC_PR_FGD], cv2.FILLED)
    cv2.circle(mask, skull, round(0.04 * size), [cv2.GC_FGD], cv2.FILLED)
    mask[[0, -1]] = mask[:, [0, -1]] = cv2.GC_BGD
    cv2.setRNGSeed(0)
    models = np.zeros((1, 65)), np.zeros((1, 65))
    cv2.grabCut(cutout.image, mask, (0, 0, 0, 0), *models, 2, cv2.GC_INIT_WITH_MASK)
    return (mask & 1) * np.uint8(255)


def _placed(cutout: Example, foot: np.ndarray, size: float, rng: np.random.Generator) -> Example:
    matrix = cv2.getRotationMatrix2D((0, 0), rng.normal(0, 3), size / cutout.sizes[0])
    matrix[0] *= rng.choice([-1, 1]) * rng.uniform(0.85, 1.15)
    matrix[:, 2] = foot - matrix[:, :2] @ cutout.landmarks[0, GROUND]
    return cutout.warped(matrix, (CROP, CROP))


def _paste(
    image: np.ndarray, owner: np.ndarray, person: Example, number: int, rng: np.random.Generator
) -> float:
    left, top, width, height = cv2.boundingRect(person.image[..., 3].copy())
    if not width:
        return 0.0
    part = np.s_[top : top + height, left : left + width]
    alpha = person.image[part][..., 3:] / np.float32(255)
    colour = person.image[part][..., :3] / np.float32(255)
    # Photos favour bright sportswear; streets and offices are full of dark coats.
    rows = np.arange(top, top + height)[:, None, None]
    clothed = np.clip((rows - person.landmarks[0, NECK, 1]) / (0.04 * person.sizes[0]) + 1, 0, 1)
    brightness = (colour * alpha).mean() / alpha.mean() + 1e-3
    dye = min(rng.uniform(0.12, 0.3) / brightness, 1) if rng.random() < 0.35 else 1
    colour = colour * (1 + clothed * (dye * rng.normal(1, 0.1, 3) - 1))
    image[part] = np.clip(255 * colour * alpha + image[part] * (1 - alpha), 0, 255)
    owner[part][alpha[..., 0] > 0.5] = number
    return float((alpha > 0.5).sum())


def _paste_obstacle(
    image: np.ndarray,
    owner: np.ndarray,
    texture: np.ndarray,
    foot: np.ndarray,
    size: float,
    rng: np.random.Generator,
) -> None:
    """A desk, bin or post. It also teaches that a pasted edge does not make a person."""
    width, height = size * np.array([[1.1, 0.5], [0.3, 0.6], [0.06, 1.5]])[rng.integers(3)]
    corners = foot + np.array([[-0.5, 0], [0.5, 0], [0.5, -1], [-0.5, -1]]) * [width, height]
    corners += rng.normal(0, 0.12 * min(width, height), (4, 2))
    mask = cv2.fillPoly(np.zeros(owner.shape, np.uint8), [corners.astype(np.int32)], [1]) > 0
    image[mask], owner[mask] = texture[mask], -2
