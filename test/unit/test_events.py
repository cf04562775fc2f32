import csv
import itertools
import json
from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import corner_site, dmct, refusal

from dmct_ros.analytics.counts import Counts
from dmct_ros.analytics.events import events_of
from dmct_ros.core.events import Event
from dmct_ros.core.table import Table
from dmct_ros.evaluation.events import EventMetric
from dmct_ros.settings import Settings
from dmct_ros.site.file import save_site
from dmct_ros.support.tables import write_table

SITE = replace(
    corner_site(),
    zones={"till": shapely.box(2, 2, 4, 6)},
    lines={"door": shapely.LineString([(6, 2), (6, 6)])},
)


def walk(place_at, seconds, rate=10, identity=lambda t: "a"):
    """A person who is absent where `place_at` is None, and a bystander who keeps the time."""
    rows = []
    for t in np.arange(round(seconds * rate) + 1) / rate:
        rows += [(t, "bystander", 7.5, 7.5)] + (
            [(t, identity(t), *p)] if (p := place_at(t)) else []
        )
    times, ids, *point = zip(*rows, strict=True)
    return Table((np.array(times) * 1e9).round().astype(int), np.array(ids), np.transpose(point))


def events(table):
    return [e for e in events_of(table, SITE, Settings()) if e.id != "bystander"]


def across(t):
    return (0.5 + t, 4) if t <= 7 else None


@pytest.mark.parametrize("rate", [1, 2, 7, 30])
def test_a_walk_gives_the_same_events_at_any_frame_rate(rate):
    found = events(walk(across, 12, rate))
    assert [e.label for e in found] == [
        "enter_scene",
        "enter_zone till",
        "leave_zone till",
        "cross_line door right",
        "leave_scene",
    ]
    assert [e.stamp / 1e9 for e in found] == pytest.approx([0, 1.5, 3.5, 5.5, 7])
    assert [e.x for e in found] == pytest.approx([0.5, 2, 4, 6, 7.5])
    assert (found[2].dwell, found[4].dwell) == pytest.approx((2, 7))


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("border", "label"), [(2, "enter_zone till"), (6, "cross_line door right")]
)
def test_jitter_on_a_border_counts_once(seed, border, label):
    rng = np.random.default_rng(seed)

    def place(t):
        return border + np.interp(t, [0, 1, 30, 31], [-1, 0, 0, 1]) + rng.uniform(-0.2, 0.2), 4

    assert [e.label for e in events(walk(place, 32))] == ["enter_scene", label]


@pytest.mark.parametrize("renamed", [False, True])
@pytest.mark.parametrize("lost", [2.0, 5.0])
def test_a_brief_loss_counts_nothing_twice(renamed, lost):
    table = walk(
        lambda t: None if lost < t < lost + 1.2 else across(t),
        12,
        identity=lambda t: "b" if renamed and t > lost else "a",
    )
    assert [e.label for e in events(table)] == [e.label for e in events(walk(across, 12))]


def test_someone_who_comes_in_where_another_just_left_is_another():
    table = walk(
        lambda t: (3 - 1.2 * t, 1) if t < 2.4 else (1.2 * (t - 3.5), 1) if t > 3.6 else None,
        7,
        identity=lambda t: "ab"[int(t > 3)],
    )
    assert [(e.type, e.id) for e in events(table)] == [
        ("enter_scene", "a"),
        ("leave_scene", "a"),
        ("enter_scene", "b"),
    ]


def test_walking_round_a_lines_end_is_no_crossing_and_a_flicker_no_visit():
    assert [e.type for e in events(walk(lambda t: (5 + t, 1), 2))] == ["enter_scene"]
    assert not events(walk(lambda t: (3, 4) if 1 <= t < 1.2 else None, 6))


def test_a_track_that_ends_in_a_zone_leaves_it():
    counts = Counts(SITE, events(walk(lambda t: (3, 4) if t <= 5 else None, 10)))
    till = counts.zones["till"]
    assert (till.entered, till.inside, till.mean_dwell) == (1, 0, 5)


@pytest.mark.parametrize("seed", range(40))
def test_event_matching_equals_brute_force(seed):
    rng, metric = np.random.default_rng(seed), EventMetric()
    true, found = (
        [
            Event(int(t), "enter_scene", "", *rng.uniform(0, 8, 2))
            for t in np.sort(rng.uniform(0, 15e9, rng.integers(6)))
        ]
        for _ in range(2)
    )

    def cost(pairs):
        return sum(metric.distance(*pair) for pair in pairs) + 6 * (
            len(true) + len(found) - 2 * len(pairs)
        )

    choices = (
        list(zip(ours, theirs, strict=True))
        for size in range(6)
        for ours in itertools.combinations(true, size)
        for theirs in itertools.combinations(found, size)
    )
    pairs = metric.match(true, found)
    assert cost(pairs) == pytest.approx(min(map(cost, choices)))
    assert all(metric.distance(*pair) < 12 for pair in pairs)


def test_the_distance_is_equation_3():
    here = Event(0, "enter_scene", "", 0, 0)
    assert EventMetric().distance(here, replace(here, stamp=10**9, x=3, y=4)) == pytest.approx(
        2.4 + 5
    )
    assert EventMetric().distance(here, replace(here, stamp=6 * 10**9)) == 12


@pytest.fixture
def files(tmp_path):
    save_site(SITE, tmp_path / "site.yaml")
    write_table(
        walk(across, 12, identity=lambda t: "=a" if t < 3 else "b"), tmp_path / "tracks.csv"
    )
    return tmp_path


def event_scores(files, truth, *options):
    said = dmct(
        "eval",
        truth,
        files / "tracks.csv",
        "--events",
        "--site",
        files / "site.yaml",
        "--json",
        *options,
    )
    return json.loads(said.stdout)


def test_the_metric_does_not_depend_on_the_truths_frame_rate_or_format(files):
    write_table(walk(across, 12, rate=2), files / "slow.csv")
    dense = walk(across, 12, rate=25)
    rows = zip(dense.stamps, dense.ids, dense.points, strict=True)
    lines = (
        f"{stamp * 25 // 10**9 + 1},{int(name == 'a')},0,0,1,1,1,{x},{y},0\n"
        for stamp, name, (x, y) in rows
    )
    (files / "fast.txt").write_text("".join(lines))
    for scores in (
        event_scores(files, files / "slow.csv"),
        event_scores(files, files / "fast.txt", "--rate", 25),
    ):
        assert [(row["TP"], row["FN"], row["FP"]) for row in scores["Events"]] == [
            (1, 0, 0),
            (2, 0, 0),
            (1, 0, 0),
            (1, 0, 0),
            (1, 0, 0),
        ]
        assert max(row["time error (s)"] for row in scores["Events"]) < 0.01
        assert [
            (row["found"], row["of"], row["identities"])
            for row in scores["Objects"]
            if row["of"] > 1
        ] == [(5, 5, 1)]  # the second identity continues the first one's visit


def test_truth_may_be_a_typed_list(files):
    (files / "seen.csv").write_text(
        "My notes\nTime;Type;Name\n1;Entering zone;Till\n6,5;cross line;\n30;enter-zone;Till\n"
    )
    rows = event_scores(files, files / "seen.csv")["Events"]
    assert [list(row.values()) for row in rows] == [
        ["cross_line", 1, 0, 0, 1.0, None],
        ["enter_zone Till", 1, 1, 0, 0.5, None],
    ]
    (files / "seen.csv").write_text("time,type,name\n1,enter zone,Tll\n")
    options = files / "tracks.csv", "--events", "--site", files / "site.yaml"
    assert "the site has no 'Tll'" in refusal("eval", files / "seen.csv", *options)


def test_the_events_command_counts_and_keeps_text_from_being_a_formula(files):
    said = dmct(
        "events",
        files / "tracks.csv",
        "--site",
        files / "site.yaml",
        "--out",
        files / "e.csv",
        "--json",
    )
    assert json.loads(said.stdout)["Lines"] == [
        {"line": "door", "to the left": 0, "to the right": 1}
    ]
    assert {row["id"] for row in csv.DictReader((files / "e.csv").read_text().splitlines())} == {
        "bystander",
        "'=a",
    }


@pytest.mark.slow
def test_the_report_stands_alone_and_keeps_text_as_text(files):
    save_site(replace(SITE, zones={r"<script>$\oops$": SITE.zones["till"]}), files / "site.yaml")
    write_table(walk(across, 12), files / "<b>.csv")
    (files / "empty.csv").write_text("time,id,x,y\n")
    runs = files / "tracks.csv", files / "<b>.csv", files / "empty.csv"
    dmct(
        "report",
        *runs,
        "--site",
        files / "site.yaml",
        "--truth",
        files / "<b>.csv",
        "--out",
        files / "r.html",
    )
    page = (files / "r.html").read_text()
    assert page.count('src="data:image/png') == page.count("src=") == 5
    assert "<script" not in page
    assert "<b>" not in page
    assert "<td>&lt;b&gt;</td><td>100.0</td>" in page
