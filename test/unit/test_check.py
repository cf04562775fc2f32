from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from helpers import ROOT, dmct
from scipy.spatial.transform import Rotation

from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.mistakes import BODY_TO_OPTICAL, doubts

WALL = Camera.aimed("wall", (960, 540), 540, (7, 1, 2.5), (3, 4, 0.5))
FAR = Camera.aimed("far", (960, 540), 540, (6, 7, 2.5), (4, 3, 0.5))
SPOT, AREA = np.array(WALL.position), shapely.box(0, 0, 8, 6)


@pytest.mark.parametrize(
    ("camera", "said"),
    [
        (replace(WALL, position=(7000, 1000, 2500)), "millimetres"),
        (replace(WALL, position=(700, 100, 250)), "centimetres"),
        (WALL.moved(-WALL.rotation.T @ SPOT, Rotation.from_matrix(WALL.rotation.T)), "inverted"),
        (WALL.moved(SPOT, Rotation.from_matrix(WALL.rotation @ BODY_TO_OPTICAL.T)), "body frame"),
        (replace(FAR, orientation=tuple(np.roll(FAR.orientation, 1))), "w, x, y, z"),
        (replace(WALL, intrinsics=(1080, 1080, 960, 540)), "image size"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_usual_mistakes_are_named(camera, said):
    assert said in doubts(camera, AREA)[0]


@pytest.mark.parametrize("degrees", [0, 40, 90, 180, -90, -130])
def test_any_roll_is_accepted(degrees):
    turn = Rotation.from_quat(WALL.orientation) * Rotation.from_euler("z", degrees, degrees=True)
    assert not doubts(WALL.moved(SPOT, turn), AREA)


@pytest.mark.slow
def test_check_passes_a_good_site_and_draws_it(scene, tmp_path):
    assert dmct("check", scene, "--out", tmp_path).stdout.count(": ok") == 4
    assert cv2.imread(str(tmp_path / "view-east.png")).std() > 10
    assert (tmp_path / "coverage.png").exists()


@pytest.mark.parametrize("name", ["kinect2_site.yaml", "webcams_site.yaml"])
def test_the_example_sites_poses_are_sound(name):
    content = SiteDraft.read(ROOT / "config" / name).content
    for entry in content.cameras.values():
        camera = replace(WALL, position=entry.position, orientation=entry.orientation)
        assert camera.to_floor(np.array([480.0, 270])) == pytest.approx([2.5, 2], abs=3.5)
        assert not doubts(camera, shapely.Polygon(content.area))
