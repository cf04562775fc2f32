"""What a site file may hold, and its limits."""

import re
import zlib
from typing import Annotated, Literal

import numpy as np
import shapely
from pydantic import AfterValidator, BeforeValidator, Field, field_validator, model_validator

from dmct_ros.site.camera import Camera
from dmct_ros.support.schema import Schema

MAX_CAMERAS = 256
MAX_IMAGE_SIDE = 8192
MAX_PLACES = 1000  # zones, lines, and one camera's polygons to ignore
FISHEYE_MODELS = ("equidistant", "fisheye")
MAX_QUATERNION_ERROR = 0.05  # of its length; two typed decimals stay well within it
MIN_FOCAL_PX = 10  # a smaller one is in millimetres, or is an uncalibrated driver's zero

_TOPIC = re.compile(r"(~?/)?[A-Za-z_]\w*(/[A-Za-z_]\w*)*")
_URL = re.compile(r"(?i:rtsps?|https?)://[^/\s].*|/dev/video.+|/dev/v4l/.+|\$\{\w+\}.*")


def default_topic(name: str) -> str:
    """A valid ROS topic for a camera of any name. Different names give different topics."""
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
        # The checksum tells apart names that differ only in what ROS does not allow.
        words = re.findall(r"[A-Za-z0-9]+", name)
        prefix = [] if words and words[0][0].isalpha() else ["camera"]
        name = "_".join([*prefix, *words, f"{zlib.crc32(name.encode(errors='replace')):08x}"])
    return f"/{name}/image_raw"


def _camera_name(name: str) -> str:
    """A name is also a path within a scene folder, which it must not leave."""
    if "://" in name:
        raise ValueError("is a url; name the camera, and give this as its url")
    if re.search(r"[\x00-\x1f]", name) or not all(part.strip(". ") for part in name.split("/")):
        raise ValueError("cannot name a file; rename it, without dots or slashes on their own")
    return name


def _topic(topic: str) -> str:
    if _URL.fullmatch(topic) and not _TOPIC.fullmatch(topic):
        raise ValueError("is a url; write `url:` in place of `topic:`")
    if not _TOPIC.fullmatch(topic):
        raise ValueError(
            "is not a ROS topic; use letters, digits and underscores, as in /door/image_raw"
        )
    return topic


def _url(url: str) -> str:
    """${VARIABLES} stay as they are until the camera is opened."""
    if not _URL.fullmatch(url):
        raise ValueError(
            "is not a camera's address; start it with rtsp://, rtsps://, http://, https://, "
            "/dev/video or /dev/v4l/"
        )
    return url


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
CameraName = Annotated[str, AfterValidator(_camera_name)]
ClassName = Annotated[str, Field(pattern=r"^\w[\w .-]*$")]
FrameId = Annotated[str, Field(pattern=r"^[^/\s]\S*$")]
Model = Annotated[
    Literal["plumb_bob", "rational_polynomial", "equidistant", "fisheye"],
    BeforeValidator(lambda name: str(name).lower()),
]


class CameraEntry(Schema):
    topic: Annotated[str, AfterValidator(_topic)] = ""
    url: Annotated[str, Field(repr=False), AfterValidator(_url)] = ""  # it may hold a password
    time_offset: Annotated[float, Field(ge=-86_400, le=86_400)] | None = None  # s; else estimated
    size: tuple[Side, Side] | None = None  # px: width, height
    intrinsics: tuple[float, float, float, float] | None = None  # px: fx, fy, cx, cy
    distortion_model: Model = "plumb_bob"
    distortion: Annotated[list[float], Field(max_length=8)] = []  # in OpenCV's order
    position: tuple[float, float, float] | None = None  # m
    orientation: tuple[float, float, float, float] | None = None  # quaternion: x, y, z, w
    frame: FrameId | None = None  # the optical one, for TF; else CameraInfo's
    ignore: Annotated[list[Outline], Field(max_length=MAX_PLACES)] = []  # px

    @field_validator("intrinsics")
    @classmethod
    def in_pixels(cls, intrinsics: tuple[float, ...]) -> tuple[float, ...]:
        if (
            min(abs(intrinsics[0]), intrinsics[1]) < MIN_FOCAL_PX
        ):  # a negative fx is a mirrored image
            raise ValueError(
                "the focal length is under 10; calibrate, and give fx, fy, cx, cy in pixels"
            )
        return intrinsics

    @field_validator("orientation")
    @classmethod
    def unit(cls, orientation: tuple[float, ...]) -> tuple[float, ...]:
        if abs(np.linalg.norm(orientation) - 1) > MAX_QUATERNION_ERROR:
            raise ValueError("is not a unit quaternion; give x, y, z, w")
        return orientation

    @model_validator(mode="after")
    def in_pairs(self) -> "CameraEntry":
        if bool(self.topic) == bool(self.url):
            raise ValueError("needs a topic or a url; give one of the two")
        for given, needed in (
            ("intrinsics", "size"),
            ("position", "orientation"),
            ("orientation", "position"),
        ):
            if getattr(self, given) and not getattr(self, needed):
                raise ValueError(f"has {given} but no {needed}; add it")
        return self

    def ignored(self) -> shapely.MultiPolygon:
        union = shapely.union_all(list(map(shapely.Polygon, self.ignore)))
        return shapely.MultiPolygon(list(shapely.get_parts(union)))

    def camera(self, name: str) -> Camera | None:
        """None while a part is unknown."""
        return (
            self.posed(name, self.position, self.orientation)
            if self.position and self.orientation
            else None
        )

    def posed(
        self, name: str, position: tuple = (0, 0, 0), orientation: tuple = (0, 0, 0, 1)
    ) -> Camera | None:
        if not (self.size and self.intrinsics):
            return None
        return Camera(
            name,
            self.size,
            self.intrinsics,
            position,
            orientation,
            tuple(self.distortion),
            self.distortion_model in FISHEYE_MODELS,
            self.topic,
            self.url,
            self.time_offset,
        )


def entry_of(camera: Camera) -> dict:
    """The camera as a site file has it."""
    model = "rational_polynomial" if len(camera.distortion) > 5 else "plumb_bob"
    numbers = ("size", "intrinsics", "distortion", "position", "orientation")
    values = {key: np.round(getattr(camera, key), 7).tolist() for key in numbers}
    topic = camera.topic or default_topic(camera.name)
    return {
        **({"url": camera.url} if camera.url else {"topic": topic}),
        **({} if camera.time_offset is None else {"time_offset": round(camera.time_offset, 3)}),
        "distortion_model": "equidistant" if camera.fisheye else model,
        **values,
    }


class ClassEntry(Schema):
    footprint: tuple[Length, Length]  # m
    height: Length  # m


class SiteFile(Schema):
    version: Annotated[int, Field(ge=1, le=1)] = 1
    frame: FrameId = "map"
    area: Outline | None = None
    cameras: Annotated[dict[CameraName, CameraEntry], Field(min_length=1, max_length=MAX_CAMERAS)]
    zones: Annotated[dict[str, Outline], Field(max_length=MAX_PLACES)] = {}
    lines: Annotated[dict[str, Segment], Field(max_length=MAX_PLACES)] = {}
    classes: Annotated[dict[ClassName, ClassEntry], Field(max_length=20)] = {}
