"""The usual mistakes in a camera's pose, told by which correction makes it sensible."""

from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from dmct_ros.site.camera import Camera

BODY_TO_OPTICAL = np.array([[0, 0, 1], [-1, 0, 0], [0, -1, 0]])
# All of these are judgements.
MAX_HEIGHT = 60  # m
LEAST_GUESSED_HEIGHT_M = 0.5
# Components of the world's up along the optical axes, which are sines of angles.
OVERHEAD, SKYWARD, LEANING = -0.85, 0.3, 0.35
LEVEL = 0.09  # five degrees of roll: a wrong guess is seldom so level by chance
FILLING_GAIN = 2.0  # times as much of the image that the area must fill, in a guessed pose
MOST_OFF_CENTRE = 0.2  # of the image's side, for the principal point
COARSE_SIZE, OUTLINE_POINTS = (16, 16), 200  # samples of an image, and of the area's border


def pose_mistake(camera: Camera, area: shapely.Polygon | None) -> str:
    """Empty if the camera is above the floor and sees some of the area."""
    if _watches(camera, area):
        return ""
    if guessed := guesses(camera, area):
        return next(iter(guessed))
    if not 0 < camera.position[2] <= MAX_HEIGHT:
        return f"its z is {camera.position[2]:g}; give metres, with the floor at z = 0 and z up"
    return "it sees none of the area; give its optical frame's pose (x right, y down, z forward)"


def doubts(camera: Camera, area: shapely.Polygon) -> list[str]:
    """What is odd, though not impossible. No roll is odd in itself."""
    found = [pose_mistake(camera, area) or _aim_mistake(camera, area)]
    if np.abs(np.divide(camera.intrinsics[2:], camera.size) - 0.5).max() > MOST_OFF_CENTRE:
        found.append(
            "cx, cy lie far from the image's middle; "
            "check that the intrinsics are for this image size"
        )
    return [doubt for doubt in found if doubt]


def guesses(camera: Camera, area: shapely.Polygon | None) -> dict[str, Camera]:
    """Each usual mistake whose correction gives an upright camera that sees the area."""
    x, y, z, w = camera.orientation
    inverted = camera.moved(
        -camera.rotation.T @ camera.position, Rotation.from_matrix(camera.rotation.T)
    )
    optical = camera.moved(
        np.array(camera.position), Rotation.from_matrix(camera.rotation @ BODY_TO_OPTICAL)
    )
    corrected = {
        "its position looks like millimetres; give metres": _scaled(camera, 0.001),
        "its position looks like centimetres; give metres": _scaled(camera, 0.01),
        "its orientation looks like a body frame's; give the optical one (z forward)": optical,
        "its pose looks inverted; give the camera's in the world, not rvec and tvec": inverted,
        "its orientation looks like w, x, y, z; give x, y, z, w": replace(
            camera, orientation=(y, z, w, x)
        ),
    }
    return {
        mistake: guess
        for mistake, guess in corrected.items()
        if guess.position[2] > LEAST_GUESSED_HEIGHT_M
        and (_upright(guess) or guess.orientation == camera.orientation)
        and _watches(guess, area)
    }


def _upright(camera: Camera) -> bool:
    """Any turn of an overhead camera will do."""
    across, down, forward = camera.rotation[2]
    return bool(forward < OVERHEAD or (down < 0 and abs(across) < LEANING and forward < SKYWARD))


def _aim_mistake(camera: Camera, area: shapely.Polygon) -> str:
    """A rolled camera is doubted only if it also looks up, or past the area."""
    if _upright(camera):
        return ""
    skyward, filled = camera.rotation[2, 2] > SKYWARD, _filled_share(camera, area)
    for mistake, guess in guesses(camera, area).items():
        level = abs(guess.rotation[2, 0]) < LEVEL and guess.rotation[2, 1] < 0
        if skyward or (level and _filled_share(guess, area) > FILLING_GAIN * filled):
            return mistake
    return "its pose has it looking upwards; if it does not, the pose is wrong" * bool(skyward)


def _scaled(camera: Camera, unit: float) -> Camera:
    x, y, z = camera.position
    return replace(camera, position=(unit * x, unit * y, unit * z))


def _filled_share(camera: Camera, area: shapely.Polygon | None) -> float:
    """Of the image, by the area or else by the floor."""
    coarse = camera.resized(COARSE_SIZE)
    x, y = coarse.to_floor(coarse.pixel_grid()).T
    return float(np.mean(np.isfinite(x) if area is None else shapely.contains_xy(area, x, y)))


def _watches(camera: Camera, area: shapely.Polygon | None) -> bool:
    if not 0 < camera.position[2] <= MAX_HEIGHT:
        return False
    if _filled_share(camera, area):
        return True
    if area is None:
        return False
    outline = shapely.get_coordinates(shapely.segmentize(area, area.length / OUTLINE_POINTS))
    return bool(camera.sees(outline).any())
