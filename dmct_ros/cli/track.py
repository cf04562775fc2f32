from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import Changes, Method, MethodOption, ModelFolder, SiteFile, settings_from
from dmct_ros.errors import DmctError
from dmct_ros.support.files import refuse_overwriting, replacing


def track(
    source: Annotated[
        Path | None, typer.Argument(help="A bag, a scene folder or a data set.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The tracks CSV to write.")] = None,
    video: Annotated[
        Path | None, typer.Option(help="A video to write, of the views and the floor.")
    ] = None,
    bag: Annotated[
        Path | None, typer.Option(help="A rosbag2 folder to write, with the results.")
    ] = None,
    detections: Annotated[
        Path | None, typer.Option(help="Track a CSV of time,x,y rows instead.")
    ] = None,
    site: SiteFile = None,
    model: ModelFolder = None,
    method: MethodOption = Method.dmct,
    changes: Changes = None,
) -> None:
    """Track the people in a recording."""
    from dmct_ros.core.tracks import CSV_HEADER
    from dmct_ros.outputs.bag import result_bag
    from dmct_ros.outputs.drawing.video import video_file
    from dmct_ros.runtime import offline
    from dmct_ros.site.file import load_floor
    from dmct_ros.sources.recorded.opening import open_source
    from dmct_ros.support.progress import progress

    settings = settings_from(changes)
    if source and not detections and (out or video or bag):
        recording = open_source(source, site)
        where, inputs = recording.site, [source, source / "site.yaml", source / "truth.csv"]
        inputs += [path for name in recording.site.named for path in source.glob(f"{name}.*")]
        if method is Method.bayes:
            steps = offline.track_by_bayes(recording, settings)
        else:
            steps = offline.track_by_dmct(recording, model, settings)
        steps = iter(progress(steps, "Tracking", recording.length()))
    elif detections and site and (out or bag) and not (source or video):
        where, inputs = load_floor(site), [detections]
        steps = offline.track_detections(detections, where, settings)
    else:
        raise DmctError(
            "give SOURCE with --out, --video or --bag; or --detections with --site and --out"
        )
    refuse_overwriting(out, site, video, *inputs)
    refuse_overwriting(video, *inputs)

    with ExitStack() as files:
        record = files.enter_context(result_bag(bag, where)) if bag else None
        film = files.enter_context(video_file(video)) if video else None
        rows = (
            files.enter_context(files.enter_context(replacing(out)).open("w", encoding="utf-8"))
            if out
            else None
        )
        if rows:
            rows.write(CSV_HEADER)
        for step in steps:
            if rows:
                rows.write(step.tracks.csv_rows())
            if record:
                record(step.tracks, step.occupancy)
            if film and step.draw:
                film(step.tracks.stamp, step.draw())
