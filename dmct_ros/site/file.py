"""The site file: its schema, its checks and its limits."""

from pathlib import Path
from typing import Annotated, Any, Literal

import numpy as np
import shapely
import yaml
from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from dmct_ros.errors import DmctError
from dmct_ros.files import replacing
from dmct_ros.schema import Schema, parse
from dmct_ros.site.camera import Camera
from dmct_ros.site.grid import Grid
from dmct_ros.site.site import KINDS, Kind, Site, well_seen_floor

MAX_FILE_BYTES = 1_000_000
MAX_CAMERAS = 256
MAX_IMAGE_SIDE = 8192
MAX_CELLS = 16_000_000  # 400 m by 400 m
MAX_PLACES = 1000  # zones, and lines
MAX_CAMERA_HEIGHT = 60  # metres
FISHEYE_MODELS = ("equidistant", "fisheye")


def _simple(corners: list[tuple[float, float]]) -> list[tuple[float, float]]:
    if not shapely.Polygon(corners).is_valid:
        raise ValueError("the outline crosses itself or is flat; list its corners in order")
    return corners


def _apart(ends: tuple) -> tuple:
    if ends[0] == ends[1]:
        raise ValueError("its ends are one point; give two")
    return ends


Point = tuple[float, float]
Outline = Annotated[list[Point], Field(min_length=3, max_length=10_000), AfterValidator(_simple)]
Segment = Annotated[tuple[Point, Point], AfterValidator(_apart)]
Length = Annotated[float, Field(ge=0.05, le=30)]
Side = Annotated[int, Field(ge=32, le=MAX_IMAGE_SIDE)]
Name = Annotated[str, Field(pattern=r"^\w[\w .-]*$")]
Model = Annotated[
    Literal["plumb_bob", "rational_polynomial", "equidistant", "fisheye"],
    BeforeValidator(lambda name: str(name).lower()),
]


class CameraEntry(Schema):
    topic: Annotated[str, Field(pattern=r"^(~?/)?[A-Za-z_]\w*(/[A-Za-z_]\w*)*$")]
    size: tuple[Side, Side]
    intrinsics: tuple[float, float, float, float]
    distortion_model: Model = "plumb_bob"
    distortion: Annotated[list[float], Field(max_length=8)] = []
    position: tuple[float, float, float]
    orientation: tuple[float, float, float, float]

    @field_validator("intrinsics")
    @classmethod
    def in_pixels(cls, intrinsics: tuple[float, ...]) -> tuple[float, ...]:
        if min(abs(intrinsics[0]), intrinsics[1]) < 10:  # a negative fx is a mirrored image
            raise ValueError(
                "the focal length is under 10; calibrate, and give fx, fy, cx, cy in pixels"
            )
        return intrinsics

    @field_validator("position")
    @classmethod
    def above_floor(cls, position: tuple[float, ...]) -> tuple[float, ...]:
        if not 0 < position[2] <= MAX_CAMERA_HEIGHT:
            raise ValueError(f"z is {position[2]:g}; give metres, with the floor at z = 0 and z up")
        return position

    @field_validator("orientation")
    @classmethod
    def unit(cls, orientation: tuple[float, ...]) -> tuple[float, ...]:
        if abs(np.linalg.norm(orientation) - 1) > 0.05:
            raise ValueError("is not a unit quaternion; give x, y, z, w")
        return orientation

    def camera(self, name: str) -> Camera:
        pose, fisheye = (self.position, self.orientation), self.distortion_model in FISHEYE_MODELS
        lens = tuple(self.distortion), fisheye
        return Camera(name, self.size, self.intrinsics, *pose, *lens, self.topic)


class ClassEntry(Schema):
    footprint: tuple[Length, Length]
    height: Length


class SiteFile(Schema):
    version: Annotated[int, Field(ge=1, le=1)] = 1
    frame: Annotated[str, Field(pattern=r"^[^/\s]\S*$")] = "map"
    area: Outline | None = None
    cameras: Annotated[dict[Name, CameraEntry], Field(min_length=1, max_length=MAX_CAMERAS)]
    zones: Annotated[dict[str, Outline], Field(max_length=MAX_PLACES)] = {}
    lines: Annotated[dict[str, Segment], Field(max_length=MAX_PLACES)] = {}
    classes: Annotated[dict[Name, ClassEntry], Field(max_length=20)] = {}


class _Loader(yaml.SafeLoader):
    """Keeps keys as typed, and refuses the repeated ones that PyYAML would drop."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        names = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode) and key.value != "<<":
                if key.value in names:
                    problem = f"'{key.value}' appears twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                names.add(key.value)
                key.tag = self.DEFAULT_SCALAR_TAG
        return super().construct_mapping(node, deep)


def load_site(path: Path | str) -> Site:
    path = Path(path).expanduser()  # a shell leaves the ~ of site:=~/site.yaml
    content = parse(SiteFile, _read_yaml(path), str(path))
    cameras = tuple(entry.camera(name) for name, entry in content.cameras.items())
    area = shapely.Polygon(content.area) if content.area else well_seen_floor(cameras)
    if not area.is_empty and np.prod(Grid.around(area).shape, dtype=float) > MAX_CELLS:
        raise DmctError(f"{path}: area: spans more than 160,000 square metres; give it in metres")
    if area.is_empty or not any(_watches(camera, area) for camera in cameras):
        raise DmctError(
            f"{path}: no camera sees the area; give each optical frame's pose "
            "(x right, y down, z forward) in metres"
        )
    zones = {name: shapely.Polygon(corners) for name, corners in content.zones.items()}
    lines = {name: shapely.LineString(ends) for name, ends in content.lines.items()}
    classes = {name: Kind(entry.footprint, entry.height) for name, entry in content.classes.items()}
    return Site(cameras, area, content.frame, zones, lines, classes or KINDS)


def save_site(site: Site, path: Path) -> None:
    def entry(camera: Camera) -> dict:
        rational = len(camera.distortion) > 5
        model = (
            "equidistant" if camera.fisheye else "rational_polynomial" if rational else "plumb_bob"
        )
        numbers = ("size", "intrinsics", "distortion", "position", "orientation")
        values = {key: np.round(getattr(camera, key), 7).tolist() for key in numbers}
        return {"topic": camera.topic, "distortion_model": model, **values}

    def corners(shape: shapely.Geometry) -> list:
        points = shapely.get_coordinates(shape).tolist()
        return points[:-1] if isinstance(shape, shapely.Polygon) else points

    content = {
        "version": 1,
        "frame": site.frame,
        "area": corners(site.area),
        "cameras": {camera.name: entry(camera) for camera in site.cameras},
        "zones": {name: corners(zone) for name, zone in site.zones.items()},
        "lines": {name: corners(line) for name, line in site.lines.items()},
        "classes": {name: vars(kind) for name, kind in site.classes.items()},
    }
    with replacing(path) as draft:
        draft.write_text(yaml.safe_dump(content, sort_keys=False, default_flow_style=None))


def _read_yaml(path: Path) -> object:
    if not path.is_file():
        raise DmctError(f"{path}: no such site file; give the path of a site.yaml")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise DmctError(f"{path}: is over 1 MB, too large for a site file")
    try:
        return yaml.load(path.read_bytes(), _Loader)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise DmctError(f"{path}: {line}{error.problem}; mend the YAML") from error
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        raise DmctError(f"{path}: is not a site file; save it as YAML text in UTF-8") from error


def _watches(camera: Camera, area: shapely.Polygon) -> bool:
    """Whether the camera sees some of the area: a sample of its outline, or of the image."""
    outline = shapely.get_coordinates(shapely.segmentize(area, area.length / 200))
    shown = camera.resized((16, 16)).to_floor(camera.resized((16, 16)).pixel_grid())
    return bool(camera.sees(outline).any() or shapely.contains_xy(area, *shown.T).any())
