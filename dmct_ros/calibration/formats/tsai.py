"""Tsai calibrations in XML, as PETS and EPFL publish them."""

from xml.etree.ElementTree import Element

import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.calibration.formats.entries import Calibration, extrinsics_entry, lens_entry

FITTED_RADII = 100  # samples from the principal point to the furthest corner


def read_tsai(root: Element, name: str) -> Calibration:
    v = {key: float(value) for part in root for key, value in part.attrib.items()}
    fx, fy = v["focal"] * v["sx"] / v["dpx"], v["focal"] / v["dpy"]
    matrix = np.array([[fx, 0, v["cx"]], [0, fy, v["cy"]], [0, 0, 1]])
    corner_radius = np.hypot(
        max(v["cx"], v["width"] - v["cx"]) / fx, max(v["cy"], v["height"] - v["cy"]) / fy
    )
    rotation = Rotation.from_euler("xyz", [v["rx"], v["ry"], v["rz"]]).as_rotvec()
    entry = {
        "size": [int(v["width"]), int(v["height"])],
        **lens_entry(matrix, _plumb_bob(v["kappa1"] * v["focal"] ** 2, corner_radius)),
        **extrinsics_entry(rotation, np.array([v["tx"], v["ty"], v["tz"]])),
    }
    return Calibration({root.get("name", name): entry}, unit=0.001)


def _plumb_bob(kappa: float, corner_radius: float) -> np.ndarray:
    """(5,) terms, fitted to the inverse of Tsai's r = r_d (1 + kappa r_d^2) on the plane z = 1."""
    distorted = np.linspace(0, corner_radius, FITTED_RADII)
    ideal = distorted * (1 + kappa * distorted**2)
    k1, k2, k3 = np.linalg.lstsq(ideal[:, None] ** [3, 5, 7], distorted - ideal, rcond=None)[0]
    return np.array([k1, k2, 0, 0, k3]).round(7)
