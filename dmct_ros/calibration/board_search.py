"""Finding where a board lay on the floor: our sheet of markers, or an ordinary checkerboard."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

import cv2
import numpy as np

from dmct_ros.calibration.checkerboard import board_points, find_corners, turned_dark_first
from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.source import Stamped

COLUMNS, ROWS, PITCH = 3, 2, 1.25  # markers, and marker widths between their middles
MIN_MARKERS = 2  # one alone may be a chance pattern
SEARCH_PERIOD_NS = SECOND // 2  # a board at rest for two seconds is then seen several times
MAX_STILL_MOTION_PX = 2.0  # a judgement, above the noise of a detected corner
MAX_PLACES = 200
# (markers, 4, 2) marker widths: each marker's corners, clockwise from its top left.
# x points right, and y up the sheet.
_CORNERS = np.array([[0, 0], [1, 0], [1, -1], [0, -1]]) + PITCH * np.array(
    [[[column, -row]] for row in range(ROWS) for column in range(COLUMNS)]
)
_CORNERS = _CORNERS - _CORNERS.mean(axis=(0, 1))


@dataclass(frozen=True)
class BoardView:
    """The board's corners in one image."""

    pixels: np.ndarray  # (n, 2) px
    corners: np.ndarray  # (n, 2) black squares from the board's middle
    pattern: tuple[int, ...] = ()  # a checkerboard's inner corners, across and along
    symmetry: int = 1  # the turns under which the board looks the same

    def numberings(self) -> list["BoardView"]:
        """This view, and each other way in which its corners may lie on the board."""
        quarter = np.array([[0, 1], [-1, 0]])
        turns = (np.linalg.matrix_power(quarter, k) for k in range(0, 4, 4 // self.symmetry))
        return [replace(self, corners=self.corners @ turn) for turn in turns]


Place = dict[str, BoardView]  # by camera


def board_picture(marker_pixels: int = 600) -> np.ndarray:
    markers = _markers()
    step, edge = round(PITCH * marker_pixels), round((PITCH - 1) * marker_pixels)
    picture = np.full((ROWS * step + edge, COLUMNS * step + edge), 255, np.uint8)
    for number in range(ROWS * COLUMNS):
        top, left = edge + step * np.array(divmod(number, COLUMNS))
        marker = cv2.aruco.generateImageMarker(markers, number, marker_pixels)
        picture[top : top + marker_pixels, left : left + marker_pixels] = marker
    return picture


def find_places(
    frames: Iterable[Stamped], cameras: dict[str, Camera], pattern: tuple[int, int] | None = None
) -> list[Place]:
    """Each place where the board came to rest. `pattern` is a checkerboard's inner corners."""
    finder = _BoardFinder(pattern)
    instants: list[Place] = []
    began, searched = -SEARCH_PERIOD_NS, set[str]()
    for stamp, name, frame in frames:
        if abs(stamp - began) >= SEARCH_PERIOD_NS:
            began, searched = stamp, set()
            instants.append({})
        if name not in searched:
            searched.add(name)
            if view := finder.find(pixels(frame), cameras[name]):
                instants[-1][name] = view
    # A checkerboard that is partly hidden passes for a smaller one, with another middle.
    places = _at_rest(instants)
    counts = Counter(view.pattern for place in places for view in place.values())
    whole = () if () in counts else max(counts, key=lambda p: (counts[p], np.prod(p)), default=())
    instants = [{n: view for n, view in seen.items() if view.pattern == whole} for seen in instants]
    return _at_rest(instants)[:MAX_PLACES]


class _BoardFinder:
    """Looks for both kinds of board, until it has seen markers."""

    def __init__(self, pattern: tuple[int, int] | None) -> None:
        self._pattern, self._saw_markers, self._detector = pattern, False, None
        if not pattern:
            markers, options = _markers(), cv2.aruco.DetectorParameters()
            options.cornerRefinementMethod = cv2.aruco.CORNER_REFINE_SUBPIX
            self._detector = cv2.aruco.ArucoDetector(markers, options)

    def find(self, image: np.ndarray, camera: Camera) -> BoardView | None:
        view = self._marker_view(image)
        self._saw_markers |= bool(view)
        if not self._saw_markers and (grid := find_corners(image, self._pattern)) is not None:
            grid, symmetry = turned_dark_first(image, grid)
            view = BoardView(grid.reshape(-1, 2), board_points(grid), grid.shape[:2], symmetry)
        zoom = np.divide(camera.size, image.shape[1::-1])
        return replace(view, pixels=(view.pixels + 0.5) * zoom - 0.5) if view else None

    def _marker_view(self, image: np.ndarray) -> BoardView | None:
        if not self._detector:
            return None
        outlines, numbers, _ = self._detector.detectMarkers(image)
        found = {
            int(number): outline[0]
            for number, outline in zip(np.ravel(numbers if outlines else []), outlines, strict=True)
            if number < len(_CORNERS)
        }
        if len(found) < MIN_MARKERS:
            return None
        return BoardView(np.vstack(list(found.values())), np.vstack(_CORNERS[list(found)]))


def _markers() -> "cv2.aruco.Dictionary":
    if tuple(map(int, cv2.__version__.split(".")[:2])) < (4, 7):
        raise DmctError(
            "the markers need OpenCV 4.7 or later; pip install opencv-python-headless, "
            "or use a checkerboard with --corners"
        )
    return cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50)


def _at_rest(instants: list[Place]) -> list[Place]:
    places: list[Place] = []
    for before, now in pairwise(instants):
        if _unmoved(before, now):
            if not (places and _unmoved(places[-1], now)):
                places.append({})
            places[-1] |= {name: now[name] for name in now.keys() & before.keys()}
    return places


def _unmoved(one: Place, other: Place) -> bool:
    def still(a: BoardView, b: BoardView) -> bool:
        same = (a.corners[:, None] == b.corners).all(axis=2)
        motion = np.linalg.norm(a.pixels[:, None] - b.pixels, axis=2)[same]
        return bool(same.any() and np.median(motion) < MAX_STILL_MOTION_PX)

    shared = one.keys() & other.keys()
    return bool(shared) and all(
        any(still(one[name], turned) for turned in other[name].numberings()) for name in shared
    )
