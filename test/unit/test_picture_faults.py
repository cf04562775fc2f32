import re
from dataclasses import replace

import cv2
import numpy as np
import pytest
from helpers import corner_site
from scipy.spatial.transform import Rotation
from staging import ROOM, Watched, edited, frozen, nobody, pattern, staged, walkers

from dmct_ros.core.time import SECOND

LONE, PAIR = corner_site(1), corner_site(2)
PICTURE = "c0", "picture"


def lone(seconds=14, **staging):
    return Watched(LONE, *staged(LONE, seconds, **staging))


def after(start, changed, end=np.inf):
    return lambda time: changed if start <= time < end else ROOM


@pytest.mark.parametrize(
    ("people", "noise", "evidence"),
    [
        (walkers, 0, "stopped dead"),
        (nobody, 2, "noise ceased"),
        (lambda t: walkers(0.2 * t, 1)[: int(t > 1)], 0, "has not stirred"),
    ],
)
def test_the_only_camera_freezes_and_thaws(people, noise, evidence):
    crops, sets = staged(LONE, 22, people, noise=noise)
    seen = Watched(LONE, crops, edited(sets, "c0", 5, 19, frozen))
    assert evidence in seen.said[PICTURE]
    assert 6 < seen.dropped[0] < seen.dropped[-1] < 20
    assert not seen.now


def test_key_frames_do_not_hide_a_frozen_picture():
    crops, sets = staged(LONE, 9)
    for second in range(4, 9):
        held = sets[15].views[0]
        held = replace(held, colours=held.colours + second % 2)
        sets = edited(sets, "c0", second, second + 1, lambda *_, held=held: held)
    assert "frozen" in Watched(LONE, crops, sets).said[PICTURE]


def test_a_picture_that_was_frozen_from_the_start_is_shown_up_by_the_others():
    crops, sets = staged(PAIR, 6)
    seen = Watched(PAIR, crops, edited(sets, "c0", 0, 6, frozen))
    assert list(seen.said) == [PICTURE]
    assert "other cameras see people" in seen.said[PICTURE]


@pytest.mark.parametrize(
    "people",
    [
        nobody,
        lambda t: walkers(0),
        lambda t: walkers(t)[: 5 * (t < 3)],
        lambda t: np.vstack([[[4, 4]], walkers(t)[: 5 * (t < 3)]]),
        lambda t: walkers(3 * (1 - np.exp(-t / 1.5)) + 0.1 * (t // 5)),
    ],
    ids=["empty", "still from the start", "all leave", "a dummy stays", "they slow down"],
)
def test_a_quiet_room_whose_frames_repeat_is_not_frozen(people):
    seen = Watched(PAIR, *staged(PAIR, 18, people, noise=0))
    assert (seen.said, seen.dropped) == ({}, [])


def test_people_who_halt_before_a_noisy_sensor_are_not_frozen():
    assert not lone(people=lambda t: walkers(min(t, 4))).said


@pytest.mark.parametrize(("level", "noise"), [(0, 0), (10, 4), (150, 1)])
def test_a_covered_lens_is_named_left_out_and_forgiven(level, noise):
    seen = lone(people=nobody, noise=noise, room=after(4, 0 * ROOM + level, 10))
    assert "covered" in seen.said[PICTURE]
    assert 4 <= seen.dropped[0] <= 6
    assert not seen.now


def test_the_corners_of_a_turned_view_do_not_hide_a_covered_lens():
    camera = LONE.cameras[0]
    turn = Rotation.from_quat(camera.orientation) * Rotation.from_euler("z", 0.7)
    site = replace(LONE, cameras=(camera.moved(np.array(camera.position), turn),))
    wall = staged(site, 0)[0]["c0"].cut(np.full((480, 640, 3), 150, np.uint8))
    wall = cv2.resize(wall, (128, 96)).astype(float)
    assert "blank" in Watched(site, *staged(site, 4, nobody, room=lambda t: wall)).said[PICTURE]


def test_a_patterned_cover_is_named():
    assert "covered" in lone(16, people=nobody, room=after(4, pattern(1))).said[PICTURE]


@pytest.mark.parametrize(
    "room",
    [
        after(5, 0.1 * ROOM),
        after(5, 1.8 * ROOM),
        after(5, ROOM * np.linspace(0.1, 1, 128)[:, None]),
        after(5, 0 * ROOM + 30, 6.5),
        lambda t: 0.08 * ROOM,
        lambda t: ROOM * max(1 - t / 8, 0.3),
    ],
    ids=["dimmed", "brightened", "lit from one side", "passed closely", "dark", "faded"],
)
@pytest.mark.parametrize("noise", [0, 1])
def test_light_and_passers_by_are_not_faults(room, noise):
    assert not lone(18, people=nobody, room=room, noise=noise).said


def test_a_plain_floor_on_which_people_have_walked_is_not_a_cover():
    people = lambda t: walkers(t, 1)[: int(t < 2)]  # noqa: E731
    assert not lone(people=people, room=lambda t: 0 * ROOM + 130).said


def test_a_knock_is_measured_and_lasts_until_it_is_undone():
    crops, sets = staged(LONE, 16, room=after(5, np.roll(ROOM, 4, axis=1), 13))
    camera = crops["c0"].scaled
    degrees = np.degrees(4 / 128 * camera.size[0] / camera.intrinsics[0])
    seen = Watched(LONE, crops, sets)
    assert list(seen.said) == [("c0", "pose")]
    said = re.search(r"moved by (\S+) degrees", seen.said["c0", "pose"])[1]
    assert float(said) == pytest.approx(degrees, abs=0.15)
    assert not seen.now


def test_time_may_jump_back():
    crops, sets = staged(LONE, 9)
    looped = [replace(views, stamp=views.stamp + 100 * SECOND) for views in sets]
    assert not Watched(LONE, crops, looped + sets).said
    assert Watched(LONE, crops, looped + edited(sets, "c0", 4, 9, frozen)).now
