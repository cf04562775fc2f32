import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import (
    Changes,
    FrameRate,
    Method,
    MethodOption,
    ModelFolder,
    SiteFile,
    settings_from,
)
from dmct_ros.errors import DmctError


def track(
    sources: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SOURCE...", help="Videos, folders of frames, a scene or a bag."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The tracks CSV to write.")] = None,
    events: Annotated[
        Path | None, typer.Option(help="A CSV to write, of entries, exits and crossings.")
    ] = None,
    people: Annotated[
        Path | None, typer.Option(help="A CSV to write, with a row of figures for each person.")
    ] = None,
    video: Annotated[
        Path | None, typer.Option(help="A video to write, of the views and the floor.")
    ] = None,
    bag: Annotated[
        Path | None, typer.Option(help="A rosbag2 folder to write, with the results.")
    ] = None,
    detections: Annotated[
        Path | None, typer.Option(help="Track a CSV of time,x,y rows instead.")
    ] = None,
    smooth: Annotated[
        bool, typer.Option("--smooth", help="Use the whole recording to mend and smooth tracks.")
    ] = False,
    site: SiteFile = None,
    rate: FrameRate = None,
    model: ModelFolder = None,
    method: MethodOption = Method.dmct,
    changes: Changes = None,
) -> None:
    """Track the people in a recording. With no site file, it calibrates the cameras first."""
    from dmct_ros.runtime import offline, sinks
    from dmct_ros.runtime.summary import Summary
    from dmct_ros.site.file import load_floor
    from dmct_ros.sources.recorded.opening import has_site, open_source

    settings, remarks = settings_from(changes), {}
    result = out or events or people or video or bag
    if smooth and method is Method.bayes and not detections:
        raise DmctError("--smooth needs detections, which --method bayes has none of; drop either")
    if sources and not detections and result:
        if not site and not has_site(sources):
            site = _calibrate(sources, rate, model, result)
        recording = open_source(sources, site, rate)
        remarks = recording.remarks
        if method is Method.bayes:
            job = offline.bayes_job(recording, settings)
        else:
            job = offline.dmct_job(recording, model, settings)
    elif detections and site and result and not (sources or video):
        job = offline.detections_job(detections, load_floor(site), settings)
    else:
        raise DmctError(
            "give SOURCE with --out, --events, --people, --video or --bag; "
            "or --detections with --site and --out"
        )
    online, job = job, offline.smoothed_job(job, settings) if smooth else job
    summary = Summary(online.runner, job.runner)
    with ExitStack() as files:
        writers = [  # the last is closed first, and a video is the likeliest to fail
            sinks.tracks_file(out) if out else None,
            sinks.events_file(events) if events else None,
            sinks.people_file(people, job.site, settings.cue == "body") if people else None,
            sinks.bag_file(bag, job.site) if bag else None,
            sinks.film_file(video, job.drawing) if video and job.drawing else None,
        ]
        for writer in filter(None, writers):
            job.runner.stages += files.enter_context(writer)
        job.run()
    clocks = (f"camera '{name}': {remark}" for name, remark in remarks.items())
    print(*summary.lines(), *clocks, sep="\n", file=sys.stderr)


def _calibrate(sources: list[Path], rate: float | None, model: Path | None, result: Path) -> Path:
    from dmct_ros.calibration.auto.recording import calibrate_recording
    from dmct_ros.calibration.first_site import save_beside
    from dmct_ros.inference.model import Model

    calibration = calibrate_recording(sources, None, Model.open(model), rate)
    site = save_beside(calibration, result)
    advice = f"Wrote {site}. Add zones and lines there, and give it with --site from now on."
    print(*calibration.lines, advice, sep="\n", file=sys.stderr)
    return site
