import re
from dataclasses import replace

import numpy as np
import pytest
import shapely
from helpers import corner_site
from staging import Watched, edited, misposed, staged, walkers

LONE, PAIR, THREE = corner_site(1), corner_site(2), corner_site(3)
SHIFT, TURN = (0.33, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, np.radians(2))


def watched(site, stated, seconds=12, **staging):
    return Watched(stated, *staged(site, seconds, stated=stated, **staging))


@pytest.mark.parametrize(
    ("metres", "said"),
    [
        (0.5, "people appear 2.1 m tall; the cameras' heights are probably 0.5 m too large"),
        (-0.8, "people appear 1.1 m tall; the cameras' heights are probably 0.8 m too small"),
    ],
)
def test_a_wrong_floor_is_measured(metres, said):
    assert said in watched(PAIR, misposed(PAIR, (0, 0, metres, 0, 0, 0))).said["", "height"]


def test_a_wrong_scale_is_told_from_a_wrong_floor():
    cameras = (replace(c, position=tuple(1.3 * np.array(c.position))) for c in PAIR.cameras)
    said = watched(PAIR, replace(PAIR, cameras=tuple(cameras))).said
    assert "all other lengths are probably 30% too large" in said["", "height"]


@pytest.mark.parametrize("site", [LONE, THREE])
def test_one_camera_of_wrong_height_is_named_alone(site):
    said = watched(site, misposed(site, (0, 0, 0.7, 0, 0, 0), ["c0"])).said
    assert {camera for camera, _ in said} == {"c0"}
    assert "2.3 m tall; its height is probably 0.7 m too large" in said["c0", "height"]


@pytest.mark.parametrize(
    "staging",
    [
        {"height": np.array([1.1, 1.2, 1.25, 1.15, 1.7])},
        {"height": 1.25, "people": lambda t: walkers(0)},
        {"height": 1.92, "people": lambda t: walkers(t, 1)},
        {"height": 2.6, "people": lambda t: walkers(0, 1)[: int(t) % 2]},
    ],
    ids=["children with a teacher", "seated", "one tall person", "a poster, found now and then"],
)
def test_people_of_other_heights_are_no_fault(staging):
    assert not watched(LONE, LONE, 40, **staging).said


def test_children_who_come_after_adults_are_no_fault():
    crops, adults = staged(LONE, 8)
    assert not Watched(LONE, crops, adults + staged(LONE, 30, height=1.2)[1]).said


def test_people_who_are_all_discarded_are_explained():
    said = watched(LONE, misposed(LONE, (0, 0, 0, 0.35, -0.35, 0))).said
    assert "all are discarded" in said["c0", "height"]


def test_people_who_are_all_outside_the_area_are_explained():
    said = watched(LONE, replace(LONE, area=shapely.box(8, 8, 10, 10))).said
    assert "all outside the area" in said["", "area"]


@pytest.mark.parametrize(("change", "metres"), [(SHIFT, 0.33), (TURN, 0.25)])
def test_one_of_two_cameras_is_a_little_off(change, metres):
    found = watched(PAIR, misposed(PAIR, change, ["c1"]), 25).said
    assert list(found) == [("c1", "pose")]
    said = re.search(r"about (\S+) m off", found["c1", "pose"])[1]
    assert float(said) == pytest.approx(metres, abs=0.1)
    assert "one of the two" in found["c1", "pose"]


@pytest.mark.parametrize("change", [SHIFT, (0, 0, 0, 0, 0, 0.3)])
def test_the_odd_one_of_three_is_named(change):
    seen = watched(THREE, misposed(THREE, change, ["c0"]), 25)
    assert list(seen.said) == [("c0", "pose")]
    assert seen.agreement.shares().keys() == THREE.named.keys()


def test_a_pose_finding_ends_with_its_cause():
    crops, wrong = staged(PAIR, 20, stated=misposed(PAIR, SHIFT, ["c1"]))
    seen = Watched(PAIR, crops, wrong + staged(PAIR, 45)[1])
    assert seen.said
    assert not seen.now


def test_a_slow_camera_has_not_moved():
    crops, sets = staged(PAIR, 30)
    for second in range(30):
        sets = edited(sets, "c1", second + 0.2, second + 1, lambda *_: None)
    seen = Watched(PAIR, crops, sets)
    assert not seen.said
    assert seen.agreement.shares()["c1"] > 0.8


def test_cameras_on_two_sides_of_a_wall_have_not_moved():
    def side(keep):
        return lambda view, _: replace(view, sightings=view.sightings[keep(view.sightings.points)])

    crops, sets = staged(PAIR, 40)
    sets = edited(sets, "c0", 0, 40, side(lambda points: points[:, 0] < 4))
    sets = edited(sets, "c1", 0, 40, side(lambda points: points[:, 0] > 4))
    assert not Watched(PAIR, crops, sets).said
