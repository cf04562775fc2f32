"""Other tools' worlds, turned into ours: metres, with z up and the floor at z = 0.

No format says which way is up. The cameras do: they stand above the floor, do not look up, and
are usually mounted upright.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.calibration.formats.entries import pose_entry
from dmct_ros.errors import DmctError
from dmct_ros.site.mistakes import MAX_HEIGHT

# The turn that brings each axis to z.
UP_AXES = {
    "z": Rotation.identity(),
    "-z": Rotation.from_euler("x", 180, degrees=True),
    "y": Rotation.from_euler("x", 90, degrees=True),
    "-y": Rotation.from_euler("x", -90, degrees=True),
    "x": Rotation.from_euler("y", -90, degrees=True),
    "-x": Rotation.from_euler("y", 90, degrees=True),
}
SMALL_UNITS = {"centimetres": 0.01, "millimetres": 0.001}
# All of these are judgements.
TYPICAL_HEIGHT_M = 2.5  # of a camera
TABLE_HEIGHT_M = 1.0  # a rig that is all lower than this may have its origin above the floor
MAX_UPWARD_TILT = np.sin(np.radians(17))
MAX_ROLL = np.sin(np.radians(20))  # of a camera that counts as level
OVERHEAD_TILT = np.sin(np.radians(58))  # a camera that looks down more steeply may have any roll
MIN_HEIGHT_SHARE = 0.1  # of the rig's reach; a lower camera shows a world centred on the cameras


@dataclass(frozen=True)
class World:
    """What the user says of the files' world."""

    unit: float | None = None  # m
    up: str | None = None  # one of UP_AXES
    origin_height: float = 0.0  # m above the floor


def on_the_floor(
    entries: dict[str, dict], world: World, in_metres: bool
) -> tuple[dict[str, dict], list[str]]:
    """The entries with their poses in our world, or without them, and notes that say which.

    `in_metres` says that the positions' unit was known, and has been applied.
    """
    names = [name for name, entry in entries.items() if "position" in entry]
    if not names:
        return entries, []
    positions = np.array([entries[name]["position"] for name in names])  # (n, 3)
    rotations = Rotation.from_quat([entries[name]["orientation"] for name in names])
    up, notes = world.up or ("z" if world.origin_height else ""), list[str]()
    up = up or _up_axis(positions, rotations, notes)
    if not up:
        pose = ("position", "orientation")
        return {n: {k: v for k, v in e.items() if k not in pose} for n, e in entries.items()}, notes
    positions, rotations = UP_AXES[up].apply(positions), UP_AXES[up] * rotations
    if not in_metres:
        positions *= _unit(positions[:, 2], notes)
    positions[:, 2] += world.origin_height
    if positions[:, 2].max() < TABLE_HEIGHT_M:
        notes.append("every camera is low; if the origin is on a table, give --origin-height")
    posed = dict(entries)
    for number, name in enumerate(names):
        if not 0 < (height := positions[number, 2]) <= MAX_HEIGHT:
            raise DmctError(
                f"camera '{name}': comes out {height:.2f} m above the floor; "
                "check --unit, --up and --origin-height"
            )
        posed[name] = entries[name] | pose_entry(positions[number], rotations[number])
    return posed, notes


def _up_axis(positions: np.ndarray, rotations: Rotation, notes: list[str]) -> str:
    """Empty if the cameras do not tell. z is kept wherever it may be right."""
    above, upright, sideways = [], [], []
    reach = np.linalg.norm(positions, axis=1).max()
    for axis, turn in UP_AXES.items():
        right, down, forward = (turn * rotations).as_matrix()[:, 2].T  # each axis's upward part
        lowest = 0 if axis == "z" else MIN_HEIGHT_SHARE * reach
        if (turn.apply(positions)[:, 2] > lowest).all() and (forward < MAX_UPWARD_TILT).all():
            above.append(axis)
            level = (forward < -OVERHEAD_TILT) | ((abs(right) < MAX_ROLL) & (down < 0))
            upright += [axis] * bool(level.all())
            sideways += [axis] * bool((level | (abs(down) < MAX_ROLL)).all())
    if "z" in upright:
        return "z"
    if "z" in above and (len(positions) == 1 or "z" in sideways or not upright):
        notes += [
            f"z is taken as up, though the pictures would lean; if {axis} is up, add --up={axis}"
            for axis in upright[:1]
        ]
        return "z"
    if len(upright) == 1:
        notes.append(f"the cameras show that {upright[0]} is up, so the world was turned to z up")
        return upright[0]
    notes.append(
        "the poses are left out, because their world does not have z up and the floor at z = 0; "
        "give --up and --origin-height, or let `dmct calibrate auto` place the cameras"
    )
    return ""


def _unit(heights: np.ndarray, notes: list[str]) -> float:
    """Metres, unless no camera can stand that high."""
    if heights.max() <= MAX_HEIGHT:
        return 1.0
    name = min(
        SMALL_UNITS, key=lambda n: abs(np.log(heights.max() * SMALL_UNITS[n] / TYPICAL_HEIGHT_M))
    )
    notes.append(f"lengths are taken as {name}, going by the heights; if not, give --unit")
    return SMALL_UNITS[name]
