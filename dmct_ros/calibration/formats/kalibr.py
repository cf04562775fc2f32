"""Kalibr's camera chains. Their poses are not of the floor, and are left out."""

import numpy as np

from dmct_ros.calibration.formats.entries import Calibration, Unusable

DISTORTION_MODELS = {
    "radtan": "plumb_bob",
    "equidistant": "equidistant",
    "equi": "equidistant",
    "none": "plumb_bob",
}


def read_kalibr(content: dict) -> Calibration:
    cameras = {name: camera for name, camera in content.items() if name.startswith("cam")}
    posed = any(key.startswith("T_") for camera in cameras.values() for key in camera)
    notes = ["its transforms are between sensors, not from the floor, and are not used"] * posed
    return Calibration({name: _entry(camera) for name, camera in cameras.items()}, notes=notes)


def _entry(camera: dict) -> dict:
    if camera["camera_model"] != "pinhole" or camera["distortion_model"] not in DISTORTION_MODELS:
        raise Unusable("has a model that is not supported; use pinhole-radtan or pinhole-equi")
    return {
        "topic": camera.get("rostopic"),
        "size": np.array(camera["resolution"], int).reshape(2).tolist(),
        "intrinsics": np.array(camera["intrinsics"], float).reshape(4).tolist(),
        "distortion_model": DISTORTION_MODELS[camera["distortion_model"]],
        "distortion": np.array(camera["distortion_coeffs"], float).tolist(),
    }
