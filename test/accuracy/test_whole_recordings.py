"""Floors for `--smooth` and `--people` on real footage."""

import csv

import av
import numpy as np
import pytest
from helpers import dmct, scored
from rosbags.highlevel import AnyReader

from dmct_ros.site.file import load_site
from dmct_ros.support.tables import read_table

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def crowd(data, tmp_path_factory):
    folder = tmp_path_factory.mktemp("crowd")
    files = "--out", folder / "t.csv", "--people", folder / "p.csv"
    dmct("track", data / "pets_crowd", "--smooth", *files)
    return folder


def test_a_crowd_is_smoothed(data, crowd):
    figures = scored(data / "pets_crowd", crowd / "t.csv")
    assert figures["mota"] >= 93 and figures["idf1"] >= 92, figures


def test_distances_and_heights_are_those_of_the_crowd(data, crowd):
    truth = read_table(data / "pets_crowd" / "truth.csv")
    truth = truth[load_site(data / "pets_crowd" / "site.yaml").inside(truth.points)]
    paths = (truth.points[truth.ids == identity] for identity in set(truth.ids))
    walked = sum(np.linalg.norm(np.diff(path, axis=0), axis=1).sum() for path in paths)
    people = list(csv.DictReader((crowd / "p.csv").read_text().splitlines()))
    assert sum(float(person["distance"]) for person in people) == pytest.approx(walked, rel=0.08)
    assert all(1.4 < float(person["height"]) < 2.1 for person in people)


def test_smoothing_helps_the_tracker_alone_on_wildtrack(data, tmp_path):
    scene, out = data / "wildtrack", tmp_path / "t.csv"
    given = "--detections", scene / "mvdet_detections.csv", "--site", scene / "site.yaml"
    dmct("track", *given, "--smooth", "--out", out)
    figures = scored(scene, out, since=180)
    assert figures["mota"] >= 91 and figures["idf1"] >= 94, figures


def test_the_second_pass_writes_every_set_to_the_video_and_the_bag(scene, tmp_path):
    dmct("track", scene, "--smooth", "--video", tmp_path / "v.mp4", "--bag", tmp_path / "bag")
    with av.open(str(tmp_path / "v.mp4")) as video:
        pictures = [frame.to_ndarray(format="gray") for frame in video.decode(video=0)]
    with AnyReader([tmp_path / "bag"]) as bag:
        counts = [topic.msgcount for topic in bag.topics.values()]
    assert counts == [len(pictures)] * 3 == [32] * 3
    assert all(picture[:, -100:].mean() > 30 for picture in pictures)  # the views are not blank
