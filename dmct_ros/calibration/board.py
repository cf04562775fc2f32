"""Poses from a printed board that is laid on the floor in several places."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from scipy.optimize import least_squares
from scipy.sparse import lil_matrix

from dmct_ros.calibration.poses import misses, nudged, solve_pose
from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera, raised
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.source import Stamped

COLUMNS, ROWS, PITCH = 3, 2, 1.25  # markers, and marker widths between their middles
SAME_TIME = SECOND // 2
STILL = 2.0  # pixels
MOST_PLACES = 200
# Of each marker, clockwise from its top left, in marker widths. x points right, y up the sheet.
_CORNERS = np.array([[0, 0], [1, 0], [1, -1], [0, -1]]) + PITCH * np.array(
    [[[column, -row]] for row in range(ROWS) for column in range(COLUMNS)]
)
_CORNERS = _CORNERS - _CORNERS.mean(axis=(0, 1))


@dataclass(frozen=True)
class Glance:
    """The board's corners in one image."""

    pixels: np.ndarray
    corners: np.ndarray  # on the board, in marker widths


def board_picture(marker_pixels: int = 600) -> np.ndarray:
    markers = _markers()
    step, edge = round(PITCH * marker_pixels), round((PITCH - 1) * marker_pixels)
    picture = np.full((ROWS * step + edge, COLUMNS * step + edge), 255, np.uint8)
    for number in range(ROWS * COLUMNS):
        top, left = edge + step * np.array(divmod(number, COLUMNS))
        marker = cv2.aruco.generateImageMarker(markers, number, marker_pixels)
        picture[top : top + marker_pixels, left : left + marker_pixels] = marker
    return picture


def find_places(frames: Iterable[Stamped], cameras: dict[str, Camera]) -> list[dict[str, Glance]]:
    """Each place where the board came to rest, as the cameras saw it."""
    markers, options = _markers(), cv2.aruco.DetectorParameters()
    options.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
    detector = cv2.aruco.ArucoDetector(markers, options)
    instants: list[dict[str, Glance]] = []
    began, looked = -SAME_TIME, set[str]()
    for stamp, name, frame in frames:
        if abs(stamp - began) >= SAME_TIME:
            began, looked = stamp, set()
            instants.append({})
        if name not in looked:
            looked.add(name)
            if glance := _glance(detector, pixels(frame), cameras[name]):
                instants[-1][name] = glance
    places: list[dict[str, Glance]] = []
    for before, now in pairwise(instants):
        if _unmoved(before, now):
            if not (places and _unmoved(places[-1], now)):
                places.append({})
            places[-1] |= {name: now[name] for name in now.keys() & before.keys()}
    return places[:MOST_PLACES]


def solve_cameras(
    places: list[dict[str, Glance]], cameras: dict[str, Camera], marker: float
) -> dict[str, tuple[Camera, float]]:
    """Each camera with its error in pixels. The first place is the origin."""
    if not places:
        raise DmctError(
            "the board was never seen at rest; lay it still for two seconds in each place, "
            "or print it larger"
        )
    posed, spots = _chained(places, cameras, marker)
    if lost := sorted(cameras.keys() - posed.keys()):
        raise DmctError(
            f"camera '{lost[0]}' never saw the board together with a placed camera; "
            "lay it where their views overlap"
        )
    names, moved = list(posed), [number for number in spots if number]
    sightings = [(name, number) for number in spots for name in places[number]]

    def unpack(values: np.ndarray) -> tuple[dict[str, Camera], dict[int, np.ndarray]]:
        changes = values[: 6 * len(names)].reshape(-1, 6)
        shifts = values[6 * len(names) :].reshape(-1, 3)
        solved = {name: nudged(posed[name], changes[i]) for i, name in enumerate(names)}
        return solved, spots | {number: spots[number] + shifts[i] for i, number in enumerate(moved)}

    def errors(values: np.ndarray) -> list[np.ndarray]:
        solved, laid = unpack(values)
        glances = ((solved[name], places[number][name], laid[number]) for name, number in sightings)
        return [
            misses(camera, raised(_laid(g.corners * marker, spot), 0), g.pixels).ravel()
            for camera, g, spot in glances
        ]

    start = np.zeros(6 * len(names) + 3 * len(moved))
    ends = np.cumsum([0, *map(len, errors(start))])
    depends = lil_matrix((ends[-1], len(start)))
    for (name, number), (first, last) in zip(sightings, pairwise(ends), strict=True):
        depends[first:last, 6 * names.index(name) + np.arange(6)] = 1
        if number:
            depends[first:last, 6 * len(names) + 3 * moved.index(number) + np.arange(3)] = 1
    fit = least_squares(
        lambda v: np.concatenate(errors(v)),
        start,
        jac_sparsity=depends,
        loss="soft_l1",
        x_scale="jac",
        max_nfev=200,
    )
    own = {
        name: [e for (seer, _), e in zip(sightings, errors(fit.x), strict=True) if seer == name]
        for name in names
    }
    return {
        name: (camera, float(np.sqrt(2 * np.mean(np.concatenate(own[name]) ** 2))))
        for name, camera in unpack(fit.x)[0].items()
    }


def _chained(
    places: list[dict[str, Glance]], cameras: dict[str, Camera], marker: float
) -> tuple[dict[str, Camera], dict[int, np.ndarray]]:
    """A first guess: a known place poses a camera, and a posed camera tells the next places."""
    posed: dict[str, Camera] = {}
    spots, queue = {0: np.zeros(3)}, [0]
    for number in queue:
        for name in [name for name in places[number] if name not in posed]:
            known = [(places[n][name], spot) for n, spot in spots.items() if name in places[n]]
            floor = np.vstack([_laid(glance.corners * marker, spot) for glance, spot in known])
            posed[name], _ = solve_pose(
                cameras[name], np.vstack([glance.pixels for glance, _ in known]), floor
            )
            for other, place in enumerate(places):
                if name in place and other not in spots:
                    spots[other] = _spot(posed[name], place[name], marker)
                    queue.append(other)
    return posed, spots


def _spot(camera: Camera, glance: Glance, marker: float) -> np.ndarray:
    """The board's x, y and heading. Going by its size, a slight tilt of the camera is harmless."""
    relative, _ = solve_pose(camera, glance.pixels, glance.corners * marker)
    turn = camera.rotation @ relative.rotation.T
    x, y, _ = camera.position - turn @ relative.position
    return np.array([x, y, np.arctan2(turn[1, 0], turn[0, 0])])


def _laid(corners: np.ndarray, spot: np.ndarray) -> np.ndarray:
    cos, sin = np.cos(spot[2]), np.sin(spot[2])
    return corners @ [[cos, sin], [-sin, cos]] + spot[:2]


def _markers() -> "cv2.aruco.Dictionary":
    if tuple(map(int, cv2.__version__.split(".")[:2])) < (4, 7):
        raise DmctError("the board needs OpenCV 4.7 or later; pip install opencv-python-headless")
    return cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)


def _glance(
    detector: "cv2.aruco.ArucoDetector", image: np.ndarray, camera: Camera
) -> Glance | None:
    outlines, numbers, _ = detector.detectMarkers(image)
    found = {
        int(n): o[0]
        for n, o in zip(np.ravel(numbers if outlines else []), outlines, strict=True)
        if n < len(_CORNERS)
    }
    if len(found) < 2:
        return None
    zoom = np.divide(camera.size, image.shape[1::-1])
    seen = (np.vstack(list(found.values())) + 0.5) * zoom - 0.5
    return Glance(seen, np.vstack(_CORNERS[list(found)]))


def _unmoved(one: dict[str, Glance], other: dict[str, Glance]) -> bool:
    def still(a: Glance, b: Glance) -> bool:
        same = (a.corners[:, None] == b.corners).all(axis=2)
        return bool(
            same.any()
            and np.median(np.linalg.norm(a.pixels[:, None] - b.pixels, axis=2)[same]) < STILL
        )

    shared = one.keys() & other.keys()
    return bool(shared) and all(still(one[name], other[name]) for name in shared)
