from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.calibrate.options import Corners, Out, inner_corners, write_solved
from dmct_ros.cli.options import FrameRate, SourcePaths
from dmct_ros.errors import DmctError
from dmct_ros.support.files import replacing


def board(
    sources: SourcePaths,
    site: Annotated[
        Path,
        typer.Option(
            help="A site file with the cameras' topics, and intrinsics unless a bag has them."
        ),
    ],
    marker: Annotated[
        float,
        typer.Option(
            "--marker", "--square", min=0.02, max=5, help="Metres along a black square, as printed."
        ),
    ],
    out: Out,
    corners: Corners = None,
    rate: FrameRate = None,
) -> None:
    """Solve poses from a recording of our board or a checkerboard, laid in several places."""
    from dmct_ros.calibration.board import solve_cameras
    from dmct_ros.calibration.board_search import find_places
    from dmct_ros.site.file import SiteDraft
    from dmct_ros.sources.recorded.opening import open_unposed
    from dmct_ros.support.progress import progress

    entries, frames = open_unposed(sources, SiteDraft.read(site), rate)
    cameras = {name: lens for name, entry in entries.items() if (lens := entry.posed(name))}
    if bare := entries.keys() - cameras.keys():
        raise DmctError(
            f"{site}: camera '{min(bare)}' has no intrinsics; add them with "
            "`dmct calibrate lens` or `import`"
        )
    places = find_places(progress(frames, "Looking for the board"), cameras, inner_corners(corners))
    write_solved(solve_cameras(places, cameras, marker), site, out, set())


def print_board(
    out: Annotated[Path, typer.Option(help="The PNG to write.")] = Path("board.png"),
) -> None:
    """Draw the board. Print it as large as you can: A1 suits cameras 5 m away."""
    import cv2

    from dmct_ros.calibration.board_search import board_picture

    with replacing(out) as draft:
        draft.write_bytes(cv2.imencode(".png", board_picture())[1].data)
    print(f"Wrote {out}")
