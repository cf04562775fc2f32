import json
import subprocess
import sys

import numpy as np
import pytest
from helpers import dmct, refusal

from dmct_ros.core.table import Table
from dmct_ros.evaluation.instants import floor_instants
from dmct_ros.evaluation.metrics import score
from dmct_ros.support.tables import read_table, write_table


def figures(*arguments):
    return json.loads(dmct("eval", *arguments, "--json").stdout)


@pytest.fixture
def spoilt(data, tmp_path):
    """WILDTRACK's truth with noise, misses, ghosts and changes of identity."""
    truth, rng = read_table(data / "wildtrack" / "truth.csv"), np.random.default_rng(0)
    rows = truth[rng.random(len(truth.ids)) > 0.1]
    ids = np.char.add(np.char.add(rows.ids, "-"), (rows.stamps // 7e9).astype(str))
    write_table(
        Table(rows.stamps, ids, rows.points + rng.normal(0, 0.3, rows.points.shape)),
        tmp_path / "t.csv",
    )
    return tmp_path / "t.csv"


def test_tud_campus_has_its_known_figures(data):
    folder = data / "native" / "motchallenge" / "TUD-Campus"
    found = figures(folder / "gt.txt", folder / "test.txt")
    known = {"mota": 52.6, "motp": 72.3, "idf1": 55.8, "idp": 73.0, "idr": 45.1, "hota": 39.1}
    known |= {"fp": 13, "fn": 150, "switches": 7, "fragments": 7, "mt": 1, "ml": 1}
    assert {name: round(found[name], 1) for name in known} == known


@pytest.mark.slow
def test_the_independent_scorer_agrees(data, spoilt):
    scorer = [
        sys.executable,
        data.parent / "tools" / "score.py",
        data / "wildtrack",
        spoilt,
        "--since",
        "100",
    ]
    theirs = dict(pair.split("=") for pair in subprocess.check_output(scorer, text=True).split())
    ours = figures(data / "wildtrack", spoilt, "--since", 100)
    ours |= {"misses": ours["fn"], "ghosts": ours["fp"]}
    for name in ("moda", "mota", "idf1", "misses", "ghosts", "switches", "truth"):
        assert ours[name] == pytest.approx(float(theirs[name]), abs=0.051), name


@pytest.mark.slow
def test_motchallenge_text_scores_as_the_floor_boxes_do(data, spoilt, tmp_path):
    options = "--since", 180, "--match", "iou", "--write-mot", tmp_path / "mot"
    direct = figures(data / "wildtrack", spoilt, *options)
    assert figures(tmp_path / "mot" / "gt.txt", tmp_path / "mot" / "tracks.txt") == pytest.approx(
        direct
    )


def test_a_swap_of_identities_by_hand():
    stamps, points = np.repeat(np.arange(4), 2) * 10**9, np.tile([[0.0, 0], [5, 0]], (4, 1))
    truth = Table(stamps, np.array(list("abababab")), points)
    found = score(floor_instants(truth, Table(stamps, np.array(list("12122121")), points)))
    assert (found["moda"], found["mota"], found["idf1"], found["switches"]) == (100, 75, 50, 2)
    assert found["hota"] == pytest.approx(100 * np.sqrt(1 / 3))


def test_no_tracks_score_zero_and_no_truth_is_an_error(scene, tmp_path):
    (tmp_path / "t.csv").write_text("time,id,x,y\n")
    found = figures(scene, tmp_path / "t.csv")
    assert (found["mota"], found["idf1"], found["hota"], found["fn"]) == (0, 0, 0, found["truth"])
    assert "--since" in refusal("eval", scene, tmp_path / "t.csv", "--since", 999)


def walker(seconds, name="a"):
    """At 2 m/s along x."""
    seconds = np.array(seconds, float)
    stamps = (seconds * 1e9).round().astype(np.int64)
    return Table(stamps, np.full(len(seconds), name), np.outer(seconds, [2, 0]))


def test_tracks_are_interpolated_to_the_truths_instants():
    found = score(floor_instants(walker(np.arange(1, 9)), walker(np.arange(0.3, 9, 0.8))))
    assert (found["mota"], found["motp"]) == pytest.approx((100, 100))


def test_a_long_gap_in_the_tracks_is_not_bridged():
    tracks = walker([*np.arange(0.03, 3.1, 0.1), *np.arange(6.03, 9.1, 0.1)])
    assert score(floor_instants(walker(np.arange(10)), tracks))["fn"] == 2  # at 4 s and 5 s


def test_an_instant_that_the_tracker_had_and_left_empty_is_a_miss():
    times = np.arange(20) / 10
    assert score(floor_instants(walker(times), walker(np.delete(times, [5, 11]))))["fn"] == 2


def test_each_unconfirmed_row_is_somebody_else():
    found = score(floor_instants(walker(range(4)), walker([0, 0, 1, 2, 3], "-1")))
    assert (found["fp"], found["fn"], found["switches"]) == (1, 0, 3)
