"""Clocks by the people who walk: the estimator, and recordings that are read through it."""

from dataclasses import replace
from itertools import islice
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import corner_site

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Sightings, View, Views
from dmct_ros.runtime.clock_alignment import aligned_views
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.offsets import Walks, time_offset, time_offsets
from dmct_ros.sources.recorded import ordering
from dmct_ros.sources.recorded.ordering import in_order
from dmct_ros.sources.recorded.source import Source, merged

START = 1_700_000_000  # s


def strollers(time, seed=0):
    """Three people on smooth paths through an 8 m room."""
    rng = np.random.default_rng(seed)
    rates, phases = rng.uniform(0.15, 0.45, (3, 2)), rng.uniform(0, 7, (3, 2))
    return 4 + 3 * np.sin(rates * time + phases)


def seen(clock=0.0, rate=10, phase=0.0, people=strollers, shift=0.0, seconds=20):
    noise = np.random.default_rng(round(1000 * (phase + abs(clock)) + rate))
    times = np.arange(phase, seconds, 1 / rate)
    frames = ((START + t + clock, people(t)) for t in times)
    return Walks.through((t, p + shift + noise.normal(0, 0.05, p.shape)) for t, p in frames)


@pytest.mark.parametrize("clock", [-4.9, -0.3, 1, 2.5, 5])
def test_the_offset_is_found_to_less_than_a_frame(clock):
    found = time_offset(seen(rate=3), seen(clock, rate=3.7, phase=0.11, shift=0.15))
    assert found.seconds == pytest.approx(-clock, abs=0.06)
    assert found.differs_from(0)


@pytest.mark.parametrize(
    "other",
    [
        {"people": lambda time: strollers(time, seed=1)},
        {"people": lambda time: strollers(0)},
        {"people": lambda time: np.empty((0, 2))},
        {"clock": 9},
    ],
    ids=["strangers", "standing", "nobody", "out of range"],
)
def test_no_offset_is_made_up(other):
    assert time_offset(seen(), seen(**other)) is None


def test_a_shifted_camera_over_a_one_way_corridor_is_no_wrong_clock():
    def corridor(time):
        return np.array([[1.2 * (time % 9), 0]])

    found = time_offset(seen(people=corridor), seen(people=corridor, shift=np.array([0.5, 0])))
    assert not found.differs_from(0)


def test_most_cameras_or_the_fixed_one_keep_their_clocks():
    walks = {"a": seen(1), "b": seen(), "c": seen(), "far": seen(shift=50)}
    assert time_offsets(walks) == [{"a": pytest.approx(-1), "b": 0, "c": 0}, {"far": 0}]
    assert time_offsets(walks, ["a"])[0] == pytest.approx({"a": 0, "b": 1, "c": 1})


class Recording:
    """Each frame is its people's floor points, which a stand-in for the network reads off."""

    def __init__(self, clocks, stated=None, empty_until=0, seconds=30):
        site, self.readings = corner_site(), 0
        cameras = (replace(c, time_offset=(stated or {}).get(c.name)) for c in site.cameras)
        self.true = [START * SECOND + n * SECOND // 5 for n in range(5 * seconds)]

        def stream(name):
            for n, stamp in enumerate(self.true):
                points = strollers(n / 5) if n >= 5 * empty_until else np.empty((0, 2))
                yield stamp + round(clocks.get(name, 0) * SECOND), name, points

        def frames():
            self.readings += 1
            return merged(map(stream, site.named))

        self.source = Source(None, replace(site, cameras=tuple(cameras)), None, frames, None)

    def aligned(self):
        def view(frames, name):
            points, blank = frames.frames[name], np.zeros(1)
            ones = np.ones(len(points))
            sightings = Sightings(points, ones, ones, ones)
            return View(name, blank, (), sightings, blank, (), frames.stamps[name])

        def through(sets):
            return ((s, Views(s.stamp, tuple(view(s, name) for name in s.frames))) for s in sets)

        finder = SimpleNamespace(view_crops=self.source.site.named, through=through)
        return aligned_views(self.source, finder, SyncSettings())

    def expect_agreement(self, pairs, since=0):
        late = [views for _, views in pairs if views.stamp > self.true[0] + (since - 0.1) * SECOND]
        assert [views.stamp for views in late] == pytest.approx(self.true[5 * since :], abs=1e4)
        for views in late:
            assert len(views.views) == 4
            assert len({view.sightings.points.tobytes() for view in views.views}) == 1


def test_a_good_recording_is_read_once_and_left_as_it_is():
    recording = Recording({})
    pairs = list(recording.aligned())
    assert [views.stamp for _, views in pairs] == recording.true
    assert (recording.readings, recording.source.remarks) == (1, {})
    for frames, views in islice(pairs, 3):  # these were held back without their pictures
        assert np.array_equal(frames.frames["c1"], views.views[1].sightings.points)


@pytest.mark.parametrize("clocks", [{"c0": -0.3}, {"c2": 4.6}, {"c1": 0.3, "c2": -1, "c3": 2.5}])
def test_wrong_clocks_are_mended_from_the_first_frame_and_named(clocks):
    recording = Recording(clocks)
    recording.expect_agreement(list(recording.aligned()))
    assert recording.source.remarks.keys() == clocks.keys()
    for name, seconds in clocks.items():
        way = "ahead of" if seconds > 0 else "behind"
        assert f"{abs(seconds):.1f} s {way}" in recording.source.remarks[name]


def test_a_stated_offset_of_any_size_is_added():
    recording = Recording({"c0": 600}, stated={"c0": -600})
    recording.expect_agreement(list(recording.aligned()))
    assert (recording.readings, recording.source.remarks) == (1, {})


def test_an_offset_that_shows_late_counts_from_then_on():
    recording = Recording({"c1": -2}, empty_until=70, seconds=120)
    pairs = list(recording.aligned())
    assert np.diff([views.stamp for _, views in pairs]).min() > 0
    recording.expect_agreement(pairs, since=100)


def recorded(delays, clock=lambda n, name: 0):
    frames = [(n, name) for n in range(100) for name in "abc"]
    arrivals = sorted(frames, key=lambda frame: frame[0] + 10 * delays.get(frame[1], 0))
    return [(n * SECOND // 10 + clock(n, name), name, np.zeros(1)) for n, name in arrivals]


@pytest.mark.parametrize("delays", [{"a": 0.15}, {"a": 5}, {"a": 2, "b": 0.6}])
def test_late_frames_are_put_in_order(delays):
    stamps = [stamp for stamp, _, _ in in_order(recorded(delays), ["a", "b", "c", "absent"])]
    assert stamps == [n // 3 * SECOND // 10 for n in range(300)]


def test_a_first_frame_from_a_wrong_clock_does_not_start_time_again():
    frames = recorded({}, lambda n, name: 3600 * SECOND * ((n, name) == (0, "a")))
    stamps = [stamp for stamp, _, _ in in_order(frames, "abc")]
    assert stamps == [n // 3 * SECOND // 10 for n in range(1, 300)]


def test_few_frames_are_held_when_memory_is_short(monkeypatch):
    monkeypatch.setattr(ordering, "MAX_HELD_BYTES", 10 * 8)
    frames = iter(recorded({"a": 5}))
    next(in_order(frames, "abc"))
    assert len(list(frames)) == 300 - 11
