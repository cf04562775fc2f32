from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dmct_ros.cli.options import ModelFolder, SiteFile, SourcePath
from dmct_ros.errors import DmctError
from dmct_ros.files import refuse_overwriting, replacing

if TYPE_CHECKING:
    from dmct_ros.site.camera import Camera

METRES = {"m": 1.0, "cm": 0.01, "mm": 0.001}
POOR_FIT = 0.015  # of the image's width


class Unit(str, Enum):
    m = "m"
    cm = "cm"
    mm = "mm"


Out = Annotated[
    Path, typer.Option(help="The site file to write. Without --site, one that exists is amended.")
]
Base = Annotated[Path | None, typer.Option("--site", help="The site file to start from.")]
Name = Annotated[str | None, typer.Option(help="The camera's name in the site.")]
Size = Annotated[
    tuple[int, int] | None,
    typer.Option(metavar="WIDTH HEIGHT", help="Of the images that will be tracked."),
]

app = typer.Typer(help="Make or mend a site file.", no_args_is_help=True, rich_markup_mode=None)


@app.command("import")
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
    amend_site(_base(site, out), entries, out)
    print(f"Wrote {', '.join(entries)} to {out}. Check each camera's topic there.")


@app.command()
def points(
    file: Annotated[Path, typer.Argument(help="A CSV of pixels and floor points: camera,u,v,x,y.")],
    out: Out,
    site: Base = None,
    camera: Name = None,
    size: Size = None,
    unit: Annotated[Unit, typer.Option(help="Of x and y.")] = Unit.m,
) -> None:
    """Solve poses from four or more measured floor points a camera, with or without intrinsics."""
    from dmct_ros.calibration.poses import read_points, solve_lens_and_pose, solve_pose
    from dmct_ros.site.file import SiteDraft

    refuse_overwriting(out, file)
    base = _base(site, out)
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
    _write(solved, base, out, guessed)


@app.command()
def board(
    source: SourcePath,
    site: Annotated[
        Path,
        typer.Option(
            help="A site file with the cameras' topics, and intrinsics unless a bag has them."
        ),
    ],
    marker: Annotated[
        float, typer.Option(min=0.02, max=5, help="Metres along a black square, as printed.")
    ],
    out: Out,
) -> None:
    """Solve poses from a recording of the board, laid on the floor in several places."""
    from dmct_ros.calibration.board import find_places, solve_cameras
    from dmct_ros.progress import progress
    from dmct_ros.site.file import SiteDraft
    from dmct_ros.sources.opening import open_unposed

    entries, frames = open_unposed(source, SiteDraft.read(site))
    cameras = {name: lens for name, entry in entries.items() if (lens := entry.posed(name))}
    if bare := entries.keys() - cameras.keys():
        raise DmctError(
            f"{site}: camera '{min(bare)}' has no intrinsics; add them with `dmct calibrate import`"
        )
    places = find_places(progress(frames, "Looking for the board"), cameras)
    _write(solve_cameras(places, cameras, marker), site, out, set())


@app.command("print")
def print_board(
    out: Annotated[Path, typer.Option(help="The PNG to write.")] = Path("board.png"),
) -> None:
    """Draw the board. Print it as large as you can: A1 suits cameras 5 m away."""
    import cv2

    from dmct_ros.calibration.board import board_picture

    with replacing(out) as draft:
        draft.write_bytes(cv2.imencode(".png", board_picture())[1].data)
    print(f"Wrote {out}")


@app.command()
def refine(source: SourcePath, out: Out, site: SiteFile = None, model: ModelFolder = None) -> None:
    """Mend the poses of cameras that have moved, from a recording of people walking."""
    from dmct_ros.calibration import refine as refining
    from dmct_ros.model import Model
    from dmct_ros.site.file import amend_site, save_site
    from dmct_ros.sources.opening import open_source

    recording = open_source(source, site)
    mendings, base = refining.refine(recording, Model.open(model)), site or source / "site.yaml"
    if not base.exists():  # a data set has its own calibration files
        save_site(recording.site, base := out)
    amend_site(base, {m.camera.name: _entry(m.camera, with_lens=False) for m in mendings}, out)
    for m in mendings:
        print(
            f"camera '{m.camera.name}': moved {m.metres:.2f} m and turned {m.degrees:.1f} degrees; "
            f"the others confirm {m.after:.0%} of its people, up from {m.before:.0%}"
        )
    print(f"Wrote {out}" if mendings else f"No new pose fits better. Wrote {out} unchanged.")


def _base(site: Path | None, out: Path) -> Path | None:
    return site or (out if out.exists() else None)


def _entry(camera: "Camera", with_lens: bool) -> dict:
    from dmct_ros.site.schema import entry_of

    return {
        key: value
        for key, value in entry_of(camera).items()
        if with_lens or key in ("position", "orientation")
    }


def _write(
    solved: dict[str, tuple["Camera", float]], base: Path | None, out: Path, new_lenses: set[str]
) -> None:
    from dmct_ros.site.file import amend_site
    from dmct_ros.site.mistakes import MAX_HEIGHT

    for name, (camera, error) in solved.items():
        height = camera.position[2]
        if height <= 0:
            raise DmctError(
                f"camera '{name}': comes out under the floor, so x and y are mirrored; "
                "negate one of them"
            )
        if height > MAX_HEIGHT:
            raise DmctError(
                f"camera '{name}': comes out {height:.0f} m high; check the unit of the lengths"
            )
        doubt = "; that is poor, so check the points and the intrinsics" * (
            error > POOR_FIT * camera.size[0]
        )
        print(f"camera '{name}': {height:.2f} m above the floor, error {error:.1f} pixels{doubt}")
    amend_site(
        base,
        {name: _entry(camera, name in new_lenses) for name, (camera, _) in solved.items()},
        out,
    )
    print(f"Wrote {out}")
