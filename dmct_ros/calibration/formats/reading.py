"""Telling the formats apart."""

import json
import re
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from zipfile import BadZipFile

import numpy as np
import tomli

from dmct_ros.calibration.formats.entries import Calibration, Unusable
from dmct_ros.calibration.formats.kalibr import read_kalibr
from dmct_ros.calibration.formats.laboratory import read_easymocap, read_qualisys, read_toml
from dmct_ros.calibration.formats.opencv import read_opencv
from dmct_ros.calibration.formats.tsai import read_tsai
from dmct_ros.errors import DmctError
from dmct_ros.site.schema import entry_of
from dmct_ros.sources.recorded.datasets import open_benchmark
from dmct_ros.support.yaml_files import parse_yaml

FORMATS = (
    "ROS camera YAML, OpenCV XML, YAML, JSON or NPZ, iai_kinect2, Kalibr, Tsai XML, Anipose, "
    "Pose2Sim or Caliscope TOML, EasyMocap YAML, Qualisys .qca.txt, or a WILDTRACK folder"
)
MAX_FILE_BYTES = 20_000_000  # some tools save every corner that they detected
FILES_IN_FOLDERS = ("calib_color.yaml", "intri.yml", "extri.yml")  # iai_kinect2's, EasyMocap's

_OPENCV_YAML_MARKS = re.compile(r"^%YAML[: ]1\.0|!!opencv-[\w-]+|!!python/tuple", re.MULTILINE)
_MALFORMED = (
    *(ElementTree.ParseError, BadZipFile, DmctError, EOFError, RecursionError),
    *(ArithmeticError, AttributeError, LookupError, TypeError, ValueError),
)


def calibration_files(path: Path) -> list[Path]:
    """What a path stands for: itself, or the known files in a tool's folder."""
    if not path.exists():
        raise DmctError(f"{path}: no such file; give {FORMATS}")
    if not path.is_dir() or (path / "calibrations").is_dir():
        return [path]
    if files := [path / name for name in FILES_IN_FOLDERS if (path / name).is_file()]:
        return files
    raise DmctError(f"{path}: is a folder; give the file in it that is {FORMATS}")


def read_calibration(path: Path) -> Calibration:
    """Cameras by the names that the file gives them, with poses in the file's own world."""
    if path.is_dir():
        cameras = open_benchmark(path, None).site.cameras
        return Calibration({camera.name: entry_of(camera) for camera in cameras}, unit=1.0)
    if path.stat().st_size > MAX_FILE_BYTES:
        raise DmctError(f"{path}: is over 20 MB, too large for a calibration; give {FORMATS}")
    try:
        calibration = _read(path)
    except Unusable as error:
        raise DmctError(f"{path}: {error}") from error
    except _MALFORMED as error:
        line = re.search(r"\bline \d+", str(error))  # all that a user needs of a parser's error
        place = f"{path}: {line[0]}" if line else path
        raise DmctError(f"{place}: is damaged, or of another format; give {FORMATS}") from error
    if not calibration.cameras:
        raise DmctError(f"{path}: holds no calibrated camera; give {FORMATS}")
    return calibration


def _read(path: Path) -> Calibration:
    suffix = path.suffix.lower()
    if suffix == ".npz":
        with np.load(path, allow_pickle=False) as arrays:
            return read_opencv(dict(arrays), path.stem)
    if suffix == ".json":
        return read_opencv(json.loads(path.read_bytes()), path.stem)
    if suffix in (".xml", ".txt", ".qca") and b"<" in path.read_bytes():
        return _read_xml(ElementTree.parse(path).getroot(), path.stem)
    text = path.read_text("utf-8-sig")
    if suffix == ".toml":
        return read_toml(tomli.loads(text))
    content = parse_yaml(_OPENCV_YAML_MARKS.sub("", text).rstrip().removesuffix("---"), str(path))
    if "camera_model" in content.get("cam0", {}):
        return read_kalibr(content)
    if "names" in content:
        return read_easymocap(content)
    return read_opencv(content, path.stem)


def _read_xml(root: ElementTree.Element, name: str) -> Calibration:
    if root.tag == "Camera" and root.find("Geometry") is not None:
        return read_tsai(root, name)
    if root.find("cameras/camera/intrinsic") is not None:
        return read_qualisys(root)
    return read_opencv(_content_of(root), name)


def _content_of(element: ElementTree.Element) -> Any:
    """OpenCV's XML as the mappings, lists and text that its YAML would give."""
    if not len(element):
        return (element.text or "").strip().strip('"')
    if element[0].tag == "_":
        return [_content_of(child) for child in element]
    return {child.tag: _content_of(child) for child in element}
