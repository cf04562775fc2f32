"""The files that `dmct track` writes, each as the stages that it adds to a job."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from dmct_ros.analytics.event_lists import save_events
from dmct_ros.analytics.events import in_order
from dmct_ros.analytics.people import People
from dmct_ros.core.detections import Detections
from dmct_ros.core.events import Event
from dmct_ros.core.tracks import Tracks
from dmct_ros.core.views import Views
from dmct_ros.outputs.bag import TOPICS, result_bag
from dmct_ros.outputs.drawing.video import video_file
from dmct_ros.outputs.people_csv import save_people
from dmct_ros.outputs.tracks_csv import TracksCsv
from dmct_ros.perception.smoothing.attribution import track_heights
from dmct_ros.runtime.runner import Stage, sink
from dmct_ros.site.site import Site
from dmct_ros.support.files import replacing


@contextmanager
def tracks_file(path: Path) -> Iterator[list[Stage]]:
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as out:
        rows = TracksCsv(out)
        yield [sink(rows.mark, "waypoints"), sink(rows.write, "tracks")]
        rows.finish()


@contextmanager
def events_file(path: Path) -> Iterator[list[Stage]]:
    events: list[Event] = []
    with replacing(path) as draft:
        yield [sink(events.extend, "events")]
        save_events(in_order(events), draft)


@contextmanager
def people_file(path: Path, site: Site, measured: bool) -> Iterator[list[Stage]]:
    """`measured` says whether sightings have heights. Smoothed tracks bring their own."""

    def heights(tracks: Tracks, detections: Detections, views: Views | None) -> tuple:
        return (track_heights(tracks, detections, views),)

    people = People()
    measuring = [
        Stage(("tracks", "detections", "views"), ("heights",), heights),
        sink(people.measure, "tracks", "heights"),
    ]
    with replacing(path) as draft:
        yield [sink(people.follow, "waypoints", "events"), *measuring * measured]
        save_people(people.finish(), site.zones, draft)


@contextmanager
def bag_file(path: Path, site: Site) -> Iterator[list[Stage]]:
    with result_bag(path, site) as write:
        yield [sink(partial(write, kind), kind) for kind in TOPICS]


@contextmanager
def film_file(path: Path, drawing: Stage) -> Iterator[list[Stage]]:
    with video_file(path) as write:
        yield [
            drawing,
            sink(lambda tracks, picture: write(tracks.stamp, picture), "tracks", "picture"),
        ]
