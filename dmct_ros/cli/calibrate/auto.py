from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.calibrate.options import Base, Out, base_site
from dmct_ros.cli.options import FrameRate, ModelFolder


def auto(
    sources: Annotated[
        list[Path],
        typer.Argument(metavar="SOURCE...", help="Videos, folders of frames, a scene or a bag."),
    ],
    out: Out,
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
) -> None:
    """Calibrate cameras from a minute of people walking, with nothing to measure."""
    from dmct_ros.calibration.auto.hints import Hints
    from dmct_ros.calibration.auto.recording import calibrate_recording
    from dmct_ros.inference.model import Model
    from dmct_ros.site.file import SiteDraft
    from dmct_ros.sources.recorded.scene import SITE_NAME

    hints, own = Hints.parse(fov, height), sources[0] / SITE_NAME
    base = base_site(site, out) or (own if len(sources) == 1 and own.exists() else None)
    draft = SiteDraft.read(base) if base else None
    found = calibrate_recording(sources, draft, Model.open(model), rate, hints)
    found.write(out, base)
    print(*found.lines, f"Wrote {out}", sep="\n")
