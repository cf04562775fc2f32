"""Leaving out the figures in a camera's `ignore` polygons: screens, mirrors and windows."""

from dataclasses import dataclass

import numpy as np
import shapely

from dmct_ros.core.views import Bodies
from dmct_ros.perception.groundpoint.crop import ViewCrop

HIDDEN_FEET_ERROR = 0.06  # of the size, past which a ground point is a guess; a judgement
HEAD_SHARE = 0.9  # of the way from the feet to the top of the head


@dataclass(frozen=True)
class IgnoredRegion:
    polygons: shapely.Geometry  # px of the camera's whole image
    size: tuple[int, int]  # px of that image
    warp: np.ndarray  # (2, 3): to those pixels, from those of the picture that is looked at

    @classmethod
    def of(cls, polygons: shapely.Geometry, view_crop: ViewCrop) -> "IgnoredRegion":
        return cls(polygons, view_crop.camera.size, view_crop.warp_to(view_crop.camera))

    def holds(self, points: np.ndarray) -> np.ndarray:
        """For points (n, 2) px. One outside the image counts as on its edge."""
        pixels = points @ self.warp[:, :2].T + self.warp[:, 2]
        return shapely.intersects_xy(self.polygons, *pixels.clip(1, np.subtract(self.size, 2)).T)

    def others(self, bodies: Bodies) -> Bodies:
        """Someone whose feet show outside the region stands in front of it, and is kept."""
        feet, waists, heads = (
            self.holds(bodies.grounds + share * (bodies.heads - bodies.grounds))
            for share in (0, 0.5, HEAD_SHARE)
        )
        guessed = bodies.errors[:, 1] > HIDDEN_FEET_ERROR * bodies.sizes
        return bodies[~(feet | (waists & heads & guessed))]
