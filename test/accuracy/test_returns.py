"""Knowing people again on real footage."""

import pytest
from helpers import dmct, scored

pytestmark = pytest.mark.slow


def test_people_are_known_again_after_two_minutes(data, tmp_path):
    scene, out = data / "terrace_return", tmp_path / "t.csv"
    dmct("track", scene, "--set", "memory=600", "--out", out)
    assert scored(scene, out)["idf1"] >= 90
