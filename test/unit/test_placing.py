from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from helpers import bodies_at, corner_site

from dmct_ros.bench.loads import hall
from dmct_ros.errors import DmctError
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Compressed

LOW = Camera.aimed("low", (960, 540), 700, (0, 0, 2), (6, 0, 1))
HIGH = Camera.aimed("high", (960, 540), 500, (0, 0, 4), (4, 0, 0))
OVERHEAD = Camera.aimed("overhead", (960, 540), 400, (4, 0, 4), (4, 0.01, 0))


@pytest.mark.parametrize("camera", [LOW, HIGH, OVERHEAD], ids=lambda camera: camera.name)
@pytest.mark.parametrize("height", [1.2, 1.7, 1.9])
def test_people_of_any_height_are_placed_where_they_stand(camera, height):
    found = place_bodies(bodies_at(camera, [4.5, 0.7], height, error=0.02), camera)
    assert found.points[0] == pytest.approx([4.5, 0.7], abs=0.08)
    assert found.scores[0] == pytest.approx(0.7)


def test_a_low_camera_knows_bearing_better_than_range():
    (along, _), (_, across) = place_bodies(bodies_at(LOW, [8, 0]), LOW).covariances[0]
    assert along > 20 * across


def test_the_head_places_someone_whose_feet_are_hidden():
    bodies = bodies_at(HIGH, [4, 0], error=0.4)
    at_desk_top = replace(bodies, grounds=bodies.grounds - [0, 40])
    assert HIGH.to_floor(at_desk_top.grounds)[0, 0] > 4.6
    assert place_bodies(at_desk_top, HIGH).points[0] == pytest.approx([4, 0], abs=0.15)


@pytest.mark.parametrize("height", [0.4, 3.0])
def test_a_figure_of_impossible_height_is_nobody(height):
    assert not len(place_bodies(bodies_at(HIGH, [6, 0], height, error=0.02), HIGH))


def test_the_sky_is_cropped_away():
    level = Camera.aimed("c", (1920, 1080), 1000, (0, 0, 2.5), (10, 0, 2.5))
    view_crop = plan_crops(Site((level,), shapely.box(4, -3, 10, 3)), Settings())["c"]
    assert view_crop.box[1] > 450
    assert view_crop.scaled.size[0] < 700


def test_overlapping_views_share_the_pixel_budget():
    pixels = sum(np.prod(f.scaled.size) for f in plan_crops(hall(8), Settings()).values())
    # It is a soft limit: each place's two best cameras keep a least scale, and sides are rounded.
    assert pixels == pytest.approx(Settings().pixel_budget, rel=0.25)


def test_a_frame_may_change_its_size_but_not_its_shape():
    view_crop = plan_crops(corner_site(), Settings())["c0"]
    assert view_crop.cut(np.zeros((960, 1280, 3), np.uint8)).shape[1::-1] == view_crop.scaled.size
    with pytest.raises(DmctError, match=r"camera 'c0'.*\[640, 480\]"):
        view_crop.cut(np.zeros((360, 640, 3), np.uint8))


def test_a_jpeg_smaller_than_its_calibration_keeps_its_detail():
    site = corner_site(1)
    site = replace(site, cameras=(site.cameras[0].resized((2560, 1920)),))
    view_crop = plan_crops(site, Settings())["c0"]
    jpeg = cv2.imencode(".jpg", np.random.default_rng(0).integers(0, 255, (480, 640, 3), "u1"))[1]
    whole = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    assert (view_crop.cut(Compressed(jpeg, "c0")) == view_crop.cut(whole)).all()


def test_a_camera_that_watches_another_place_takes_none_of_the_budget():
    alone = replace(corner_site(1), cameras=(corner_site(1).cameras[0].resized((1920, 1440)),))
    far = [Camera.aimed(f"far{n}", (640, 480), 500, (90, n, 2), (95, 4, 1)) for n in range(3)]
    floor = shapely.union_all([alone.area, shapely.box(92, 0, 98, 8), shapely.box(7, 0, 93, 0.01)])
    sizes = [
        plan_crops(
            replace(alone, cameras=(*alone.cameras, *others), area=floor),
            Settings(pixel_budget=100_000),
        )["c0"].scaled.size
        for others in ([], far)
    ]
    assert sizes[0] == sizes[1]
