import cv2
import numpy as np
import pytest
import shapely
from helpers import dmct

from dmct_ros.perception.bayes.colour_model import SLICES, ColourModel, moments
from dmct_ros.perception.bayes.tracker import BayesTracker
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import KINDS, Site

CAMERA = Camera.aimed("c", (480, 360), 560, (0, -22, 8), (0, 0, 0))
SITE = Site((CAMERA,), shapely.box(-8, -5, 8, 5))
RED, BLUE = (40, 40, 190), (170, 60, 20)


def film(things_at, seconds, light_at=lambda t: 1):
    """Things are (kind, x, y, colour), drawn as plain boxes on a grainy floor."""
    rng, tracker, history = np.random.default_rng(0), BayesTracker(SITE, Settings()), []
    floor = cv2.GaussianBlur(rng.normal(140, 25, (360, 480, 3)), (0, 0), 2)
    for number in range(round(seconds * 10)):
        image = floor.copy()
        for kind, x, y, colour in sorted(things_at(number / 10), key=lambda thing: -thing[2]):
            (length, width), height = KINDS[kind].footprint, KINDS[kind].height
            corners = [
                [x + a * length / 2.2, y + b * width / 2.2, z]
                for a in (-1, 1)
                for b in (-1, 1)
                for z in (0, height)
            ]
            cv2.fillConvexPoly(
                image,
                cv2.convexHull(CAMERA.project(np.array(corners)).round().astype(np.int32)),
                colour,
            )
        noisy = image * light_at(number / 10) + 2 * rng.standard_normal(image.shape, np.float32)
        history.append(tracker.update(number * 10**8, noisy.clip(0, 255).astype(np.uint8)))
    return history, tracker


def test_em_learns_each_slices_colour():
    image = np.repeat(np.float32([RED, RED, RED, BLUE, BLUE]), 40, axis=0).reshape(
        SLICES * 4, 10, 3
    )
    slices = np.arange(SLICES).repeat(4)
    model = ColourModel(moments(image), slices, np.ones(image.shape[:2], bool))
    upright, upturned = (model.log_likelihood(moments(i), slices) for i in (image, image[::-1]))
    assert upright.min() > -12
    assert upturned[0].max() < -17.5


def test_people_and_cars_are_told_by_their_footprint():
    history, _ = film(
        lambda t: [("car", -6 + t, 2, BLUE), ("person", 5 - t, -3, RED)] * (t > 0.5), 4
    )
    found = dict(zip(history[-1].kinds, history[-1].points, strict=True))
    assert sorted(history[-1].kinds) == ["car", "person"]
    assert found["person"] == pytest.approx([1.1, -3], abs=0.5)
    assert found["car"] == pytest.approx([-2.1, 2], abs=1.2)


def test_identities_survive_an_occlusion_and_the_segmentation_shows_them():
    history, tracker = film(
        lambda t: [("person", -3 + t, 0, RED), ("person", 3 - t, 1, BLUE)] * (t > 0.5), 6
    )
    early, late = (
        tracks.ids[np.argsort(tracks.points[:, 0])].tolist()
        for tracks in (history[15], history[-1])
    )
    assert len(early) == 2
    assert late == early[::-1]
    assert set(np.unique(tracker.segmentation())) - {-1} == {0, *late}


@pytest.mark.parametrize(("kind", "leaves"), [("person", 0), ("person", 3), ("car", 3)])
def test_what_was_there_at_the_start_leaves_no_ghost(kind, leaves):
    history, _ = film(lambda t: [(kind, -4 + 1.5 * max(t - leaves, 0), 0, BLUE)], leaves + 6.5)
    assert [round(x) for x, _ in history[-1].points] == pytest.approx([5.6], abs=1.5)


@pytest.mark.slow
def test_someone_standing_still_does_not_fade_into_the_background():
    history, _ = film(lambda t: [("person", min(t, 3) - 3, 0, RED)] * (t > 0.5), 25)
    assert history[-1].ids.tolist() == [1]


def test_switching_the_light_creates_nobody():
    history, _ = film(lambda t: [], 4, lambda t: 1 if t < 2 else 0.5)
    assert not any(len(tracks.ids) for tracks in history)


def test_the_video_shows_the_view_beside_its_segmentation(scene, tmp_path):
    dmct(
        "track", scene, "--method", "bayes", "--set", "camera=north", "--video", tmp_path / "v.mp4"
    )
    view, segmentation = np.hsplit(cv2.VideoCapture(str(tmp_path / "v.mp4")).read()[1], 2)
    assert view.mean() > 50
    assert segmentation.mean() < 10
