"""Tracking through a recording, by either method, or through listed detections."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np

from dmct_ros.analytics.events import EventDetector
from dmct_ros.analytics.visits import Visits
from dmct_ros.core.detections import Detections
from dmct_ros.core.time import seconds
from dmct_ros.core.tracks import Tracks
from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.picture import Picture
from dmct_ros.outputs.drawing.segmentation import view_and_segmentation
from dmct_ros.perception.bayes.tracker import BayesTracker
from dmct_ros.perception.smoothing.smoother import Smoother
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.pipeline import Pipeline
from dmct_ros.runtime import stages
from dmct_ros.runtime.clock_alignment import aligned_views
from dmct_ros.runtime.runner import Runner, Stage, sink
from dmct_ros.runtime.second_pass import FrameFinder, OccupancySpool
from dmct_ros.settings import Settings
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.health import Health
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.progress import progress
from dmct_ros.support.tables import read_table
from dmct_ros.support.threads import prefetch

MAX_DETECTIONS_PER_M2 = 20  # the tracker's work grows with the square of this


@dataclass(frozen=True)
class Job:
    """A runner, and the records to feed it. Add the sinks, then run it."""

    site: Site
    runner: Runner
    records: Iterable[dict[str, Any]]
    drawing: Stage | None = None  # gives "picture", for a video
    frames: Callable[[], Iterator[FrameSet]] | None = None  # reads them again, after the run

    def run(self) -> None:
        for records in self.records:
            self.runner.feed(**records)
        self.runner.finish()

    def takes(self, name: str) -> bool:
        return any(name in stage.takes for stage in self.runner.stages)


def dmct_job(source: Source, model: Path | None, settings: Settings) -> Job:
    pipeline, picture = Pipeline(source.site, model, settings), Picture(source.site)
    runner = _with_events(pipeline.runner.stages, source.site, settings)
    # The views are made ahead, on other threads, so the frames go in under another name.
    views = aligned_views(source, pipeline.ground_point, settings)
    records = ({"shown": frames, "raw_views": found} for frames, found in views)
    drawing = _drawing(picture, "shown", "occupancy", "tracks")

    def frames_again() -> Iterator[FrameSet]:
        """Clocks that disagreed are put right only by finding the people again."""
        if not source.remarks:
            return source.sets(settings)
        return (frames for frames, _ in aligned_views(source, pipeline.ground_point, settings))

    return Job(source.site, runner, _tracking(records, source.length()), drawing, frames_again)


def bayes_job(source: Source, settings: Settings) -> Job:
    tracker = BayesTracker(source.site, settings)
    name, health = tracker.view_crop.camera.name, Health()

    def records() -> Iterator[dict[str, Any]]:
        for stamp, _, frame in prefetch(
            found for found in source.aligned_frames() if found[1] == name
        ):
            yield {"frames": FrameSet(stamp, {name: frame})}
        health.conclude()

    def draw(frames: FrameSet, tracks: Tracks) -> np.ndarray:
        shown = tracker.view_crop, frames.frames[name], tracker.segmentation()
        return view_and_segmentation(source.site, *shown, tracks)

    def note(faults: dict[str, str]) -> None:
        health.note([name], faults)
        health.expect_good_frames()

    runner = _with_events(
        [*stages.bayes_stages(tracker), sink(note, "faults")], source.site, settings
    )
    drawing = _drawing(draw, "frames", "tracks")
    return Job(source.site, runner, _tracking(records(), source.length()), drawing)


def detections_job(path: Path, site: Site, settings: Settings) -> Job:
    table = read_table(path, False, ("confidence",))
    confidences = table.extras.get("confidence")
    if confidences is not None and not ((confidences >= 0) & (confidences <= 1)).all():
        raise DmctError(f"{path}: confidence is outside 0 to 1; scale it, or remove the column")
    site.expect_some(table.points, path)

    def records() -> Iterator[dict[str, Any]]:
        for stamp, rows in table.instants():
            squares = np.unique(np.floor(rows.points) @ [1, 1j], return_counts=True)[1]
            if squares.max() > MAX_DETECTIONS_PER_M2:
                raise DmctError(
                    f"{path}: has over {MAX_DETECTIONS_PER_M2} rows in one square metre at time "
                    f"{seconds(stamp)}; give one row a person, in metres and exact seconds"
                )
            found = Detections.at(stamp, rows.points, rows.extras.get("confidence"))
            yield {"detections": found, "views": None}

    tracking = stages.tracker_stage(Tracker(site, settings))
    return Job(site, _with_events([tracking], site, settings), _tracking(records()))


def smoothed_job(online: Job, settings: Settings) -> Job:
    """Runs the online job to its end, and then gives tracks that know the whole recording."""
    smoother = Smoother(online.site, settings)
    online.runner.stages.append(sink(smoother.add, "detections", "views", "states"))

    def records() -> Iterator[dict[str, Any]]:
        with TemporaryFile() as file:
            spool = OccupancySpool(online.site, file)
            if job.takes("occupancy"):
                online.runner.stages.append(sink(spool.write, "occupancy"))
            online.run()
            smoothed, maps = smoother.finish(), spool.read()
            frames = online.frames and job.takes("shown") and FrameFinder(online.frames())
            for tracks, states, heights in progress(smoothed, "Writing", len(smoother)):
                found = {"tracks": tracks, "states": states, "heights": heights}
                if occupancy := next(maps, None):
                    found["occupancy"] = occupancy
                if frames:
                    found["shown"] = frames.at(tracks.stamp)
                yield found

    runner = _with_events([], online.site, settings)
    job = replace(online, runner=runner, records=records())
    return job


def _tracking(records: Iterable[dict[str, Any]], length: int = 0) -> Iterable[dict[str, Any]]:
    """With a progress bar. `length` is rough, and 0 if unknown."""
    return progress(records, "Tracking", length)


def _with_events(tracking: list[Stage], site: Site, settings: Settings) -> Runner:
    counting = stages.event_stages(site, Visits(site, settings), EventDetector(site, settings))
    return Runner([*tracking, *counting])


def _drawing(draw: Callable[..., np.ndarray], *takes: str) -> Stage:
    return Stage(takes, ("picture",), lambda *records: (draw(*records),))
