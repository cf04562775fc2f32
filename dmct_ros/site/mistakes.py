"""The usual mistakes in a camera's pose, told by which correction makes it sensible."""

from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from dmct_ros.site.camera import Camera

MAX_HEIGHT = 60  # metres
BODY_TO_OPTICAL = np.array([[0, 0, 1], [-1, 0, 0], [0, -1, 0]])


def pose_mistake(camera: Camera, area: shapely.Polygon | None) -> str:
    """Empty if the camera is above the floor and sees some of the area."""
    if _watches(camera, area):
        return ""
    if guess := _guess(camera, area):
        return guess
    if not 0 < camera.position[2] <= MAX_HEIGHT:
        return f"its z is {camera.position[2]:g}; give metres, with the floor at z = 0 and z up"
    return "it sees none of the area; give its optical frame's pose (x right, y down, z forward)"


def _guess(camera: Camera, area: shapely.Polygon | None) -> str:
    x, y, z, w = camera.orientation
    inverted = camera.moved(
        -camera.rotation.T @ camera.position, Rotation.from_matrix(camera.rotation.T)
    )
    optical = camera.moved(
        np.array(camera.position), Rotation.from_matrix(camera.rotation @ BODY_TO_OPTICAL)
    )
    guesses = {
        "its position looks like millimetres; give metres": _scaled(camera, 0.001),
        "its position looks like centimetres; give metres": _scaled(camera, 0.01),
        "its orientation looks like a body frame's; give the optical one (z forward)": optical,
        "its pose looks inverted; give the camera's in the world, not rvec and tvec": inverted,
        "its orientation looks like w, x, y, z; give x, y, z, w": replace(
            camera, orientation=(y, z, w, x)
        ),
    }
    for mistake, guess in guesses.items():
        if _watches(guess, area) and guess.position[2] > 0.5 and _upright(guess):
            return mistake
    return ""


def doubts(camera: Camera, area: shapely.Polygon) -> list[str]:
    """What is odd, though not impossible."""
    found = [pose_mistake(camera, area)]
    if not found[0] and not _upright(camera):
        found.append(
            _guess(camera, area)
            or "people would lean or hang in its image; if it is mounted upright, its pose is wrong"
        )
    if np.abs(np.divide(camera.intrinsics[2:], camera.size) - 0.5).max() > 0.2:
        found.append(
            "cx, cy lie far from the image's middle; "
            "check that the intrinsics are for this image size"
        )
    return [doubt for doubt in found if doubt]


def _scaled(camera: Camera, unit: float) -> Camera:
    x, y, z = camera.position
    return replace(camera, position=(unit * x, unit * y, unit * z))


def _upright(camera: Camera) -> bool:
    """Any turn of an overhead camera will do."""
    across, down, forward = camera.rotation[2]
    return bool(forward < -0.85 or (down < 0 and abs(across) < 0.35 and forward < 0.3))


def _watches(camera: Camera, area: shapely.Polygon | None) -> bool:
    if not 0 < camera.position[2] <= MAX_HEIGHT:
        return False
    coarse = camera.resized((16, 16))
    shown = coarse.to_floor(coarse.pixel_grid())
    if area is None:
        return bool(np.isfinite(shown).any())
    outline = shapely.get_coordinates(shapely.segmentize(area, area.length / 200))
    return bool(camera.sees(outline).any() or shapely.contains_xy(area, *shown.T).any())
