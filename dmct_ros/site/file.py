"""Reading and writing site files."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.grid import Grid
from dmct_ros.site.mistakes import MAX_HEIGHT, pose_mistake
from dmct_ros.site.schema import SiteFile, default_topic, entry_of
from dmct_ros.site.site import KINDS, Kind, Site, well_seen_floor
from dmct_ros.support.files import replacing
from dmct_ros.support.schema import parse
from dmct_ros.support.urls import has_password
from dmct_ros.support.yaml_files import MAX_FILE_BYTES, editable_yaml, parse_yaml, yaml_text

PRIVATE_MODE = 0o600  # of a file that holds a password
MIN_IGNORED_PX2 = 25  # a smaller polygon is in metres, or in shares of the image
MAX_CELLS = 16_000_000  # 400 m by 400 m


@dataclass(frozen=True)
class SiteDraft:
    """A site file's content, in which cameras may still await CameraInfo and TF."""

    path: Path
    content: SiteFile

    @classmethod
    def read(cls, path: Path | str) -> "SiteDraft":
        path = Path(path).expanduser()  # a shell leaves the ~ of site:=~/site.yaml
        if not path.is_file():
            raise DmctError(f"{path}: no such site file; give the path of a site.yaml")
        with path.open("rb") as file:
            return cls(path, _parse(file.read(MAX_FILE_BYTES + 1), path))

    def stated_cameras(self) -> dict[str, Camera]:
        cameras = {name: entry.camera(name) for name, entry in self.content.cameras.items()}
        return {name: camera for name, camera in cameras.items() if camera}

    def site(self, cameras: tuple[Camera, ...]) -> Site:
        content = self.content
        area = shapely.Polygon(content.area) if content.area else None
        if area and np.prod(Grid.around(area).shape, dtype=float) > MAX_CELLS:
            raise DmctError(
                f"{self.path}: area: spans more than 160,000 square metres; give it in metres"
            )
        mistakes = {camera: pose_mistake(camera, area) for camera in cameras}
        for camera, mistake in mistakes.items():
            # One camera may merely face away from the area, and the others still serve.
            if mistake and (all(mistakes.values()) or not 0 < camera.position[2] <= MAX_HEIGHT):
                raise DmctError(f"{self.path}: camera '{camera.name}': {mistake}")
        area = area or well_seen_floor(cameras)
        if area.is_empty or np.prod(Grid.around(area).shape, dtype=float) > MAX_CELLS:
            raise DmctError(
                f"{self.path}: the cameras see no floor well, or too much; check them, "
                "or add an area"
            )
        zones = {name: shapely.Polygon(corners) for name, corners in content.zones.items()}
        lines = {name: shapely.LineString(ends) for name, ends in content.lines.items()}
        classes = {
            name: Kind(entry.footprint, entry.height) for name, entry in content.classes.items()
        }
        ignored = {c.name: self._ignored(c) for c in cameras if content.cameras[c.name].ignore}
        return Site(cameras, area, content.frame, zones, lines, classes or KINDS, ignored)

    def _ignored(self, camera: Camera) -> shapely.MultiPolygon:
        entry = self.content.cameras[camera.name]
        for number, polygon in enumerate(map(shapely.Polygon, entry.ignore), start=1):
            if (polygon & shapely.box(0, 0, *camera.size)).area < MIN_IGNORED_PX2:
                raise DmctError(
                    f"{self.path}: camera '{camera.name}': ignore polygon {number} covers next to "
                    f"nothing of its {camera.size[0]} by {camera.size[1]} image; give it in pixels"
                )
        return entry.ignored()


def load_site(path: Path | str) -> Site:
    """A site whose file states every camera in full."""
    draft = SiteDraft.read(path)
    cameras = draft.stated_cameras()
    for name, entry in draft.content.cameras.items():
        if name not in cameras:
            lacking = "position and orientation" if entry.intrinsics else "intrinsics"
            raise DmctError(
                f"{path}: camera '{name}' has no {lacking}, and here is no CameraInfo or TF; "
                "add them with `dmct calibrate`"
            )
    return draft.site(tuple(cameras.values()))


def load_floor(path: Path | str) -> Site:
    """A site for work on tracks, which needs no cameras if it has an area."""
    draft = SiteDraft.read(path)
    return (
        draft.site(tuple(draft.stated_cameras().values()))
        if draft.content.area
        else load_site(path)
    )


def save_site(site: Site, path: Path) -> None:
    def corners(shape: shapely.Geometry) -> list:
        points = shapely.get_coordinates(shape).tolist()
        return points[:-1] if isinstance(shape, shapely.Polygon) else points

    cameras = {camera.name: entry_of(camera) for camera in site.cameras}
    for name in cameras.keys() & site.ignored.keys():
        cameras[name]["ignore"] = [corners(part) for part in site.ignored[name].geoms]
    content = {
        "version": 1,
        "frame": site.frame,
        "area": corners(site.area),
        "cameras": cameras,
        "zones": {name: corners(zone) for name, zone in site.zones.items()},
        "lines": {name: corners(line) for name, line in site.lines.items()},
        "classes": {name: vars(kind) for name, kind in site.classes.items()},
    }
    _write(yaml_text(content), path)


def amend_site(
    base: Path | None,
    changes: dict[str, dict],
    out: Path,
    site_keys: dict[str, Any] | None = None,
    header: str = "",
) -> None:
    """Write `base` with these keys of these cameras changed. Its comments and layout stay.

    A camera of `base` keeps its topic or url. `site_keys` sets top-level keys, such as `area`.
    `header` is a comment for the top of a new file, and is left out where there is a `base`.
    """
    if base:
        SiteDraft.read(base)
    content: Any = editable_yaml(base) if base else {"version": 1, "frame": "map"}
    _update(content, site_keys or {})
    cameras = content.setdefault(_key_in(content, "cameras"), {})
    for name, values in changes.items():
        topic, url = values.get("topic") or default_topic(name), values.get("url")
        entry = cameras.setdefault(name, {"url": url} if url else {"topic": topic})
        _update(entry, {key: value for key, value in values.items() if key not in ("topic", "url")})
    comment = "" if base else "".join(f"# {line}".rstrip() + "\n" for line in header.splitlines())
    _write(comment + yaml_text(content), out)


def _key_in(mapping: dict, name: str) -> str:
    """The key as the file spells it, which may be in any letter case."""
    return next((key for key in mapping if str(key).lower() == name), name)


def _update(mapping: dict, values: dict[str, Any]) -> None:
    for name, value in values.items():
        mapping[_key_in(mapping, name)] = value


def _write(text: str, path: Path) -> None:
    """Only what can be read again is written."""
    cameras = _parse(text.encode(), path).cameras.values()
    private = any(has_password(entry.url) for entry in cameras)
    with replacing(path, mode=PRIVATE_MODE if private else None) as draft:
        draft.write_text(text, "utf-8")


def _parse(text: bytes, path: Path) -> SiteFile:
    if len(text) > MAX_FILE_BYTES:
        raise DmctError(f"{path}: is over 1 MB, too large for a site file")
    try:
        return parse(SiteFile, parse_yaml(text, str(path), "site file"), str(path))
    except DmctError as error:
        raise DmctError(_without_passwords(str(error), text)) from None


def _without_passwords(message: str, text: bytes) -> str:
    """An error may quote a whole url, or the piece of one that a stray comma made into a key."""
    lines = text.replace(b"\0", b"").decode(errors="replace").lower().splitlines()  # or UTF-16
    urls = [line.partition("://")[2] for line in lines if "://" in line]
    logins = [url.rpartition("@")[0] for url in urls]

    def hidden(quoted: re.Match) -> str:
        piece = quoted[1].lower()
        secret = any(piece.partition("@")[0] in login for login in logins if login)
        return "'***'" if secret and piece not in (",", "}", "]") else quoted[0]

    message = re.sub(r"(?<=://)(?!, )(.*@)?[^\s']*", "***", message)
    return re.sub(r"(?<!\w)'([^']+)'", hidden, message)
