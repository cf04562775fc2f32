import pytest

from dmct_ros.core.time import SECOND
from dmct_ros.sources.clocks import Clocks

STEP = 66_000_000
TRUE = [n * STEP for n in range(1, 181)]


def run(stamp_of, cameras="abc", arrival_of=lambda camera, n: n * STEP, stated=None):
    """Each camera's corrected stamps, and the remarks at the end."""
    clocks, stamps = Clocks(stated), {camera: [] for camera in cameras}
    frames = (
        (arrival_of(camera, n) + order * 1000, camera, n)
        for n in range(1, 181)
        for order, camera in enumerate(cameras)
    )
    for arrival, camera, n in sorted(frames):
        stamps[camera].append(clocks.correct(camera, stamp_of(camera, n), arrival))
    return stamps, clocks.remarks


def off_by(seconds, cameras="a", since=0):
    return lambda camera, n: n * STEP + round(seconds * SECOND) * (camera in cameras and n > since)


@pytest.mark.parametrize("cameras", ["ab", "ba", "abc", "bac", "bcda"])
@pytest.mark.parametrize("offset", [-37, 0.5, 37, 3600])
def test_a_clock_that_no_delay_explains_is_brought_into_line(cameras, offset):
    stamps, remarks = run(off_by(offset), cameras)
    assert stamps["b"] == TRUE
    assert stamps["a"][6:] == pytest.approx(TRUE[6:], abs=1e5)
    assert list(remarks) == ["a"]


def test_a_clock_that_is_set_back_is_brought_into_line():
    stamps, remarks = run(off_by(-2, since=60))
    assert stamps["a"][66:] == pytest.approx(TRUE[66:], abs=1e5)
    assert "2.0 s behind" in remarks["a"]


@pytest.mark.parametrize("late", ["a", "ab", "abc"])
@pytest.mark.parametrize("delay", [0.15, 0.6, 5])
def test_late_frames_keep_their_stamps(late, delay):
    assert run(off_by(0), "abcd", off_by(delay, late)) == (dict.fromkeys("abcd", TRUE), {})


@pytest.mark.parametrize(("offset", "stated"), [(-37, 37), (2, -2), (0, 0.5)])
def test_a_stated_offset_is_added_and_not_undone(offset, stated):
    stamps, remarks = run(off_by(offset), stated={"a": round(stated * SECOND)})
    assert stamps["a"] == [stamp + round((offset + stated) * SECOND) for stamp in TRUE]
    assert not remarks


@pytest.mark.parametrize(
    ("stamp_of", "arrival_of"),
    [
        (lambda camera, n: (n % 100 + 1) * STEP, off_by(0)),
        (off_by(0), off_by(13, "abc", since=40)),
        (off_by(0), off_by(0.6, "abc", since=40)),
        (lambda camera, n: (n - 1) * STEP, off_by(0)),
    ],
    ids=["loop", "pause", "stall", "start at zero"],
)
def test_what_befalls_all_cameras_is_no_clock_fault(stamp_of, arrival_of):
    stamps, remarks = run(stamp_of, arrival_of=arrival_of)
    assert not remarks
    for camera, found in stamps.items():
        assert found.count(None) <= 2
        assert all(stamp in (None, stamp_of(camera, n)) for n, stamp in enumerate(found, start=1))


def test_zero_stamps_become_times_of_arrival():
    stamps, remarks = run(lambda camera, n: 0)
    assert stamps["a"][1:] == TRUE[1:]
    assert "zero" in remarks["a"]


def test_a_camera_whose_stamps_repeat_is_left_out():
    stamps, remarks = run(lambda camera, n: (min(n, 30) if camera == "a" else n) * STEP)
    assert set(stamps["a"][30:]) == {None}
    assert stamps["b"] == TRUE
    assert "frozen" in remarks["a"]


@pytest.mark.parametrize("rate", [0.4, 4])
def test_a_slow_recording_replayed_at_another_speed_is_left_alone(rate):
    stamps, remarks = run(
        lambda camera, n: 6 * n * STEP, arrival_of=lambda camera, n: round(6 * n * STEP / rate)
    )
    assert not remarks
    assert stamps["a"] == stamps["c"] == [6 * stamp for stamp in TRUE]
