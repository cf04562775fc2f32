"""When the network looks again, and where people are between its looks."""

import cv2
import numpy as np
import pytest

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies
from dmct_ros.perception.scenery.attention import Attention
from dmct_ros.perception.scenery.cells import Glance

RATE = 25
ROOM = cv2.resize(np.random.default_rng(0).normal(140, 12, (10, 16, 3)), (256, 160))
CLOTHES = cv2.resize(np.random.default_rng(1).uniform(0, 90, (12, 4, 3)), (20, 80))


def watch(columns, seconds, noise=3, light=1.0):
    """The times of the looks, and each frame's head columns. `columns` gives the true ones."""
    attention, rng, looks, heads = Attention(), np.random.default_rng(0), [], []
    noises = rng.normal(0, noise, (7, *ROOM.shape))
    for number in range(seconds * RATE):
        image, true = ROOM.copy(), np.array(columns(number / RATE), int)
        for column in true:
            image[40:120, column - 10 : column + 10] = CLOTHES
        image = (light * image + noises[number % 7]).clip(0, 255).astype(np.uint8)
        glance, ones = Glance(number * SECOND // RATE, image), np.ones(len(true))
        if recalled := attention.recall(glance):
            heads.append(recalled.bodies.heads[:, 0])
            continue
        ends = (np.column_stack([true, row * ones]) for row in (120, 40))
        attention.note(glance, Bodies(*ends, 80 * ones, np.ones((len(true), 2)), 0.7 * ones))
        looks.append(number / RATE)
        heads.append(true)
    return np.array(looks), heads


@pytest.mark.parametrize(("noise", "light"), [(3, 1), (4, 0.25)])
def test_an_unchanging_view_is_only_swept_and_keeps_its_people(noise, light):
    looks, heads = watch(lambda time: [100], 8, noise, light)
    assert np.diff(looks[looks > 1]) == pytest.approx([2, 2, 2])
    assert all(found.tolist() == [100] for found in heads)


@pytest.mark.parametrize("light", [1, 0.25])
def test_someone_who_comes_in_is_looked_at_in_that_frame(light):
    looks, _ = watch(lambda time: [200] * (time >= 2.4), 3, light=light)
    assert 2.4 in looks


def test_a_walker_is_followed_between_looks_that_come_ten_times_a_second_at_most():
    looks, heads = watch(lambda time: [30 + 50 * time], 4)
    assert np.diff(looks) == pytest.approx(0.12, abs=0.041)
    assert np.ravel(heads) == pytest.approx(30 + 2 * np.arange(4 * RATE), abs=1.2)


def test_someone_who_only_fidgets_is_rechecked_twice_a_second():
    looks, _ = watch(lambda time: [100 + 2 * (round(time * RATE) % 3 == 0)], 6)
    assert 0.5 <= np.median(np.diff(looks[looks > 1])) < 0.7


def test_time_that_goes_back_needs_a_look():
    attention, image = Attention(), ROOM.astype(np.uint8)
    nobody = Bodies(*(np.empty(shape) for shape in [(0, 2), (0, 2), 0, (0, 2), 0]))
    attention.note(Glance(5 * SECOND, image), nobody)
    assert attention.recall(Glance(5 * SECOND + 10**7, image))
    assert not attention.recall(Glance(4 * SECOND, image))
