"""The background: one Gaussian a pixel."""

import cv2
import numpy as np

# These were chosen on PETS and CAVIAR.
FIRST_VARIANCE, MIN_VARIANCE, MAX_VARIANCE = 49.0, 20.0, 300.0  # levels²
VARIANCE_GAIN = 1.5  # makes up for learning only from the pixels that fitted
SHADOW_SHARE = 0.25  # share of the light that a soft shadow takes
SHADOW_DISCOUNT = 0.95  # share of a shadow's difference that is forgiven
GHOST_EDGE_RATIO = 1.35  # times sharper in the background than in the frame
LOG_TAU = float(np.log(2 * np.pi))
_MEAN = np.full((1, 3), 1 / 3, np.float32)
_RING = np.ones((3, 3), np.uint8)

Region = tuple[slice, slice]


class Background:
    def __init__(self, image: np.ndarray) -> None:
        self._mean = image.copy()
        self._variance = np.full(image.shape[:2], FIRST_VARIANCE, np.float32)
        self._squares: np.ndarray = np.zeros_like(self._variance)

    def log_likelihood(self, image: np.ndarray) -> np.ndarray:
        offsets = cv2.subtract(image, self._mean)
        self._squares = cv2.transform(cv2.multiply(offsets, offsets), _MEAN)
        # A shadow dims all three colours alike, and that much of the difference is forgiven.
        dimming = cv2.transform(offsets, -_MEAN)
        shadow = cv2.min(
            cv2.threshold(dimming, 0, 0, cv2.THRESH_TOZERO)[1],
            cv2.transform(self._mean, SHADOW_SHARE * _MEAN),
        )
        forgiven = shadow * (2 * dimming - shadow)
        distances = cv2.divide(self._squares - SHADOW_DISCOUNT * forgiven, self._variance)
        return cv2.addWeighted(distances, -1.5, cv2.log(self._variance), -1.5, -1.5 * LOG_TAU)

    def learn(
        self, image: np.ndarray, rate: float, plain: np.ndarray, unexplained: np.ndarray
    ) -> None:
        """Pixels that nothing explains are taken in too, or a moved chair would never fade."""
        cv2.accumulateWeighted(image, self._mean, rate, cv2.bitwise_or(plain, unexplained))
        squares = np.clip(VARIANCE_GAIN * self._squares, MIN_VARIANCE, MAX_VARIANCE)
        cv2.accumulateWeighted(squares, self._variance, rate, plain)

    def clear_ghost(
        self, image: np.ndarray, region: Region, mask: np.ndarray, suspect: bool = False
    ) -> bool:
        """Mend the background if the masked shape is in it, and not in the frame.

        What stood there when the background was learnt has left its outline there. Against a
        busy scene that is hard to tell, so a `suspect` must show its own outline to stay.
        """
        outline = cv2.morphologyEx(mask, cv2.MORPH_GRADIENT, _RING)
        now, then = (
            sum(cv2.mean(cv2.morphologyEx(picture[region], cv2.MORPH_GRADIENT, _RING), outline))
            for picture in (image, self._mean)
        )
        ghost = then > (now / GHOST_EDGE_RATIO if suspect else now * GHOST_EDGE_RATIO)
        if ghost:
            np.copyto(
                self._mean[region], image[region], where=cv2.dilate(mask, _RING)[..., None] > 0
            )
        return ghost
