"""From detections to counts, through the tracker, as `dmct track --events` has it."""

import csv
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import corner_site, dmct

from dmct_ros.site.file import save_site

SITE = replace(
    corner_site(),
    zones={"till": shapely.box(0, 0, 3, 8)},
    lines={
        "entrance": shapely.LineString([(0, 2), (0, 4)]),
        "middle": shapely.LineString([(4, 0), (4, 8)]),
    },
)


def rows(path):
    return list(csv.DictReader(path.read_text().splitlines()))


@pytest.fixture
def site(tmp_path):
    save_site(SITE, tmp_path / "site.yaml")
    return tmp_path / "site.yaml"


@pytest.fixture
def track(tmp_path, site):
    """Events of the people at `walk(t)`. `dmct events` must find the same in the tracks CSV."""

    def run(walk, seconds, rate=10):
        clock = (-1.5, 9.5)  # someone outside the area keeps the time
        times = np.arange(round(seconds * rate)) / rate
        lines = (f"{t:.3f},{x},{y}\n" for t in times for x, y in [*walk(t), clock])
        (tmp_path / "found.csv").write_text("time,x,y\n" + "".join(lines))
        tracks, live, again = (tmp_path / f"{name}.csv" for name in ("tracks", "live", "again"))
        dmct(
            "track",
            "--detections",
            tmp_path / "found.csv",
            "--site",
            site,
            "--out",
            tracks,
            "--events",
            live,
        )
        dmct("events", tracks, "--site", site, "--out", again)
        assert rows(again) == rows(live)
        return rows(live)

    return run


@pytest.fixture
def foreign(tmp_path, site):
    """Events of another tracker's rows of time, id, x and y."""

    def run(table):
        lines = (",".join(map(str, row)) for row in table)
        (tmp_path / "theirs.csv").write_text("\n".join(["time,id,x,y", *lines]))
        dmct("events", tmp_path / "theirs.csv", "--site", site, "--out", tmp_path / "events.csv")
        return rows(tmp_path / "events.csv")

    return run


def tally(events):
    return Counter(" ".join(filter(None, (e["type"], e["name"], e["direction"]))) for e in events)


IN_AND_OUT = Counter(
    [
        "enter_scene",
        "cross_line entrance right",
        "enter_zone till",
        "leave_zone till",
        "cross_line entrance left",
        "leave_scene",
    ]
)


@pytest.mark.parametrize("rate", [2, 10, 30])
@pytest.mark.parametrize("seen_from", [-1.4, 0.3])
def test_a_line_on_the_areas_edge_counts_both_ways(track, rate, seen_from):
    """Even where the door hides people until they are through it."""

    def walk(t):
        x = min(t - 1.4, 6.6 - t)
        return [(x, 3)] * int(x >= seen_from)

    assert tally(track(walk, 10, rate)) == IN_AND_OUT


@pytest.mark.parametrize(
    ("aside", "delay", "seen_from"), [(0.6, -0.8, -1), (0.3, 0.5, -1), (0, 1.5, 0)]
)
def test_one_who_leaves_and_one_who_enters_are_two_visits(track, aside, delay, seen_from):
    def walk(t):
        return [p for p in [(3.5 - t, 3), (t - 3.5 - delay, 3 + aside)] if p[0] >= seen_from]

    counts = tally(track(walk, 7.5))
    assert (counts["enter_scene"], counts["leave_scene"]) == (2, 1)
    assert counts["cross_line entrance left"] == counts["cross_line entrance right"] == 1


@pytest.mark.parametrize("hidden", [3, 5])
def test_a_pillar_costs_no_crossing_and_adds_no_entry(track, hidden):
    counts = tally(track(lambda t: [] if 3 < t < 3 + hidden else [(2 + 0.5 * t, 6)], 10))
    assert (counts["enter_scene"], counts["cross_line middle right"], counts["leave_scene"]) == (
        1,
        1,
        0,
    )


@pytest.mark.parametrize("seconds", [7, 30])
def test_the_last_visit_ends_when_its_person_was_last_seen(track, seconds):
    events = track(lambda t: [(2, 6)] * int(t <= 5), seconds)
    assert [(e["type"], e["time"], e["dwell"]) for e in events[2:]] == [
        ("leave_zone", "5.000", "5.00"),
        ("leave_scene", "5.000", "5.00"),
    ]


def test_lingering_on_the_edge_is_one_visit(track):
    counts = tally(track(lambda t: [(0.12 * np.sin(t), 3)], 20))
    assert counts["enter_scene"] == 1
    assert counts["cross_line entrance left"] + counts["cross_line entrance right"] <= 1


def random_people(seed):
    """They wander in and out of the area, with noise and with spells unseen."""
    rng = np.random.default_rng(seed)
    phases, paces = rng.uniform(0, 7, (2, 4, 3))

    def walk(t):
        waves = np.sin(phases + 0.05 * paces * t * [1, 1, 4])
        return (4 + 5 * waves[:, :2] + rng.normal(0, 0.05, (4, 2)))[waves[:, 2] < 0.7].tolist()

    return walk


def expect_pairs(events):
    inside = set()
    for event in events:
        visit, stay = (event["id"], ""), (event["id"], event["name"])
        if event["type"].startswith("enter"):
            assert stay not in inside
            inside.add(stay)
        assert visit in inside
        if event["type"].startswith("leave"):
            inside.remove(stay)
    assert all((identity, "") in inside for identity, _ in inside)
    assert tally(events)["leave_scene"] >= 2


@pytest.mark.parametrize("seed", range(8))
def test_every_leave_pairs_with_one_enter_of_the_same_id(track, foreign, tmp_path, seed):
    expect_pairs(track(random_people(seed), 40, rate=[2, 5][seed % 2]))
    ours = rows(tmp_path / "tracks.csv")
    assert list(ours[0])[:9] == ["time", "id", "x", "y", "vx", "vy", "confidence", "seen", "kind"]
    assert SITE.inside(np.array([(float(r["x"]), float(r["y"])) for r in ours])).all()
    assert (np.diff([float(row["time"]) for row in ours]) >= 0).all()
    renamed = [
        (r["time"], f"{r['id']}.{int(float(r['time']) // 3 % 2)}x", r["x"], r["y"]) for r in ours
    ]
    expect_pairs(foreign(renamed))


def test_another_trackers_walker_crosses_the_edge_and_leaves_at_the_end_of_the_file(foreign):
    assert (
        tally(foreign((n / 10, 7, min(n, 50 - n) / 10 + 0.05, 3) for n in range(51))) == IN_AND_OUT
    )


def test_the_id_minus_one_is_nobody(foreign):
    assert not foreign((n / 10, -1, x, 4) for n in range(50) for x in (2, 6))


@pytest.mark.parametrize("rate", [5, 10, 30])
def test_a_flicker_of_one_frame_is_no_crossing_and_no_visit(foreign, rate):
    jumps = [(n / rate, 1, 4.4 if n % 10 == 5 else 3.6, 4) for n in range(8 * rate)]
    assert tally(foreign([*jumps, (1.0, 2, 6, 6), (5.0, 2, 6, 6)])) == Counter(["enter_scene"])


def test_a_line_far_outside_the_area_is_named(tmp_path):
    save_site(
        replace(SITE, lines={"gate": shapely.LineString([(-3, 0), (-3, 4)])}), tmp_path / "s.yaml"
    )
    (tmp_path / "t.csv").write_text("time,id,x,y\n0,1,4,4\n")
    assert (
        "line 'gate' lies outside the area"
        in dmct("events", tmp_path / "t.csv", "--site", tmp_path / "s.yaml").stderr
    )


def test_a_line_that_is_passed_before_the_track_is_confirmed_counts(track):
    events = track(lambda t: [(3.85 + 1.3 * (t - 1), 4)] * (1 <= t < 3), 5)
    assert [event["name"] for event in events if event["type"] == "cross_line"] == ["middle"]


def test_someone_who_crosses_a_narrow_view_in_under_a_second_counts(track):
    events = track(lambda t: [(3.5 + 1.4 * (t - 1), 4)] * (1 <= t < 1.85), 15, rate=25)
    assert tally(events) == Counter(["enter_scene", "cross_line middle right", "leave_scene"])
