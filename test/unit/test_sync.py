import numpy as np
import pytest

from dmct_ros.core.time import SECOND
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.sync import MAX_HELD_BYTES, Synchroniser


def run(frames, size=0):
    """`frames` are (arrival, camera, stamp) in seconds. Gives (when closed, stamp, cameras)."""
    sync, sets = Synchroniser(sorted({camera for _, camera, _ in frames}), SyncSettings()), []
    for now, camera, stamp in sorted(frames):
        ready = sync.poll(now) + sync.add(camera, round(stamp * SECOND), stamp, now, size)
        sets += [(now, stamp / SECOND, members) for stamp, members in ready]
    return sets + [(np.inf, stamp / SECOND, members) for stamp, members in sync.flush()]


def stream(camera, start, end, rate=15, phase=0, delay=0):
    stamps = (n / rate + phase for n in range(start * rate, end * rate))
    return [(stamp + delay, camera, stamp) for stamp in stamps]


def waits(sets, since=0, until=np.inf):
    return [closed - stamp for closed, stamp, _ in sets if since < stamp < until]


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


@pytest.mark.parametrize("rate", [14, 30])
@pytest.mark.parametrize("phase", [0, 0.004, 0.05])
@pytest.mark.parametrize("delay", [0.001, 0.06])
def test_a_slow_camera_loses_no_frame_and_holds_up_only_its_own_sets(rate, phase, delay):
    sets = run(stream("fast", 0, 12, rate) + stream("slow", 0, 12, 1, phase, delay))
    assert sum(len(members) for _, _, members in sets) == 12 * rate + 12
    assert sum(wait > 1e-6 for wait in waits(sets, 2.5, 11.5)) <= 9 * (2 + (delay + 0.05) * rate)
    assert max(waits(sets, 2.5, 11.5)) < 0.13


def test_a_slow_cameras_early_frame_joins_the_next_set():
    slow = [(stamp + 0.06, "slow", stamp) for stamp in (0, 1, 2, 3, 3.5, 4.5)]
    sets = run(stream("fast", 0, 5, 30) + slow)
    found = [(stamp, members["slow"]) for _, stamp, members in sets if "slow" in members]
    assert [own for _, own in found] == [0, 1, 2, 3, 3.5, 4.5]
    assert all(abs(stamp - own) < 0.11 for stamp, own in found)


@pytest.mark.parametrize("late", ["a", "ab"])
@pytest.mark.parametrize("delay", [0.16, 0.6, 4])
def test_late_cameras_are_waited_for_as_long_as_they_are_late(late, delay):
    sets = run([f for name in "abcd" for f in stream(name, 0, 12, delay=delay * (name in late))])
    assert (np.diff([stamp for _, stamp, _ in sets]) > 0).all()
    settled = [members for _, stamp, members in sets if stamp > delay + 0.1]
    assert all(list(members.values()) == [members["c"]] * 4 for members in settled)
    assert waits(sets, delay + 0.1) == pytest.approx([delay] * len(settled))


def test_latency_ends_with_the_late_camera():
    sets = run(stream("a", 0, 12) + stream("b", 0, 5, delay=2))
    assert max(waits(sets, 8.2)) < 1e-6
    assert np.diff([closed for closed, _, _ in sets if closed > 4.5]).max() < 0.3


def test_a_stall_and_its_burst_leave_no_latency():
    stalled = [(max(now, 5) if now > 2 else now, *rest) for now, *rest in stream("b", 0, 8)]
    sets = run(stream("a", 0, 8) + stalled)
    assert max(waits(sets)) < 0.25
    assert all(len(members) == 2 for _, stamp, members in sets if stamp > 5.1)


def test_frames_wait_for_a_late_camera_only_within_the_memory_limit():
    sets = run(stream("a", 0, 12) + stream("b", 0, 12, delay=4), size=MAX_HELD_BYTES // 15)
    assert max(waits(sets, until=10)) < 1.1


def test_a_first_camera_far_in_the_future_does_not_shut_out_the_others():
    ahead = [(now, "a", stamp + 3600) for now, _, stamp in stream("a", 0, 1)]
    sets = run(ahead + stream("b", 1, 3))
    assert sum("b" in members for _, _, members in sets) == 30


def test_a_set_is_stamped_by_the_cameras_that_have_no_offset():
    sync = Synchroniser(["a", "b", "c"], SyncSettings())
    sync.shifted = {"b", "c"}
    for camera, stamp in [("b", SECOND - 2000), ("c", SECOND - 1000), ("a", SECOND)]:
        ready = sync.add(camera, stamp, None, 1.0)
    assert [stamp for stamp, _ in ready] == [SECOND]
