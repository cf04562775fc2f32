import numpy as np
import pytest

from dmct_ros.core.time import SECOND
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.sync import Synchroniser


def run(frames):
    """`frames` are (arrival, camera, stamp) in seconds. Gives (when closed, stamp, cameras)."""
    sync, sets = Synchroniser(sorted({camera for _, camera, _ in frames}), SyncSettings()), []
    for now, camera, stamp in sorted(frames):
        ready = sync.poll(now) + sync.add(camera, round(stamp * SECOND), stamp, now)
        sets += [(now, stamp / SECOND, members) for stamp, members in ready]
    return sets + [(np.inf, stamp / SECOND, members) for stamp, members in sync.flush()]


def stream(camera, start, end, rate=15, phase=0):
    return [(n / rate + phase, camera, n / rate + phase) for n in range(start * rate, end * rate)]


def test_a_full_set_closes_at_once():
    sets = run(stream("a", 0, 2) + stream("b", 0, 2))
    assert [len(members) for _, _, members in sets] == [2] * 30
    assert all(closed == pytest.approx(stamp) for closed, stamp, _ in sets)


def test_a_dead_camera_is_soon_not_waited_for_and_is_taken_back():
    sets = run(stream("a", 0, 8) + stream("b", 0, 2) + stream("b", 6, 8))
    assert sum("a" in members for _, _, members in sets) == 8 * 15
    assert max(closed - stamp for closed, stamp, _ in sets) < 0.25
    assert all(closed == pytest.approx(stamp) for closed, stamp, _ in sets if 3.5 < stamp < 6)
    assert all(len(members) == 2 for _, stamp, members in sets if stamp > 6.2)


def test_a_dropped_frame_does_not_shift_its_camera():
    sets = run(stream("a", 0, 2) + [f for n, f in enumerate(stream("b", 0, 2)) if n != 10])
    assert all(len(set(members.values())) == 1 for _, _, members in sets)


def test_a_looping_bag_goes_on():
    once = stream("a", 0, 3) + stream("b", 0, 3)
    sets = run(once + [(now + 3, camera, stamp) for now, camera, stamp in once])
    assert [len(members) for _, _, members in sets] == [2] * 90


@pytest.mark.parametrize("seed", range(10))
def test_free_running_cameras_form_full_sets_in_order(seed):
    phases = np.random.default_rng(seed).uniform(0, 1 / 15, 4)
    sets = run([f for i, phase in enumerate(phases) for f in stream(f"c{i}", 0, 4, phase=phase)])
    assert (np.diff([stamp for _, stamp, _ in sets]) > 0).all()
    assert all(len(members) == 4 for _, _, members in sets[4:-2])
    assert all(np.ptp(list(members.values())) < 1 / 15 for _, _, members in sets)


def test_cameras_of_different_rates_lose_no_frame():
    sets = run(stream("a", 0, 3, rate=30) + stream("b", 0, 3, rate=10, phase=0.004))
    assert sum(len(members) for _, _, members in sets) == 120
