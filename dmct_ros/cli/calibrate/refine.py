from typing import Annotated

import typer

from dmct_ros.cli.calibrate.options import Out, base_site, camera_entry
from dmct_ros.cli.options import FrameRate, ModelFolder, SiteFile, SourcePaths


def refine(
    sources: SourcePaths,
    out: Out,
    site: SiteFile = None,
    stature: Annotated[
        float | None,
        typer.Option(min=0.8, max=2.2, help="The walkers' median height in metres, if known."),
    ] = None,
    rate: FrameRate = None,
    model: ModelFolder = None,
) -> None:
    """Mend a wrong floor height, scale or pose, from a recording of people walking."""
    from dmct_ros.calibration.refine import mending
    from dmct_ros.inference.model import Model
    from dmct_ros.site.file import amend_site, save_site
    from dmct_ros.sources.recorded.opening import open_source
    from dmct_ros.sources.recorded.scene import SITE_NAME

    base = base_site(site, out)
    recording = open_source(sources, base, rate)
    corrections = mending.refine(recording, Model.open(model), stature)
    base = base or sources[0] / SITE_NAME
    if not base.exists():  # a data set has its own calibration files
        save_site(recording.site, base := out)
    cameras = (camera for correction in corrections for camera in correction.cameras)
    amend_site(
        base, {camera.name: camera_entry(camera, with_lens=False) for camera in cameras}, out
    )
    for correction in corrections:
        print(correction.text)
    print(f"Wrote {out}" if corrections else f"No new pose fits better. Wrote {out} unchanged.")
