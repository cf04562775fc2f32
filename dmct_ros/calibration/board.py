"""Poses from a board that is laid on the floor in several places.

The unknowns are each camera's pose, and the board's x, y and heading in every place but the
first, which is the origin. Bundle adjustment minimises the corners' reprojection errors.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.optimize import least_squares
from scipy.sparse import lil_matrix
from scipy.spatial.distance import pdist

from dmct_ros.calibration.board_search import BoardView, Place
from dmct_ros.calibration.poses import nudged, reprojection_errors, solve_pose
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera, raised

MAX_EVALUATIONS = 200  # of the bundle's errors
MIN_BASELINE_M = 0.3  # between places that tell a symmetric board's ends apart; a judgement

BoardPoses = dict[int, np.ndarray]  # by place: (3,) x and y in m, and heading in rad


def solve_cameras(
    places: list[Place], cameras: dict[str, Camera], square: float
) -> dict[str, tuple[Camera, float]]:
    """Each camera with its root-mean-square error in pixels. `square` is a side, in metres."""
    if not places:
        raise DmctError(
            "the board was never seen at rest; lay it still for two seconds in each place, "
            "or print it larger"
        )
    in_metres = [
        {name: replace(view, corners=view.corners * square) for name, view in place.items()}
        for place in places
    ]
    posed, boards = _chained(in_metres, cameras)
    if lost := sorted(cameras.keys() - posed.keys()):
        if any(lost[0] in places[number] for number in boards):
            raise DmctError(
                f"camera '{lost[0]}' shares one place with the others, and this board looks the "
                "same turned round; lay it in two shared places, or use one of 9 by 6 inner corners"
            )
        raise DmctError(
            f"camera '{lost[0]}' never saw the board together with a placed camera; "
            "lay it where their views overlap"
        )
    views = {
        (name, number): _best_numbering(posed[name], view, boards[number])
        for number in boards
        for name, view in in_metres[number].items()
    }
    return _adjusted(posed, boards, views)


def _chained(
    places: list[Place], cameras: dict[str, Camera]
) -> tuple[dict[str, Camera], BoardPoses]:
    """A first guess: known places pose a camera, and a posed camera tells the next places."""
    posed: dict[str, Camera] = {}
    boards = {0: np.zeros(3)}

    def known_to(name: str) -> list[tuple[BoardView, np.ndarray]]:
        """Empty unless they fix the camera. The first camera's numbering defines the world."""
        known = [(places[n][name], board) for n, board in boards.items() if name in places[n]]
        baseline = pdist(np.reshape([board[:2] for _, board in known], (-1, 2))).max(initial=0)
        ambiguous = posed and any(view.symmetry > 1 for view, _ in known)
        return [] if name in posed or (ambiguous and baseline < MIN_BASELINE_M) else known

    while known := known_to(name := max(cameras, key=lambda name: len(known_to(name)))):
        posed[name] = _posed(cameras[name], known)
        for number, place in enumerate(places):
            if name in place and number not in boards:
                boards[number] = _board_pose(posed[name], place[name])
    return posed, boards


def _posed(camera: Camera, known: list[tuple[BoardView, np.ndarray]]) -> Camera:
    """A symmetric board allows several poses. The right one has the other places where they are."""
    first, first_board = known[0]
    candidates = [
        solve_pose(camera, view.pixels, _on_floor(view, first_board))[0]
        for view in first.numberings()
    ]
    rough = min(
        candidates,
        key=lambda candidate: sum(
            np.linalg.norm((_board_pose(candidate, view) - board)[:2]) for view, board in known
        ),
    )
    points = [_on_floor(_best_numbering(rough, view, board), board) for view, board in known]
    return solve_pose(camera, np.vstack([view.pixels for view, _ in known]), np.vstack(points))[0]


def _best_numbering(camera: Camera, view: BoardView, board: np.ndarray) -> BoardView:
    """The one whose heading agrees with the board's."""
    if view.symmetry == 1:
        return view
    return max(view.numberings(), key=lambda v: np.cos(_board_pose(camera, v)[2] - board[2]))


def _board_pose(camera: Camera, view: BoardView) -> np.ndarray:
    """Going by the board's size, a slight tilt of the camera is harmless."""
    relative, _ = solve_pose(camera, view.pixels, view.corners)
    turn = camera.rotation @ relative.rotation.T
    x, y, _ = camera.position - turn @ relative.position
    return np.array([x, y, np.arctan2(turn[1, 0], turn[0, 0])])


def _on_floor(view: BoardView, board: np.ndarray) -> np.ndarray:
    """(n, 3) m: the view's corners in the world."""
    cos, sin = np.cos(board[2]), np.sin(board[2])
    return raised(view.corners @ [[cos, sin], [-sin, cos]] + board[:2], 0)


def _adjusted(
    posed: dict[str, Camera], boards: BoardPoses, views: dict[tuple[str, int], BoardView]
) -> dict[str, tuple[Camera, float]]:
    """`views` are by camera and place."""
    # Where each camera's six changes, and each later place's three, lie among the unknowns
    of_camera = {name: 6 * i + np.arange(6) for i, name in enumerate(posed)}
    later = [number for number in boards if number]
    of_place = {number: 6 * len(posed) + 3 * i + np.arange(3) for i, number in enumerate(later)}

    def cameras_at(unknowns: np.ndarray) -> dict[str, Camera]:
        return {name: nudged(posed[name], unknowns[at]) for name, at in of_camera.items()}

    def errors(unknowns: np.ndarray) -> list[np.ndarray]:
        cameras = cameras_at(unknowns)
        laid = boards | {number: boards[number] + unknowns[at] for number, at in of_place.items()}
        return [
            reprojection_errors(cameras[name], _on_floor(view, laid[number]), view.pixels).ravel()
            for (name, number), view in views.items()
        ]

    start = np.zeros(6 * len(posed) + 3 * len(later))
    ends = np.cumsum([0, *map(len, errors(start))])
    sparsity = lil_matrix((ends[-1], len(start)))
    for (name, number), (first, last) in zip(views, pairwise(ends), strict=True):
        sparsity[first:last, [*of_camera[name], *of_place.get(number, [])]] = 1
    fit = least_squares(
        lambda unknowns: np.concatenate(errors(unknowns)),
        start,
        jac_sparsity=sparsity,
        loss="soft_l1",
        x_scale="jac",
        max_nfev=MAX_EVALUATIONS,
    )
    seers = np.repeat([name for name, _ in views], np.diff(ends))
    return {
        name: (camera, float(np.sqrt(2 * np.mean(fit.fun[seers == name] ** 2))))
        for name, camera in cameras_at(fit.x).items()
    }
