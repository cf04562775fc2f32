"""The image boxes of objects whose size in the world is fixed."""

import math

import numpy as np

from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Kind

_STEP = 0.01  # m, for the projection's derivative
_STEPS = np.array([[0, 0], [_STEP, 0], [0, _STEP]])[:, None].repeat(2, axis=1)
SLIM_DEPTH_M = 0.5  # that add nothing to a box's height, as with a person
MIN_ASPECT = 0.3  # height over width of a box seen from straight above; a judgement


def spans(kind: Kind, turn: float) -> tuple[float, float]:
    """Metres across the line of sight and along it, when turned this far from broadside."""
    (length, width), cos, sin = kind.footprint, abs(math.cos(turn)), abs(math.sin(turn))
    return (
        (length, width)
        if length == width
        else (length * cos + width * sin, length * sin + width * cos)
    )


def boxes_of(
    camera: Camera, points: np.ndarray, shapes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Boxes, and the pixels that each moves for a metre of x and of y.

    `shapes` are metres across, deep and high. Boxes are left, top, width and height.
    """
    ends = raised(points[:, None, None] + _STEPS, shapes[:, None, 2:] * [0, 1])
    pixels = camera.project(ends) + 0.5
    middles = pixels.mean(axis=2)
    slopes = (middles[:, 1:] - middles[:, :1]) / _STEP + 1e-9 * np.eye(2)
    depths = (ends[:, 0].mean(axis=1) - camera.position) @ camera.rotation[:, 2]
    widths = shapes[:, :1] * camera.intrinsics[1] / depths[:, None]
    extents = np.abs(pixels[:, 0, 0] - pixels[:, 0, 1])
    extents[:, 1] += (shapes[:, 1] - SLIM_DEPTH_M).clip(0) * np.linalg.norm(slopes[..., 1], axis=1)
    extents = np.maximum(extents, widths * [1, MIN_ASPECT])
    return np.hstack([middles[:, 0] - extents / 2, extents]), slopes
