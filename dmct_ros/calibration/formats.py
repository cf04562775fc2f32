"""Other tools' calibration files, as entries of a site file."""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import yaml
from scipy.spatial.transform import Rotation

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.schema import entry_of
from dmct_ros.sources.recorded.datasets import open_benchmark

POSE = ("position", "orientation")
_BLANK = Camera("", (0, 0), (1, 1, 0, 0), (0, 0, 0), (0, 0, 0, 1))
_KALIBR_MODELS = {
    "radtan": "plumb_bob",
    "equidistant": "equidistant",
    "equi": "equidistant",
    "none": "plumb_bob",
}


class _Loader(yaml.SafeLoader):
    pass


_Loader.add_multi_constructor(
    "tag:yaml.org,2002:opencv", lambda loader, _, node: loader.construct_mapping(node, True)
)


def read_calibration(path: Path, unit: float | None) -> dict[str, dict]:
    """Cameras by the names that the file gives them. `unit` is of its lengths, in metres."""
    if (path / "calibrations").is_dir():
        return {camera.name: entry_of(camera) for camera in open_benchmark(path, None).site.cameras}
    path = path / "calib_color.yaml" if path.is_dir() else path
    content: dict
    try:
        if path.suffix.lower() == ".xml":
            root = ElementTree.parse(path).getroot()
            if root.tag == "Camera":
                return {root.get("name", path.stem): _tsai(root, unit or 0.001)}
            content = {
                child.tag: (child.findtext("data") or child.text or "").split() for child in root
            }
        else:
            content = yaml.load(path.read_text("utf-8-sig").replace("%YAML:1.0", ""), _Loader)
        if "cam0" in content:
            return {
                name: _kalibr(camera) for name, camera in content.items() if name.startswith("cam")
            }
        return {str(content.get("camera_name") or path.stem): _opencv(content, unit or 1.0)}
    except (
        ElementTree.ParseError,
        yaml.YAMLError,
        LookupError,
        TypeError,
        ValueError,
        AttributeError,
    ) as error:
        cause = str(error).splitlines()[0]
        raise DmctError(
            f"{path}: is not a ROS, Kinect, Kalibr, "
            f"OpenCV or Tsai calibration that we can use ({cause})"
        ) from error


def rescaled(entry: dict, size: tuple[int, int]) -> dict:
    """For images of another size, scaled as camera drivers do."""
    if "intrinsics" not in entry:
        return entry
    scale = np.tile(np.divide(size, entry.get("size", size)), 2)
    return entry | {
        "size": list(size),
        "intrinsics": np.round(entry["intrinsics"] * scale, 4).tolist(),
    }


def _opencv(content: dict, unit: float) -> dict:
    """ROS's camera YAML, iai_kinect2's and OpenCV's FileStorage differ only in their keys."""

    def numbers(*keys: str) -> Any:
        found = next((content[key] for key in keys if key in content), None)
        return (
            None
            if found is None
            else np.array(found["data"] if isinstance(found, dict) else found, float).ravel()
        )

    entry: dict[str, Any] = {}
    if (matrix := numbers("camera_matrix", "cameraMatrix", "K")) is not None:
        terms = numbers(
            "distortion_coefficients", "distortionCoefficients", "distCoeffs", "dist_coeffs", "D"
        )
        entry["intrinsics"] = matrix[[0, 4, 2, 5]].tolist()
        entry["distortion"] = [] if terms is None else terms.tolist()
        fisheye = numbers("fisheye_model") is not None and numbers("fisheye_model")[0]
        usual = "rational_polynomial" if len(entry["distortion"]) > 5 else "plumb_bob"
        usual = "equidistant" if fisheye else usual
        entry["distortion_model"] = content.get("distortion_model", usual)
    if "image_width" in content:
        entry["size"] = [int(numbers(key)[0]) for key in ("image_width", "image_height")]
    elif "cameraMatrix" in content and "projection" in content:  # iai_kinect2: colour, or infrared
        entry["size"] = [1920, 1080] if matrix[2] > 600 else [512, 424]
    if "rvec" in content:
        posed = entry_of(_BLANK.seen_from(numbers("rvec"), numbers("tvec") * unit))
        entry |= {key: posed[key] for key in POSE}
    if not entry:
        raise ValueError("it has no camera matrix")
    return entry


def _kalibr(camera: dict) -> dict:
    if camera["camera_model"] != "pinhole" or camera["distortion_model"] not in _KALIBR_MODELS:
        raise ValueError("only pinhole-radtan and pinhole-equi models are supported")
    return {
        "topic": camera.get("rostopic"),
        "size": camera["resolution"],
        "intrinsics": np.array(camera["intrinsics"], float).tolist(),
        "distortion_model": _KALIBR_MODELS[camera["distortion_model"]],
        "distortion": np.array(camera["distortion_coeffs"], float).tolist(),
    }


def _tsai(root: ElementTree.Element, unit: float) -> dict:
    """Tsai's model maps distorted points to true ones; plumb_bob is fitted to its inverse."""
    v = {key: float(value) for part in root for key, value in part.attrib.items()}
    fx, fy = v["focal"] * v["sx"] / v["dpx"], v["focal"] / v["dpy"]
    corner = np.hypot(
        max(v["cx"], v["width"] - v["cx"]) / fx, max(v["cy"], v["height"] - v["cy"]) / fy
    )
    bent = np.linspace(0, corner, 100)
    true = bent * (1 + v["kappa1"] * (v["focal"] * bent) ** 2)
    k1, k2, k3 = np.linalg.lstsq(true[:, None] ** [3, 5, 7], bent - true, rcond=None)[0]
    rvec = Rotation.from_euler("xyz", [v["rx"], v["ry"], v["rz"]]).as_rotvec()
    posed = _BLANK.seen_from(rvec, unit * np.array([v["tx"], v["ty"], v["tz"]]))
    size, lens = (int(v["width"]), int(v["height"])), (fx, fy, v["cx"], v["cy"])
    return entry_of(Camera("", size, lens, posed.position, posed.orientation, (k1, k2, 0, 0, k3)))
