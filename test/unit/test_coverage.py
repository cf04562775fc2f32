"""A camera votes only on the floor that it examined."""

from dataclasses import replace

import numpy as np
import pytest
from helpers import bodies_at, corner_site
from scipy.spatial.transform import Rotation

from dmct_ros.core.views import Views
from dmct_ros.inference.model import Model
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.perception.groundpoint.heatmap import view_of
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.settings import Settings
from dmct_ros.site.camera import raised

SITE = corner_site()
CROPS = plan_crops(SITE, Settings())


def follow(seen_by, seconds, rate, score=0.6):
    """`seen_by(n, person)` gives the people whom each camera that has a frame sees in set n."""
    fusion = Fusion(SITE)
    glimpse, tracker = Glimpse(fusion, Model.open(), Settings()), Tracker(SITE, Settings())
    for n in range(seconds * rate):
        person = np.array([[2 + 0.5 * n / rate, 3.0]])
        found = (
            view_of(
                CROPS[name],
                place_bodies(
                    bodies_at(CROPS[name].scaled, people, score=score), CROPS[name].scaled
                ),
            )
            for name, people in seen_by(n, person).items()
        )
        views = Views(n * 10**9 // rate, tuple(found))
        yield tracker.update(glimpse(fusion(views), views), views)


@pytest.mark.parametrize("others", [{}, {"c1": [], "c2": []}], ids=["absent", "blocked"])
def test_a_slow_camera_keeps_its_person_between_its_frames(others):
    history = list(follow(lambda n, person: others | ({} if n % 14 else {"c0": person}), 10, 14))
    assert {tuple(tracks.ids) for tracks in history[-28:]} == {(1,)}
    assert [tracks.seen[0] for tracks in history[-14:]] == [True] + [False] * 13


def test_a_camera_that_has_stopped_keeps_nobody():
    history = list(follow(lambda n, person: {"c0": person} if n < 30 else {}, 5, 10))
    assert (len(history[29].ids), len(history[-1].ids)) == (1, 0)


@pytest.mark.parametrize("shelf_from", [0, 4], ids=["wall", "shelf"])
def test_cameras_that_cannot_see_a_place_stop_voting_on_it(shelf_from):
    def seen_by(_, person):
        return {"c0": person} | dict.fromkeys(["c1", "c2", "c3"], person[person[:, 0] < shelf_from])

    last = list(follow(seen_by, 10, 5))[-15:]
    assert all(tracks.seen.tolist() == [True] for tracks in last)


def test_cameras_that_see_well_still_outvote_an_illusion():
    def seen_by(_, person):
        return dict.fromkeys(["c1", "c2", "c3"], person) | {"c0": np.vstack([person, [4, 6]])}

    assert len(list(follow(seen_by, 10, 5, score=0.45))[-1].ids) == 1


@pytest.mark.parametrize("degrees", [15, 40, 90, 180, -120])
@pytest.mark.parametrize("mirror", [1, -1])
def test_a_rolled_camera_is_shown_upright(degrees, mirror):
    level = replace(
        SITE.cameras[0],
        intrinsics=(500 * mirror, 520, 310, 250),
        distortion=(-0.2, 0.05, 0.01, -0.02),
    )
    turn = Rotation.from_quat(level.orientation) * Rotation.from_euler("z", degrees, degrees=True)
    camera = level.moved(np.array(level.position), turn)
    crop = plan_crops(replace(SITE, cameras=(camera,)), Settings())["c0"]
    ends = raised(np.array([[4.5, 4], [4.5, 4]]), np.array([0, 1.7]))
    image = np.zeros((480, 640, 3), np.uint8)
    for channel, (u, v) in enumerate(camera.project(ends).round().astype(int)):
        image[v - 3 : v + 4, u - 3 : u + 4, channel] = 255
    cut = crop.cut(image)
    feet, head = (np.argwhere(cut[..., channel] > 99).mean(axis=0)[::-1] for channel in (0, 1))
    assert np.array([feet, head]) == pytest.approx(crop.scaled.project(ends), abs=1)
    assert abs(head[0] - feet[0]) < 0.05 * (feet[1] - head[1])
