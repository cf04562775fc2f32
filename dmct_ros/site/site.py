"""A site: cameras and the floor that they watch."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import shapely

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.grid import Grid

# These set the default area. They are judgements.
WELL_SEEN_PIXELS = 50  # a person's least height in the image, on the default area
WELL_SEEN_METRES = 12  # from a camera on the floor
REACH_PER_HEIGHT = 4  # further metres for each that the camera is higher
WELL_SEEN_SHARE = 1 / 6  # of the image's height: a long lens sees further too
MAX_REACH_M = 150.0
LATTICE_SIDE = 161  # floor points tried along each side of a camera's reach


@dataclass(frozen=True)
class Kind:
    """A class of object, for the Bayesian tracker."""

    footprint: tuple[float, float]  # m: length and width
    height: float  # m

    @property
    def area(self) -> float:
        return self.footprint[0] * self.footprint[1]


KINDS = {"person": Kind((0.5, 0.5), 1.75), "car": Kind((4.3, 1.8), 1.5)}


@dataclass(frozen=True)
class Site:
    cameras: tuple[Camera, ...]
    area: shapely.Polygon
    frame: str = "map"
    zones: dict[str, shapely.Polygon] = field(default_factory=dict)
    lines: dict[str, shapely.LineString] = field(default_factory=dict)
    classes: dict[str, Kind] = field(default_factory=KINDS.copy)
    # By camera, in its pixels: where figures are on screens, in mirrors or behind windows
    ignored: dict[str, shapely.MultiPolygon] = field(default_factory=dict)

    @cached_property
    def grid(self) -> Grid:
        return Grid.around(self.area)

    @cached_property
    def named(self) -> dict[str, Camera]:
        return {camera.name: camera for camera in self.cameras}

    def through(self, camera: str) -> "Site":
        """The same site with one camera."""
        return replace(self, cameras=(self.named[camera],))

    def inside(self, points: np.ndarray) -> np.ndarray:
        shapely.prepare(self.area)
        return shapely.intersects_xy(self.area, *points.T)

    def expect_some(self, points: np.ndarray, origin: object) -> None:
        """Points that all lie outside the area are in other units, or of another site."""
        if len(points) and not self.inside(points).any():
            raise DmctError(
                f"{origin}: no row lies in the site's area; give x and y in its frame, in metres"
            )


def well_seen_floor(cameras: tuple[Camera, ...]) -> shapely.Polygon:
    """The hull of the floor where some camera sees people large enough. It may be empty."""
    seen = []
    for camera in cameras:
        near = WELL_SEEN_METRES + REACH_PER_HEIGHT * camera.position[2]
        reach = min(max(near, camera.reach(WELL_SEEN_SHARE * camera.size[1])), MAX_REACH_M)
        steps = np.linspace(-reach, reach, LATTICE_SIDE)
        offsets = np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2)
        floor = offsets[np.linalg.norm(offsets, axis=1) < reach] + camera.position[:2]
        large = camera.person_size(floor) >= WELL_SEEN_PIXELS
        seen.append(floor[large & camera.sees(floor)])
    hull = shapely.convex_hull(shapely.multipoints(np.vstack(seen)))
    return hull if isinstance(hull, shapely.Polygon) else shapely.Polygon()
