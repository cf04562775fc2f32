"""Drawing sightings as a view's ground-point heatmap."""

import cv2
import numpy as np

from dmct_ros.core.views import Sightings, View
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.site.camera import Camera, raised

DISC_SIGMA = 0.09  # m: every person covers the same floor, however far away; about a cell
MIN_VARIANCE_PX2 = 0.3  # so that no blob falls between the heatmap's pixels
MIN_EXPONENT = -30  # smaller numbers would be denormal, and slow
_NO_COLOURS = np.zeros((1, 1, 3), np.uint8)
_STEP = 0.01  # m, for the projection's derivative
_STEPS = np.array([[0, 0], [_STEP, 0], [0, _STEP]])


def view_of(view_crop: ViewCrop, sightings: Sightings, colours: np.ndarray = _NO_COLOURS) -> View:
    heat = draw_heatmap(sightings, view_crop.heat)
    return View(view_crop.camera.name, heat, view_crop.heat_box, sightings, colours, view_crop.box)


def draw_heatmap(sightings: Sightings, camera: Camera) -> np.ndarray:
    """Each person's floor disc, widened by their uncertainty, as `camera` sees it."""
    pixels = camera.project(raised(sightings.points[:, None] + _STEPS, 0))
    slopes = (pixels[:, 1:] - pixels[:, :1]) / _STEP
    spread = sightings.covariances + DISC_SIGMA**2 * np.eye(2)
    variances = (slopes * (spread @ slopes)).sum(axis=1) + MIN_VARIANCE_PX2
    shown = np.isfinite(variances[:, 0])
    # Overlapping blobs should give their maximum. The 4-norm is close, and is one matrix product.
    across, down = (
        np.exp(
            np.maximum(
                -2 * (np.arange(side) - centre[:, None]) ** 2 / variance[:, None], MIN_EXPONENT
            )
        )
        for side, centre, variance in zip(
            camera.size, pixels[shown, 0].T, variances[shown].T, strict=True
        )
    )
    powers = (down.T * sightings.scores[shown] ** 4).astype(np.float32) @ across.astype(np.float32)
    return cv2.convertScaleAbs(np.sqrt(np.sqrt(powers)), alpha=255)


def move_heatmap(heat: np.ndarray, view_crop: ViewCrop) -> np.ndarray:
    """The network's own heatmap, 0 to 1, on the view's larger canvas."""
    source = view_crop.camera.upright.window(view_crop.box, (heat.shape[1], heat.shape[0]))
    matrix = (view_crop.heat.matrix @ np.linalg.inv(source.matrix))[:2]
    return cv2.convertScaleAbs(cv2.warpAffine(heat, matrix, view_crop.heat.size), alpha=255)
