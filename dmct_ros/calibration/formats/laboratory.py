"""The calibration files of motion-capture tools."""

import re
from xml.etree.ElementTree import Element

import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.calibration.formats.entries import (
    Calibration,
    extrinsics_entry,
    lens_entry,
    pose_entry,
)
from dmct_ros.calibration.formats.opencv import numbers_in

QUALISYS_SUBPIXELS = 64  # to a pixel, in focal lengths and principal points
QUALISYS_TO_OPTICAL = np.diag([1, -1, -1])  # its cameras look along -z, with y up
QUALISYS_TERMS = (
    *("radialDistortion1", "radialDistortion2"),
    *("tangentalDistortion1", "tangentalDistortion2", "radialDistortion3"),
)
_VIDEO_MODELS = re.compile(r"video|hybrid|\dc$|^none$", re.IGNORECASE)  # Pose2Sim writes "none"


def read_toml(content: dict) -> Calibration:
    """Anipose, Pose2Sim and Caliscope all give a table for each camera, in OpenCV's terms."""
    numbered = {f"cam_{number}": table for number, table in content.get("cameras", {}).items()}
    calibration = Calibration()
    for key, table in (numbered or content).items():
        if not (isinstance(table, dict) and ("size" in table or "matrix" in table)):
            continue
        name = str(table.get("name") or key)
        # Caliscope writes "null" for what it has not solved.
        arrays = {k: np.array(v, float) for k, v in table.items() if isinstance(v, list)}
        if "matrix" not in arrays or table.get("ignore") is True:
            calibration.notes.append(f"camera '{name}' is ignored or not calibrated; left out")
            continue
        matrix, terms = arrays["matrix"].reshape(3, 3), arrays["distortions"].ravel()
        entry = lens_entry(matrix, terms, table.get("fisheye") is True)
        if "size" in arrays:
            entry["size"] = [round(side) for side in arrays["size"].reshape(2).tolist()]
        if "rotation" in arrays and "translation" in arrays:
            entry |= extrinsics_entry(arrays["rotation"], arrays["translation"])
        else:
            calibration.notes.append(f"camera '{name}' has no pose")
        calibration.cameras[key if name in calibration.cameras else name] = entry
    return calibration


def read_easymocap(content: dict) -> Calibration:
    """intri.yml or extri.yml, whose keys end in the camera's name: K_01, dist_01, R_01, T_01."""
    cameras: dict[str, dict[str, np.ndarray]] = {}
    for key, value in content.items():
        symbol, _, name = key.partition("_")
        if name and (numbers := numbers_in(value)) is not None:
            cameras.setdefault(name, {})[symbol] = numbers
    calibration = Calibration()
    for name, arrays in cameras.items():
        entry: dict = {}
        if "K" in arrays:
            terms = arrays.get("dist", arrays.get("D", np.zeros(0)))
            entry |= lens_entry(arrays["K"].reshape(3, 3), terms)
        if "W" in arrays and arrays["W"][0] > 0:  # -1 where it is unknown
            entry["size"] = [int(arrays["W"][0]), int(arrays["H"][0])]
        if "T" in arrays:
            entry |= extrinsics_entry(arrays["R" if "R" in arrays else "Rot"], arrays["T"])
        if entry:
            calibration.cameras[name] = entry
    return calibration


def read_qualisys(root: Element) -> Calibration:
    """The video cameras of a .qca.txt, by serial number. Its lengths are millimetres."""
    cameras = {camera.attrib["serial"]: camera for camera in root.iterfind("cameras/camera")}
    solved = [
        name
        for name, camera in cameras.items()
        if camera.get("active") != "0" and camera.get("calibrated") != "false"
    ]
    video = [name for name in solved if _VIDEO_MODELS.search(cameras[name].get("model", ""))]
    calibration = Calibration({n: _qualisys_entry(cameras[n]) for n in video or solved}, unit=0.001)
    if others := [name for name in cameras if name not in calibration.cameras]:
        calibration.notes.append(f"not calibrated video cameras, so left out: {', '.join(others)}")
    if turned := [n for n in calibration.cameras if cameras[n].get("viewrotation", "0") != "0"]:
        calibration.notes.append(f"give unrotated video for the turned views: {', '.join(turned)}")
    return calibration


def _qualisys_entry(camera: Element) -> dict:
    lens, window, pose = (
        {key: float(value) for key, value in camera.findall(tag)[0].attrib.items()}
        for tag in ("intrinsic", "fov_video", "transform")
    )
    fx, fy, cx, cy = (
        lens[key] / QUALISYS_SUBPIXELS
        for key in ("focalLengthU", "focalLengthV", "centerPointU", "centerPointV")
    )
    # The principal point is on the whole sensor, of which the video is a window.
    matrix = np.array([[fx, 0, cx - window["left"]], [0, fy, cy - window["top"]], [0, 0, 1]])
    size = window["right"] - window["left"] + 1, window["bottom"] - window["top"] + 1
    axes = np.array([[pose[f"r{row}{column}"] for column in "123"] for row in "123"])  # as rows
    position = np.array([pose["x"], pose["y"], pose["z"]])
    return {
        "size": [round(side) for side in size],
        # Distortion terms have no unit, so they are not in subpixels.
        **lens_entry(matrix, np.array([lens.get(term, 0.0) for term in QUALISYS_TERMS])),
        **pose_entry(position, Rotation.from_matrix(axes.T @ QUALISYS_TO_OPTICAL)),
    }
