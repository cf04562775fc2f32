"""How `calibrate auto` looks at frames. A bright bar stands for a person, and is found by rule."""

import numpy as np
import pytest
from helpers import refusal

from dmct_ros.calibration.auto.observer import Observer
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies
from dmct_ros.site.schema import CameraEntry
from dmct_ros.sources.frames import Broken


class BarObserver(Observer):
    """Like the network, it finds only what is upright and 40 to 200 pixels tall."""

    runs = 0

    def __init__(self):
        super().__init__({"c": CameraEntry(topic="/c")}, None)

    def _detect(self, image):
        self.runs += 1
        rows, columns = np.nonzero(image[..., 0] > 100)
        size = np.ptp(rows) + 1 if len(rows) else 0
        found = 40 <= size <= 200 and size > np.ptp(columns) and image[rows[0] + 2, :, 2].any()
        if not found:
            return Bodies(*np.empty((2, 0, 2)), np.empty(0), np.empty((0, 2)), np.empty(0))
        ends = np.array([[[columns.mean(), rows.max()]], [[columns.mean(), rows.min()]]])
        return Bodies(*ends, np.array([size]), np.ones((1, 2)), np.array([0.8]))


def picture(left=None, height=100):
    image = np.zeros((360, 640, 3), np.uint8)
    if left is not None:
        image[20 : 20 + height, left : left + 20, 0] = 255
        image[20 : 20 + height // 4, left : left + 20, 2] = 255  # the head
    return image


@pytest.mark.parametrize(("height", "turns"), [(45, 0), (320, 0), (100, 1), (100, 2)])
def test_walkers_are_found_at_any_size_and_any_way_up(height, turns):
    observer = BarObserver()
    for step in range(70):
        observer.add(step * SECOND // 3, "c", np.rot90(picture(20 + 8 * step, height), turns))
    ground, head = observer.tracklets["c"].walkers().ends[-1]
    marked = np.zeros((360, 640))
    marked[20, 581], marked[19 + height, 581] = 1, 2
    true_head, true_ground = (np.argwhere(np.rot90(marked, turns) == k)[0, ::-1] for k in (1, 2))
    assert head == pytest.approx(true_head, abs=5)
    assert ground == pytest.approx(true_ground, abs=5)
    assert observer.watchers["c"].search.best.turns == -turns % 4


def test_a_still_picture_costs_no_network_run_and_gives_no_walker():
    observer = BarObserver()
    for step in range(100):
        observer.add(step * SECOND // 25, "c", picture(300))
    assert (observer.runs, observer.progress()) == (0, 0)


def test_a_poster_is_not_a_walker_though_something_else_moves():
    observer = BarObserver()
    for step in range(30):
        image = picture(300)
        image[300:, : 10 * step, 1] = 255
        observer.add(step * SECOND // 4, "c", image)
    assert observer.runs
    assert not observer.watchers["c"].search.fruitful


def test_bad_frames_are_counted_and_passed_over():
    observer = BarObserver()
    observer.add(0, "c", Broken("it is torn"))
    assert "only bad frames (it is torn)" in observer.status()
    for step in range(1, 30):
        observer.add(step * SECOND // 2, "c", picture(15 * step))
        observer.add(step * SECOND // 2 + SECOND // 4, "c", picture()[:, :200])
    assert observer.bad_frames["c"] == 30
    assert observer.evidence["c"] > 10


def test_a_url_needs_live_and_is_not_echoed(tmp_path):
    line = refusal(
        "calibrate", "auto", "rtsp://me:secret@127.0.0.1/a", "--out", tmp_path / "s.yaml"
    )
    assert "--live" in line
    assert "secret" not in line
