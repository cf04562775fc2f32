"""The maps that the ground-point network learns to draw."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from dmct_ros.training.data.example import CROP, GROUND, HEAD, NECK, Example

RADIUS_SIGMAS = 3  # a blob's radius in standard deviations, as in CornerNet
# The rest are judgements.
DISC_RADIUS_M = 0.45
DISC_WINDOW = 0.4  # of a person's size: it holds their disc from any side
IMAGE_SIGMA, MIN_SIGMA_CELLS = 0.035, 0.6  # the first is of a person's size
MIN_SIZE_PX = 22  # smaller people are ignored
MIN_REGRESSION_HEAT = 0.3  # the cells of a neck's blob that learn its body


class Targets(NamedTuple):
    heat: np.ndarray  # (2, cells, cells): ground points and necks
    mask: np.ndarray  # likewise: where the loss counts
    body: np.ndarray  # (5, cells, cells): size, then pixels to the ground point and to the head
    weight: np.ndarray  # (2, cells, cells): of `body`, and of its ground point


@dataclass(frozen=True)
class Floor:
    """What calibration adds to a crop, for the paper's perspective-aware target."""

    points: np.ndarray  # (cells, cells, 2) m: the floor point at each cell, NaN off the floor
    people: np.ndarray  # (people, 2) m
    mask: np.ndarray  # (cells, cells): those onto which the 2.5 cm grid falls


def cell_centres(stride: int) -> np.ndarray:
    """(cells, cells, 2) px."""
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
        landmarks, size, ground_weight = (
            a[person] for a in (example.landmarks, example.sizes, example.ground_weights)
        )
        sigma = max(IMAGE_SIGMA * size, MIN_SIGMA_CELLS * stride)
        for channel in (GROUND, NECK):
            point = landmarks[channel]
            radius = RADIUS_SIGMAS * sigma
            reach = DISC_WINDOW * size if floor and channel == GROUND else radius
            part = window(point - reach, point + reach)
            inside = ((point >= -0.5) & (point < CROP - 0.5)).all()
            if not inside or size < MIN_SIZE_PX or (channel == GROUND and ground_weight < 1):
                mask[channel][window(point - radius, point + radius)] = 0
                continue
            squares = ((cells[part] - point) ** 2).sum(axis=2)
            blob = np.exp(-squares / (2 * sigma**2))
            if floor and channel == GROUND:
                metres = np.linalg.norm(floor.points[part] - floor.people[person], axis=2)
                disc = np.exp(-(RADIUS_SIGMAS**2) / 2 * (metres / DISC_RADIUS_M) ** 2)
                blob = np.where(metres < DISC_RADIUS_M, disc, 0)
            blob.flat[squares.argmin()] = 1
            if channel == NECK:
                ours = (blob > MIN_REGRESSION_HEAT) & (blob >= heat[NECK][part])
                offsets = landmarks[[GROUND, HEAD]] - cells[part][ours][:, None]
                body[(0, *part)][ours] = size
                body[(slice(1, 5), *part)][:, ours] = offsets.reshape(-1, 4).T
                share = blob[ours] / max(blob[ours].sum(), 1)
                weight[(slice(None), *part)][:, ours] = share, share * ground_weight
            np.maximum(heat[channel][part], blob, out=heat[channel][part])
    mask[heat == 1] = 1
    return Targets(heat, mask, body, weight)
