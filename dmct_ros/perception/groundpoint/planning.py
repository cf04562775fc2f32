"""Which part of each image is worth looking at, and how closely. Calibration tells both."""

import numpy as np

from dmct_ros.core.views import Box
from dmct_ros.perception.groundpoint.crop import HEAT_STRIDE, SMALLEST_PERSON, ViewCrop
from dmct_ros.perception.groundpoint.layout import SIDE_STEP
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.grid import Grid
from dmct_ros.site.site import Site

MAX_ENLARGEMENT = 1.5
MOST_SHARING = 8  # views that share the pixel budget; further ones each get as much again
MOST_OF_BUDGET = 0.7  # that one view may have
RELIED_ON = 0.6  # share of `person_pixels` that a place's two best cameras always keep
OVERHANG = np.array([[-0.25, 0], [1.25, 2]])  # how far a heatmap may reach, in image sizes


def plan_crops(site: Site, settings: GroundPointSettings) -> dict[str, ViewCrop]:
    """For each camera that sees some of the area."""
    share = settings.pixel_budget / min(len(site.cameras), MOST_SHARING)
    view_crops = {}
    for camera, relied in zip(site.cameras, _relied_sizes(site), strict=True):
        window = site.grid.window(
            camera.position[:2], camera.reach(SMALLEST_PERSON / MAX_ENLARGEMENT)
        )
        floor = _lattice(site.grid, window)
        floor = floor[camera.sees(floor)]
        sizes = camera.person_size(floor[site.inside(floor)])
        if not len(sizes):
            continue
        feet = camera.project(raised(floor, 0))
        bodies = np.vstack([feet, camera.project(raised(floor, 2.1))])
        box = _bounds(bodies, 0.2 * sizes.min(), np.array([[0, 0], camera.size]))
        pixels = np.subtract(box[2:], box[:2]).prod()
        scale = min(
            settings.person_pixels / np.percentile(sizes, 10),
            max(np.sqrt(share / pixels), RELIED_ON * settings.person_pixels / relied),
            np.sqrt(MOST_OF_BUDGET * settings.pixel_budget / pixels),
            MAX_ENLARGEMENT,
        )
        view_crops[camera.name] = _view_crop(camera, box, scale, feet)
    return view_crops


def _relied_sizes(site: Site) -> list[float]:
    """For each camera, how small people get where it is one of the two that see them largest."""
    floor = _lattice(site.grid, np.s_[0 : site.grid.shape[0], 0 : site.grid.shape[1]])
    floor = floor[site.inside(floor)]
    sizes = np.array([c.person_size(floor) * c.sees(floor) / c.size[0] for c in site.cameras])
    second = np.sort(sizes, axis=0)[-2:][0]
    relied = [
        row[(row >= second) & (row > 0)] * c.size[0]
        for row, c in zip(sizes, site.cameras, strict=True)
    ]
    return [np.percentile(row, 10) if len(row) else np.inf for row in relied]


def _lattice(grid: Grid, window: tuple[slice, slice]) -> np.ndarray:
    """About ten thousand floor points, at most, spread over these cells."""
    rows, columns = (np.arange(s.start, s.stop, max((s.stop - s.start) // 70, 1)) for s in window)
    return grid.points(*np.meshgrid(rows, columns)).reshape(-1, 2)


def _view_crop(camera: Camera, box: Box, scale: float, feet: np.ndarray) -> ViewCrop:
    """A size that the network accepts, with the box widened to fill it without much stretching."""
    extent = np.subtract(box[2:], box[:2])
    width, height = (
        np.maximum(np.ceil(extent * scale / SIDE_STEP - 0.5), 2).astype(int) * SIDE_STEP
    ).tolist()
    wider = np.clip(np.round(np.divide((width, height), scale)), extent, camera.size).astype(int)
    left, top = np.clip(box[:2] - (wider - extent) // 2, 0, camera.size - wider).tolist()
    box = left, top, left + int(wider[0]), top + int(wider[1])
    heat_box = _bounds(np.vstack([feet, box[:2], box[2:]]), 0, OVERHANG * camera.size)
    columns, rows = (
        np.ceil(np.subtract(heat_box[2:], heat_box[:2]) * scale / HEAT_STRIDE).astype(int).tolist()
    )
    scaled, heat = camera.window(box, (width, height)), camera.window(heat_box, (columns, rows))
    return ViewCrop(camera, box, scaled, heat_box, heat)


def _bounds(points: np.ndarray, margin: float, limits: np.ndarray) -> Box:
    corners = np.nanmin(points, axis=0) - margin, np.nanmax(points, axis=0) + margin
    left, top, right, bottom = np.clip(corners, *limits).round().astype(int).ravel().tolist()
    return left, top, right, bottom
