"""Reading and writing site files."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely
import yaml
from ruamel.yaml import YAML

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.grid import Grid
from dmct_ros.site.mistakes import MAX_HEIGHT, pose_mistake
from dmct_ros.site.schema import SiteFile, entry_of
from dmct_ros.site.site import KINDS, Kind, Site, well_seen_floor
from dmct_ros.support.files import replacing
from dmct_ros.support.schema import parse

MAX_FILE_BYTES = 1_000_000
MAX_VALUES = 1_000_000  # with aliases written out
MAX_CELLS = 16_000_000  # 400 m by 400 m


@dataclass(frozen=True)
class SiteDraft:
    """A site file's content, in which cameras may still await CameraInfo and TF."""

    path: Path
    content: SiteFile

    @classmethod
    def read(cls, path: Path | str) -> "SiteDraft":
        path = Path(path).expanduser()  # a shell leaves the ~ of site:=~/site.yaml
        return cls(path, parse(SiteFile, _read_yaml(path), str(path)))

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
        return Site(cameras, area, content.frame, zones, lines, classes or KINDS)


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

    content = {
        "version": 1,
        "frame": site.frame,
        "area": corners(site.area),
        "cameras": {camera.name: entry_of(camera) for camera in site.cameras},
        "zones": {name: corners(zone) for name, zone in site.zones.items()},
        "lines": {name: corners(line) for name, line in site.lines.items()},
        "classes": {name: vars(kind) for name, kind in site.classes.items()},
    }
    with replacing(path) as draft:
        draft.write_text(yaml.safe_dump(content, sort_keys=False, default_flow_style=None))


def amend_site(base: Path | None, changes: dict[str, dict], out: Path) -> None:
    """Write `base` with these keys of these cameras changed. Its comments and layout stay."""
    editor = YAML()
    editor.default_flow_style, editor.width = None, 100
    if base:
        SiteDraft.read(base)
    content: Any = editor.load(base) if base else {"version": 1, "frame": "map", "cameras": {}}

    def key_of(mapping: dict, name: str, fold: bool = True) -> Any:
        return next(
            (key for key in mapping if (str(key).lower() if fold else str(key)) == name), name
        )

    cameras = content[key_of(content, "cameras")]
    for name, values in changes.items():
        entry = cameras.setdefault(
            key_of(cameras, name, fold=False),
            {"topic": values.get("topic") or f"/{name}/image_raw"},
        )
        entry.update({key_of(entry, key): value for key, value in values.items() if key != "topic"})
    with replacing(out) as draft:
        editor.dump(content, draft)
        parse(SiteFile, _read_yaml(draft), str(out))


class _Loader(yaml.SafeLoader):
    """Keeps keys as typed, and refuses the repeated ones that PyYAML would drop."""

    def __init__(self, text: bytes) -> None:
        super().__init__(text)
        self._values, self._sizes = 0, dict[yaml.Node, int]()

    def compose_node(self, parent: Any, index: Any) -> Any:
        """An alias counts as all that it stands for, which may be more than the memory holds."""
        before, node = self._values, super().compose_node(parent, index)
        self._values = before + self._sizes.setdefault(node, self._values - before + 1)
        if self._values > MAX_VALUES:
            raise yaml.MarkedYAMLError(problem="its aliases repeat over a million values")
        return node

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
