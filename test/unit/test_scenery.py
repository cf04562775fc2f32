"""What a view's background says of its figures, and the regions that users have it ignore."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from helpers import bodies_at, dmct, refusal
from scipy.spatial.transform import Rotation

from dmct_ros.core.time import SECOND
from dmct_ros.perception.groundpoint.exposure import brightened
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.perception.scenery.cells import Glance
from dmct_ros.perception.scenery.ignoring import IgnoredRegion
from dmct_ros.perception.scenery.scenery import Scenery
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.file import load_site, save_site
from dmct_ros.site.site import Site
from dmct_ros.support.tables import read_table

CAMERA = Camera.aimed("c", (192, 128), 200, (0, 0, 3), (6, 0, 0.8))
SITE = Site((CAMERA,), shapely.box(3, -3, 9, 3))
CROP = plan_crops(SITE, Settings())["c"]
SPOT = (6.0, 0.0)
ROOM = cv2.resize(np.random.default_rng(0).normal(150, 15, (12, 16, 3)), CROP.scaled.size)


def watch(people, seconds, score=0.7, light=lambda time: 1, painted=None):
    """Each second's sightings. `people` gives their places at a time."""
    scenery, rng, seen = Scenery(CROP, SITE), np.random.default_rng(0), []
    noises = rng.normal(0, 3, (7, *ROOM.shape))
    for time in range(seconds):
        image = ROOM.copy()
        drawn = bodies_at(CROP.scaled, np.reshape((painted or people)(time), (-1, 2)))
        for ends, size in zip(np.stack([drawn.heads, drawn.grounds], 1), drawn.sizes, strict=True):
            cv2.line(image, *ends.round().astype(int).tolist(), (30, 40, 90), round(size / 5))
        image = (light(time) * image + noises[time % 7]).clip(0, 255).astype(np.uint8)
        bodies = bodies_at(CROP.scaled, np.reshape(people(time), (-1, 2)))
        bodies = replace(bodies, scores=np.full(len(bodies), score))
        seen.append(scenery.place(Glance(time * SECOND, image), bodies)[1])
    return seen, scenery


def test_a_figure_that_never_arrived_or_moved_is_dropped_after_a_minute_and_named():
    seen, scenery = watch(lambda time: SPOT, 70, light=lambda time: 1 - time / 200)
    assert [len(seen[time]) for time in (0, 45, 60, 69)] == [1, 1, 0, 0]
    assert "leaves out 1 figure that never arrived" in scenery.finding().text
    assert not scenery.finding().is_fault


def test_passers_by_are_kept_and_do_not_bring_a_mannequin_to_life():
    seen, _ = watch(lambda time: [SPOT, (5, time % 10 * 0.4 - 2)], 90)
    assert [found.points[:, 0].round().tolist() for found in seen[75:]] == [[5]] * 15


def test_someone_who_shifts_by_a_pixel_now_and_then_is_kept():
    seen, scenery = watch(lambda time: (6, 0.03 * (time // 20 % 2)), 150)
    assert all(map(len, seen))
    assert not scenery.finding()


def test_someone_who_arrived_is_kept_however_still():
    seen, _ = watch(lambda time: [SPOT] * (time > 5), 1000)
    assert all(map(len, seen[6:]))


def test_a_mannequin_that_walks_off_was_a_person():
    seen, _ = watch(lambda time: (6, 0.5 * max(time - 70, 0)), 74)
    assert [len(found) for found in seen[70:]] == [0, 1, 1, 1]


def test_a_weak_figure_is_backed_only_where_the_picture_has_changed():
    def walker(time):
        return [(6, time / 2 - 2)] * (time > 2)

    moving, _ = watch(walker, 8, score=0.2)
    imagined, _ = watch(walker, 8, score=0.2, painted=lambda time: [])
    assert moving[-1].scores == pytest.approx([0.4], abs=0.02)
    assert imagined[-1].scores == pytest.approx([0.2], abs=0.02)


def test_a_lasting_error_of_the_floor_is_learnt_and_ranges_those_whose_feet_are_hidden():
    sunken = CROP.scaled.moved(np.array([0, 0, 2.7]), Rotation.from_quat(CAMERA.orientation))
    scenery, image = Scenery(CROP, SITE), ROOM.astype(np.uint8)

    def placed(time, error):
        bodies = bodies_at(sunken, [(6, np.sin(time))], error=error)
        return scenery.place(Glance(round(time * SECOND), image), bodies)[1].points[0, 0]

    at_first = placed(0, error=0.3)
    by_the_feet = [placed(time, error=0.02) for time in np.arange(0.5, 30, 0.5)][-1]
    assert abs(at_first - by_the_feet) > 0.5
    assert abs(placed(30, error=0.3) - by_the_feet) < 0.7 * abs(at_first - by_the_feet)


def test_only_dark_pictures_are_brightened():
    bright = np.tile(np.arange(240, dtype=np.uint8)[:, None], (60, 1, 3))
    assert brightened(bright) is bright
    assert brightened(bright // 4).mean() > 2.5 * (bright // 4).mean()


@pytest.mark.parametrize("degrees", [0, 90])
def test_an_ignored_region_holds_its_figures_but_not_those_in_front_of_it(degrees):
    turn = Rotation.from_quat(CAMERA.orientation) * Rotation.from_euler("z", degrees, degrees=True)
    camera = CAMERA.moved(np.array(CAMERA.position), turn)
    crop = plan_crops(replace(SITE, cameras=(camera,)), Settings())["c"]
    window = [(7, -1, 0.2), (7, 1, 0.2), (7, 1, 2.4), (7, -1, 2.4)]
    region = IgnoredRegion.of(shapely.Polygon(camera.project(np.array(window))), crop)

    def kept(point, error=0.02):
        return len(region.others(bodies_at(crop.scaled, [point], error=error)))

    assert [kept((8.5, 0)), kept((6.8, 0)), kept((8.5, 2))] == [0, 1, 1]
    assert kept((7.1, 0), error=0.15) == 0  # behind the sill


@pytest.mark.slow
@pytest.mark.parametrize("options", [(), ("--set", "cue=ground"), ("--method", "bayes")])
def test_nobody_is_tracked_in_a_site_files_ignore_polygon(scene, tmp_path, options):
    site = load_site(scene / "site.yaml")
    camera = site.cameras[0]
    width, height = camera.size

    def columns(**ignored):
        save_site(replace(site.through(camera.name), ignored=ignored), tmp_path / "site.yaml")
        dmct("track", scene, "--site", tmp_path / "site.yaml", "--out", tmp_path / "t", *options)
        return camera.project(raised(read_table(tmp_path / "t").points, 0))[:, 0] / width

    everyone = columns()
    half = shapely.MultiPolygon([shapely.box(0, 0, width / 2, height)])
    others = columns(**{camera.name: half})
    assert (everyone < 0.4).sum() > 10
    assert (others < 0.4).sum() <= 0.1 * (everyone < 0.4).sum()
    assert (others > 0.6).sum() >= 0.8 * (everyone > 0.6).sum()


def test_an_ignore_polygon_in_shares_of_the_image_is_refused(scene, tmp_path):
    site = load_site(scene / "site.yaml")
    shares = {site.cameras[0].name: shapely.MultiPolygon([shapely.box(0, 0, 0.5, 1)])}
    save_site(replace(site, ignored=shares), tmp_path / "site.yaml")
    said = refusal("track", scene, "--site", tmp_path / "site.yaml", "--out", tmp_path / "t.csv")
    assert "ignore polygon 1 covers next to nothing" in said
