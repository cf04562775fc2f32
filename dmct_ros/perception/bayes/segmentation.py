"""Classifying each pixel by its posterior, while objects are placed from near to far."""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.perception.bayes.background import Region
from dmct_ros.perception.bayes.colour_model import ColourModel, moments, slices_of

BACKGROUND, NEW, FIRST_OBJECT = 0, 1, 2  # labels
NEW_LIKELIHOOD = -17.5  # logarithm, about uniform over all colours
# These were chosen on PETS and CAVIAR.
INSIDE_LOG_PRIOR, OUTSIDE_LOG_PRIOR = 1.0, -8.0  # of pixels, once their object is placed
OWN_LOG_ODDS = 0.1  # least by which a pixel inside a box is its object's rather than new
BACKGROUND_WORTH, NEW_WORTH = -0.2, 0.5  # of such pixels to a window; its own are worth 1
MOTION_WEIGHT = 0.018  # share of a window's area, for each squared deviation from the prediction
SEARCH_SIGMA, SEARCH_PX = 2.5, 2  # around the predicted box
PEAK_TOLERANCE = 0.025  # share of a window's area, within which windows are as good as the best
BOX_MARGIN = np.array([0.15, 0.1])  # shares of its width, across and down


@dataclass
class Patch:
    """An object's surroundings in this frame. Boxes are left, top, width and height."""

    region: Region
    box: np.ndarray  # (4,) px: predicted, and then found
    deviations: np.ndarray  # (2,) px, of the prediction
    features: np.ndarray  # (rows, 7, columns): the region's `moments`
    posterior: np.ndarray  # (rows, columns): its logarithm
    move: tuple[float, float] = (0, 0)  # px from the predicted box to the found one
    shown: float = 0.0  # share of the box that is the object's own pixels
    covered: float = 0.0  # share that nearer objects take

    @classmethod
    def around(
        cls, box: np.ndarray, deviations: np.ndarray, image: np.ndarray, colours: ColourModel
    ) -> "Patch | None":
        """None if too little of the box is in the image."""
        margin = np.minimum(SEARCH_SIGMA * deviations + SEARCH_PX, box[2:].max() / 2)
        region = region_of(box, margin, image.shape)
        rows, columns = (np.arange(side.start, side.stop) for side in region)
        if len(rows) < box[3] / 2 or len(columns) < box[2] / 2:
            return None
        features = moments(image[region])
        likelihood = colours.log_likelihood(features, slices_of(rows, box[1], box[3]))
        across = (np.abs(columns + 0.5 - box[0] - box[2] / 2) - box[2] / 4).clip(0) / (
            deviations[0] + box[2] / 4
        )
        return cls(
            region, box, deviations, features, likelihood - (across**2 / 2).astype(np.float32)
        )


def region_of(box: np.ndarray, margin: np.ndarray | float, shape: tuple[int, ...]) -> Region:
    left, top = (max(round(side), 0) for side in (box[:2] - margin).tolist())
    right, bottom = (max(round(side), 0) for side in (box[:2] + box[2:] + margin).tolist())
    return np.s_[
        min(top, shape[0]) : min(bottom, shape[0]), min(left, shape[1]) : min(right, shape[1])
    ]


def segment(background: np.ndarray, patches: list[Patch]) -> np.ndarray:
    """Each pixel's label. `patches` go from near to far; each gets its new box."""
    labels = (background < NEW_LIKELIHOOD).astype(np.int16)
    best = np.maximum(background, NEW_LIKELIHOOD)
    for number, patch in enumerate(patches):
        settled, owners = best[patch.region], labels[patch.region]
        rival = settled.copy()
        for further in patches[number + 1 :]:
            if shared := _overlap(patch.region, further.region):
                np.maximum(rival[shared[0]], further.posterior[shared[1]], out=rival[shared[0]])
        worth = np.array([BACKGROUND_WORTH, NEW_WORTH, 0], np.float32)[
            np.minimum(owners, FIRST_OBJECT)
        ]
        worth[patch.posterior > rival] = 1
        inside = _place(patch, worth)
        covered = np.count_nonzero(owners[inside] >= FIRST_OBJECT)
        posterior = patch.posterior + OUTSIDE_LOG_PRIOR
        posterior[inside] = np.maximum(
            patch.posterior[inside] + INSIDE_LOG_PRIOR, NEW_LIKELIHOOD + OWN_LOG_ODDS
        )
        won = posterior > settled
        won[inside] &= owners[inside] < FIRST_OBJECT  # nearer objects stay in front
        settled[won], owners[won] = posterior[won], FIRST_OBJECT + number
        area = max(won[inside].size, 1)
        patch.shown, patch.covered = np.count_nonzero(won[inside]) / area, covered / area
    return labels


def _place(patch: Patch, worth: np.ndarray) -> Region:
    """The maximum window search. Moves the patch's box, and returns it within the region."""
    corner = np.array([patch.region[1].start, patch.region[0].start])
    width, height = (max(round(side), 1) for side in patch.box[2:].tolist())
    totals = cv2.boxFilter(worth, -1, (width, height), borderType=cv2.BORDER_CONSTANT)
    expected = patch.box[:2] - corner + (width // 2, height // 2)
    columns, rows = np.arange(worth.shape[1]) - expected[0], np.arange(len(worth)) - expected[1]
    distances = (columns / patch.deviations[0]) ** 2 + (rows[:, None] / patch.deviations[1]) ** 2
    totals = totals - MOTION_WEIGHT * np.log1p(distances)
    # The mean of the best windows is finer than a pixel, which far away is a whole step.
    weights = np.maximum(totals - (totals.max() - PEAK_TOLERANCE), 0)
    weights /= weights.sum()
    patch.move = weights.sum(axis=0) @ columns, weights.sum(axis=1) @ rows
    patch.box[:2] += patch.move
    return region_of(patch.box - [*corner, 0, 0], patch.box[2] * BOX_MARGIN, worth.shape)


def _overlap(one: Region, other: Region) -> tuple[Region, Region] | None:
    """The shared pixels, within each."""
    top, left = max(one[0].start, other[0].start), max(one[1].start, other[1].start)
    bottom, right = min(one[0].stop, other[0].stop), min(one[1].stop, other[1].stop)
    if bottom <= top or right <= left:
        return None

    def within(rows: slice, columns: slice) -> Region:
        return np.s_[
            top - rows.start : bottom - rows.start, left - columns.start : right - columns.start
        ]

    return within(*one), within(*other)
