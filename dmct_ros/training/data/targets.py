"""The maps that the ground-point network learns to draw."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dmct_ros.training.data.example import CROP, GROUND, HEAD, NECK, Example

DISC_RADIUS = 0.45  # metres on the floor; three standard deviations, as in CornerNet
IMAGE_SIGMA = 0.035  # of a person's size


class Targets(NamedTuple):
    heat: np.ndarray  # (2, cells, cells): ground points and necks
    mask: np.ndarray  # likewise: where the loss counts
    body: np.ndarray  # (5, cells, cells): size, then pixels to the ground point and to the head
    weight: np.ndarray  # (2, cells, cells): of `body`, and of its ground point


@dataclass(frozen=True)
class Floor:
    """What calibration adds to a crop, for the paper's perspective-aware target."""

    points: np.ndarray  # (cells, cells, 2): the floor point at each cell, NaN off the floor
    people: np.ndarray  # each person's floor point
    mask: np.ndarray  # cells onto which the 2.5 cm grid falls


def cell_centres(stride: int) -> np.ndarray:
    along = (np.arange(CROP // stride, dtype=np.float32) + 0.5) * stride - 0.5
    return np.dstack(np.meshgrid(along, along))


def draw_targets(example: Example, stride: int, floor: Floor | None = None) -> Targets:
    """Ground points are equal discs on `floor` if given, and else CornerNet's image Gaussians."""
    cells = cell_centres(stride)
    side = len(cells)
    heat, mask = np.zeros((2, side, side), np.float32), np.ones((2, side, side), np.float32)
    body, weight = np.ones((5, side, side), np.float32), np.zeros((2, side, side), np.float32)

    def window(low: np.ndarray, high: np.ndarray) -> tuple[slice, slice]:
        corners = np.clip([low / stride, high / stride + 1], 0, side)
        (left, top), (right, bottom) = corners.astype(int)
        return np.s_[top:bottom, left:right]

    for box in example.ignored:
        mask[(slice(None), *window(box[:2], box[2:]))] = 0
    if floor:
        mask[GROUND] *= floor.mask
    for person in np.argsort(example.sizes):
        landmarks, size, trust = (
            a[person] for a in (example.landmarks, example.sizes, example.trust)
        )
        sigma = max(IMAGE_SIGMA * size, 0.6 * stride)
        for channel in (GROUND, NECK):
            point = landmarks[channel]
            reach = 0.4 * size if floor and channel == GROUND else 3 * sigma
            part = window(point - reach, point + reach)
            inside = ((point >= -0.5) & (point < CROP - 0.5)).all()
            if not inside or size < 22 or (channel == GROUND and trust < 1):
                mask[channel][window(point - 3 * sigma, point + 3 * sigma)] = 0
                continue
            squares = ((cells[part] - point) ** 2).sum(axis=2)
            blob = np.exp(-squares / (2 * sigma**2))
            if floor and channel == GROUND:
                metres = np.linalg.norm(floor.points[part] - floor.people[person], axis=2)
                blob = np.where(metres < DISC_RADIUS, np.exp(-4.5 * (metres / DISC_RADIUS) ** 2), 0)
            blob.flat[squares.argmin()] = 1
            if channel == NECK:
                ours = (blob > 0.3) & (blob >= heat[NECK][part])
                offsets = landmarks[[GROUND, HEAD]] - cells[part][ours][:, None]
                body[(0, *part)][ours] = size
                body[(slice(1, 5), *part)][:, ours] = offsets.reshape(-1, 4).T
                share = blob[ours] / max(blob[ours].sum(), 1)
                weight[(slice(None), *part)][:, ours] = share, share * trust
            np.maximum(heat[channel][part], blob, out=heat[channel][part])
    mask[heat == 1] = 1
    return Targets(heat, mask, body, weight)
