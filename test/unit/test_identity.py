"""Who is who, on painted people: a shirt and trousers each, in front of one high camera."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely

from dmct_ros.analytics.visits import Visits
from dmct_ros.core.detections import Detections
from dmct_ros.core.events import ARRIVAL, DEPARTURE
from dmct_ros.core.views import Sightings, View, Views
from dmct_ros.perception.tracking import gallery
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site

CAMERA = Camera.aimed("c0", (320, 240), 330, (4, -8, 6), (4, 4, 0.5))
SITE, BOX, RATE = Site((CAMERA,), shapely.box(0, 0, 8, 8)), (0, 0, 320, 240), 4
RED, BLUE, GREEN, WHITE = (40, 40, 190), (170, 70, 30), (50, 150, 50), (220, 220, 220)
ANN, BOB, CAT, DAN = (RED, BLUE), (GREEN, WHITE), (WHITE, RED), (BLUE, GREEN)
HOUR = 3600


class Scene:
    def __init__(self, site=SITE, **settings):
        self.tracker, self.time, self.light = Tracker(site, Settings(**settings)), 0, 1
        self.visits, self.waypoints = Visits(site, Settings(**settings)), []
        self._rng = np.random.default_rng(0)

    def show(self, people, height=1.75, sigma=0.1):
        """`people` are (clothes, point). Returns the tracks."""
        picture, stamp = np.full((240, 320, 3), 120, np.uint8), round(self.time * 1e9)
        for clothes, point in sorted(people, key=lambda person: -person[1][1]):
            ends = CAMERA.project(raised(np.tile(point, (3, 1)), height * np.array([1, 0.5, 0])))
            head, hip, feet = ends.round().astype(int).tolist()
            for colour, top, bottom in zip(clothes, (head, hip), (hip, feet), strict=True):
                cv2.line(picture, top, bottom, (colour * self._rng.normal(1, 0.05, 3)).tolist(), 9)
        points, count = np.array([point for _, point in people], float).reshape(-1, 2), len(people)
        covariances = np.tile(np.diag([0.1, sigma]) ** 2, (count, 1, 1))
        sightings = Sightings(points, covariances, np.full(count, height), np.full(count, 0.8))
        picture = cv2.convertScaleAbs(picture, alpha=self.light)
        view = View("c0", np.zeros((60, 80), np.uint8), BOX, sightings, picture, BOX)
        assignments = np.arange(count).repeat(2).reshape(-1, 2)
        detections = Detections(stamp, points, covariances, np.full(count, 0.95), assignments)
        tracks = self.tracker.update(detections, Views(stamp, (view,)))
        self.waypoints += self.visits.update(self.tracker.states)
        self.time += 1 / RATE
        return tracks

    def walk(self, *outfits, start=(1, 2), away=0):
        """They walk abreast for 3 s, then `away` seconds pass. Returns the ids from 2 s on."""
        seen = set()
        for step in range(3 * RATE):
            points = [np.add(start, (3 * n + step / 8, step / RATE)) for n in range(len(outfits))]
            tracks = self.show(list(zip(outfits, points, strict=True)))
            if step >= 2 * RATE:
                seen.add(tuple(tracks.ids[np.argsort(tracks.points[:, 0])].tolist()))
        for _ in range(RATE):
            self.show([])
        self.time += away
        (ids,) = seen
        return list(ids)


@pytest.mark.parametrize("away", [4, 60, 11 * HOUR])
def test_people_who_return_elsewhere_are_known_and_a_stranger_is_not(away):
    scene = Scene(memory=24 * HOUR)
    assert scene.walk(ANN, BOB, away=away) == [1, 2]
    assert scene.walk(BOB, CAT, start=(0.5, 1), away=away) == [2, 3]
    assert scene.walk(DAN, ANN, start=(2, 4)) == [4, 1]


def test_a_change_of_light_changes_nobody():
    scene = Scene(memory=600)
    scene.walk(ANN, BOB, away=300)
    scene.light = 0.4
    assert scene.walk(BOB, ANN) == [2, 1]


@pytest.mark.parametrize("settings", [{"memory": 200}, {"memory": 600, "colour_weight": 0}])
def test_nobody_is_known_after_memory_or_without_colour(settings):
    scene = Scene(**settings)
    scene.walk(ANN, BOB, away=300)
    assert scene.walk(BOB, ANN) == [3, 4]


def test_of_two_in_one_uniform_neither_is_guessed_at():
    scene = Scene(memory=HOUR)
    scene.walk(BOB, CAT, away=300)
    assert scene.walk(ANN, ANN, away=300) == [3, 4]
    assert scene.walk(ANN) == [5]


@pytest.mark.parametrize(("lines", "first"), [({}, 4), ({"door": [[0, 3.2], [8, 3.2]]}, 3)])
def test_someone_in_doubt_waits_for_a_better_look_but_not_past_a_line(lines, first):
    site = replace(SITE, lines={name: shapely.LineString(ends) for name, ends in lines.items()})
    scene = Scene(site, memory=HOUR)
    scene.walk(BOB, CAT, away=300)
    scene.walk(ANN, ANN, away=300)
    scene.walk(ANN)
    arrival = [n for n, point in enumerate(scene.waypoints) if point.role == ARRIVAL][-1]
    assert scene.waypoints[arrival + 1].y == pytest.approx(first, abs=0.1)


def test_a_full_gallery_forgets_the_earliest(monkeypatch):
    monkeypatch.setattr(gallery, "CAPACITY", 2)
    scene = Scene(memory=HOUR)
    assert [scene.walk(outfit, away=200) for outfit in (ANN, BOB, CAT)] == [[1], [2], [3]]
    assert scene.walk(ANN, CAT) == [4, 3]


def test_each_return_is_one_visit_under_one_identity():
    scene = Scene(memory=HOUR)
    scene.walk(ANN, BOB, away=300)
    scene.walk(BOB, away=300)
    scene.show([])
    for role in (ARRIVAL, DEPARTURE):
        assert sorted(point.id for point in scene.waypoints if point.role == role) == list("122")
    assert not len(scene.tracker.states.ids)


@pytest.mark.parametrize(
    ("settings", "ids"),
    [({}, [1, 2]), ({"appearance": "histograms"}, [1, 2]), ({"colour_weight": 0}, [2, 1])],
)
def test_colour_tells_that_two_who_met_unseen_turned_back(settings, ids):
    scene = Scene(**settings)
    for time in np.arange(8 * RATE) / RATE:
        apart = 0.8 * abs(time - 4)
        people = [(ANN, (4 - apart, 4)), (BOB, (4 + apart, 4))]
        tracks = scene.show(people if apart > 0.7 else [])
    assert tracks.ids[np.argsort(tracks.points[:, 0])].tolist() == ids


def test_a_double_that_takes_over_the_detections_hands_the_identity_back():
    scene = Scene()
    for time in np.arange(6 * RATE) / RATE:
        real, double = (ANN, (1 + time, 1 + time)), (ANN, (1.9 + time, 1 + time))
        tracks = scene.show([real] * int(time < 3.6) + [double] * int(time > 2.5))
    assert tracks.ids.tolist() == scene.tracker.states.ids.tolist() == [1]
    assert [point.role for point in scene.waypoints if point.id == "1"].count(ARRIVAL) == 1


def test_the_kind_of_appearance_can_change_while_it_runs():
    scene = Scene()
    scene.walk(ANN)
    scene.tracker.settings = Settings(appearance="histograms")
    assert scene.walk(ANN) == [2]


@pytest.mark.parametrize("height", [1.55, 1.9])
def test_a_persons_own_height_fixes_their_range_when_their_feet_are_hidden(height):
    """Taken for 1.72 m tall, they are put where that height meets the ray through their head."""
    scene, (x, y, z) = Scene(), CAMERA.position
    for _ in range(5 * RATE):
        scene.show([(ANN, (x, 4))], height)
    misplaced = y + (4 - y) * (z - 1.72) / (z - height)
    for _ in range(2 * RATE):
        tracks = scene.show([(ANN, (x, misplaced))], 1.72, sigma=0.4)
    assert abs(misplaced - 4) > 0.45
    assert tracks.points[0, 1] == pytest.approx(4, abs=0.2)


@pytest.mark.parametrize("rate", [3, 10, 30])
@pytest.mark.parametrize("speed", [3, 5])
def test_a_runner_who_reverses_keeps_their_identity(speed, rate):
    tracker, ids = Tracker(replace(SITE, area=shapely.box(-1, 0, 12, 8)), Settings()), set()
    for time in np.arange(4 * rate) / rate:
        point = np.array([[speed * (2 - abs(time - 2)), 4]])
        tracks = tracker.update(Detections.at(round(time * 1e9), point))
        ids |= set(tracks.ids.tolist())
    assert ids == {1}
    assert tracks.points == pytest.approx(point, abs=0.2)
