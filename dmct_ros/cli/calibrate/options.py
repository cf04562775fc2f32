"""What the calibration commands share."""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dmct_ros.errors import DmctError

if TYPE_CHECKING:
    from dmct_ros.site.camera import Camera

METRES = {"m": 1.0, "cm": 0.01, "mm": 0.001}
POOR_FIT = 0.015  # of the image's width; a judgement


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
Corners = Annotated[
    tuple[int, int] | None,
    typer.Option(
        metavar="ALONG ACROSS", help="A checkerboard's inner corners. Default: they are counted."
    ),
]


def inner_corners(corners: tuple[int, int] | None) -> tuple[int, int] | None:
    if corners and not 3 <= min(corners) <= max(corners) <= 100:
        raise DmctError("--corners: give two counts from 3 to 100, of where four squares meet")
    return corners


def base_site(site: Path | None, out: Path) -> Path | None:
    return site or (out if out.exists() else None)


def camera_entry(camera: "Camera", with_lens: bool) -> dict:
    """A rectified camera's pose goes with its lens, or CameraInfo would rectify it again."""
    from dmct_ros.site.rectification import is_rectified
    from dmct_ros.site.schema import entry_of

    with_lens = with_lens or is_rectified(camera.topic)
    return {
        key: value
        for key, value in entry_of(camera).items()
        if key in ("position", "orientation") or (with_lens and key != "topic")
    }


def write_solved(
    solved: dict[str, tuple["Camera", float]], base: Path | None, out: Path, new_lenses: set[str]
) -> None:
    """`solved` holds each camera with its error in pixels."""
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
        {name: camera_entry(camera, name in new_lenses) for name, (camera, _) in solved.items()},
        out,
    )
    print(f"Wrote {out}")
