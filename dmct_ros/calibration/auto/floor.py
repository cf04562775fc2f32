"""The area that people used, and a place on one map for groups of cameras that share nobody."""

from dataclasses import replace
from itertools import product

import numpy as np
import shapely
from scipy.spatial import KDTree
from shapely.affinity import translate

from dmct_ros.calibration.auto.joining import Group
from dmct_ros.perception.groundpoint.placing import MAX_DEPTH_M
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import well_seen_floor

# All are judgements.
MARGIN_M = 1.2  # around where people walked, so that they have room to enter and leave
MIN_BAY_M = 12.0  # roughly, across the mouth of unused floor that is left out of the area
SIZE_TOLERANCE = 1.5  # factor between someone's size and the size that their place implies
COMPANY, COMPANY_M = 5, 1.5  # looks within this distance, without which a point is a stray
STEADYING_S = (-0.6, -0.3, 0, 0.3, 0.6)  # a place is the median of a tracklet's at these times
OUTLINE_TOLERANCE_M = 0.3
MIN_COVERED = 0.5  # share of an added camera's floor, under which a stated area is extended
GAPS_M = (3, 6, 10, 15, 22, 30, 45, 60)  # tried between groups
DIRECTIONS = np.array([[1, 0], [-1, 0], [0, -1], [0, 1]])
SMALLEST_SEEN = 0.02  # of the picture's height, under which a camera is taken to see nobody
BRIDGE_M = 0.05  # half the width of the strip that makes separate floors one outline


def lay_out(
    groups: list[Group], stated: dict[str, Camera], stated_area: shapely.Polygon | None
) -> tuple[dict[str, Camera], shapely.Polygon]:
    """All cameras on one map, and the area. A new map has the area's corner as its origin."""
    cameras, watching = dict(stated), {v.unknowns.name for group in groups for v in group.views}
    idle = [well_seen_floor((camera,)) for name, camera in stated.items() if name not in watching]
    floors = [stated_area] if stated_area else [floor for floor in idle if not floor.is_empty]
    for group in groups:
        rows = zip(group.views, group.values, strict=True)
        own, walked = [view.unknowns.camera(values) for view, values in rows], _walked_floors(group)
        floor = _outline(list(walked.values()))
        if group.anchored:
            shift = np.zeros(2)
        elif floors:
            shift = _place_apart(own, floor, list(cameras.values()), _outline(floors))
        else:
            shift = -np.array(floor.bounds[:2])
        for camera in own:
            cameras[camera.name] = _moved(camera, shift)
            floor = translate(walked[camera.name], *shift)
            covered = stated_area and (floor & stated_area).area >= MIN_COVERED * floor.area
            if not (covered or (stated_area and camera.name in stated)):
                floors.append(floor)
    return cameras, stated_area if floors == [stated_area] else _outline(floors)


def _walked_floors(group: Group) -> dict[str, shapely.Polygon]:
    """For each camera, the hull of where it saw people walk, with a margin."""
    floors = {}
    for view, values, points in zip(group.views, group.values, group.floor_points(), strict=True):
        camera = view.unknowns.camera(values)
        steadying = [view.walkers.neighbours(seconds) for seconds in STEADYING_S]
        points = np.median(points[steadying], axis=0)
        misfit = np.abs(np.log(camera.person_size(points) / view.walkers.sizes))
        near = np.linalg.norm(points - camera.position[:2], axis=1) < MAX_DEPTH_M
        company = KDTree(points).query(points, [COMPANY])[0][:, 0] < COMPANY_M
        sound = near & company & (misfit < np.log(SIZE_TOLERANCE))
        places = points[sound] if sound.any() else np.median(points, axis=0)[None]
        floors[camera.name] = _hull(places).buffer(MARGIN_M)
    return floors


def _hull(points: np.ndarray) -> shapely.Geometry:
    """Convex, but for wide bays. A convex hull would fan out to the most distant passer-by."""
    extent = max(float(np.linalg.norm(np.ptp(points, axis=0))), MIN_BAY_M)
    return shapely.concave_hull(shapely.multipoints(points), MIN_BAY_M / extent)


def _outline(floors: list[shapely.Polygon]) -> shapely.Polygon:
    """One polygon with no holes, as a site file needs. Thin strips join its separate parts."""
    simple = shapely.simplify(shapely.union_all(floors), OUTLINE_TOLERANCE_M)
    whole, *parts = shapely.get_parts(simple)
    for part in parts:
        bridge = shapely.shortest_line(whole, part).buffer(BRIDGE_M, cap_style="square")
        whole = shapely.union_all([whole, part, bridge])
    return shapely.set_precision(shapely.Polygon(whole.exterior), 0.01)


def _place_apart(
    cameras: list[Camera], floor: shapely.Polygon, others: list[Camera], taken: shapely.Polygon
) -> np.ndarray:
    """The least shift, (2,) m, with which neither set of cameras looks onto the other's floor.

    A camera that did would report that floor as empty, against the cameras that really see it.
    """
    (low, high), (taken_low, taken_high) = (np.reshape(p.bounds, (2, 2)) for p in (floor, taken))
    centring = (taken_low + taken_high - low - high) / 2
    touching = (taken_high - taken_low + high - low) / 2
    shifts = [centring + way * (touching + gap) for gap, way in product(GAPS_M, DIRECTIONS)]

    def overlooked(shift: np.ndarray) -> int:
        return _seen(others, translate(floor, *shift)) + _seen(cameras, translate(taken, *-shift))

    return min(shifts, key=overlooked)


def _moved(camera: Camera, shift: np.ndarray) -> Camera:
    x, y, z = camera.position
    return replace(camera, position=(x + float(shift[0]), y + float(shift[1]), z))


def _seen(cameras: list[Camera], floor: shapely.Polygon) -> int:
    """How many points of the outline, a metre apart, these cameras see."""
    points = shapely.get_coordinates(shapely.segmentize(floor, 1.0))
    seen = (c.sees(points) & (c.person_size(points) > SMALLEST_SEEN * c.size[1]) for c in cameras)
    return int(sum(each.sum() for each in seen))
