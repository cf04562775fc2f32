"""Reading colours off the bodies of detected people."""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.views import View, Views
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site

# These were chosen on Terrace and PETS.
HIP_HEIGHT_M = 1.0  # at which a body must be in sight
MIN_WEIGHT = 0.1  # visibility times score, of a sighting worth sampling
KNEE = 0.3  # share of the height

_ENDS = np.array([KNEE, 1])


@dataclass(frozen=True)
class BodySamples:
    """A row for each clear view of each detection, ordered by detection."""

    detections: np.ndarray  # (m,) indices
    cameras: np.ndarray  # (m,) indices into the site's
    colours: np.ndarray  # (m, lattice points, 3) uint8 BGR
    heights: np.ndarray  # (m,) m
    weights: np.ndarray  # (m,) 0 to 1: how clear each view is


def sample_bodies(
    detections: Detections, views: Views, site: Site, lattice: np.ndarray
) -> BodySamples | None:
    """`lattice` (k,) is complex, in shares of a person's height: up from the feet, and across."""
    owners = np.full(sum(len(view.sightings) for view in views.views), -1)
    owners[detections.assignments[:, 1]] = detections.assignments[:, 0]
    numbers = {name: number for number, name in enumerate(site.named)}
    parts, start = [], 0
    for view in views.views:
        found, camera = view.sightings, site.named[view.camera]
        owner, start = owners[start : start + len(found)], start + len(found)
        blockers = found.points[owner >= 0]
        weights = visibility(camera, found.points, blockers, HIP_HEIGHT_M) * found.scores
        rows = np.flatnonzero((owner >= 0) & (weights > MIN_WEIGHT))
        if len(rows):
            cameras, heights = np.full(len(rows), numbers[view.camera]), found.heights[rows]
            colours, shown = _read(view, camera.upright, found.points[rows], heights, lattice)
            weights = weights[rows] * shown**2 + 1e-3
            parts.append((owner[rows], cameras, colours, heights, weights))
    if not parts:
        return None
    columns = [np.concatenate(column) for column in zip(*parts, strict=True)]
    order = np.argsort(columns[0], kind="stable")
    return BodySamples(*(column[order] for column in columns))


def _read(
    view: View, camera: Camera, points: np.ndarray, heights: np.ndarray, lattice: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Colours on the lattice over each body, and the share of it that is in the picture."""
    # Knee and head, because distortion may have no place for feet far below the image.
    ends = camera.project(raised(points[:, None].repeat(2, axis=1), heights[:, None] * _ENDS))
    ends[np.isnan(ends)] = 0
    left, top, right, bottom = view.colour_box
    size = view.colours.shape[1::-1]
    axes = size[0] / (right - left), 1j * size[1] / (bottom - top)
    knee, head = ((ends - (left - 0.5, top - 0.5)) @ axes - (0.5 + 0.5j)).T
    pixels = knee[:, None] + ((head - knee) / (1 - KNEE))[:, None] * (lattice - KNEE)
    x, y = pixels.real.astype(np.float32), pixels.imag.astype(np.float32)
    shown = ((x >= 0) & (x < size[0]) & (y >= 0) & (y < size[1])).sum(axis=1) / len(lattice)
    return cv2.remap(view.colours, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), shown
