from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dmct_ros.cli.options import Changes, ModelFolder, SiteFile, settings_from
from dmct_ros.errors import DmctError
from dmct_ros.files import replacing

if TYPE_CHECKING:
    from dmct_ros.settings import Settings
    from dmct_ros.sources.source import Source
    from dmct_ros.tracking.tracks import Tracks


def track(
    source: Annotated[
        Path | None, typer.Argument(help="A scene, WILDTRACK or MultiviewX folder.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The tracks CSV to write.")] = None,
    video: Annotated[
        Path | None, typer.Option(help="A video to write, of the views and the floor.")
    ] = None,
    detections: Annotated[
        Path | None, typer.Option(help="Track a CSV of time,x,y rows instead.")
    ] = None,
    site: SiteFile = None,
    model: ModelFolder = None,
    changes: Changes = None,
) -> None:
    """Track the people in a recording."""
    from dmct_ros.tracking.tracks import CSV_HEADER

    settings = settings_from(changes)
    if out and out.resolve() in [path.resolve() for path in (detections, site, video) if path]:
        raise DmctError(f"{out}: is also another argument; give --out a file of its own")
    if source and not detections and (out or video):
        from dmct_ros.sources.opening import open_source

        results = _from_frames(open_source(source, site), model, settings, video)
    elif detections and site and out and not (source or video):
        results = _from_detections(detections, site, settings)
    else:
        raise DmctError("give SOURCE with --out or --video; or --detections with --site and --out")
    with ExitStack() as files:
        rows = files.enter_context(files.enter_context(replacing(out)).open("w")) if out else None
        if rows:
            rows.write(CSV_HEADER)
        for tracks in results:
            if rows:
                rows.write(tracks.csv_rows())


def _from_frames(
    source: "Source", model: Path | None, settings: "Settings", video: Path | None
) -> Iterator["Tracks"]:
    from dmct_ros.drawing.picture import Picture
    from dmct_ros.drawing.video import video_file
    from dmct_ros.offline import look_through
    from dmct_ros.pipeline import Pipeline
    from dmct_ros.progress import progress

    length, pipeline = source.length(), Pipeline(source.site, model, settings)
    with ExitStack() as files:
        write, draw = (
            files.enter_context(video_file(video)) if video else None,
            Picture(source.site),
        )
        for frames, views in progress(
            look_through(source.sets(settings), pipeline.ground_point), "Tracking", length
        ):
            result = pipeline.follow(views)
            if write:
                write(frames.stamp, draw(frames, result.occupancy, result.tracks))
            yield result.tracks


def _from_detections(path: Path, site: Path, settings: "Settings") -> Iterator["Tracks"]:
    from dmct_ros.glimpse.detections import Detections
    from dmct_ros.site.file import load_site
    from dmct_ros.tables import read_table
    from dmct_ros.tracking.stage import Tracker

    tracker, table = Tracker(load_site(site), settings), read_table(path, False, ("confidence",))
    confidences = table.extras.get("confidence")
    if confidences is not None and not ((confidences >= 0) & (confidences <= 1)).all():
        raise DmctError(f"{path}: confidence is outside 0 to 1; scale it, or remove the column")
    if len(table.points) and not tracker.site.inside(table.points).any():
        raise DmctError(
            f"{path}: no row lies in the area of {site}; give x and y in its frame, in metres"
        )
    for stamp, rows in table.instants():
        yield tracker.update(Detections.at(stamp, rows.points, rows.extras.get("confidence")))
