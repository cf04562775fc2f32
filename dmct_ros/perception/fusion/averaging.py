"""The second stage: the views' heatmaps in, one occupancy map out."""

import cv2
import numpy as np

from dmct_ros.core.occupancy import UNSEEN, Occupancy
from dmct_ros.core.views import View, Views
from dmct_ros.perception.fusion.coverage import Coverage
from dmct_ros.perception.fusion.projection import Projection
from dmct_ros.site.site import Site

PERCENT_PER_LEVEL = 100 / 255  # occupancy for each level of heat
SIGHTING_HEAT = 12  # levels, at which a view counts even in a blind spot: a blob's faint rim


class Fusion:
    def __init__(self, site: Site) -> None:
        self.coverage = Coverage(site)

    @property
    def site(self) -> Site:
        return self.coverage.site

    def __call__(self, views: Views) -> Occupancy:
        """The paper's Eq. 2: each cell's mean over the views that examined it."""
        self.coverage.update(views)
        total, count = np.zeros((2, *self.site.grid.shape), np.uint16)
        for view in views.views:
            projection, visible = self.projection(view), self.coverage.visible(view)
            heat = projection(view.heat)
            total[projection.window] += heat
            blind = visible is not projection.seen
            count[projection.window] += visible | (heat >= SIGHTING_HEAT) if blind else visible
        cells = cv2.min(cv2.divide(total, count, scale=PERCENT_PER_LEVEL, dtype=cv2.CV_8S), 100)  # type: ignore[call-overload]
        cells[count == 0] = UNSEEN
        return Occupancy(views.stamp, cells)

    def stack(self, views: Views, cameras: tuple[str, ...]) -> np.ndarray:
        """The paper's second method: (cameras, rows, columns) maps, on the scale of Occupancy."""
        maps = np.full((len(cameras), *self.site.grid.shape), UNSEEN, np.int8)
        for view in views.views:
            projection = self.projection(view)
            heat = np.round(projection(view.heat) * PERCENT_PER_LEVEL)
            maps[cameras.index(view.camera)][projection.window] = np.where(
                projection.seen, heat, UNSEEN
            )
        return maps

    def projection(self, view: View) -> Projection:
        return self.coverage.projection(view)
