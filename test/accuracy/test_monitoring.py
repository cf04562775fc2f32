"""Naming and mending faults on real footage."""

from dataclasses import replace
from itertools import combinations, takewhile

import cv2
import numpy as np
import pytest
import shapely
from helpers import dmct, scored
from staging import Watched, edited, frozen, misposed

from dmct_ros.calibration.check import Check
from dmct_ros.calibration.refine.mending import refine
from dmct_ros.core.time import SECOND
from dmct_ros.inference.model import Model
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.file import load_site, save_site
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.opening import open_source

pytestmark = pytest.mark.slow
TWO_DEGREES = np.radians(2)


def with_only(site, names):
    return replace(site, cameras=tuple(site.named[name] for name in names))


def clip(source, site, seconds=1000):
    """The first seconds of the cameras of `site`, which replaces the source's own."""

    def frames():
        start = next(iter(source.frames()))[0]
        early = takewhile(lambda found: found[0] < start + seconds * SECOND, source.frames())
        return (found for found in early if found[1] in site.named)

    return replace(source, site=site, frames=frames)


def examined(source, spacing=0.2):
    stage = GroundPoint(source.site, Model.open(None), Settings())
    return stage.view_crops, [stage(frames) for frames in source.spaced_sets(spacing)]


@pytest.fixture(scope="module")
def terrace(data):
    source = open_source(data / "terrace_dev")
    return source.site, *examined(source)


def replayed(terrace, site):
    """The crops and views that this site would have given."""
    crops = {name: terrace[1][name].reposed(camera) for name, camera in site.named.items()}

    def placed(view):
        return replace(view, sightings=place_bodies(view.bodies, crops[view.camera].scaled))

    return crops, [
        replace(views, views=tuple(placed(view) for view in views.views if view.camera in crops))
        for views in terrace[2]
    ]


def said_of(terrace, site):
    return Watched(site, *replayed(terrace, site)).said


def test_no_camera_or_pair_of_terrace_is_blamed(terrace):
    for count in (1, 2, 4):
        for names in combinations(terrace[0].named, count):
            assert not said_of(terrace, with_only(terrace[0], names))


def test_a_quiet_room_through_h264_is_not_blamed(data, tmp_path):
    camera = Camera.aimed("c0", (768, 432), 600, (0, 0, 1.8), (0, 5, 0.3))  # a rough guess
    site = Site((camera,), shapely.box(-3, 1, 3, 7))
    save_site(site, tmp_path / "site.yaml")
    source = clip(open_source(data / "one_by_one", tmp_path / "site.yaml"), site, 55)
    seen = Watched(site, *examined(source, 0.3))
    assert (seen.said, seen.dropped) == ({}, [])


@pytest.mark.parametrize(("metres", "said"), [(0.5, "0.5 m too large"), (-0.3, "0.3 m too small")])
def test_a_wrong_floor_is_measured(terrace, metres, said):
    assert said in said_of(terrace, misposed(terrace[0], (0, 0, metres, 0, 0, 0)))["", "height"]


@pytest.mark.parametrize("names", [("c0", "c3"), ("c3", "c0", "c1", "c2")])
@pytest.mark.parametrize("change", [(0.33, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, TWO_DEGREES)])
def test_a_camera_that_is_a_little_off_is_named(terrace, names, change):
    site = misposed(with_only(terrace[0], names), change, ["c3"])
    assert list(said_of(terrace, site)) == [("c3", "pose")]


def knocked(view, _):
    return replace(view, colours=np.roll(view.colours, 7, axis=1))  # about two degrees


@pytest.mark.parametrize(("edit", "said"), [(frozen, "frozen"), (knocked, "knocked")])
def test_a_fault_of_the_only_camera_is_named_in_a_crowd(terrace, edit, said):
    site = with_only(terrace[0], ["c0"])
    crops, sets = replayed(terrace, site)
    [finding] = Watched(site, crops, edited(sets, "c0", sets[40].stamp / SECOND, np.inf, edit)).now
    assert said in finding.text


def test_check_finds_a_fault_that_begins_late_and_passes(data):
    source = open_source(data / "overhead")
    room = pixels(next(iter(source.frames()))[2])

    def frames():
        return ((n * SECOND // 4, "c0", room * (not 400 < n < 430)) for n in range(1, 450))

    check = Check(source.site)
    check.read(replace(source, frames=frames), None)
    assert "covered" in check.problems["c0"][0]


@pytest.mark.parametrize("name", ["c0", "c1"])
def test_footage_shows_a_misordered_quaternion_that_geometry_does_not(data, name):
    source = open_source(data / "terrace_dev")
    camera = source.site.named[name]
    wrong = replace(camera, orientation=tuple(np.roll(camera.orientation, 1)))
    site = replace(source.site, cameras=(wrong,))
    check = Check(site)
    assert not check.problems[name]
    check.read(clip(source, site, 5), None)
    assert "w, x, y, z" in check.problems[name][0]


def test_a_camera_that_hangs_upside_down_is_accepted(data):
    source = open_source(data / "terrace_dev")
    camera = source.site.named["c0"]
    (fx, fy, cx, cy), (width, height) = camera.intrinsics, camera.size
    turned = misposed(with_only(source.site, ["c0"]), (0, 0, 0, *np.pi * camera.rotation[:, 2]))
    lens = (fx, fy, width - 1 - cx, height - 1 - cy)
    site = replace(turned, cameras=(replace(turned.cameras[0], intrinsics=lens),))
    upright, check = clip(source, site, 6), Check(site)
    flipped = [(t, name, cv2.flip(pixels(frame), -1)) for t, name, frame in upright.frames()]
    check.read(replace(upright, frames=lambda: flipped), None)
    assert check.lines()[0] == "camera 'c0': ok"


def floor_error(camera, true, site):
    """The median metres by which it misplaces the part of the area that it sees."""
    left, bottom, right, top = site.area.bounds
    floor = np.mgrid[left:right:20j, bottom:top:20j].reshape(2, -1).T
    seen = true.project(raised(floor, 0))
    shown = true.contains(seen)
    return np.median(np.linalg.norm(camera.to_floor(seen[shown]) - floor[shown], axis=1))


@pytest.mark.parametrize(
    ("scene", "names", "wrong", "change", "seconds", "most"),
    [
        ("terrace_dev", ["c0", "c1"], ["c0", "c1"], (0, 0, 0.5, 0, 0, 0), 15, 0.15),
        ("terrace_dev", ["c0", "c1"], ["c1"], (0.33, 0, 0, 0, 0, 0), 40, 0.15),
        ("pets_s2l1", ["c0"], ["c0"], (0, 0, 1, 0, 0, 0), 15, 0.7),  # of 3.6 m
    ],
    ids=["the floor", "one of two", "a lone camera's height"],
)
def test_refine_mends(data, scene, names, wrong, change, seconds, most):
    source = open_source(data / scene)
    site = misposed(with_only(source.site, names), change, wrong)
    [correction] = refine(clip(source, site, seconds), Model.open(None))
    assert [camera.name for camera in correction.cameras] == wrong
    for camera in correction.cameras:
        assert floor_error(camera, source.site.named[camera.name], site) < most


@pytest.mark.parametrize("names", [["c3"], ["c0", "c2"]])
def test_refine_leaves_a_good_site(data, names):
    source = open_source(data / "terrace_dev")
    assert not refine(clip(source, with_only(source.site, names)), Model.open(None))


def test_a_known_stature_mends_a_small_error_of_a_lone_camera(data):
    source = open_source(data / "pets_s2l1")
    site = misposed(source.site, (0, 0, 0.4, 0, 0, 0))
    [correction] = refine(clip(source, site, 15), Model.open(None), stature=1.69)
    assert correction.cameras[0].position == pytest.approx(
        source.site.cameras[0].position, abs=0.15
    )


def test_refine_mends_one_of_four_cameras_in_place(data, terrace, tmp_path):
    dev, file = data / "terrace_dev", tmp_path / "site.yaml"
    good = replace(terrace[0], zones={"till": shapely.box(1, 1, 2, 2)})
    bad = misposed(good, (0.4, -0.3, 0, 0, 0, np.radians(-3)), ["c1"])
    assert "the others confirm only" in said_of(terrace, bad)["c1", "pose"]

    save_site(bad, file)
    assert dmct("calibrate", "refine", dev, "--out", file).stdout.startswith("camera 'c1': moved")
    mended = load_site(file)
    assert replace(mended, cameras=mended.cameras[2:]) == replace(good, cameras=good.cameras[2:])
    assert mended.cameras[0] == good.cameras[0]
    dmct("track", dev, "--site", file, "--out", tmp_path / "t.csv")
    assert scored(dev, tmp_path / "t.csv")["moda"] > 92
