"""Milliseconds for our own code."""

import time
import tracemalloc
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from dmct_ros.bench.loads import RATE, ROOM_CAMERAS, hall, restamped
from dmct_ros.inference.model import Model
from dmct_ros.perception.bayes.tracker import BayesTracker
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.simulation.sightings import episode
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet, pixels
from dmct_ros.sources.recorded.source import Source

WARM_UP = 5
MAX_FOOTAGE_SETS = 2000
BAYES_WIDTHS = (320, 768)
GROWTHS = {  # cameras, people, rooms, stretch
    "8 cameras, 20 people, 108 m2": (ROOM_CAMERAS, 20, 1, 1.0),
    "10 times the cameras": (10 * ROOM_CAMERAS, 20, 1, 1.0),
    "10 times the people": (ROOM_CAMERAS, 200, 1, 1.0),
    "10 times the floor": (ROOM_CAMERAS, 20, 1, 10**0.5),
    "10 times all three": (10 * ROOM_CAMERAS, 200, 10, 1.0),
    "100 cameras, 500 people, 2700 m2": (100, 500, 25, 1.0),
}


def timed(work: Callable[[Any], Any], inputs: Iterable) -> tuple[float, list]:
    """Median milliseconds a call, and the results."""
    times, results = [], []
    for item in inputs:
        start = time.perf_counter()
        results.append(work(item))
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times[WARM_UP:])), results


def time_pipeline(
    site: Site, clip: list[FrameSet], model: Path, settings: Settings, sets: int
) -> dict[str, float]:
    """Each stage alone; all four in one call; and streamed, as `dmct track` overlaps sets."""
    pipeline = Pipeline(site, model, settings)
    frames, figures = list(islice(restamped(clip), WARM_UP + sets)), {}
    figures["ground point"], views = timed(pipeline.ground_point, frames)
    figures["fusion"], grids = timed(pipeline.fusion, views)
    figures["glimpse"], found = timed(
        lambda both: pipeline.glimpse(*both), zip(grids, views, strict=True)
    )
    figures["tracker"], _ = timed(
        lambda both: pipeline.tracker.update(*both), zip(found, views, strict=True)
    )
    figures["whole pipeline"], _ = timed(lambda frames: pipeline(frames).tracks, frames)
    stream = (pipeline.runner.feed(raw_views=v) for _, v in pipeline.ground_point.through(frames))
    figures["whole pipeline, streamed"], _ = timed(lambda _: next(stream)["tracks"], frames)
    return figures


def time_growth(model: Path, settings: Settings) -> dict[str, dict[str, float]]:
    """The stages after the first, on simulated sightings."""
    figures = {}
    for name, (cameras, people, rooms, stretch) in GROWTHS.items():
        site = hall(cameras, rooms, stretch)
        sets = [views for views, _ in episode(site, np.random.default_rng(0), people, 1 / RATE, 20)]
        milliseconds, _ = timed(_later_stages(site, model, settings), sets)
        tracemalloc.start()
        timed(_later_stages(site, model, settings), sets)
        figures[name] = {"ms": milliseconds, "MB": tracemalloc.get_traced_memory()[1] / 1e6}
        tracemalloc.stop()
    return figures


def _later_stages(site: Site, model: Path, settings: Settings) -> Callable:
    fusion = Fusion(site)
    glimpse = Glimpse(fusion, Model.open(model), settings)
    tracker = Tracker(site, settings, coverage=fusion.coverage)
    return lambda views: len(tracker.update(glimpse(fusion(views), views), views).ids)


def time_footage(source: Source, model: Path, settings: Settings) -> dict[str, float]:
    """Mean milliseconds of processor time for a view, on all threads, from decoded frames."""
    everywhere = settings.model_copy(update={"attention": False})
    pipelines = {
        "as set": Pipeline(source.site, model, settings),
        "looking at every frame": Pipeline(source.site, model, everywhere),
    }
    seconds, views = dict.fromkeys(pipelines, 0.0), 0
    for frames in islice(source.sets(), MAX_FOOTAGE_SETS):
        decoded = replace(frames, frames={n: pixels(frame) for n, frame in frames.frames.items()})
        views += len(decoded.frames)
        for name, pipeline in pipelines.items():
            start = time.process_time()
            pipeline(decoded)
            seconds[name] += time.process_time() - start
    return {name: 1000 * total / views for name, total in seconds.items()}


def time_bayes(source: Source, settings: Settings) -> dict[str, float]:
    """Frames a second on one thread, from decoded frames of each width."""
    cv2.setNumThreads(1)
    figures = {}
    for width in BAYES_WIDTHS:
        tracker, seconds, count = BayesTracker(source.site, settings), 0.0, 0
        camera = tracker.view_crop.camera
        size = width, round(width * camera.size[1] / camera.size[0])
        for stamp, name, frame in source.frames():
            if name == camera.name:
                image, start = cv2.resize(pixels(frame), size), time.perf_counter()
                tracker.update(stamp, image)
                seconds, count = seconds + time.perf_counter() - start, count + 1
        figures[f"{size[0]}x{size[1]}"] = count / seconds
    cv2.setNumThreads(-1)
    return figures
