"""Figures composed into a picture of their room."""

import cv2
import numpy as np

from dmct_ros.simulation.figure import Figure
from dmct_ros.site.camera import Camera, raised

# All of these were chosen by eye.
SHADOW_RADIUS_M = 0.3
SHADOW_DIVISOR = 7  # a shadow takes away this fraction of the light
# (8, 3) m: the corners of a box that holds any figure in any pose
_BOUNDING_BOX = np.array([[x, y, z] for x in (-0.7, 0.7) for y in (-0.7, 0.7) for z in (0, 2.05)])
_CIRCLE = np.array([[np.cos(a), np.sin(a)] for a in np.linspace(0, 2 * np.pi, 10)])


def render(
    camera: Camera, backdrop: np.ndarray, backdrop_depth: np.ndarray, figures: list[Figure]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The image, which figure each pixel shows (-1: none), and each figure's unoccluded area.

    Those are (h, w, 3) BGR, (h, w) and (n,) px. `backdrop_depth` is (h, w) m along each ray.
    """
    image, depth = backdrop.copy(), backdrop_depth.copy()
    owner = np.full(depth.shape, -1, np.int16)
    areas = np.zeros(len(figures))
    for number, figure in enumerate(figures):
        corners = camera.project(_BOUNDING_BOX + [*figure.position, 0])
        if np.isnan(corners).all():
            continue
        left, top = np.clip(np.nanmin(corners, axis=0), 0, camera.size).astype(int)
        right, bottom = np.clip(np.nanmax(corners, axis=0) + 1, 0, camera.size).astype(int)
        if right <= left or bottom <= top:
            continue
        view = camera.window((left, top, right, bottom), (right - left, bottom - top))
        part = np.s_[top:bottom, left:right]
        _shade(view, image[part], depth[part], figure.position)
        painted, distance = image[part].copy(), np.full(depth[part].shape, np.inf, np.float32)
        figure.draw(view, painted, distance)
        nearer = distance < depth[part]
        image[part][nearer], depth[part][nearer] = painted[nearer], distance[nearer]
        owner[part][nearer] = number
        areas[number] = np.isfinite(distance).sum()
    return image, owner, areas


def _shade(view: Camera, image: np.ndarray, depth: np.ndarray, position: np.ndarray) -> None:
    outline = view.project(raised(position + SHADOW_RADIUS_M * _CIRCLE, 0))
    if np.isfinite(outline).all():
        mask = cv2.fillConvexPoly(np.zeros(depth.shape, np.uint8), outline.astype(np.int32), [1])
        on_floor = depth > np.linalg.norm(raised(position, 0) - view.position) - SHADOW_RADIUS_M
        shaded = (mask > 0) & on_floor
        image[shaded] -= image[shaded] // SHADOW_DIVISOR
