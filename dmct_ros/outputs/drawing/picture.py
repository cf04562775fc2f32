"""The paper's Figure 1: the occupancy map with trails, beside the views with 3D boxes."""

import math
from collections.abc import Sequence
from contextlib import suppress

import cv2
import numpy as np

from dmct_ros.core.occupancy import UNSEEN, Occupancy
from dmct_ros.core.tracks import Tracks
from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.trails import Trails, body_of, colour_of
from dmct_ros.perception.fusion.occlusion import BODY_RADIUS
from dmct_ros.perception.groundpoint.crop import shrink
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.grid import CELL
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Frame, FrameSet, pixels

# Sizes and colours were chosen by eye.
VIEWS_WIDTH_PX, MAX_VIEW_WIDTH_PX = 1200, 720  # of all the views, and of one
MAX_VIEW_ZOOM = 1.5
MAX_MAP_ASPECT = 1.3  # width to height
HEAT_GAIN = 3  # from occupancy in percent to the colour map's 0 to 255
UNSEEN_GREY = 45
WHITE, GREY, BLACK = (235, 235, 235), (130, 130, 130), (0, 0, 0)
FONT_SCALE, NAME_PLACE_PX, ID_LIFT_PX = 0.55, (6, 18), 4
CAMERA_MARKER_PX, MIN_PERSON_RADIUS_PX = 9, 3
MAX_EDGE_REACH = 4  # image sides; a corner further out lies almost in the camera's own plane
_SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2
_CORNERS = np.vstack([raised(_SQUARE, 0), raised(_SQUARE, 1)])
_EDGES = np.array(
    [edge for i in range(4) for edge in ((i, (i + 1) % 4), (i + 4, (i + 1) % 4 + 4), (i, i + 4))]
)


class Picture:
    def __init__(self, site: Site) -> None:
        self._site, self._trails = site, Trails()
        self._columns = math.ceil(math.sqrt(len(site.cameras)))
        rows = math.ceil(len(site.cameras) / self._columns)
        widest = int(MAX_VIEW_ZOOM * max(camera.size[0] for camera in site.cameras))
        width = min(VIEWS_WIDTH_PX // self._columns, MAX_VIEW_WIDTH_PX, widest)
        tallest = max(camera.size[1] / camera.size[0] for camera in site.cameras)
        self._tile = np.array([width, int(width * tallest)]) // 2 * 2
        self._cameras = [c.resized(_fitted(c.size, self._tile)) for c in site.cameras]
        height = rows * self._tile[1]
        self._map = _fitted(site.grid.shape[::-1], np.array([MAX_MAP_ASPECT * height, height]))
        self._shape = height, self._map[0] + self._columns * self._tile[0], 3

    def __call__(self, frames: FrameSet, occupancy: Occupancy, tracks: Tracks) -> np.ndarray:
        picture = np.zeros(self._shape, np.uint8)
        top = (len(picture) - self._map[1]) // 2
        picture[top : top + self._map[1], : self._map[0]] = self._floor(occupancy, tracks)
        for number, camera in enumerate(self._cameras):
            row, column = divmod(number, self._columns)
            left, top = self._tile * (column, row) + (self._map[0], 0)
            tile = picture[top : top + camera.size[1], left : left + camera.size[0]]
            if camera.name in frames.frames:
                self._show(frames.frames[camera.name], camera, tile)
            draw_boxes(tile, camera, tracks, self._site)
            _label(tile, camera.name, NAME_PLACE_PX, WHITE)
        return picture

    def _show(self, frame: Frame, camera: Camera, tile: np.ndarray) -> None:
        with suppress(DmctError):  # tracking has reported the frame already
            tile[:] = shrink(pixels(frame, camera.size[0]), camera.size)

    def _floor(self, occupancy: Occupancy, tracks: Tracks) -> np.ndarray:
        grid = self._site.grid
        heat = cv2.convertScaleAbs(np.maximum(occupancy.cells, 0), alpha=HEAT_GAIN)
        colours = cv2.applyColorMap(heat, cv2.COLORMAP_INFERNO)
        colours[occupancy.cells == UNSEEN] = UNSEEN_GREY
        image = cv2.resize(colours[::-1], self._map)
        scale = np.divide(self._map, grid.shape[::-1]) / CELL * (1, -1)

        def place(points: object) -> np.ndarray:
            return ((np.array(points) - grid.origin) * scale + (0, self._map[1])).astype(np.int32)

        cv2.polylines(image, [place(self._site.area.exterior.coords)], True, GREY, 1, cv2.LINE_AA)
        for camera in self._site.cameras:
            cv2.drawMarker(
                image,
                place(camera.position[:2]).tolist(),
                WHITE,
                cv2.MARKER_DIAMOND,
                CAMERA_MARKER_PX,
            )
        radius = max(round(scale[0] * BODY_RADIUS), MIN_PERSON_RADIUS_PX)
        for identity, trail in zip(tracks.ids.tolist(), self._trails(tracks), strict=True):
            path, colour = place(trail), bgr_of(identity)
            cv2.polylines(image, [path], False, colour, 2, cv2.LINE_AA)
            cv2.circle(image, path[-1].tolist(), radius, colour, 2, cv2.LINE_AA)
            _label(image, str(identity), (path[-1] + (radius + 2, -radius)).tolist(), colour)
        return image


def draw_boxes(image: np.ndarray, camera: Camera, tracks: Tracks, site: Site) -> None:
    """Each person's upright box: bold if seen, thin if predicted."""
    boxes = camera.project(_box_corners(tracks, site))
    for identity, corners, seen in zip(tracks.ids.tolist(), boxes, tracks.seen, strict=True):
        edges = corners[_EDGES]
        edges = edges[(np.abs(edges) < MAX_EDGE_REACH * max(camera.size)).all(axis=(1, 2))].astype(
            np.int32
        )
        if len(edges):
            cv2.polylines(image, list(edges), False, bgr_of(identity), 1 + int(seen), cv2.LINE_AA)
            _label(
                image,
                str(identity),
                (edges.min(axis=(0, 1)) - (0, ID_LIFT_PX)).tolist(),
                bgr_of(identity),
            )


def _box_corners(tracks: Tracks, site: Site) -> np.ndarray:
    """(n, 8, 3) m. A box that is longer than wide, such as a car's, turns with its heading."""
    sizes = np.reshape([body_of(kind, site) for kind in tracks.kinds], (-1, 1, 3))
    headings = tracks.headings() * (sizes[:, 0, 0] != sizes[:, 0, 1])
    offsets = (sizes * _CORNERS)[..., :2] @ [1, 1j]  # as x + iy, so that a product turns them
    turned = offsets * np.exp(1j * headings)[:, None]
    floor = tracks.points[:, None] + np.dstack([turned.real, turned.imag])
    return raised(floor, sizes[..., 2] * _CORNERS[:, 2])


def _fitted(size: tuple[int, ...], room: np.ndarray) -> tuple[int, int]:
    """Even sides, as video codecs need."""
    width, height = np.maximum(np.multiply(size, (room / size).min()).round() // 2 * 2, 2)
    return int(width), int(height)


def bgr_of(identity: int) -> list[float]:
    return [255 * part for part in colour_of(identity)[::-1]]


def _label(image: np.ndarray, text: str, place: Sequence[int], colour: Sequence[float]) -> None:
    for ink, width in ((BLACK, 3), (colour, 1)):
        cv2.putText(
            image, text, place, cv2.FONT_HERSHEY_SIMPLEX, FONT_SCALE, ink, width, cv2.LINE_AA
        )
