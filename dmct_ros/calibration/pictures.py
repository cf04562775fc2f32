"""Pictures that show whether a site file is right."""

import cv2
import numpy as np
import shapely

from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.grid import CELL
from dmct_ros.site.site import WELL_SEEN_PIXELS, Site

WIDTH = 960  # px
STEP_M = 0.2  # between the corners of a drawn line, which the lens bends
FURTHEST_PX = 3 * WIDTH  # points further out lie nearly beside the lens, and overflow the drawing
BLANK_GREY = 60  # in place of a missing image
LEGEND_HEIGHT, LEGEND_PITCH, LEGEND_ORIGIN = 30, 90, (8, 21)  # px
LEGEND_LIGHTENING = 40  # grey levels, to be legible on black
# BGR
GRID, AREA, WHITE = (80, 255, 80), (0, 220, 255), (255, 255, 255)
ZONE, LINE, IGNORED = (230, 200, 0), (180, 80, 255), (0, 0, 200)
COVERAGE = np.array([(40, 40, 140), (60, 150, 210), (90, 170, 90), (60, 120, 40)], np.uint8)
COVERAGE_NAMES = ("no view", "1 view", "2 views", "more")


def grid_over(image: np.ndarray | None, camera: Camera, site: Site) -> np.ndarray:
    """A line at each metre, with the area, zones, lines, axes and what is ignored."""
    zoom, ignored = WIDTH / camera.size[0], site.ignored.get(camera.name)
    camera = camera.resized((WIDTH, round(WIDTH * camera.size[1] / camera.size[0])))
    picture = (
        np.full((*camera.size[::-1], 3), BLANK_GREY, np.uint8)
        if image is None
        else cv2.resize(image, camera.size)
    )
    left, bottom, right, top = site.area.bounds
    metres = [[(x, bottom), (x, top)] for x in np.arange(np.ceil(left), right)]
    metres += [[(left, y), (right, y)] for y in np.arange(np.ceil(bottom), top)]
    axes = [
        (shapely.LineString([(0, 0), end]), colour, 3)
        for end, colour in (((1, 0), (0, 0, 255)), ((0, 1), (255, 80, 0)))
    ]
    for shape, colour, width in [
        (shapely.MultiLineString(metres) & site.area, GRID, 1),
        *_outlines(site),
        *axes,
    ]:
        for part in shapely.get_parts(shapely.segmentize(shape, STEP_M)):
            ends = camera.project(raised(shapely.get_coordinates(part), 0))
            steps = np.stack([ends[:-1], ends[1:]], axis=1)
            steps = steps[(np.abs(steps) < FURTHEST_PX).all(axis=(1, 2))]
            cv2.polylines(picture, list(steps.astype(np.int32)), False, colour, width, cv2.LINE_AA)
    for part in ignored.geoms if ignored else []:
        corners = (zoom * np.array(part.exterior.coords)).clip(-FURTHEST_PX, FURTHEST_PX)
        cv2.polylines(picture, [corners.astype(np.int32)], True, IGNORED, 2, cv2.LINE_AA)
    return picture


def coverage(site: Site) -> np.ndarray:
    """How many cameras see a person well, in each cell of the grid."""
    counts = np.zeros(site.grid.shape, int)
    for camera in site.cameras:
        rows, columns = site.grid.window(camera.position[:2], camera.reach(WELL_SEEN_PIXELS / 2))
        counts[rows, columns] += camera.sees(site.grid.points(*np.mgrid[rows, columns]))
    return counts


def coverage_map(counts: np.ndarray, site: Site) -> np.ndarray:
    """`counts`, from `coverage`, in colour under the outlines and the cameras."""
    zoom = WIDTH / max(counts.shape)
    picture = cv2.resize(
        COVERAGE[counts.clip(0, 3)][::-1], None, fx=zoom, fy=zoom, interpolation=cv2.INTER_NEAREST
    )

    def place(points: object) -> np.ndarray:
        return (
            (np.array(points) - site.grid.origin) * (zoom / CELL, -zoom / CELL) + (0, len(picture))
        ).astype(np.int32)

    for shape, colour, width in _outlines(site):
        cv2.polylines(picture, [place(shape.coords)], False, colour, width, cv2.LINE_AA)
    for camera in site.cameras:
        at, ahead = place(
            [camera.position[:2], camera.position[:2] + camera.rotation[:2, 2]]
        ).tolist()
        cv2.arrowedLine(picture, at, ahead, WHITE, 2, cv2.LINE_AA, tipLength=0.3)
        cv2.putText(picture, camera.name, at, cv2.FONT_HERSHEY_SIMPLEX, 0.7, WHITE, 2, cv2.LINE_AA)
    legend = np.zeros((LEGEND_HEIGHT, picture.shape[1], 3), np.uint8)
    for number, text in enumerate(COVERAGE_NAMES):
        at = LEGEND_ORIGIN[0] + LEGEND_PITCH * number, LEGEND_ORIGIN[1]
        colour = (COVERAGE[number] + LEGEND_LIGHTENING).tolist()
        cv2.putText(legend, text, at, cv2.FONT_HERSHEY_SIMPLEX, 0.6, colour, 2, cv2.LINE_AA)
    return np.vstack([picture, legend])


def _outlines(site: Site) -> list[tuple[shapely.LineString, tuple, int]]:
    zones = [(zone.exterior, ZONE, 2) for zone in site.zones.values()]
    return [
        (site.area.exterior, AREA, 2),
        *zones,
        *((line, LINE, 2) for line in site.lines.values()),
    ]
