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
    write_solved,
)
from dmct_ros.errors import DmctError


def points(
    file: Annotated[
        Path, typer.Argument(help="A CSV of pixels and points: camera,u,v,x,y, and z if not 0.")
    ],
    out: Out,
    site: Base = None,
    camera: Name = None,
    size: Size = None,
    unit: Annotated[Unit, typer.Option(help="Of x, y and z.")] = Unit.m,
) -> None:
    """Solve poses from four or more measured points a camera, with or without intrinsics."""
    from dmct_ros.calibration.poses import read_points, solve_lens_and_pose, solve_pose
    from dmct_ros.site.file import SiteDraft

    base = base_site(site, out)
    entries, solved, guessed = SiteDraft.read(base).content.cameras if base else {}, {}, set()
    for name, pairs in read_points(file, camera, METRES[unit.value]).items():
        entry = entries.get(name)
        if lens := entry and entry.posed(name):
            solved[name] = solve_pose(lens, *pairs)
        elif shape := size or (entry and entry.size):
            solved[name] = solve_lens_and_pose(name, shape, *pairs)
            guessed.add(name)
        else:
            raise DmctError(
                f"camera '{name}': has no intrinsics in the site; import them, "
                "or add --size WIDTH HEIGHT"
            )
    write_solved(solved, base, out, guessed)
