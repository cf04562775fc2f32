"""WILDTRACK and MultiviewX folders, as their authors publish them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.schema import default_topic
from dmct_ros.site.site import Site
from dmct_ros.sources.recorded.footage import IMAGES
from dmct_ros.sources.recorded.source import Source, Stamped, image_files, merged

IMAGE_SIZE = (1920, 1080)  # px
POSITION_STEP_M = 0.025  # of the grid that the labels' position ids count
TRAINING_SHARE = 0.9  # the published split


@dataclass(frozen=True)
class Benchmark:
    intrinsics: str  # the folder that matches the published images
    unit: float  # of the calibration, in metres
    rate: int  # file numbers a second
    bounds: tuple[float, float, float, float]  # m: left, bottom, right, top
    mirrored: bool  # whether its world is left-handed

    def points(self, position_ids: np.ndarray) -> np.ndarray:
        """(n, 2) m."""
        left, bottom, right, _ = self.bounds
        rows, columns = np.divmod(position_ids, round((right - left) / POSITION_STEP_M))
        return np.column_stack([columns, rows]) * POSITION_STEP_M + (left, bottom)


WILDTRACK = Benchmark("intrinsic_zero", 0.01, 10, (-3, -9, 9, 27), mirrored=False)
MULTIVIEWX = Benchmark("intrinsic", 1.0, 2, (0, 0, 25, 16), mirrored=True)


def open_benchmark(folder: Path, site: Site | None) -> Source:
    kind = WILDTRACK if (folder / "calibrations" / WILDTRACK.intrinsics).is_dir() else MULTIVIEWX
    site = site or _site(folder, kind)
    files = {name: _numbered(folder / "Image_subsets" / name, IMAGES, kind) for name in site.named}
    labels = _numbered(folder / "annotations_positions", (".json",), kind)
    stamps = sorted(labels or set().union(*files.values()))
    if not stamps:
        raise DmctError(f"{folder}: has neither Image_subsets nor annotations_positions")

    def frames() -> Iterator[Stamped]:
        if empty := [name for name in files if not files[name]]:
            raise DmctError(f"{folder / 'Image_subsets' / empty[0]}: has no images; unpack them")
        return merged(image_files(name, found) for name, found in files.items())

    split = stamps[int(TRAINING_SHARE * len(stamps))] / SECOND
    length = max(map(len, files.values()))
    return Source(folder, site, lambda: length, frames, partial(_truth, labels, kind), split)


def _numbered(folder: Path, suffixes: tuple[str, ...], kind: Benchmark) -> dict[int, Path]:
    paths = (p for p in folder.glob("*") if p.suffix.lower() in suffixes and p.stem.isdecimal())
    return {int(path.stem) * SECOND // kind.rate: path for path in paths}


def _site(folder: Path, kind: Benchmark) -> Site:
    poses = sorted((folder / "calibrations" / "extrinsic").glob("extr_*.xml"))
    if not poses:
        raise DmctError(f"{folder}: has no calibrations/extrinsic/extr_*.xml; unpack it whole")
    cameras = (_camera(f"C{number}", pose, kind) for number, pose in enumerate(poses, start=1))
    return Site(tuple(cameras), shapely.box(*kind.bounds))


def _camera(name: str, pose: Path, kind: Benchmark) -> Camera:
    lens = pose.parent.parent / kind.intrinsics / pose.name.replace("extr_", "intr_")
    fx, _, cx, _, fy, cy, *_ = _numbers(lens, "camera_matrix").tolist()
    to_camera = cv2.Rodrigues(_numbers(pose, "rvec"))[0]
    position = -to_camera.T @ _numbers(pose, "tvec") * kind.unit
    axes = to_camera.T
    if kind.mirrored:
        # People lie behind such a camera. One that faces them, with a mirrored image, is the same.
        axes, fx = axes * [1, -1, -1], -fx
    x, y, z, w = Rotation.from_matrix(axes).as_quat().tolist()
    distortion = tuple(_numbers(lens, "distortion_coefficients").tolist())
    place = tuple(position.tolist()), (x, y, z, w)
    return Camera(name, IMAGE_SIZE, (fx, fy, cx, cy), *place, distortion, topic=default_topic(name))


def _numbers(path: Path, name: str) -> np.ndarray:
    try:
        root = ElementTree.parse(path).getroot()
        return np.array(
            (root.findtext(f"{name}/data") or root.findtext(name) or "?").split(), float
        )
    except (ElementTree.ParseError, ValueError) as error:
        raise DmctError(f"{path}: has no readable {name}; restore the published file") from error


def _truth(labels: dict[int, Path], kind: Benchmark) -> Table:
    rows = []
    for stamp, path in sorted(labels.items()):
        try:
            rows += [(stamp, p["personID"], p["positionID"]) for p in json.loads(path.read_bytes())]
        except (KeyError, TypeError, ValueError) as error:
            raise DmctError(
                f"{path}: is not a list of people; restore the published file"
            ) from error
    stamps, ids, positions = np.array(rows, dtype=np.int64).reshape(-1, 3).T
    return Table(stamps, ids.astype(str), kind.points(positions))
