"""Floors on real footage, with the shipped weights and the defaults."""

import json
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import shapely
from helpers import dmct, scored

from dmct_ros.analytics.counts import Counts
from dmct_ros.analytics.event_lists import read_events
from dmct_ros.bench.loads import to_and_fro
from dmct_ros.evaluation.labels import Labels
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.site.file import load_site
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.recorded.opening import open_source
from dmct_ros.support.tables import read_table

pytestmark = pytest.mark.slow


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
    expect(scored(data / "pets_s2l1", pets_tracks), moda=91, mota=97, idf1=88)


def test_a_crowd(data, tmp_path):
    dmct("track", data / "pets_crowd", "--out", tmp_path / "t.csv")
    expect(scored(data / "pets_crowd", tmp_path / "t.csv"), mota=89, idf1=87)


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
    tiles = {
        f"{x},{y}": shapely.box(x, y, x + 6, y + 5) for x in (-14, -8, -2) for y in (-14, -9, -4)
    }
    site = replace(
        load_site(data / "pets_s2l1" / "site.yaml"),
        zones=tiles | {"lingering": shapely.box(-10, -9, -4, -3)},
        lines={"road": shapely.LineString([(-14, -11), (-3, -11)])},
    )
    ours, true = (
        Counts(site, Labels.read(path, site).events(site, Settings()))
        for path in (pets_tracks, data / "pets_s2l1" / "truth.csv")
    )
    for zones in (["-8,-9"], ["lingering"], tiles):
        found, expected = (sum(counts.zones[z].entered for z in zones) for counts in (ours, true))
        assert found == pytest.approx(expected, rel=0.1), zones
    assert ours.lines["road"] == pytest.approx(true.lines["road"], rel=0.1)
    assert true.scene.entered == 23
    assert ours.scene.entered == pytest.approx(23, abs=2)


def test_the_summary_says_what_was_seen_or_why_nobody_was(data, tmp_path):
    found, site = data / "wildtrack" / "mvdet_detections.csv", data / "wildtrack" / "site.yaml"
    track = "track", "--detections", found, "--site", site, "--out", tmp_path / "t.csv"
    said = dmct(*track).stderr
    assert f"40 frame sets over 20 s: {len(set(read_table(tmp_path / 't.csv').ids))} people" in said
    assert "none stayed above birth_threshold" in dmct(*track, "--set", "birth_threshold=1").stderr


def test_a_bare_video_is_calibrated_and_gives_its_six_visits(data, tmp_path):
    (video := tmp_path / "front door.mp4").symlink_to(data / "one_by_one" / "c0.mp4")
    (tmp_path / "t.site.yaml").write_text("# edited")
    dmct("track", video, "--out", tmp_path / "t.csv", "--events", tmp_path / "e.csv")
    entries = [e.stamp / 1e9 for e in read_events(tmp_path / "e.csv") if e.type == "enter_scene"]
    assert entries == pytest.approx([8, 24, 52, 76, 94, 124], abs=2)
    assert (tmp_path / "t.site.yaml").read_text() == "# edited"
    assert list(load_site(tmp_path / "t.site-2.yaml").named) == ["front door"]


@pytest.fixture
def caviar_front(data, tmp_path):
    clips, site = data / "native" / "caviar", tmp_path / "site.yaml"
    (tmp_path / "front.mpg").symlink_to(clips / "OneLeaveShop1front.mpg")
    site.write_text(
        "area: [[-2.5, -1], [4, -1], [4, 11], [-2.5, 11]]\n"
        "cameras: {front: {topic: /front, size: [384, 288]}}\n"
    )
    (tmp_path / "p.csv").write_text(
        "u,v,x,y\n60,153,0,0\n359,153,0,9.75\n50,201,3.82,0.98\n367,200,3.82,8.78\n"
    )
    dmct("calibrate", "points", tmp_path / "p.csv", "--camera", "front", "--out", site)
    return tmp_path


def test_someone_in_caviars_first_frame_leaves_no_ghost(data, caviar_front):
    clips, site, out = data / "native/caviar", caviar_front / "site.yaml", caviar_front / "t.csv"
    dmct("track", caviar_front, "--method", "bayes", "--out", out)
    said = dmct("eval", clips / "fols1gt.xml", out, "--site", site, "--json").stdout
    expect(json.loads(said), mota=70, idf1=80)


def test_an_overhead_camera_counts_its_four_crossings_and_nothing_else(data, tmp_path):
    dmct("track", data / "overhead", "--out", tmp_path / "t.csv", "--events", tmp_path / "e.csv")
    events = read_events(tmp_path / "e.csv")
    crossings = [event for event in events if event.type == "cross_line"]
    assert [event.stamp / 1e9 for event in crossings] == pytest.approx([4, 9, 14, 23], abs=1.5)
    assert [event.direction for event in crossings] == ["left", "right"] * 2
    stamps = read_table(tmp_path / "t.csv").stamps
    assert len(set(stamps)) == len(stamps)  # nobody beside the walker, though chairs stand there


def test_a_shops_mannequins_are_dropped_and_its_customer_is_not(caviar_front):
    site = replace(load_site(caviar_front / "site.yaml"), area=shapely.box(-12, -3, 4, 13))
    clip = [frames.frames for frames in islice(open_source(caviar_front).sets(), 0, None, 10)]
    pipeline, looped = Pipeline(site), islice(to_and_fro(clip), 375)  # 150 s
    tracks = [pipeline(FrameSet(n * 400_000_000, f)).tracks for n, f in enumerate(looped)]
    late = [len(found.ids) for found in tracks[300:]]
    assert np.mean(late) == pytest.approx(0.75, abs=0.25)  # the customer, who is mostly in view
    assert max(late) == 1
    assert "never moved" in str(pipeline.findings())
