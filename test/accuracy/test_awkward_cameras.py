"""Real footage through cameras that are turned, slow or blocked, and people who never move."""

from dataclasses import replace
from itertools import islice

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from dmct_ros.core.tracks import as_table
from dmct_ros.evaluation.instants import floor_instants
from dmct_ros.evaluation.metrics import score
from dmct_ros.pipeline import Pipeline
from dmct_ros.sources.frames import FrameSet, pixels
from dmct_ros.sources.recorded.opening import open_source

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def terrace(data):
    source = open_source(data / "terrace_dev")
    decoded = ((s.stamp, {n: pixels(f) for n, f in s.frames.items()}) for s in source.sets())
    return source, [FrameSet(*found) for found in islice(decoded, 45)]


def mota(source, site, sets, stamps=None):
    pipeline, truth = Pipeline(site), source.truth()
    tracks = as_table([pipeline(frames).tracks for frames in sets])
    truth = truth[np.isin(truth.stamps, stamps or [frames.stamp for frames in sets])]
    return score(floor_instants(truth, tracks, site))["mota"]


def noisy(image, seed):
    return cv2.add(image, np.random.default_rng(seed).integers(0, 5, image.shape, np.uint8))


def test_each_camera_may_be_rolled_its_own_way(terrace):
    (source, sets), cameras, warps = terrace, [], {}
    for camera, degrees in zip(source.site.cameras, [40, 90, 180, -135], strict=True):
        turn, (focal, *_) = Rotation.from_euler("z", degrees, degrees=True), camera.intrinsics
        turned = camera.moved(
            np.array(camera.position), Rotation.from_quat(camera.orientation) * turn
        )
        cameras.append(
            turned := replace(turned, size=(500, 500), intrinsics=(focal, focal, 250, 250))
        )
        warps[camera.name] = (
            turned.matrix @ turn.inv().as_matrix() @ np.linalg.inv(camera.matrix)
        )[:2]
    rolled = [
        FrameSet(
            s.stamp,
            {n: cv2.warpAffine(image, warps[n], (500, 500)) for n, image in s.frames.items()},
        )
        for s in sets
    ]
    assert mota(source, replace(source.site, cameras=tuple(cameras)), rolled) >= 92


def test_a_slow_camera_loses_nothing_beside_fast_ones_that_face_a_shelf(terrace):
    source, sets = terrace
    site = replace(source.site, cameras=source.site.cameras[:3])
    slow = {frames.stamp: frames.frames["c0"] for frames in sets}
    shelf = cv2.resize(
        np.random.default_rng(0).integers(0, 200, (9, 12, 3), np.uint8), (360, 288), interpolation=0
    )
    stamps = range(sets[0].stamp, sets[-1].stamp + 1, 10**8)
    mixed = [
        FrameSet(
            t, dict.fromkeys(["c1", "c2"], noisy(shelf, t)) | ({"c0": slow[t]} if t in slow else {})
        )
        for t in stamps
    ]
    alone = mota(source, site, [FrameSet(t, {"c0": image}) for t, image in slow.items()])
    assert mota(source, site, mixed, list(slow)) >= alone - 3 >= 65


def test_people_who_stand_still_from_the_start_are_reported(data):
    source = open_source(data / "pets_s2l1")
    truth, present, wrong = source.truth(), 0, 0
    pipeline = Pipeline(source.site)
    for frames in islice(source.sets(), 60, None, 120):
        pipeline.tracker.reset()
        for n in range(7):
            still = {"c0": noisy(pixels(frames.frames["c0"]), n)}
            tracks = pipeline(FrameSet(frames.stamp + (n - 6) * 500_000_000, still)).tracks
        now = truth[np.abs(truth.stamps - frames.stamp) < 10**6]
        figures = score(floor_instants(now, as_table([tracks]), source.site))
        present, wrong = present + figures["truth"], wrong + figures["fn"] + figures["fp"]
    assert wrong <= 0.1 * present
