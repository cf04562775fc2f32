import numpy as np
import pytest

from dmct_ros.sources.clocks import Clocks

STEP = 66_000_000


def run(stamp_of, cameras="abc", arrival_of=lambda n: n * STEP, picture_of=lambda camera, n: n):
    """Each camera's corrected stamps."""
    clocks, stamps = Clocks(), {camera: [] for camera in cameras}
    for n in range(1, 91):
        for order, camera in enumerate(cameras):
            picture = np.full(1000, picture_of(camera, n), np.uint8)
            stamps[camera].append(
                clocks.correct(camera, stamp_of(camera, n), arrival_of(n) + order * 1000, picture)
            )
    return stamps, clocks.remarks


@pytest.mark.parametrize("cameras", ["ab", "ba", "abc", "bac", "bcda"])
@pytest.mark.parametrize("offset", [-0.5, 0.5, 37, 3600])
def test_one_wrong_clock_is_brought_into_line(cameras, offset):
    stamps, remarks = run(
        lambda camera, n: n * STEP + round(offset * 1e9) * (camera == "a"), cameras
    )
    assert stamps["b"] == [n * STEP for n in range(1, 91)]
    assert stamps["a"][6:] == pytest.approx(stamps["b"][6:], abs=1e5)
    assert list(remarks) == ["a"]


@pytest.mark.parametrize(
    "options",
    [
        {"stamp_of": lambda camera, n: (n % 40 + 1) * STEP},
        {
            "stamp_of": lambda camera, n: n * STEP,
            "arrival_of": lambda n: (n + 200 * (n > 40)) * STEP,
        },
        {"stamp_of": lambda camera, n: n * STEP, "arrival_of": lambda n: (n + 9 * (n > 40)) * STEP},
    ],
    ids=["loop", "pause", "stall"],
)
def test_what_befalls_all_cameras_is_no_clock_fault(options):
    stamps, remarks = run(**options)
    assert not remarks
    for camera, found in stamps.items():
        assert found.count(None) <= 2
        assert all(
            stamp in (None, options["stamp_of"](camera, n))
            for n, stamp in enumerate(found, start=1)
        )


def test_zero_stamps_become_times_of_arrival():
    stamps, remarks = run(lambda camera, n: 0)
    assert stamps["a"][1:] == [n * STEP for n in range(2, 91)]
    assert "zero" in remarks["a"]


@pytest.mark.parametrize("stuck", ["stamp", "picture"])
def test_a_frozen_camera_is_left_out(stuck):
    def held(part):
        return lambda camera, n: min(n, 30) if camera == "a" and stuck == part else n

    stamps, remarks = run(
        lambda camera, n: held("stamp")(camera, n) * STEP, picture_of=held("picture")
    )
    assert set(stamps["a"][50:]) == {None}
    assert None not in stamps["b"]
    assert "frozen" in remarks["a"]


def test_a_room_where_nothing_stirs_is_not_frozen():
    assert not run(lambda camera, n: n * STEP, picture_of=lambda camera, n: 7)[1]


@pytest.mark.parametrize("rate", [0.4, 4])
def test_a_slow_recording_replayed_at_another_speed_is_left_alone(rate):
    stamps, remarks = run(
        lambda camera, n: 6 * n * STEP, arrival_of=lambda n: round(6 * n * STEP / rate)
    )
    assert not remarks
    assert stamps["a"] == stamps["c"] == [6 * n * STEP for n in range(1, 91)]
