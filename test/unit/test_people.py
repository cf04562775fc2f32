import csv

import numpy as np
import pytest
from helpers import dmct

from dmct_ros.analytics.walks import measure_walk

SITE_FILE = """version: 1
cameras: {c0: {topic: /c0}}
area: [[0, 0], [20, 0], [20, 8], [0, 8]]
zones:
  till: [[8, 0], [12, 0], [12, 4], [8, 4]]
  "=1+1": [[0, 4], [4, 4], [4, 8], [0, 8]]
"""


def walk(knots, places, rate=10, jitter=0.15):
    times = np.arange(knots[-1] * rate + 1) / rate
    points = np.column_stack([np.interp(times, knots, places), np.zeros(len(times))])
    return measure_walk(times, points + np.random.default_rng(0).normal(0, jitter, points.shape))


@pytest.mark.parametrize("rate", [2, 10, 30])
def test_jitter_of_someone_standing_is_no_distance(rate):
    assert walk([0, 300], [0, 0], rate) == pytest.approx((300, 0, 1, 300))


@pytest.mark.parametrize("rate", [2, 10, 30])
def test_a_walk_with_two_stops(rate):
    measured = walk([0, 10, 40, 45, 55, 60], [0, 12, 12, 6, 6, 0], rate)
    assert measured.distance == pytest.approx(24, rel=0.05)
    assert measured.stops == 2
    assert measured.stopped == pytest.approx(40, abs=2)


def test_turning_back_is_no_stop():
    measured = walk([0, 5, 10], [0, 6, 0], jitter=0.05)
    assert (measured.stops, measured.distance) == (0, pytest.approx(12, rel=0.08))


def test_a_slow_shuffle_still_covers_its_distance():
    assert walk([0, 60], [0, 9], jitter=0.05).distance == pytest.approx(9, rel=0.08)


@pytest.mark.parametrize("count", [1, 2])
def test_a_glimpse_has_no_distance(count):
    assert measure_walk(np.arange(count) * 0.03, np.zeros((count, 2)))[1:] == (0, 0, 0)


@pytest.mark.parametrize("smooth", [(), ("--smooth",)])
def test_each_person_has_a_row_that_agrees_with_the_events(tmp_path, smooth):
    site, points, people, events = (tmp_path / n for n in ("s.yaml", "d.csv", "p.csv", "e.csv"))
    times = np.arange(81) / 4
    rows = [(t, np.interp(t, [0, 8, 12, 20], [2, 10, 10, 18]), 2) for t in times]
    rows += [(t, 2, 6) for t in times[20:]]
    site.write_text(SITE_FILE)
    np.savetxt(points, rows, "%.3f", ",", header="time,x,y", comments="")
    files = "--people", people, "--events", events
    dmct("track", "--detections", points, "--site", site, *files, *smooth)
    walker, stander = csv.DictReader(people.read_text().splitlines())
    (left,) = (e for e in csv.DictReader(events.read_text().splitlines()) if e["dwell"])
    figures = [float(walker[name]) for name in ("first", "last", "distance", "speed", "stops")]
    assert figures == pytest.approx([0, 20, 16, 0.8, 1], abs=0.2)
    assert walker["till_dwell"] == left["dwell"]
    assert float(left["dwell"]) == pytest.approx(8, abs=0.2)
    assert (walker["height"], stander["distance"], stander["till_dwell"]) == ("", "0.00", "0.00")
    assert float(stander["'=1+1_dwell"]) == pytest.approx(15, abs=0.3)
