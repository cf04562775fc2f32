from dataclasses import replace

import cv2
import numpy as np
import pytest

from dmct_ros.site.camera import Camera, raised

PLAIN = Camera.aimed("c", (960, 540), 540, (0, 0, 2.5), (4, 3, 0))
LENSES = {
    "pinhole": PLAIN,
    "plumb_bob": replace(PLAIN, distortion=(-0.2, 0.08, 0.002, -0.001, -0.01)),
    "rational": replace(PLAIN, distortion=(0.4, 0.05, 0.001, 0.002, 0.001, 0.6, 0.1, 0.01)),
    "fisheye": replace(PLAIN, distortion=(-0.03, 0.01, -0.004, 0.001), fisheye=True),
    "mirrored": replace(PLAIN, intrinsics=(-540, 540, 480, 270)),
}
FLOOR = np.random.default_rng(0).uniform(2.5, 5, (50, 2))


@pytest.mark.parametrize("camera", LENSES.values(), ids=LENSES)
def test_projection_agrees_with_opencv(camera):
    local = ((raised(FLOOR, 1) - camera.position) @ camera.rotation)[:, None]
    project = cv2.fisheye.projectPoints if camera.fisheye else cv2.projectPoints
    terms = np.array(camera.distortion or [0.0] * 5)
    expected = project(local, np.zeros(3), np.zeros(3), camera.matrix, terms)[0][:, 0]
    assert camera.project(raised(FLOOR, 1)) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("camera", LENSES.values(), ids=LENSES)
def test_pixels_lead_back_to_the_floor(camera):
    assert camera.to_floor(camera.project(raised(FLOOR, 0))) == pytest.approx(FLOOR, abs=1e-3)


def test_a_point_behind_the_camera_has_no_pixel():
    assert np.isnan(PLAIN.project(np.array([-4.0, -3, 5]))).all()


def test_a_point_folded_back_by_distortion_has_no_pixel():
    camera = replace(PLAIN, distortion=(-0.3, 0, 0, 0, 0))
    far_aside = camera.position + camera.rotation @ [1.8, 0, 1]  # the polynomial puts it mid-image
    assert np.isnan(camera.project(far_aside)).all()


def test_the_sky_has_no_floor_point():
    level = Camera.aimed("c", (960, 540), 540, (0, 0, 2), (5, 0, 2))
    assert np.isnan(level.to_floor(np.array([480.0, 100]))).all()


def test_a_window_sees_the_same_rays():
    window = PLAIN.window((100, 50, 500, 250), (200, 100))
    assert window.rays(np.array([-0.5, -0.5])) == pytest.approx(PLAIN.rays(np.array([99.5, 49.5])))
