"""Which part of each image is worth looking at, and how closely. Calibration tells both."""

import numpy as np

from dmct_ros.core.views import Box
from dmct_ros.perception.groundpoint.crop import HEAT_STRIDE, SMALLEST_PERSON, ViewCrop
from dmct_ros.perception.groundpoint.layout import SIDE_STEP
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.grid import Grid
from dmct_ros.site.site import Site

# These trade accuracy for time, and were chosen on Terrace, PETS and the benchmark's room.
MAX_ENLARGEMENT = 1.5  # of an image, past which no more people are found
MAX_SHARING_VIEWS = 8  # that share the pixel budget; further ones each get as much again
MIN_OVERLAP_SHARE = 0.1  # of a camera's floor that others must see, for it to share
MAX_BUDGET_SHARE = 0.7  # that one view may have
MIN_RESOLUTION_SHARE = 0.6  # of `person_pixels`, which a place's two best cameras always keep
DISTANT_PERCENTILE = 10  # of people's sizes over the floor, which counts as distant
TALLEST_M = 2.1  # the crop leaves room for someone this tall
BODY_MARGIN = 0.2  # of a distant person's size: room for their width
LATTICE_SIDE = 70  # floor points along a side; more do not change the crop
OVERHANG = np.array([[-0.25, 0], [1.25, 2]])  # how far a heatmap may reach, in image sizes


def plan_crops(site: Site, settings: GroundPointSettings) -> dict[str, ViewCrop]:
    """For each camera that sees some of the area."""
    on_floor = _sizes_on_floor(site)
    shares = settings.pixel_budget / _sharing_views(on_floor > 0)
    view_crops = {}
    for camera, share, relied in zip(
        site.cameras, shares, _relied_sizes(site, on_floor), strict=True
    ):
        window = site.grid.window(
            camera.position[:2], camera.reach(SMALLEST_PERSON / MAX_ENLARGEMENT)
        )
        floor = _lattice(site.grid, window)
        floor = floor[camera.sees(floor)]
        sizes = camera.person_size(floor[site.inside(floor)])
        if not len(sizes):
            continue
        upright = camera.upright
        feet = upright.project(raised(floor, 0))
        bodies = np.vstack([feet, upright.project(raised(floor, TALLEST_M))])
        box = _bounds(bodies, BODY_MARGIN * sizes.min(), np.array([[0, 0], upright.size]))
        pixels = np.subtract(box[2:], box[:2]).prod()
        scale = min(
            settings.person_pixels / np.percentile(sizes, DISTANT_PERCENTILE),
            max(np.sqrt(share / pixels), MIN_RESOLUTION_SHARE * settings.person_pixels / relied),
            np.sqrt(MAX_BUDGET_SHARE * settings.pixel_budget / pixels),
            MAX_ENLARGEMENT,
        )
        view_crops[camera.name] = _view_crop(camera, box, scale, feet)
    return view_crops


def _sizes_on_floor(site: Site) -> np.ndarray:
    """(cameras, points of the area): a person's size in image widths, and 0 where out of view."""
    floor = _lattice(site.grid, np.s_[0 : site.grid.shape[0], 0 : site.grid.shape[1]])
    floor = floor[site.inside(floor)]
    return np.array([c.person_size(floor) * c.sees(floor) / c.size[0] for c in site.cameras])


def _sharing_views(seen: np.ndarray) -> np.ndarray:
    """For each camera, how many share the budget. One that nothing overlaps has it to itself."""
    helped = (seen & (seen.sum(axis=0) > 1)).sum(axis=1) >= MIN_OVERLAP_SHARE * seen.sum(axis=1)
    return np.where(helped, np.clip(helped.sum(), 1, MAX_SHARING_VIEWS), 1)


def _relied_sizes(site: Site, sizes: np.ndarray) -> list[float]:
    """For each camera, how small people get where it is one of the two that see them largest."""
    second = np.sort(sizes, axis=0)[-2:][0]
    relied = [
        row[(row >= second) & (row > 0)] * c.size[0]
        for row, c in zip(sizes, site.cameras, strict=True)
    ]
    return [np.percentile(row, DISTANT_PERCENTILE) if len(row) else np.inf for row in relied]


def _lattice(grid: Grid, window: tuple[slice, slice]) -> np.ndarray:
    """A few thousand floor points (n, 2), spread over these cells."""
    rows, columns = (
        np.arange(s.start, s.stop, max((s.stop - s.start) // LATTICE_SIDE, 1)) for s in window
    )
    return grid.points(*np.meshgrid(rows, columns)).reshape(-1, 2)


def _view_crop(camera: Camera, box: Box, scale: float, feet: np.ndarray) -> ViewCrop:
    """A size that the network accepts, with the box widened to fill it without much stretching."""
    upright, extent = camera.upright, np.subtract(box[2:], box[:2])
    width, height = (
        np.maximum(np.ceil(extent * scale / SIDE_STEP - 0.5), 2).astype(int) * SIDE_STEP
    ).tolist()
    wider = np.clip(np.round(np.divide((width, height), scale)), extent, upright.size).astype(int)
    left, top = np.clip(box[:2] - (wider - extent) // 2, 0, upright.size - wider).tolist()
    box = left, top, left + int(wider[0]), top + int(wider[1])
    heat_box = _bounds(np.vstack([feet, box[:2], box[2:]]), 0, OVERHANG * upright.size)
    columns, rows = (
        np.ceil(np.subtract(heat_box[2:], heat_box[:2]) * scale / HEAT_STRIDE).astype(int).tolist()
    )
    scaled, heat = upright.window(box, (width, height)), upright.window(heat_box, (columns, rows))
    return ViewCrop(camera, box, scaled, heat_box, heat)


def _bounds(points: np.ndarray, margin: float, limits: np.ndarray) -> Box:
    corners = np.nanmin(points, axis=0) - margin, np.nanmax(points, axis=0) + margin
    left, top, right, bottom = np.clip(corners, *limits).round().astype(int).ravel().tolist()
    return left, top, right, bottom
