"""From calibration files to the changes that a site file needs."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from dmct_ros.calibration.formats.entries import Calibration, lens_entry, rescaled
from dmct_ros.calibration.formats.reading import calibration_files, read_calibration
from dmct_ros.calibration.formats.world import World, on_the_floor
from dmct_ros.errors import DmctError
from dmct_ros.site.rectification import Rectification, is_rectified
from dmct_ros.site.ros_calibration import refuse_sample_lens
from dmct_ros.site.schema import CameraEntry

POSE_DECIMALS = 7


def import_cameras(
    paths: list[Path],
    known: dict[str, CameraEntry],
    camera: str | None,
    size: tuple[int, int] | None,
    world: World,
) -> tuple[dict[str, dict], list[str]]:
    """Entries by name, and notes for the user.

    `known` holds the site's cameras so far. `size` is of the images to be tracked, in pixels.
    """
    files = [file for path in paths for file in calibration_files(path)]
    found = _gathered(files, camera, world.unit)
    entries, notes = on_the_floor(found.cameras, world, in_metres=bool(found.unit))
    changes = {}
    for name, entry in entries.items():
        site_entry = known.get(name)
        if not entry:
            raise DmctError(f"{paths[0]}: has no intrinsics, and {notes[-1]}")
        if site_entry and is_rectified(site_entry.topic) and entry.get("topic") != site_entry.topic:
            entry = _rectified(name, entry, site_entry, found.rectifications.get(name), notes)
        elif name in found.rectifications:
            notes.append(f"camera '{name}': its projection matrix is for a _rect topic; not used")
        wanted = size or (None if "size" in entry else site_entry and site_entry.size)
        if "intrinsics" in entry and not (wanted or "size" in entry):
            raise DmctError(f"{paths[0]}: does not give the image's size; add --size WIDTH HEIGHT")
        pose = (key for key in ("position", "orientation") if key in entry)
        entry = entry | {key: np.round(entry[key], POSE_DECIMALS).tolist() for key in pose}
        changes[name] = rescaled(entry, wanted) if wanted else entry
    return changes, found.notes + notes


def _gathered(files: list[Path], camera: str | None, unit: float | None) -> Calibration:
    """All the files as one calibration. Its positions are metres if it has a unit."""
    whole = Calibration()
    for path in files:
        part = read_calibration(path)
        if camera and len(part.cameras) > 1 and camera not in part.cameras:
            raise DmctError(
                f"{path}: holds the cameras {', '.join(part.cameras)}; "
                "give one of them as --camera, or leave that out"
            )
        for own_name in [camera] if camera in part.cameras else part.cameras:
            name, entry = camera or own_name, part.cameras[own_name]
            if not camera and whole.cameras.get(name, {}).keys() & entry.keys():
                raise DmctError(
                    f"{path}: repeats the name '{name}'; import each file with its own --camera"
                )
            refuse_sample_lens(entry.get("intrinsics", np.zeros(4)), path)
            if "position" in entry and (scale := unit or part.unit):
                entry["position"], whole.unit = np.multiply(entry["position"], scale).tolist(), 1.0
            whole.cameras[name] = whole.cameras.get(name, {}) | entry
            if rectification := part.rectifications.get(own_name):
                baseline_in_metres = rectification.projection * [1, 1, 1, unit or 1]
                whole.rectifications[name] = replace(rectification, projection=baseline_in_metres)
        whole.notes += [f"{path}: {note}" for note in part.notes]
    return whole


def _rectified(
    name: str,
    entry: dict,
    site_entry: CameraEntry,
    rectification: Rectification | None,
    notes: list[str],
) -> dict:
    """The entry for the rectified images of the camera that `entry` describes."""
    if "intrinsics" not in entry:
        return entry
    said = f"camera '{name}': {site_entry.topic} is rectified"
    if not rectification:
        notes.append(f"{said}, so its distortion is left out")
        return entry | {"distortion_model": "plumb_bob", "distortion": []}
    notes.append(f"{said}, so its lens is the projection matrix")
    entry = entry | lens_entry(rectification.projection, np.zeros(0))
    if not rectification.moves_the_camera():
        return entry
    # A pose that stands beside a lens without distortion is the rectified camera's already.
    unrectified = not site_entry.intrinsics or any(site_entry.distortion)
    pose = (site_entry.model_dump() if unrectified else {}) | entry
    if pose.get("position"):
        notes.append(f"camera '{name}': its pose was turned by R and moved by Tx")
        return entry | rectification.pose(pose["position"], pose["orientation"])
    if not site_entry.position:
        notes.append(f"camera '{name}': has no pose yet, so R and Tx are not used")
    return entry
