import csv
from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import corner_site, dmct, perfect_views, refusal

from dmct_ros.core.detections import Detections
from dmct_ros.core.tracks import SEEN, TrackStates
from dmct_ros.perception.appearance.histograms import BINS, ColourHistograms
from dmct_ros.perception.smoothing import smoother
from dmct_ros.perception.smoothing.smoother import Smoother
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.settings import Settings
from dmct_ros.site.site import Site

HALL = Site((), shapely.box(0, 0, 20, 8))
SITE_FILE = """version: 1
cameras: {c0: {topic: /c0}}
area: [[0, 0], [20, 0], [20, 8], [0, 8]]
zones: {middle: [[8, 0], [12, 0], [12, 8], [8, 8]]}
lines: {door: [[20, 0], [20, 8]]}
"""


def found(time, points, confidence=0.95):
    points = np.reshape(points, (-1, 2)).astype(float)
    return Detections.at(round(time * 1e9), points, np.broadcast_to(confidence, len(points)))


def both(detections, **settings):
    """The online tracks and the smoothed ones."""
    tracker, whole = Tracker(HALL, Settings(**settings)), Smoother(HALL, Settings(**settings))
    online = []
    for instant in detections:
        online.append(tracker.update(instant))
        whole.add(instant, None, tracker.states)
    return online, [tracks for tracks, _, _ in whole.finish()]


def ticks(seconds, rate=5):
    return np.arange(round(seconds * rate)) / rate


def identities(history):
    return [tracks.ids.tolist() for tracks in history]


@pytest.mark.parametrize("rate", [2, 7, 30])
def test_a_gap_is_filled_along_the_true_path(rate):
    times = ticks(12, rate)
    online, smooth = both(found(t, [] if 4 <= t < 8 else [3 + t, 4]) for t in times)
    assert [] in identities(online[5 * rate :])
    assert identities(smooth) == [[1]] * len(times)
    assert [tracks.seen[0] for tracks in smooth] == [not 4 <= t < 8 for t in times]
    assert [tracks.points[0, 0] for tracks in smooth] == pytest.approx(3 + times, abs=0.1)
    assert smooth[6 * rate].velocities[0] == pytest.approx([1, 0], abs=0.1)
    assert smooth[6 * rate].covariances[0, 0, 0] > 5 * smooth[2 * rate].covariances[0, 0, 0]
    assert smooth[-1].ages == pytest.approx([times[-1]])


def test_a_track_reaches_back_to_its_first_faint_sighting():
    online, smooth = both(found(t, [0.5 + t, 4], 0.4 if t < 2 else 0.9) for t in ticks(6))
    assert identities(online[:10]) == [[]] * 10
    assert identities(smooth) == [[1]] * 30


@pytest.mark.parametrize("sharpness", [1, 10])
def test_a_faint_fixture_is_not_taken_for_the_passer_by(sharpness):
    def instant(t):
        walker = [[4 + t, 4]] * int(t < 6)
        figures = found(t, [[10, 4.1], *walker], [0.2] + [0.95] * len(walker))
        return replace(figures, covariances=figures.covariances / sharpness)

    online, smooth = both(map(instant, ticks(20)))
    assert identities(smooth[:30]) == [[1]] * 30
    assert sum(map(bool, identities(smooth))) <= sum(map(bool, identities(online))) < 40


@pytest.mark.parametrize("speed", [1, 3])
def test_jitter_is_smoothed_even_through_a_reversal(speed):
    times, rng = ticks(8, 10), np.random.default_rng(0)
    truth = np.column_stack([15 - speed * np.abs(times - 4), np.full(len(times), 4)])
    online, smooth = both(map(found, times, truth + rng.normal(0, 0.15, truth.shape)))

    def error(history):
        pairs = zip(history, truth, strict=True)
        return np.mean([np.linalg.norm(t.points[0] - true) for t, true in pairs if len(t.ids)])

    assert identities(smooth) == [[1]] * len(times)
    assert error(smooth) < 0.75 * error(online)


@pytest.mark.slow
@pytest.mark.parametrize(("rate", "speed", "jitter"), [(25, 1, 0.25), (15, 4, 0.1)])
def test_fast_frames_and_fast_people_give_one_track_each(rate, speed, jitter):
    rng, lanes = np.random.default_rng(0), np.array([2, 3.5, 5])

    def instant(t):
        points = np.column_stack([3 + np.abs((speed * t + 4 * lanes) % 24 - 12), lanes])
        return found(t, points + rng.normal(0, jitter, points.shape))

    _, smooth = both(map(instant, ticks(10, rate)))
    assert identities(smooth) == [[1, 2, 3]] * len(smooth)
    assert all(np.abs(tracks.points[:, 1] - lanes).max() < 0.5 for tracks in smooth)


def told(people_at, seconds, site=HALL, views=None):
    """Smoothed from given online tracks: `people_at` gives each one's identity and place."""
    whole = Smoother(site, Settings())
    for t in ticks(seconds):
        ids, points = zip(*people_at(t), strict=True)
        instant = found(t, points)
        states = TrackStates(instant.stamp, np.array(ids), instant.points, np.full(len(ids), SEEN))
        whole.add(instant, views, states)
    return [tracks for tracks, _, _ in whole.finish()]


def test_a_broken_track_is_joined():
    assert identities(told(lambda t: [(1 + (t > 5), [4 + t, 4])], 10)) == [[1]] * 50


def test_a_swap_at_a_crossing_is_undone():
    last = told(lambda t: [(1 + (t > 5), [5 + t, 4]), (2 - (t > 5), [15 - t, 4.2])], 10)[-1]
    assert last.points[np.argsort(last.ids), 0] == pytest.approx([14.8, 5.2], abs=0.1)


@pytest.mark.slow
def test_colour_tells_who_turned_back_after_a_meeting(monkeypatch):
    clothes, rng = np.eye(BINS)[:2], np.random.default_rng(0)

    def histograms(*_):
        noisy = clothes + rng.normal(0, 0.02, clothes.shape)
        return ColourHistograms(np.arange(2), np.zeros(2, int), noisy, np.ones(2))

    def people_at(t):
        apart, swapped = min(0.5 * abs(t - 40), 3), t > 40
        return [(1 + swapped, [10 - apart, 4]), (2 - swapped, [10 + apart, 4])]

    monkeypatch.setattr(smoother, "take_histograms", histograms)
    site = replace(corner_site(1), area=HALL.area)
    last = told(people_at, 60, site, perfect_views(site, []))[-1]
    assert last.points[np.argsort(last.ids), 0] == pytest.approx([7, 13], abs=0.1)


@pytest.mark.parametrize(("memory", "absence", "last"), [(2, 4, 2), (0, 1, 2), (10, 4, 1)])
def test_memory_bounds_a_link(memory, absence, last):
    walk = (found(t, [] if 4 <= t < 4 + absence else [3 + t, 4]) for t in ticks(12))
    _, smooth = both(walk, memory=memory)
    assert identities(smooth)[-1] == [last]
    assert identities(smooth)[22] == [1] * (last == 1)


@pytest.mark.parametrize("restart", [200, -100])
def test_a_jump_in_time_is_not_bridged(restart):
    times = np.append(ticks(4), restart + ticks(4)) + 100
    _, smooth = both(found(t, [10, 4]) for t in times)
    assert identities(smooth) == [[1]] * 20 + [[2]] * 20
    assert [tracks.stamp for tracks in smooth] == [round(t * 1e9) for t in times]


def test_nobody_is_put_on_the_floor_while_they_are_through_a_door():
    _, smooth = both(found(t, [] if 5 < t < 11 else [10 - (abs(t - 8) - 3), 4]) for t in ticks(16))
    assert not any(identities(smooth[26:55]))
    assert all(identities(smooth[:26] + smooth[55:]))


def test_only_people_in_the_area_are_reported():
    _, smooth = both(found(t, [16.1 + t, 4]) for t in ticks(6))
    assert identities(smooth) == [[1]] * 20 + [[]] * 10


@pytest.mark.parametrize("sets", [0, 1, 5])
def test_an_empty_floor_gives_empty_tracks(sets):
    assert identities(both(found(t, []) for t in range(sets))[1]) == [[]] * sets


def test_events_of_the_smoothed_csv_equal_those_written_with_it(tmp_path):
    rng, (site, points) = np.random.default_rng(0), (tmp_path / "s.yaml", tmp_path / "d.csv")
    rows = [(t, 12 + t + rng.normal(0, 0.1), 2) for t in ticks(8)]
    rows += [(t, 5 + t, 6) for t in ticks(12) if not 2 < t < 5]
    site.write_text(SITE_FILE)
    np.savetxt(points, rows, "%.3f", ",", header="time,x,y", comments="")
    for run in "ab":
        files = "--out", tmp_path / f"{run}.csv", "--events", tmp_path / "events.csv"
        dmct("track", "--detections", points, "--site", site, "--smooth", *files)
    dmct("events", tmp_path / "a.csv", "--site", site, "--out", tmp_path / "again.csv")
    events = (tmp_path / "events.csv").read_text()
    assert (tmp_path / "a.csv").read_text() == (tmp_path / "b.csv").read_text()
    assert events == (tmp_path / "again.csv").read_text()
    named = [(e["type"], e["name"]) for e in csv.DictReader(events.splitlines()) if e["name"]]
    assert named == [("enter_zone", "middle"), ("leave_zone", "middle"), ("cross_line", "door")]


def test_the_bayesian_tracker_is_not_smoothed(tmp_path):
    said = refusal("track", tmp_path, "--method", "bayes", "--smooth", "--out", tmp_path / "t.csv")
    assert "--method bayes" in said
