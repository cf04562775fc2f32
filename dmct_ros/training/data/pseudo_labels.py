"""Labels for a recording, from a large detector and ours, cleaned across views and time."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.pipeline import Pipeline, Result
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.progress import progress
from dmct_ros.training.data.depth import placed_by_depth
from dmct_ros.training.data.floor_labels import LabelledSet

# All of these are judgements.
SPACING_S = 0.19  # between sets: closer ones teach nothing new
MAX_VIEWS = 2400
DETECTOR_PIXELS = 70e6  # for the large detector to look at: about five minutes on two cores
MIN_TRACK_S = 1.5  # of sightings, for a track to become a label
MAX_COUNTED_GAP_S = 0.6  # of a gap between sightings, towards that time
MAX_FILLED_GAP_S = 2.0
MIN_CONFIDENCE = 0.3  # of a detection that may be a person
MATCH_RADIUS_M = 0.5  # from a label to its detection
OPENING_S, MIN_ROAMING_M = 5, 0.5  # who is there at first, and stays put, may be a mannequin
SAME_PERSON_M = 1.0  # between our track and the one that the teacher has helped
TRAILING_S = 2  # of empty sets kept after the last person


def label_recording(
    source: Source, pipeline: Pipeline, teacher: GroundPoint | None
) -> list[LabelledSet]:
    """The teacher's sightings join ours as further views, in as many sets as it has time for."""
    sets = _busy_sets(source, pipeline)
    pixels = sum(np.prod(f.scaled.size) for f in pipeline.ground_point.view_crops.values())
    chosen = np.linspace(
        0, len(sets) - 1, min(int(DETECTOR_PIXELS / pixels) + 1, len(sets))
    ).round()
    stamps = {sets[int(number)].stamp for number in chosen}
    teacher_views = {}
    if teacher and stamps:
        for _, views in progress(teacher.through(source.sets_at(stamps)), "Detecting", len(stamps)):
            teacher_views[views.stamp] = views.views
    pipeline.tracker.reset()
    ours = _lasting_people([pipeline.follow(views) for views in sets])
    pipeline.tracker.reset()
    results = [
        pipeline.follow(replace(views, views=views.views + teacher_views.get(views.stamp, ())))
        for views in sets
    ]
    people = list(map(_united, _lasting_people(results), ours))
    labelled = []
    for views, result, present in zip(sets, results, people, strict=True):
        points, found = np.reshape(list(present.values()), (-1, 2)), result.detections
        unexplained = cdist(found.points, points).min(axis=1, initial=np.inf) > MATCH_RADIUS_M
        ignored = found.points[unexplained & (found.confidences > MIN_CONFIDENCE)]
        labelled.append(LabelledSet(views, np.array(list(present)), points, ignored))
    return placed_by_depth(labelled, source.depths(), source.site)


def _united(taught: dict[int, np.ndarray], ours: dict[int, np.ndarray]) -> dict[int, np.ndarray]:
    """The teacher may add people, but tuning must not unlearn those whom we track without it."""
    others = np.reshape(list(taught.values()), (-1, 2))
    return taught | {
        identity: point
        for identity, point in ours.items()
        if cdist([point], others).min(initial=np.inf) > SAME_PERSON_M
    }


def _busy_sets(source: Source, pipeline: Pipeline) -> list[Views]:
    """Views of the recording's first sets, less those long after anyone was there."""
    sets, last_seen = [], -np.inf
    for _, views in progress(
        pipeline.ground_point.through(source.spaced_sets(SPACING_S)), "Watching"
    ):
        if (pipeline.follow(views).detections.confidences > MIN_CONFIDENCE).any():
            last_seen = views.stamp
        if views.stamp - last_seen < TRAILING_S * SECOND:
            sets.append(views)
        if len(sets) * len(source.site.cameras) >= MAX_VIEWS:
            break
    return sets


def _lasting_people(results: list[Result]) -> list[dict[int, np.ndarray]]:
    """For each set, the points (2,) m of tracks that last, by id. Short gaps are interpolated."""
    times = np.array([result.tracks.stamp - results[0].tracks.stamp for result in results]) / SECOND
    sightings = defaultdict(list)
    for number, result in enumerate(results):
        tracks = result.tracks
        for identity, point in zip(
            tracks.ids[tracks.seen], tracks.points[tracks.seen], strict=True
        ):
            sightings[int(identity)].append((number, *point))
    people: list[dict[int, np.ndarray]] = [{} for _ in results]
    for identity, rows in sightings.items():
        numbers, *coordinates = np.transpose(rows)
        seen = times[numbers.astype(int)]
        if np.minimum(np.diff(seen), MAX_COUNTED_GAP_S).sum() < MIN_TRACK_S:
            continue
        roamed = np.ptp(np.percentile(coordinates, (10, 90), axis=1), axis=0).max()
        if seen[0] < OPENING_S and roamed < MIN_ROAMING_M:
            continue
        for number in range(int(numbers[0]), int(numbers[-1]) + 1):
            after = np.searchsorted(seen, times[number])
            if seen[after] == times[number] or seen[after] - seen[after - 1] <= MAX_FILLED_GAP_S:
                people[number][identity] = np.array(
                    [np.interp(times[number], seen, c) for c in coordinates]
                )
    return people
