"""Floors on real footage, with the shipped weights and the defaults."""

import pytest
from helpers import dmct, scored

FLOORS = {
    "terrace_dev": {"moda": 92.5, "mota": 95, "idf1": 90},
    "pets_s2l1": {"mota": 95, "idf1": 85},
}


@pytest.mark.parametrize("name", FLOORS)
def test_shipped_weights(data, tmp_path, name):
    dmct("track", data / name, "--out", tmp_path / "t.csv")
    figures = scored(data / name, tmp_path / "t.csv")
    assert all(figures[key] >= floor for key, floor in FLOORS[name].items()), figures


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
    figures = scored(scene, out, since=180)
    assert figures["mota"] >= 88, figures
    assert figures["idf1"] >= 91, figures


def test_the_bayesian_tracker_on_pets(data, tmp_path):
    dmct("track", data / "pets_s2l1", "--method", "bayes", "--out", tmp_path / "t.csv")
    assert scored(data / "pets_s2l1", tmp_path / "t.csv")["mota"] >= 88
