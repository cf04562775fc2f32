"""The commands that start a graph of their own."""

import json

import cv2
import pytest
from helpers import dmct, refusal

pytestmark = pytest.mark.slow


def test_up_refuses_a_missing_site_or_model(scene, tmp_path):
    assert "no such site file" in refusal("up", "--site", tmp_path / "none.yaml")
    assert "no readable model.json" in refusal(
        "up", "--site", scene / "site.yaml", "--model", tmp_path
    )


def test_the_demo_scores_the_live_graph_and_writes_a_video(tmp_path):
    said = dmct("demo", "--seconds", 4, cwd=tmp_path).stdout
    assert float(said.split("mota=")[1].split()[0]) > 85
    assert cv2.VideoCapture(str(tmp_path / "demo.mp4")).get(cv2.CAP_PROP_FRAME_COUNT) >= 38


def test_bench_reports_the_stages_and_the_live_graph():
    load = "--cameras", 1, "--people", 3, "--seconds", 2, "--rate", 2  # far below any limit
    report = json.loads(
        dmct("bench", "--only", "pipeline", "--only", "live", *load, "--json").stdout
    )
    stages = {"ground point", "fusion", "glimpse", "tracker", "whole pipeline"}
    assert set(report["ms a frame set"]) == stages | {"whole pipeline, streamed"}
    assert 90 <= report["live"]["sets tracked, %"] <= 100
    assert 0 < report["live"]["sets sent a second"] <= 2
    assert 0 < report["live"]["heatmaps, kB a view"] < 1000
