"""Describing each detection by the colours of its stripes, from foot to head, and its height.

Colours are logarithms, so that a change of light shifts every stripe alike.
"""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.geometry import sum_by
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.sampling import BodySamples, sample_bodies
from dmct_ros.site.site import Site

# These were chosen on Terrace and PETS, where they told people apart better than histograms.
STRIPES, ROWS, COLUMNS = 8, 3, 5  # and the samples of a stripe
HALF_WIDTH, HEAD_HALF_WIDTH, CHIN = 0.07, 0.035, 0.85  # shares of the height
BLACK_LEVEL = 0.125  # share of the picture's level, added so that noise in black counts for little
FULL_WEIGHT = 0.6  # of a detection's views together, at which it is seen clearly
# Judgements.
LEVEL_INTERVAL_S, LEVEL_AVERAGING_S = 1.0, 5.0  # between readings of a picture's level; their mean
LEVEL_STRIDE = 6  # px between the samples for that
OFFSET_MEMORY = 500.0  # clear views over which a camera's offset is averaged

# Brightness, green against magenta, blue against red and contrast of each stripe; then the height.
KINDS = 4
FEATURES = STRIPES * KINDS + 1

_OPPONENTS = np.array([[1 / 3, -0.5, 1], [1 / 3, 1, 0], [1 / 3, -0.5, -1]], np.float32)  # from BGR
_UP = (np.arange(STRIPES * ROWS)[:, None] + 0.5) / (STRIPES * ROWS)
_ACROSS = np.where(_UP > CHIN, HEAD_HALF_WIDTH, HALF_WIDTH) * np.linspace(-1, 1, COLUMNS)
_LATTICE = (_UP + 1j * _ACROSS).ravel()
_MEAN = np.full(ROWS * COLUMNS, 1 / (ROWS * COLUMNS), np.float32)


@dataclass(frozen=True)
class Descriptors:
    values: np.ndarray  # (detections, FEATURES)
    clarities: np.ndarray  # (detections,): from 0, for one that no view shows, to 1


class StripeDescriber:
    """It takes out what is the camera's and not the person's.

    Colours are relative to the picture's median, which follows the light. What still sets a camera
    apart from those that see the same people is learnt as its offset.
    """

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}  # of the cameras, which index the arrays below
        self._levels = np.empty((0, 3), np.float32)  # BGR
        self._level_times = np.empty(0)  # s
        self._offsets, self._offset_weights = np.empty((0, FEATURES)), np.empty(0)

    def __call__(self, detections: Detections, views: Views, site: Site) -> Descriptors | None:
        if len(site.cameras) > len(self._numbers):
            self._add_cameras(site)
        samples = sample_bodies(detections, views, site, _LATTICE)
        if samples is None:
            return None
        self._follow_light(views)
        values, count = self._features(samples), len(detections.points)
        totals = np.bincount(samples.detections, samples.weights, count)
        shares = samples.weights / totals[samples.detections]
        means = sum_by(samples.detections, values * shares[:, None], count)
        if len(views.views) > 1:
            self._learn_offsets(samples, values - means[samples.detections], shares)
        return Descriptors(means, np.minimum(totals / FULL_WEIGHT, 1))

    def _add_cameras(self, site: Site) -> None:
        """Live, cameras may join the end of the site's list at any time."""
        new = 0, len(site.cameras) - len(self._numbers)
        self._numbers = {name: number for number, name in enumerate(site.named)}
        self._levels = np.pad(self._levels, (new, (0, 0)), constant_values=1)
        self._level_times = np.pad(self._level_times, new, constant_values=-np.inf)
        self._offsets = np.pad(self._offsets, (new, (0, 0)))
        self._offset_weights = np.pad(self._offset_weights, new)

    def _follow_light(self, views: Views) -> None:
        time = views.stamp / SECOND
        for view in views.views:
            camera = self._numbers[view.camera]
            if (elapsed := time - self._level_times[camera]) >= LEVEL_INTERVAL_S:
                pixels = view.colours[::LEVEL_STRIDE, ::LEVEL_STRIDE].reshape(-1, 3)
                level = np.sort(pixels, axis=0, kind="stable")[len(pixels) // 2] + 1.0
                rate = -np.expm1(-elapsed / LEVEL_AVERAGING_S)
                self._levels[camera] += rate * (level - self._levels[camera])
                self._level_times[camera] = time

    def _features(self, samples: BodySamples) -> np.ndarray:
        """(m, FEATURES), for each view of each detection."""
        channels = np.ascontiguousarray(samples.colours.transpose(0, 2, 1), np.float32)
        logs = np.log(channels / self._levels[samples.cameras, :, None] + np.float32(BLACK_LEVEL))
        opponents = (_OPPONENTS.T @ logs).reshape(-1, 3, STRIPES, ROWS * COLUMNS)
        means = opponents @ _MEAN
        contrasts = np.sqrt((opponents[:, 0] - means[:, 0, :, None]) ** 2 @ _MEAN)
        values = np.hstack([means.reshape(len(means), -1), contrasts, samples.heights[:, None]])
        return values - self._offsets[samples.cameras]

    def _learn_offsets(
        self, samples: BodySamples, residuals: np.ndarray, shares: np.ndarray
    ) -> None:
        """`residuals` are from each detection's mean, in which each view has one of `shares`."""
        weights, count = samples.weights * (1 - shares), len(self._offsets)
        self._offset_weights = np.minimum(self._offset_weights, OFFSET_MEMORY) + np.bincount(
            samples.cameras, weights, count
        )
        sums = sum_by(samples.cameras, residuals * weights[:, None], count)
        self._offsets += sums / (self._offset_weights[:, None] + 1)
