"""What the readers of every format return."""

from dataclasses import dataclass, field

import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.site.rectification import Rectification, intrinsics_in

MAX_DISTORTION_TERMS = 8  # OpenCV's thin-prism and tilt terms come after these


class Unusable(Exception):
    """A file is of a known format, but cannot serve. The message gives the cause and the mend."""


@dataclass
class Calibration:
    cameras: dict[str, dict] = field(default_factory=dict)  # site file entries, by name
    rectifications: dict[str, Rectification] = field(default_factory=dict)  # by name
    unit: float | None = None  # m: of the positions, where the format has a customary one
    notes: list[str] = field(default_factory=list)  # for the user: what was left out or assumed


def lens_entry(matrix: np.ndarray, terms: np.ndarray, fisheye: bool = False) -> dict:
    """From a camera matrix (3, 3) px, and distortion terms (n,) in OpenCV's order."""
    count = 4 if fisheye else MAX_DISTORTION_TERMS
    if terms[count:].any():
        raise Unusable(
            f"has {len(terms)} distortion terms, and {count} are supported; "
            "calibrate with a simpler model"
        )
    model = "rational_polynomial" if len(terms) > 5 else "plumb_bob"
    return {
        "intrinsics": intrinsics_in(matrix).tolist(),
        "distortion_model": "equidistant" if fisheye else model,
        "distortion": terms[:count].tolist(),
    }


def pose_entry(position: np.ndarray, rotation: Rotation) -> dict:
    """`rotation` turns the optical frame into the world's."""
    return {"position": position.tolist(), "orientation": rotation.as_quat().tolist()}


def extrinsics_entry(rotation: np.ndarray, translation: np.ndarray) -> dict:
    """From OpenCV's world-to-camera transform. `rotation` is a vector (3,) or a matrix (3, 3)."""
    if rotation.size == 3:
        to_world = Rotation.from_rotvec(rotation.ravel()).inv()
    else:
        to_world = Rotation.from_matrix(rotation.reshape(3, 3)).inv()
    return pose_entry(-to_world.apply(translation.ravel()), to_world)


def rescaled(entry: dict, size: tuple[int, int]) -> dict:
    """For images of another size, scaled as camera drivers do."""
    if "intrinsics" not in entry:
        return entry
    scale = np.tile(np.divide(size, entry.get("size", size)), 2)
    return entry | {
        "size": list(size),
        "intrinsics": np.round(entry["intrinsics"] * scale, 4).tolist(),
    }
