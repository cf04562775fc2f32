"""Crowds pasted together from cutouts, where hidden feet are still known."""

from dataclasses import replace

import cv2
import numpy as np

from dmct_ros.training.data.example import CROP, GROUND, HEAD, NECK, Example

BACKDROP, OBSTACLE = -1, -2  # in a map of whom each pixel shows
# The rest are judgements. Shares are of a person's size, unless they say otherwise.
TYPICAL_SIZE_RANGE_PX, SIZE_RANGE_PX = (48, 170), (28, 330)  # at the crowd's middle, and anywhere
GROWTH_RANGE = (0.15, 0.9)  # px of size with each row: small for a high camera
MIDDLE_COLUMNS, MIDDLE_ROWS = (0.2, 0.8), (0.8, 0.1)  # of the crop; shares below top and bottom
MIN_COUNT, BASE_MAX_COUNT, EXTRA_COUNT_PX = 5, 9, 600  # small people come in greater numbers
COLUMN_SIGMA, ROW_SIGMA, MAX_ROW_SIGMA_PX = 0.35, 0.3, 70  # of the crop; as a change of size
COMPANION_SIGMA = np.array([0.25, 0.1])  # shares, across and down
SIZE_SIGMA, ROLL_SIGMA_DEG, STRETCH_RANGE = 0.05, 3, (0.85, 1.15)
DARK_CLOTHES_CHANCE, DARK_BRIGHTNESS_RANGE, TINT_SIGMA, COLLAR = 0.35, (0.12, 0.3), 0.1, 0.04
OBSTACLE_CHANCE, OBSTACLE_SKEW = 0.17, 0.12
OBSTACLE_SHAPES = np.array([[1.1, 0.5], [0.3, 0.6], [0.06, 1.5]])  # shares: a desk, bin and post
# The visible share of a person's area that keeps their label, keeps it if their head shows, or
# at least has them ignored
MIN_VISIBLE, MIN_VISIBLE_WITH_HEAD, MIN_VISIBLE_TO_IGNORE = 0.4, 0.08, 0.12


def paste_crowd(
    backdrop: Example, cutouts: list[Example], other: np.ndarray, rng: np.random.Generator
) -> Example:
    """People on a floor in perspective, among obstacles textured with `other`."""
    size = np.exp(rng.uniform(*np.log(TYPICAL_SIZE_RANGE_PX)))
    growth = rng.uniform(*GROWTH_RANGE)
    (left, right), (top, bottom) = MIDDLE_COLUMNS, MIDDLE_ROWS
    centre = rng.uniform([left * CROP, top * size], [right * CROP, CROP + bottom * size])
    count = rng.integers(MIN_COUNT, BASE_MAX_COUNT + int(EXTRA_COUNT_PX / size))
    spread = COLUMN_SIGMA * CROP, min(ROW_SIGMA * size / growth, MAX_ROW_SIGMA_PX)
    feet = centre + rng.normal(0, spread, (count, 2))
    # People walk in pairs and groups, which are the hardest to tell apart.
    feet[1::3] = feet[: count - 1 : 3] + rng.normal(0, COMPANION_SIGMA * size, feet[1::3].shape)
    image, owner = backdrop.image.copy(), np.full((CROP, CROP), BACKDROP, np.int16)
    crowd, areas = replace(backdrop, image=image), [0.0] * len(backdrop.sizes)
    for foot in feet[np.argsort(feet[:, 1])]:
        height = (size + growth * (foot[1] - centre[1])) * rng.normal(1, SIZE_SIGMA)
        if not SIZE_RANGE_PX[0] < height < SIZE_RANGE_PX[1]:
            continue
        if rng.random() < OBSTACLE_CHANCE:
            _paste_obstacle(image, owner, other, foot, height, rng)
            continue
        person = _placed(cutouts[rng.integers(len(cutouts))], foot, height, rng)
        areas.append(_paste(image, owner, person, len(areas), rng))
        crowd = crowd.joined(person)
    return drop_hidden(crowd, owner, np.array(areas), len(backdrop.sizes))


def drop_hidden(example: Example, owner: np.ndarray, areas: np.ndarray, behind: int) -> Example:
    """Unlabel people who are out of sight.

    `owner` (h, w) tells whom each pixel shows. The first `behind` people belong to the BACKDROP.
    `areas` (people,) are the others' pixel counts when nothing hides them.
    """
    shown = np.bincount(owner[owner >= 0], minlength=len(areas)) / np.maximum(areas, 1)
    necks, heads = example.landmarks[:, NECK], example.landmarks[:, HEAD]
    x, y = np.clip(np.nan_to_num([necks, (necks + heads) / 2]), 0, CROP - 1).astype(int).T
    own = np.arange(len(areas))
    own[:behind] = BACKDROP
    top_shown = (owner[y, x] == own[:, None]).any(axis=1)
    kept = (shown > MIN_VISIBLE) | (top_shown & ((shown > MIN_VISIBLE_WITH_HEAD) | (own < 0)))
    return example.only(kept, ~kept & ((shown > MIN_VISIBLE_TO_IGNORE) | top_shown))


def _placed(cutout: Example, foot: np.ndarray, size: float, rng: np.random.Generator) -> Example:
    matrix = cv2.getRotationMatrix2D((0, 0), rng.normal(0, ROLL_SIGMA_DEG), size / cutout.sizes[0])
    matrix[0] *= rng.choice([-1, 1]) * rng.uniform(*STRETCH_RANGE)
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
    clothed = np.clip((rows - person.landmarks[0, NECK, 1]) / (COLLAR * person.sizes[0]) + 1, 0, 1)
    brightness = (colour * alpha).mean() / alpha.mean() + 1e-3
    dark = rng.random() < DARK_CLOTHES_CHANCE
    dye = min(rng.uniform(*DARK_BRIGHTNESS_RANGE) / brightness, 1) if dark else 1
    colour = colour * (1 + clothed * (dye * rng.normal(1, TINT_SIGMA, 3) - 1))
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
    width, height = size * OBSTACLE_SHAPES[rng.integers(len(OBSTACLE_SHAPES))]
    corners = foot + np.array([[-0.5, 0], [0.5, 0], [0.5, -1], [-0.5, -1]]) * [width, height]
    corners += rng.normal(0, OBSTACLE_SKEW * min(width, height), (4, 2))
    mask = cv2.fillPoly(np.zeros(owner.shape, np.uint8), [corners.astype(np.int32)], [1]) > 0
    image[mask], owner[mask] = texture[mask], OBSTACLE
