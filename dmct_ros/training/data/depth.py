"""Moving model-made labels to where registered depth has the people."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site
from dmct_ros.sources.recorded.source import Depth
from dmct_ros.training.data.floor_labels import LabelledSet

# All of these are judgements.
MAX_STAMP_GAP_NS = SECOND // 20
BODY_DEPTH_M = 0.12  # from a chest's surface to the body's axis
GATE_M = 0.8  # from a label, within which a surface is that person's
TRUNK_HEIGHT_M, MIN_VISIBILITY = 1.1, 0.9
MIN_SURFACE_HEIGHT_M = 0.5  # anything lower is floor or furniture
MIN_HITS = 9  # of the trunk's sample points
# (45, 2) m: sample points on a trunk, across the ray and above the floor
_TRUNK = np.array(
    [(across, height) for across in np.linspace(-0.35, 0.35, 15) for height in (0.95, 1.1, 1.25)]
)


def placed_by_depth(
    sets: list[LabelledSet], depths: Iterable[Depth], site: Site
) -> list[LabelledSet]:
    stamps = [labelled.views.stamp for labelled in sets]
    shifts: list[list[np.ndarray]] = [[] for _ in sets]
    for stamp, name, depth in depths:
        number = bisect_left(stamps, stamp - MAX_STAMP_GAP_NS)
        if number < len(sets) and stamps[number] <= stamp + MAX_STAMP_GAP_NS:
            camera = site.named[name].resized((depth.shape[1], len(depth)))
            shifts[number].append(_shifts(sets[number].points, camera, depth))
    return [
        replace(
            labelled, points=labelled.points + np.ma.masked_invalid(found).mean(axis=0).filled(0)
        )
        if found and len(labelled.points)
        else labelled
        for labelled, found in zip(sets, shifts, strict=True)
    ]


def _shifts(points: np.ndarray, camera: Camera, depth: np.ndarray) -> np.ndarray:
    """(n, 2) m from each label to its person, or NaN. `depth` is (h, w) m along the axis."""
    shifts = np.full(points.shape, np.nan)
    in_view = visibility(camera, points, points, TRUNK_HEIGHT_M) > MIN_VISIBILITY
    for person in np.flatnonzero(in_view):
        away = points[person] - camera.position[:2]
        away /= np.linalg.norm(away) + 1e-9
        pixels = camera.project(
            raised(points[person] + _TRUNK[:, :1] * (away[1], -away[0]), _TRUNK[:, 1])
        )
        pixels = pixels[camera.contains(pixels)].round().clip(0, np.subtract(camera.size, 1))
        distances = depth[pixels[:, 1].astype(int), pixels[:, 0].astype(int)]
        surface = (camera.position + camera.rays(pixels) * distances[:, None])[distances > 0]
        offsets = surface[surface[:, 2] > MIN_SURFACE_HEIGHT_M, :2] - points[person]
        offsets = offsets[np.linalg.norm(offsets, axis=1) < GATE_M]
        if len(offsets) >= MIN_HITS:
            shifts[person] = np.median(offsets, axis=0) + BODY_DEPTH_M * away
    return shifts
