"""Random crops, and the faults of real cameras."""

import cv2
import numpy as np

from dmct_ros.training.data.example import CROP, NECK, Example


def crop_matrix(
    centre: np.ndarray, scale: float, roll: float, rng: np.random.Generator
) -> np.ndarray:
    """An affine map that brings `centre` to the middle of a crop, perhaps mirrored."""
    matrix = cv2.getRotationMatrix2D((0, 0), roll, scale)
    matrix[0] *= rng.choice([-1, 1]) * rng.uniform(0.9, 1.1)
    matrix[:, 2] = CROP / 2 - matrix[:, :2] @ centre
    return matrix


def crop_photo(photo: Example, rng: np.random.Generator, around_person: bool = True) -> Example:
    """A crop in which one of the people has a size that the network meets in use."""
    extent = np.array(photo.image.shape[1::-1])
    centre, scale = rng.uniform(0, extent), rng.uniform(CROP, 3 * CROP) / extent.min()
    if around_person and len(photo.sizes):
        chances = photo.trust + 0.15
        person = rng.choice(len(chances), p=chances / chances.sum())
        scale = np.exp(rng.uniform(np.log(38), np.log(220))) / photo.sizes[person]
        scale = float(np.clip(scale, 0.18, 2.2))
        centre = photo.landmarks[person, NECK] + rng.uniform([-0.4, -0.25], 0.45) * CROP / scale
    half = CROP / 2 / scale
    centre = np.clip(centre, np.minimum(half, extent - half), np.maximum(half, extent - half))
    roll = rng.normal(0, rng.choice([4, 25, 120], p=[0.86, 0.1, 0.04]))  # any, seen from above
    return photo.warped(crop_matrix(centre, scale, roll, rng), (CROP, CROP))


def degrade(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Wrong exposure and white balance, faded colour, blur, noise and compression."""
    colour = rng.uniform(0.4, 1.3) * (rng.random() > 0.07)
    image = cv2.transform(image, colour * np.eye(3) + (1 - colour) / 3)
    levels = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, 0.25))
    gain = rng.uniform(0.65, 1.25) * rng.normal(1, 0.06, 3)
    table = np.clip(255 * levels * gain + rng.normal(0, 12), 0, 255).astype(np.uint8)
    image = cv2.LUT(image, table[None])
    if rng.random() < 0.3:
        image = cv2.GaussianBlur(image, (5, 5), rng.uniform(0.4, 1.2))
    if rng.random() < 0.25:
        noise = rng.integers(0, rng.integers(4, 22), image.shape, dtype=np.uint8)
        image = cv2.add(image, noise)
    if rng.random() < 0.3:
        _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 85))])
        image = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return image
