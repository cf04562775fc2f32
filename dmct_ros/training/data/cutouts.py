"""Whole, standing people, cut from photos."""

from dataclasses import replace

import cv2
import numpy as np

from dmct_ros.training.data.example import GROUND, HEAD, Example
from dmct_ros.training.data.photos import (
    HIPS,
    KNEES,
    MIN_STANDING_THIGH,
    SHOULDERS,
    Person,
    Photo,
    label,
)

# All of these are judgements. Shares are of the person's size.
MAX_CUTOUTS = 3000
MIN_SIZE_PX, MAX_STORED_SIZE_PX, MARGIN_PX = 75, 160, 6
MAX_UNLABELLED_JOINTS = 4  # of the twelve below the face
MIN_RISE, MAX_LEAN, MAX_WIDTH = 0.88, 0.13, 0.6  # shares, of someone who stands
# GrabCut's seeds: each label's width along the limbs, and its radius around the skull, as shares
LIMB_SEEDS = ((cv2.GC_PR_BGD, 0.2), (cv2.GC_PR_FGD, 0.1), (cv2.GC_FGD, 0.025))
SKULL_SEEDS = ((cv2.GC_PR_FGD, 0.065), (cv2.GC_FGD, 0.04))
NECK_END, SKULL_MIDDLE = 0.35, 0.4  # of the way from the top of the head to the neck
GRABCUT_ITERATIONS = 2
LIMBS = [(5, 7), (7, 9), (6, 8), (8, 10), (11, 13), (13, 15), (12, 14), (14, 16)]  # COCO's joints


def cut_out(photo: Photo) -> list[Example]:
    """The photo's whole, upright people, each as an example with an alpha channel."""
    cutouts = []
    for person in photo.people:
        found = label(person)
        if (
            not found
            or found[2] < 1
            or np.isnan(person.keypoints[5:, 0]).sum() > MAX_UNLABELLED_JOINTS
        ):
            continue
        landmarks, size, _ = found
        lean, rise = np.abs(landmarks[HEAD] - landmarks[GROUND])
        thigh = (person.keypoints[KNEES] - person.keypoints[HIPS])[:, 1].mean()
        standing = (
            rise > MIN_RISE * size and lean < MAX_LEAN * size and thigh > MIN_STANDING_THIGH * size
        )
        if size < MIN_SIZE_PX or not standing or person.box[2] > MAX_WIDTH * size:
            continue
        scale = min(MAX_STORED_SIZE_PX / size, 1.0)
        matrix = np.column_stack([scale * np.eye(2), MARGIN_PX - scale * person.box[:2]])
        width, height = (scale * person.box[2:] + 2 * MARGIN_PX).astype(int)
        whole = Example(photo.image(), landmarks[None], np.array([size]), np.ones(1))
        cutout = whole.warped(matrix, (width, height))
        alpha = _matte(cutout, person, matrix)
        cutouts.append(replace(cutout, image=np.dstack([cutout.image, alpha])))
    return cutouts


def _matte(cutout: Example, person: Person, matrix: np.ndarray) -> np.ndarray:
    """The alpha channel (h, w). `matrix` (2, 3) maps the photo to the cutout."""

    def pixels(points: np.ndarray) -> np.ndarray:
        return np.round(points @ matrix[:, :2].T + matrix[:, 2]).astype(np.int32)

    mask = np.zeros(cutout.image.shape[:2], np.uint8)
    if person.outline:
        return cv2.fillPoly(mask, [pixels(np.reshape(o, (-1, 2))) for o in person.outline], [255])
    # Without an outline, GrabCut grows the skeleton to the person's edges.
    size, (_, neck, head) = cutout.sizes[0], cutout.landmarks[0]
    limbs = [pixels(pair) for pair in person.keypoints[LIMBS] if np.isfinite(pair).all()]
    limbs.append(np.array([neck, head + NECK_END * (neck - head)], np.int32))
    trunk = pixels(person.keypoints[SHOULDERS + HIPS[::-1]])
    for seed, width in LIMB_SEEDS:
        cv2.polylines(mask, [*limbs, trunk], True, [seed], max(int(width * size), 1))
        cv2.fillConvexPoly(mask, cv2.convexHull(trunk), [seed])
    skull = np.round(head + SKULL_MIDDLE * (neck - head)).astype(int).tolist()
    for seed, radius in SKULL_SEEDS:
        cv2.circle(mask, skull, round(radius * size), [seed], cv2.FILLED)
    mask[[0, -1]] = mask[:, [0, -1]] = cv2.GC_BGD
    cv2.setRNGSeed(0)
    models = np.zeros((1, 65)), np.zeros((1, 65))
    cv2.grabCut(
        cutout.image, mask, (0, 0, 0, 0), *models, GRABCUT_ITERATIONS, cv2.GC_INIT_WITH_MASK
    )
    return (mask & 1) * np.uint8(255)
