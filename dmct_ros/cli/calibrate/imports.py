from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.calibrate.options import METRES, Base, Name, Out, Size, Unit, base_site


class Axis(str, Enum):
    x = "x"
    y = "y"
    z = "z"
    minus_x = "-x"
    minus_y = "-y"
    minus_z = "-z"


def import_files(
    files: Annotated[
        list[Path],
        typer.Argument(
            help="Files of ROS, OpenCV, iai_kinect2, Kalibr, Tsai, Anipose, Pose2Sim, Caliscope, "
            "EasyMocap or Qualisys, or a WILDTRACK folder."
        ),
    ],
    out: Out,
    site: Base = None,
    camera: Name = None,
    size: Size = None,
    unit: Annotated[
        Unit | None,
        typer.Option(help="Of the files' lengths. Default: the format's, or told from heights."),
    ] = None,
    up: Annotated[
        Axis | None, typer.Option(help="The files' upward axis. Default: told from the cameras.")
    ] = None,
    origin_height: Annotated[
        float, typer.Option(help="Metres from the floor up to the files' origin.")
    ] = 0.0,
) -> None:
    """Take intrinsics, and poses where they have them, from other tools' files."""
    from dmct_ros.calibration.formats.importing import import_cameras
    from dmct_ros.calibration.formats.world import World
    from dmct_ros.site.file import SiteDraft, amend_site

    base = base_site(site, out)
    known = SiteDraft.read(base).content.cameras if base else {}
    world = World(METRES[unit.value] if unit else None, up.value if up else None, origin_height)
    entries, notes = import_cameras(files, known, camera, size, world)
    amend_site(base, entries, out)
    for note in notes:
        print(note)
    for name, entry in entries.items():
        if "position" in entry:
            print(f"camera '{name}': {entry['position'][2]:.2f} m above the floor")
    print(f"Wrote {', '.join(entries)} to {out}. Check each camera's topic there.")
