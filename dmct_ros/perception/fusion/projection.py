"""The table that lays one view's heatmap on the floor."""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.core.views import View
from dmct_ros.perception.groundpoint.crop import HEAT_STRIDE, SMALLEST_PERSON
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.grid import Grid

_OUTSIDE = -10  # px: no interpolation reaches the heatmap from here


@dataclass(frozen=True)
class Projection:
    camera: Camera
    window: tuple[slice, slice]  # the cells that the view may see
    pixels: np.ndarray  # (rows, columns, 2) px: each of those cells in the heatmap
    seen: np.ndarray  # (rows, columns) uint8: 1 where the cell is in the field of view

    @classmethod
    def of(cls, view: View, camera: Camera, grid: Grid) -> "Projection":
        heat = camera.upright.window(view.heat_box, (view.heat.shape[1], view.heat.shape[0]))
        least = SMALLEST_PERSON / HEAT_STRIDE
        rows, columns = grid.window(camera.position[:2], heat.reach(least))
        floor = grid.points(*np.mgrid[rows, columns])
        pixels = heat.project(raised(floor, 0))
        seen = heat.contains(pixels) & camera.sees(floor) & (heat.person_size(floor) >= least)
        pixels[~seen] = _OUTSIDE
        left, top, width, height = cv2.boundingRect(seen.astype(np.uint8))
        tight = np.s_[top : top + max(height, 1), left : left + max(width, 1)]
        top, left, seen = rows.start + top, columns.start + left, seen[tight].astype(np.uint8)
        window = np.s_[top : top + seen.shape[0], left : left + seen.shape[1]]
        return cls(camera, window, pixels[tight].astype(np.float32), seen)

    def __call__(self, heat: np.ndarray) -> np.ndarray:
        return cv2.remap(heat, self.pixels, None, cv2.INTER_LINEAR)  # type: ignore[call-overload]

    def sees(
        self, rows: np.ndarray, columns: np.ndarray, mask: np.ndarray | None = None
    ) -> np.ndarray:
        """The indices of those cells that are in the field of view, or else in `mask`."""
        mask = self.seen if mask is None else mask
        down, across = self.window
        near = np.flatnonzero(
            (rows >= down.start)
            & (rows < down.stop)
            & (columns >= across.start)
            & (columns < across.stop)
        )
        return near[mask[rows[near] - down.start, columns[near] - across.start] > 0]
