"""The shipped networks on simulated people who are hard to place."""

import numpy as np
import pytest
import shapely

from dmct_ros.pipeline import Pipeline
from dmct_ros.simulation.figure import Appearance, Figure
from dmct_ros.simulation.render import render
from dmct_ros.simulation.room import Room
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet

pytestmark = pytest.mark.slow

AREA, SPOT = shapely.box(1, -3, 8, 3), np.array([4.0, 0.3])
WALL = Camera.aimed("wall", (640, 480), 500, (0, 0, 2.7), (4.5, 0, 0.8))
DESK = [[2.9, -0.8, 0], [3.6, 1.2, 0.8]]
CASES = {
    "standing": (WALL, False, []),
    "seated": (WALL, True, []),
    "behind a desk": (WALL, False, [DESK]),
    "feet below the image": (
        Camera.aimed("level", (640, 360), 600, (0, 0, 2), (6, 0, 1.9)),
        False,
        [],
    ),
    "overhead": (Camera.aimed("ceiling", (640, 480), 350, (4.6, 0, 4), (4.6, 0.01, 0)), False, []),
}


def film(camera, furniture, figures_at, sets):
    room = Room.random(AREA, [camera], np.random.default_rng(0))
    backdrop = Room(room.walls, np.reshape(furniture, (-1, 2, 3)), room.textures).render(camera)
    pipeline = Pipeline(Site((camera,), AREA))
    frames = ({camera.name: render(camera, *backdrop, figures_at(n / 5))[0]} for n in range(sets))
    return [pipeline(FrameSet(n * 200_000_000, frame)).tracks for n, frame in enumerate(frames)]


@pytest.mark.parametrize("case", CASES)
def test_one_camera_finds_people_who_never_move(case):
    camera, seated, furniture = CASES[case]
    found = 0
    for seed in range(6):
        figure = Figure(
            Appearance.random(np.random.default_rng(seed)), SPOT, 2.5 + seed, seated=seated
        )
        last = film(camera, furniture, lambda _, figure=figure: [figure], 12)[-1]
        found += last.ids.tolist() == [1] and np.linalg.norm(last.points[0] - SPOT) < 0.6
    assert found >= (5 if case == "overhead" else 6)


def test_identities_survive_one_person_passing_behind_another():
    near, far = (Appearance.random(np.random.default_rng(seed)) for seed in (3, 4))

    def figures(t):
        return [
            Figure(near, np.array([4.0, 0]), 3),
            Figure(far, np.array([5.0, 0.7 * t - 2]), 1.57, 4 * t, 0.7),
        ]

    history = film(WALL, [], figures, 28)
    first, last = (
        tracks.ids[np.argsort(tracks.points[:, 0])].tolist() for tracks in (history[3], history[-1])
    )
    assert len(first) == 2
    assert last == first
