"""Brightening a dark view, whose few grey levels the 8-bit network would otherwise lose."""

import cv2
import numpy as np

# All of these are judgements. The network is trained on pictures that are brightened alike.
BRIGHT_PERCENTILE, BRIGHT_LEVEL = 97, 170  # a view's highlights are raised to this grey level
MAX_GAIN = 6.0  # beyond which there is only noise to raise
SAMPLE_STEP = 8  # px


def brightened(image: np.ndarray) -> np.ndarray:
    samples = image[::SAMPLE_STEP, ::SAMPLE_STEP, 1].ravel()
    rank = len(samples) * BRIGHT_PERCENTILE // 100
    bright = max(int(np.partition(samples, rank)[rank]), 1)
    if bright >= BRIGHT_LEVEL:
        return image
    return cv2.convertScaleAbs(image, alpha=min(BRIGHT_LEVEL / bright, MAX_GAIN))
