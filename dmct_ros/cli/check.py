from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import FrameRate, ModelFolder, SiteFile
from dmct_ros.errors import DmctError


def check(
    sources: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SOURCE...", help="A recording to check the site against."),
    ] = None,
    site: SiteFile = None,
    live: Annotated[
        bool, typer.Option("--live", help="Listen to the cameras' topics instead.")
    ] = False,
    seconds: Annotated[float, typer.Option(min=1, max=120, help="How long to listen.")] = 5.0,
    out: Annotated[
        Path | None,
        typer.Option(help="A folder for each view under the floor grid, and the coverage map."),
    ] = None,
    rate: FrameRate = None,
    model: ModelFolder = None,
) -> None:
    """Name the mistakes in a site, and draw it. Exits with 1 if there are any."""
    from dmct_ros.calibration.check import Check
    from dmct_ros.site.file import load_site
    from dmct_ros.sources.recorded.opening import open_source

    if sources and not live:
        recording = open_source(sources, site, rate)
        result = Check(recording.site)
        result.read(recording, model)
    elif site and live and not sources:
        from dmct_ros.ros.session import ros_session

        with ros_session([]):
            from dmct_ros.ros.tools.check import check_live

            result = check_live(site, seconds, model)
    elif site and not live:
        result = Check(load_site(site))
    else:
        raise DmctError("give SOURCE, or --site, or --site with --live")

    print("\n".join(result.lines()))
    if out:
        result.write_pictures(out)
    print(
        f"Wrote the pictures to {out}"
        if out
        else "Add --out DIR to see the floor grid over each view."
    )
    raise typer.Exit(int(any(result.problems.values())))
