from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.calibrate.options import (
    METRES,
    Base,
    Name,
    Out,
    Size,
    Unit,
    base_site,
)
from dmct_ros.errors import DmctError
from dmct_ros.support.files import refuse_overwriting


def import_files(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="ROS, iai_kinect2, Kalibr, OpenCV or Tsai files, or a WILDTRACK folder."
        ),
    ],
    out: Out,
    site: Base = None,
    camera: Name = None,
    size: Size = None,
    unit: Annotated[
        Unit | None, typer.Option(help="Of the files' lengths. Default: mm for Tsai, else m.")
    ] = None,
) -> None:
    """Take intrinsics, and poses where they have them, from other tools' files."""
    from dmct_ros.calibration.formats import read_calibration, rescaled
    from dmct_ros.site.file import amend_site

    refuse_overwriting(out, *files)
    entries: dict[str, dict] = {}
    for path in files:
        found = read_calibration(path, METRES[unit.value] if unit else None)
        if camera and len(found) > 1:
            raise DmctError(f"{path}: holds several cameras; leave out --camera")
        for name, entry in found.items():
            if not camera and name in entries:
                raise DmctError(
                    f"{path}: repeats the name '{name}'; import each file with its own --camera"
                )
            if "intrinsics" in entry and not (size or "size" in entry):
                raise DmctError(f"{path}: does not give the image's size; add --size WIDTH HEIGHT")
            entries[camera or name] = entries.get(camera or name, {}) | (
                rescaled(entry, size) if size else entry
            )
    amend_site(base_site(site, out), entries, out)
    print(f"Wrote {', '.join(entries)} to {out}. Check each camera's topic there.")
