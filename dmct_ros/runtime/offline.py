"""Tracking through a recording, by either method, or through listed detections."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.time import seconds
from dmct_ros.core.tracks import Tracks
from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.picture import Picture
from dmct_ros.outputs.drawing.segmentation import view_and_segmentation
from dmct_ros.perception.bayes.tracker import BayesTracker
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Frame
from dmct_ros.sources.reading import Faults
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.tables import read_table
from dmct_ros.support.threads import prefetch

DENSEST = 20  # detections in a square metre; the tracker's work grows with the square of this


@dataclass(frozen=True)
class Step:
    tracks: Tracks
    draw: Callable[[], np.ndarray] | None = None  # good until the next step is taken
    occupancy: Occupancy | None = None


def track_by_dmct(source: Source, model: Path | None, settings: Settings) -> Iterator[Step]:
    pipeline, picture = Pipeline(source.site, model, settings), Picture(source.site)
    for frames, views in pipeline.ground_point.through(source.sets(settings)):
        result = pipeline.follow(views)
        yield Step(
            result.tracks,
            partial(picture, frames, result.occupancy, result.tracks),
            result.occupancy,
        )


def track_by_bayes(source: Source, settings: Settings) -> Iterator[Step]:
    tracker = BayesTracker(source.site, settings)
    name, faults = tracker.view_crop.camera.name, Faults()

    def draw(frame: Frame, tracks: Tracks) -> np.ndarray:
        return view_and_segmentation(
            source.site, tracker.view_crop, frame, tracker.segmentation(), tracks
        )

    for stamp, _, frame in prefetch(stamped for stamped in source.frames() if stamped[1] == name):
        try:
            tracks = tracker.update(stamp, frame)
        except DmctError as error:
            faults.note([], {name: str(error)})
        else:
            faults.note([name], {})
            yield Step(tracks, partial(draw, frame, tracks))
    faults.conclude()


def track_detections(path: Path, site: Site, settings: Settings) -> Iterator[Step]:
    tracker = Tracker(site, settings)
    table = read_table(path, False, ("confidence",))
    confidences = table.extras.get("confidence")
    if confidences is not None and not ((confidences >= 0) & (confidences <= 1)).all():
        raise DmctError(f"{path}: confidence is outside 0 to 1; scale it, or remove the column")
    site.expect_some(table.points, path)
    for stamp, rows in table.instants():
        if np.unique(np.floor(rows.points) @ [1, 1j], return_counts=True)[1].max() > DENSEST:
            raise DmctError(
                f"{path}: has over {DENSEST} rows in one square metre at time {seconds(stamp)}; "
                "give one row a person, in metres and exact seconds"
            )
        yield Step(tracker.update(Detections.at(stamp, rows.points, rows.extras.get("confidence"))))
