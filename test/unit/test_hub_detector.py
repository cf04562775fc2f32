from itertools import islice

import numpy as np
import pytest
from helpers import refusal
from scipy.spatial.distance import cdist

from dmct_ros.perception.groundpoint.hub import bodies_in_boxes
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.sources.recorded.opening import open_source


def test_detr_finds_the_people_on_the_terrace(data):
    source = open_source(data / "terrace_dev")
    pipeline = Pipeline(source.site, settings=Settings(detector="facebook/detr-resnet-50"))
    frames = next(islice(source.sets(), 90, None))
    found, truth = pipeline(frames).detections, dict(source.truth().instants())[frames.stamp]
    assert (
        cdist(truth.points, found.points[found.confidences > 0.5]).min(axis=1) < 0.5
    ).mean() > 0.7


def test_a_box_cut_by_the_image_has_its_feet_below():
    bodies = bodies_in_boxes(
        np.array([[100.0, 50, 140, 170], [300, 200, 380, 300]]), np.ones(2), 300
    )
    assert bodies.grounds[0] == pytest.approx([120, 168], abs=1)
    assert bodies.grounds[1, 1] > 380
    assert bodies.errors[1, 1] > 5 * bodies.errors[0, 1]


def test_a_folder_without_a_detector_gets_one_line(scene, tmp_path):
    said = refusal("track", scene, "--out", tmp_path / "t.csv", "--set", f"detector={tmp_path}")
    assert f"{tmp_path}: no object detector" in said
