"""Random crops, and the faults of real cameras."""

import cv2
import numpy as np

from dmct_ros.perception.groundpoint.exposure import brightened
from dmct_ros.training.data.example import CROP, NECK, Example

# All of these are judgements.
STRETCH_RANGE = (0.9, 1.1)  # factors on a crop's width
PERSON_SIZE_RANGE_PX = (38, 220)  # log-uniform
SCALE_RANGE = (0.12, 2.2)
BASE_PERSON_WEIGHT = 0.15  # so that people without a known ground point are chosen too
NECK_OFFSET_RANGE = ([-0.4, -0.25], 0.45)  # crops, from the neck to the crop's middle
ROLL_SIGMAS_DEG, ROLL_CHANCES = (4, 25, 120), (0.86, 0.1, 0.04)  # any roll, seen from above
SATURATION_RANGE, GREY_CHANCE = (0.4, 1.3), 0.12
LOG_GAMMA_SIGMA, GAIN_RANGE, WHITE_BALANCE_SIGMA, BLACK_LEVEL_SIGMA = 0.25, (0.65, 1.25), 0.06, 12
BLUR_CHANCE, BLUR_SIGMA_RANGE_PX = 0.3, (0.4, 1.2)
NOISE_CHANCE, NOISE_RANGE = 0.25, (4, 22)  # grey levels
JPEG_CHANCE, JPEG_QUALITY_RANGE = 0.3, (25, 85)
DARK_CHANCE, DARK_GAIN_RANGE, DARK_NOISE_RANGE = 0.12, (0.15, 0.5), (0.5, 5)  # grey levels
SMEAR_CHANCE, SMEAR_RANGE_PX = 0.1, (3, 7)  # from motion
STARVED_CHANCE, STARVED_SCALE_RANGE, STARVED_QUALITY_RANGE = 0.12, (0.55, 1), (8, 30)  # of bits


def crop_matrix(
    centre: np.ndarray, scale: float, roll: float, rng: np.random.Generator
) -> np.ndarray:
    """(2, 3): brings `centre` (2,) px to a crop's middle, perhaps mirrored. `roll` is degrees."""
    matrix = cv2.getRotationMatrix2D((0, 0), roll, scale)
    matrix[0] *= rng.choice([-1, 1]) * rng.uniform(*STRETCH_RANGE)
    matrix[:, 2] = CROP / 2 - matrix[:, :2] @ centre
    return matrix


def crop_photo(photo: Example, rng: np.random.Generator, around_person: bool = True) -> Example:
    """A crop in which one of the people has a size that the network meets in use."""
    extent = np.array(photo.image.shape[1::-1])
    centre, scale = rng.uniform(0, extent), rng.uniform(CROP, 3 * CROP) / extent.min()
    if around_person and len(photo.sizes):
        chances = photo.ground_weights + BASE_PERSON_WEIGHT
        person = rng.choice(len(chances), p=chances / chances.sum())
        scale = np.exp(rng.uniform(*np.log(PERSON_SIZE_RANGE_PX))) / photo.sizes[person]
        scale = float(np.clip(scale, *SCALE_RANGE))
        centre = photo.landmarks[person, NECK] + rng.uniform(*NECK_OFFSET_RANGE) * CROP / scale
    half = CROP / 2 / scale
    centre = np.clip(centre, np.minimum(half, extent - half), np.maximum(half, extent - half))
    roll = rng.normal(0, rng.choice(ROLL_SIGMAS_DEG, p=ROLL_CHANCES))
    return photo.warped(crop_matrix(centre, scale, roll, rng), (CROP, CROP))


def degrade(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Wrong exposure and white balance, faded colour, darkness, blur, noise and compression."""
    saturation = rng.uniform(*SATURATION_RANGE) * (rng.random() > GREY_CHANCE)
    image = cv2.transform(image, saturation * np.eye(3) + (1 - saturation) / 3)
    levels = np.linspace(0, 1, 256)[:, None] ** np.exp(rng.normal(0, LOG_GAMMA_SIGMA))
    gain = rng.uniform(*GAIN_RANGE) * rng.normal(1, WHITE_BALANCE_SIGMA, 3)
    table = np.clip(255 * levels * gain + rng.normal(0, BLACK_LEVEL_SIGMA), 0, 255).astype(np.uint8)
    image = cv2.LUT(image, table[None])
    if rng.random() < BLUR_CHANCE:
        image = cv2.GaussianBlur(image, (5, 5), rng.uniform(*BLUR_SIGMA_RANGE_PX))
    if rng.random() < NOISE_CHANCE:
        noise = rng.integers(0, rng.integers(*NOISE_RANGE), image.shape, dtype=np.uint8)
        image = cv2.add(image, noise)
    if rng.random() < SMEAR_CHANCE:
        image = cv2.blur(image, rng.permutation([1, rng.integers(*SMEAR_RANGE_PX) | 1]).tolist())
    if rng.random() < DARK_CHANCE:
        noise = rng.uniform(*DARK_NOISE_RANGE) * rng.standard_normal(image.shape, np.float32)
        image = (image * np.float32(rng.uniform(*DARK_GAIN_RANGE)) + noise).clip(0).astype("u1")
    chance = rng.random()
    if chance < JPEG_CHANCE:
        image = _compressed(image, int(rng.integers(*JPEG_QUALITY_RANGE)))
    elif chance < JPEG_CHANCE + STARVED_CHANCE:
        scale, size = rng.uniform(*STARVED_SCALE_RANGE), image.shape[1::-1]
        small = cv2.resize(brightened(image), None, fx=scale, fy=scale)
        image = cv2.resize(_compressed(small, int(rng.integers(*STARVED_QUALITY_RANGE))), size)
    return brightened(image)


def _compressed(image: np.ndarray, quality: int) -> np.ndarray:
    _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
