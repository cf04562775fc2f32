"""The second stage: the views' heatmaps in, one occupancy map out."""

import cv2
import numpy as np

from dmct_ros.core.occupancy import UNSEEN, Occupancy
from dmct_ros.core.views import View, Views
from dmct_ros.errors import DmctError
from dmct_ros.perception.fusion.projection import Projection
from dmct_ros.site.site import Site


class Fusion:
    def __init__(self, site: Site) -> None:
        self.site = site
        self._projections: dict[str, tuple[tuple, Projection]] = {}

    def __call__(self, views: Views) -> Occupancy:
        """The paper's Eq. 2: each cell's mean over the views that see it."""
        total, count = np.zeros((2, *self.site.grid.shape), np.uint16)
        for view in views.views:
            projection = self.projection(view)
            total[projection.window] += projection(view.heat)
            count[projection.window] += projection.seen
        cells = cv2.divide(total, count, scale=100 / 255, dtype=cv2.CV_8S)
        cells[count == 0] = UNSEEN
        return Occupancy(views.stamp, cells)

    def stack(self, views: Views, cameras: tuple[str, ...]) -> np.ndarray:
        """The paper's second method: a map for each of `cameras`, on the scale of Occupancy."""
        maps = np.full((len(cameras), *self.site.grid.shape), UNSEEN, np.int8)
        for view in views.views:
            projection = self.projection(view)
            heat = np.where(projection.seen, np.round(projection(view.heat) / 2.55), UNSEEN)
            maps[cameras.index(view.camera)][projection.window] = heat
        return maps

    def projection(self, view: View) -> Projection:
        """Made once, and again only if the view's framing changes."""
        if view.camera not in self.site.named:
            raise DmctError(
                f"camera '{view.camera}' is not in the site; give all nodes one site file"
            )
        view_crop = view.heat_box, view.heat.shape
        if self._projections.get(view.camera, (None,))[0] != view_crop:
            table = Projection.of(view, self.site.named[view.camera], self.site.grid)
            self._projections[view.camera] = view_crop, table
        return self._projections[view.camera][1]
