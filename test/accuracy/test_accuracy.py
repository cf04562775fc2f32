"""Floors on real footage, with the shipped weights and the defaults."""

import json
from dataclasses import replace

import pytest
import shapely
from helpers import dmct, scored

from dmct_ros.analytics.counts import Counts
from dmct_ros.analytics.events import events_of
from dmct_ros.settings import Settings
from dmct_ros.site.file import load_site
from dmct_ros.support.tables import read_table


def expect(figures, **floors):
    assert all(figures[name] >= floor for name, floor in floors.items()), figures


@pytest.fixture(scope="module")
def pets_tracks(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("pets") / "t.csv"
    dmct("track", data / "pets_s2l1", "--out", out)
    return out


def test_terrace(data, tmp_path):
    dmct("track", data / "terrace_dev", "--out", tmp_path / "t.csv")
    expect(scored(data / "terrace_dev", tmp_path / "t.csv"), moda=93, mota=95, idf1=90)


def test_pets(data, pets_tracks):
    expect(scored(data / "pets_s2l1", pets_tracks), moda=86, mota=95, idf1=85)


def test_the_tracker_alone_on_wildtrack(data, tmp_path):
    scene, out = data / "wildtrack", tmp_path / "t.csv"
    dmct(
        "track",
        "--detections",
        scene / "mvdet_detections.csv",
        "--site",
        scene / "site.yaml",
        "--out",
        out,
    )
    expect(scored(scene, out, since=180), mota=88, idf1=91)


def test_the_bayesian_tracker_on_pets(data, tmp_path):
    dmct("track", data / "pets_s2l1", "--method", "bayes", "--out", tmp_path / "t.csv")
    assert scored(data / "pets_s2l1", tmp_path / "t.csv")["mota"] >= 92


def test_counts_on_pets_are_near_the_truths(data, pets_tracks):
    site = replace(
        load_site(data / "pets_s2l1" / "site.yaml"),
        zones={
            f"{x},{y}": shapely.box(x, y, x + 6, y + 5)
            for x in (-14, -8, -2)
            for y in (-14, -9, -4)
        },
        lines={"road": shapely.LineString([(-14, -11), (-3, -11)])},
    )
    ours, true = (
        Counts(site, events_of(read_table(path), site, Settings()))
        for path in (pets_tracks, data / "pets_s2l1" / "truth.csv")
    )
    middle, total = ("-8,-9",), site.zones
    for zones in (middle, total):
        found, expected = (sum(counts.zones[z].entered for z in zones) for counts in (ours, true))
        assert found == pytest.approx(expected, rel=0.1)
    assert ours.lines["road"] == pytest.approx(true.lines["road"], rel=0.1)


def test_someone_in_caviars_first_frame_leaves_no_ghost(data, tmp_path):
    clips, site, out = data / "native" / "caviar", tmp_path / "site.yaml", tmp_path / "t.csv"
    (tmp_path / "front.mpg").symlink_to(clips / "OneLeaveShop1front.mpg")
    site.write_text(
        "area: [[-2.5, -1], [4, -1], [4, 11], [-2.5, 11]]\n"
        "cameras: {front: {topic: /front, size: [384, 288]}}\n"
    )
    (tmp_path / "p.csv").write_text(
        "u,v,x,y\n60,153,0,0\n359,153,0,9.75\n50,201,3.82,0.98\n367,200,3.82,8.78\n"
    )
    dmct("calibrate", "points", tmp_path / "p.csv", "--camera", "front", "--out", site)
    dmct("track", tmp_path, "--method", "bayes", "--out", out)
    said = dmct("eval", clips / "fols1gt.xml", out, "--site", site, "--json").stdout
    expect(json.loads(said), mota=70, idf1=80)
