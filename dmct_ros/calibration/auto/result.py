"""A finished calibration, and its place in a site file."""

from dataclasses import dataclass
from pathlib import Path

import shapely

from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft, amend_site
from dmct_ros.site.schema import entry_of

HEADER = "Made by `dmct calibrate auto`, from people walking. Lengths are in metres."
LENS_KEYS = ("size", "intrinsics", "distortion_model", "distortion")
POSE_KEYS = ("position", "orientation")


@dataclass(frozen=True)
class AutoCalibration:
    cameras: tuple[Camera, ...]  # all that have a pose. A `time_offset` is stated, or clearly not 0
    area: shapely.Polygon
    unplaced: tuple[str, ...]  # the cameras that saw too few people
    lines: tuple[str, ...]  # to print: what was found, how far to trust it, and what would help

    def write(self, out: Path, base: Path | None = None) -> None:
        """Writes `base`, or a new site, with what it lacked. Everything else in it stays."""
        site = SiteDraft.read(base).content if base else None
        changes = {}
        for camera in self.cameras:
            entry, known = entry_of(camera), site.cameras.get(camera.name) if site else None
            kept = [
                *(LENS_KEYS if known and known.intrinsics else ()),
                *(POSE_KEYS if known and known.position else ()),
                *(["time_offset"] if known and known.time_offset is not None else ()),
            ]
            changes[camera.name] = {key: value for key, value in entry.items() if key not in kept}
        same_area = site and site.area and shapely.Polygon(site.area).equals(self.area)
        corners = shapely.get_coordinates(self.area)[:-1].round(2).tolist()
        amend_site(base, changes, out, {} if same_area else {"area": corners}, HEADER)
