from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.calibrate.options import Base, Out, base_site
from dmct_ros.cli.options import FrameRate, ModelFolder
from dmct_ros.errors import DmctError


def source(text: str) -> Path | str:
    """As a path, a URL would lose one of its slashes."""
    return text if "://" in text else Path(text)


def auto(
    out: Out,
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="SOURCE...",
            parser=source,
            help="Videos, folders of frames, a scene or a bag; with --live, topics and URLs.",
        ),
    ] = None,
    site: Base = None,
    fov: Annotated[
        list[str] | None,
        typer.Option(metavar="[CAMERA=]DEGREES", help="The horizontal field of view, if known."),
    ] = None,
    height: Annotated[
        list[str] | None,
        typer.Option(metavar="CAMERA=METRES", help="A lens's height above the floor, if known."),
    ] = None,
    rate: FrameRate = None,
    model: ModelFolder = None,
    live: Annotated[
        bool, typer.Option("--live", help="Watch running cameras until enough people have passed.")
    ] = False,
) -> None:
    """Calibrate cameras from a minute of people walking, with nothing to measure."""
    from dmct_ros.calibration.auto.hints import Hints
    from dmct_ros.calibration.auto.recording import calibrate_recording
    from dmct_ros.inference.model import Model
    from dmct_ros.site.file import SiteDraft
    from dmct_ros.sources.recorded.scene import SITE_NAME

    hints, base, names = Hints.parse(fov, height), base_site(site, out), [*map(str, sources or [])]
    if live:
        from dmct_ros.ros.session import ros_session

        with ros_session([]):
            from dmct_ros.ros.tools.calibrate import calibrate_live

            found = calibrate_live(names, base, Model.open(model), hints)
    elif not names or any("://" in name for name in names):
        raise DmctError("SOURCE: give a recording, or add --live for topics and URLs")
    else:
        paths, own = [*map(Path, names)], Path(names[0], SITE_NAME)
        base = base or (own if len(paths) == 1 and own.exists() else None)
        draft = SiteDraft.read(base) if base else None
        found = calibrate_recording(paths, draft, Model.open(model), rate, hints)
    print(*found.lines, sep="\n")
    found.write(out, base)
    print(f"Wrote {out}")
