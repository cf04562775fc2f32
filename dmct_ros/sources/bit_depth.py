"""16-bit images as 8-bit ones. No message or file says how many of the 16 bits a camera uses."""

import threading

import cv2
import numpy as np

# Each of these is a judgement.
SAMPLED_PIXELS = 10_000  # enough for the percentiles below
OUTLIER_PERCENT = 0.5  # at each end: hot pixels, glints and lamps, which may be clipped
THERMAL_FLOOR = 0.5  # of the highest value; a picture with nothing darker has no black level
THERMAL_MARGIN = 0.15  # of the range, on each side, so that noise does not move the window
DIM_SHARE = 0.2  # of the window; a picture that spans less than this is dim
DIM_FRAMES = 100  # in a row, after which the window is chosen again


class IntensityWindow:
    """The values that one camera shows as black and white.

    Visible and infrared light span 0 to the smallest power of two that holds them. Thermal
    values span a narrow band far above 0. The window stays while the pictures fit it, so the
    brightness does not flicker.
    """

    def __init__(self) -> None:
        self._window: tuple[float, float] | None = None
        self._seen = (0.0, 0.0)  # the values from which the window was chosen
        self._dim_frames = 0
        self._lock = threading.Lock()

    def __call__(self, image: np.ndarray) -> np.ndarray:
        """uint16 to uint8, in the same shape."""
        low, high = value_range(image)
        with self._lock:
            if low < high:  # a blank picture says nothing about the camera
                self._follow(low, high)
            black, white = self._window or (0, np.iinfo(np.uint16).max)
        gain = 255 / (white - black)
        return cv2.addWeighted(image, gain, image, 0, -gain * black, dtype=cv2.CV_8U)

    def _follow(self, low: float, high: float) -> None:
        if self._window and self._dim_frames < DIM_FRAMES:
            black, white = self._window
            dim = high - low < DIM_SHARE * (white - black)
            self._dim_frames = self._dim_frames + 1 if dim else 0
            if black <= low and high <= white:
                return
            low, high = min(low, self._seen[0]), max(high, self._seen[1])
        self._seen, self._window, self._dim_frames = (low, high), _window_around(low, high), 0


def value_range(image: np.ndarray) -> tuple[float, float]:
    """The lowest and highest value, less outliers and the zeros of borders and dead pixels."""
    stride = max(int(np.sqrt(image.shape[0] * image.shape[1] / SAMPLED_PIXELS)), 1)
    sample = image[::stride, ::stride]
    sample = sample[sample > 0]
    if not sample.size:
        return 0, 0
    low, high = np.percentile(sample, [OUTLIER_PERCENT, 100 - OUTLIER_PERCENT])
    return float(low), float(high)


def _window_around(low: float, high: float) -> tuple[float, float]:
    if low > THERMAL_FLOOR * high:
        margin = THERMAL_MARGIN * (high - low)
        return low - margin, high + margin
    return 0, 2 ** max(int(high).bit_length(), 8) - 1
