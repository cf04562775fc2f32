"""`calibrate auto` on real footage, with the shipped weights."""

import numpy as np
import pytest
import shapely
from helpers import dmct, refusal
from walking import length_error

from dmct_ros.site.camera import raised
from dmct_ros.site.file import load_site
from dmct_ros.support.tables import read_table

pytestmark = pytest.mark.slow


def covered(scene, found):
    """The share of the true positions that the found area holds, through the first camera."""
    true, points = load_site(scene / "site.yaml").cameras[0], read_table(scene / "truth.csv").points
    pixels = true.project(raised(points, 0))
    return found.inside(found.cameras[0].to_floor(pixels[true.contains(pixels)])).mean()


def walked(scene):
    points = read_table(scene / "truth.csv").points
    return shapely.box(*np.percentile(points, [5, 95], axis=0).ravel())


def test_terrace_with_clocks_apart(data, tmp_path):
    scene, source = data / "terrace_dev", tmp_path / "bare"
    for camera, milliseconds in {"c0": 0, "c1": 300, "c2": 2500}.items():
        (source / camera).mkdir(parents=True)
        for frame in (scene / camera).iterdir():
            (source / camera / f"{int(frame.stem) + milliseconds * 10**6}.jpg").symlink_to(frame)
    dmct("calibrate", "auto", source, "--out", tmp_path / "site.yaml", "--height", "c0=2.05")
    found, true = load_site(tmp_path / "site.yaml"), load_site(scene / "site.yaml")
    assert [c.time_offset or 0 for c in found.cameras] == [0, -0.3, -2.5]
    for camera, real in zip(found.cameras, true.cameras, strict=False):
        assert camera.intrinsics[0] == pytest.approx(real.intrinsics[0], rel=0.07)
    assert length_error(true.cameras[:3], found.cameras, walked(scene)) < 0.08
    assert covered(scene, found) > 0.99
    assert found.area.area < 1.5 * true.area.area


def test_one_high_camera_on_a_crowd(data, tmp_path):
    scene = data / "pets_crowd"
    dmct("calibrate", "auto", scene / "c0.mp4", "--out", tmp_path / "site.yaml")
    found, true = load_site(tmp_path / "site.yaml"), load_site(scene / "site.yaml")
    assert length_error(true.cameras, found.cameras, true.area) < 0.12
    assert covered(scene, found) > 0.99


def test_nothing_is_written_where_the_network_sees_nobody(data, tmp_path):
    out = tmp_path / "site.yaml"
    assert "too few people" in refusal("calibrate", "auto", data / "overhead/c0.mp4", "--out", out)
    assert not out.exists()
