from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.calibrate.options import Base, Corners, Out, Size, base_site, inner_corners

# Both are judgements.
MIN_COVERAGE = 0.5  # of the image, within the corners seen
POOR_LENS_FIT = 0.001  # of the image's diagonal


def lens(
    pictures: Annotated[
        list[Path],
        typer.Argument(help="Pictures of a checkerboard, a folder of them, or a video."),
    ],
    camera: Annotated[str, typer.Option(help="The camera's name in the site.")],
    out: Out,
    site: Base = None,
    corners: Corners = None,
    size: Size = None,
) -> None:
    """Solve a camera's intrinsics from an ordinary checkerboard, held in many ways."""
    import math
    from collections import Counter

    from dmct_ros.calibration.formats.entries import lens_entry, rescaled
    from dmct_ros.calibration.lens import coverage, find_views, solve_lens
    from dmct_ros.calibration.lens_pictures import read_pictures
    from dmct_ros.site.file import amend_site
    from dmct_ros.support.progress import progress

    origin = pictures[0]
    images = progress(read_pictures(pictures), "Looking for the checkerboard")
    grids, shape, searched = find_views(images, inner_corners(corners), origin)
    fit, grids = solve_lens(grids, shape, origin)
    entry = {"size": list(shape)} | lens_entry(fit.matrix.round(3), fit.terms.round(7), fit.fisheye)
    amend_site(base_site(site, out), {camera: rescaled(entry, size or shape)}, out)

    rows, columns = Counter(grid.shape[:2] for grid in grids).most_common(1)[0][0]
    print(f"Used {len(grids)} of {searched} pictures, of {columns} by {rows} inner corners.")
    print(
        f"camera '{camera}': {entry['distortion_model']} lens, focal length "
        f"{fit.matrix[0, 0]:.0f} pixels, error {fit.error:.2f} pixels"
    )
    if fit.error > POOR_LENS_FIT * math.hypot(*shape):
        print("That is poor; keep the board flat and still, and the zoom fixed.")
    if (covered := coverage(grids, shape)) < MIN_COVERAGE:
        print(f"The board covered {covered:.0%} of the image; show it near the edges too.")
    print(f"Wrote {out}")
