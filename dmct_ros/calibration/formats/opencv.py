"""ROS's camera YAML, iai_kinect2's, and whatever people save from OpenCV.

OpenCV fixes no names, so each array's role is told from its name, in any letter case and
punctuation, together with its size.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from dmct_ros.calibration.formats.entries import (
    Calibration,
    Unusable,
    extrinsics_entry,
    lens_entry,
)
from dmct_ros.site.rectification import Rectification
from dmct_ros.site.schema import FISHEYE_MODELS, MIN_FOCAL_PX

TERM_COUNTS = (4, 5, 8, 12, 14)  # of OpenCV's distortion models
TERM_NAMES = ("k1", "k2", "p1", "p2", "k3", "k4", "k5", "k6")
KINECT_COLOUR, KINECT_INFRARED = [1920, 1080], [512, 424]  # px; iai_kinect2's files give no size

_MATRIX = "(?:matrix|mat|mtx)"
_VECTOR = "(?:vector|vec)s?"
# Each role's names, in lower case and without punctuation, and how many numbers it may have.
_ROLES = {
    "matrix": (f"(?:k|m|intrinsics?|calib|calibration)?{_MATRIX}?|cm", (9,)),
    "intrinsics": ("intrinsics?", (4,)),
    "radial": ("radial(?:dist[a-z]*)?", (2, 3)),
    "tangential": ("tangential(?:dist[a-z]*)?", (2,)),
    "terms": ("(?:lens|fisheye)?(?:dist(?!ance)[a-z]*?|d?coef[a-z]*?|d|dc|kc)", range(1, 15)),
    "projection": (f"(?:p|proj|projection){_MATRIX}?", (12, 16)),
    "rectification": (f"(?:rect|rectification){_MATRIX}?", (9,)),
    "rotation": (f"(?:r|rot|rotation)(?:{_MATRIX}|{_VECTOR})?", (3, 9)),
    "translation": (f"(?:t|trans|translation)(?:{_MATRIX}|{_VECTOR})?", (3,)),
    "size": ("(?:image|img|frame)?(?:size|resolution|dim|dimensions|shape)", (2,)),
    "width": ("(?:image|img|frame)?(?:width|w)", (1,)),
    "height": ("(?:image|img|frame)?(?:height|h)", (1,)),
    "fisheye": ("(?:is|use)?fisheye(?:model)?", (1,)),
    **{name: (name, (1,)) for name in (*TERM_NAMES, "fx", "fy", "cx", "cy")},
}
_LENS_ROLES = ("matrix", "intrinsics", "fx")
_NOT_OF_THE_CAMERA = re.compile("board|pattern|target|roi", re.IGNORECASE)
_SECTION = re.compile("cameras?|lens|(intrinsic|extrinsic|distortion|param).*", re.IGNORECASE)
_NOT_DISTORTION = re.compile("roi|err|rms|std", re.IGNORECASE)


@dataclass(frozen=True)
class _Array:
    key: str  # as the file spells it, with dots between nested keys
    numbers: np.ndarray  # (n,), row by row
    role: str = ""
    camera: str = ""  # what tells it from the same array of another camera, as 2 does in K2


def numbers_in(value: Any) -> np.ndarray | None:
    """(n,) from a number, a list, XML text or a matrix with `data`. None for anything else."""
    value = value.get("data") if isinstance(value, dict) else value
    try:
        words = value.replace(",", " ").split() if isinstance(value, str) else value
        return None if value is None else np.array(words, float).ravel()
    except (TypeError, ValueError):
        return None


def read_opencv(content: dict, default_name: str) -> Calibration:
    arrays = list(_arrays(content))
    if not any(array.role in _LENS_ROLES for array in arrays):
        # A camera matrix shows by its form too, whatever its name.
        arrays = [_Array(a.key, a.numbers, "matrix") if _is_lens(a.numbers) else a for a in arrays]
    name = str(content.get("camera_name") or default_name)
    labels = list(dict.fromkeys(a.camera for a in arrays if a.role in _LENS_ROLES))
    groups = {f"{name}_{label}": [a for a in arrays if a.camera == label] for label in labels}
    shared = [a for a in arrays if not a.camera and a.role in ("size", "width", "height")]
    calibration, used = Calibration(), set[str]()
    for camera, own in (groups if len(groups) > 1 else {name: arrays}).items():
        roles = _Roles([*own, *shared], used)
        if entry := _entry(roles, content, calibration.notes):
            calibration.cameras[camera] = entry
            if rectification := _rectification(roles, posed="position" in entry):
                calibration.rectifications[camera] = rectification
    unused = [a for a in arrays if a.key not in used and (a.numbers.size > 2 or a.role == "terms")]
    if any(entry.get("distortion") == [] for entry in calibration.cameras.values()):
        _refuse_possible_terms(unused)
    if unused:
        calibration.notes.append(f"not used: {', '.join(array.key for array in unused)}")
    return calibration


def _arrays(content: dict, parents: tuple[str, ...] = ()) -> Iterator[_Array]:
    for key, value in content.items():
        path = (*parents, key)
        if (numbers := numbers_in(value)) is not None:
            yield _named(path, numbers)
        elif isinstance(value, dict) and "data" not in value:
            yield from _arrays(value, path)
        elif isinstance(value, dict | list) and (role := _role_by_name(key)):
            raise Unusable(f"its {role} '{key}' is not a list of numbers; save it again")


def _role_by_name(key: str) -> str:
    """Of an array that a lens cannot do without."""
    for role, called in (("matrix", "camera matrix"), ("terms", "distortion")):
        if _match(role, key):
            return called
    return ""


def _match(role: str, key: str) -> re.Match | None:
    side = "left|right"
    return re.fullmatch(
        rf"({side})?(?:camera|cam)?(\d*)(?=[a-z])(?:{_ROLES[role][0]})(\d+|l|r|{side})??",
        re.sub("[^a-z0-9]", "", key.lower()),
    )


def _named(path: tuple[str, ...], numbers: np.ndarray) -> _Array:
    key = ".".join(path)
    # Named terms come first, since D1 is an array and k1 is not.
    for role in sorted(_ROLES, key=lambda role: role not in TERM_NAMES):
        match = _match(role, path[-1])
        if match and numbers.size in _ROLES[role][1] and not _NOT_OF_THE_CAMERA.search(key):
            if role == "matrix" and not _is_lens(numbers):
                continue
            owners = [parent for parent in path[:-1] if not _SECTION.fullmatch(parent)]
            return _Array(key, numbers, role, "".join([*owners, *match.groups("")]))
    return _Array(key, numbers)


def _is_lens(numbers: np.ndarray) -> bool:
    """Whether these have the form of a camera matrix, or of its transpose."""
    if numbers.size != 9:
        return False
    matrix = numbers.reshape(3, 3)
    triangular = not (np.tril(matrix, -1).any() and np.triu(matrix, 1).any())
    return bool(triangular and np.isclose(matrix[2, 2], 1) and matrix[1, 1] >= MIN_FOCAL_PX)


class _Roles:
    """One camera's arrays by role. The key of each array that is taken joins `used`."""

    def __init__(self, arrays: list[_Array], used: set[str]) -> None:
        self._arrays, self._used = {array.role: array for array in reversed(arrays)}, used

    def __contains__(self, role: str) -> bool:
        return role in self._arrays

    def __getitem__(self, role: str) -> np.ndarray:
        self._used.add(self._arrays[role].key)
        return self._arrays[role].numbers

    def number(self, role: str, default: float = 0.0) -> float:
        return float(self[role][0]) if role in self else default


def _entry(roles: _Roles, content: dict, notes: list[str]) -> dict:
    entry: dict[str, Any] = {}
    if (matrix := _camera_matrix(roles)) is not None:
        model = str(content.get("distortion_model") or content.get("model") or "").lower()
        fisheye = model in FISHEYE_MODELS or bool(roles.number("fisheye"))
        entry |= lens_entry(matrix, _terms(roles, fisheye), fisheye)
        if content.get("distortion_model") and not fisheye:
            entry["distortion_model"] = "plumb_bob" if model == "radtan" else model
        if len(entry["distortion"]) == 4 and not model and "fisheye" not in roles:
            notes.append(
                "its four distortion terms are taken as k1, k2, p1, p2; "
                "for a fisheye, set distortion_model: equidistant in the site file"
            )
        if size := _size(roles, matrix):
            entry["size"] = size
        elif "cameraMatrix" in content and "projection" in content:
            entry["size"] = KINECT_COLOUR if matrix[0, 2] > KINECT_INFRARED[0] else KINECT_INFRARED
    if "rotation" in roles and "translation" in roles:
        entry |= extrinsics_entry(roles["rotation"], roles["translation"])
    return entry


def _camera_matrix(roles: _Roles) -> np.ndarray | None:
    if "matrix" in roles:
        matrix = roles["matrix"].reshape(3, 3)
        return matrix.T if matrix[2, 0] else matrix  # MATLAB and Open3D write it by columns
    if "intrinsics" in roles:
        fx, fy, cx, cy = roles["intrinsics"]
    elif "fx" in roles:
        fx, cx, cy = (roles[name][0] for name in ("fx", "cx", "cy"))
        fy = roles.number("fy", fx)
    else:
        return None
    return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])


def _terms(roles: _Roles, fisheye: bool) -> np.ndarray:
    if "terms" in roles:
        return roles["terms"]
    if "radial" in roles:
        tangential = roles["tangential"] if "tangential" in roles else np.zeros(2)
        return np.concatenate([roles["radial"][:2], tangential, roles["radial"][2:]])
    if "k1" not in roles:
        return np.zeros(0)
    names = ("k1", "k2", "k3", "k4") if fisheye else TERM_NAMES[: 8 if "k4" in roles else 5]
    return np.array([roles.number(name) for name in names])


def _size(roles: _Roles, matrix: np.ndarray) -> list[int]:
    if "width" in roles and "height" in roles:
        return [round(roles.number("width")), round(roles.number("height"))]
    if "size" not in roles:
        return []
    # Some save an array's shape, with the height first. The principal point tells which.
    orders = roles["size"], roles["size"][::-1]
    size = min(orders, key=lambda size: np.linalg.norm(size / 2 - matrix[:2, 2]))
    return size.round().astype(int).tolist()


def _rectification(roles: _Roles, posed: bool) -> Rectification | None:
    if "projection" not in roles or not roles["projection"][0] or roles["projection"][8:10].any():
        return None  # unset, or a projection from the world, which is no rectification
    turn = "rectification" if "rectification" in roles or posed else "rotation"
    rotation = roles[turn] if turn in roles and roles[turn].size == 9 else np.eye(3)
    return Rectification(rotation.reshape(3, 3), roles["projection"].reshape(-1, 4)[:3])


def _refuse_possible_terms(unused: list[_Array]) -> None:
    for array in unused:
        if array.numbers.size in TERM_COUNTS and not _NOT_DISTORTION.search(array.key):
            raise Unusable(
                f"has no distortion by a known name; if '{array.key}' is that, "
                "rename it distortion_coefficients, and if not, remove it"
            )
