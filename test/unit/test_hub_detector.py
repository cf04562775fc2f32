from itertools import islice

import numpy as np
import pytest
import torch
import transformers
from scipy.spatial.distance import cdist
from scipy.special import logit

from dmct_ros.errors import DmctError
from dmct_ros.inference import devices
from dmct_ros.perception.groundpoint.hub import HubDetector, bodies_in_boxes
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.sources.recorded.opening import open_source
from dmct_ros.training.fit import best_device

pytestmark = pytest.mark.slow  # importing torch and transformers takes seconds


def test_detr_finds_the_people_on_the_terrace(data):
    source = open_source(data / "terrace_dev")
    pipeline = Pipeline(source.site, settings=Settings(detector="facebook/detr-resnet-50"))
    frames = next(islice(source.sets(), 90, None))
    found, truth = pipeline(frames).detections, dict(source.truth().instants())[frames.stamp]
    assert (
        cdist(truth.points, found.points[found.confidences > 0.5]).min(axis=1) < 0.5
    ).mean() > 0.7


def tiny_yolos(labels):
    """With its processor, and the layer that scores classes."""
    sizes = {"hidden_size": 8, "num_attention_heads": 1, "intermediate_size": 8}
    config = transformers.YolosConfig(num_hidden_layers=1, id2label=labels, **sizes)
    network = transformers.YolosForObjectDetection(config)
    return network, transformers.YolosImageProcessor(), network.class_labels_classifier.layers[-1]


def tiny_conditional_detr(labels):
    backbone = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[8] * 4, depths=[1] * 4)
    config = transformers.ConditionalDetrConfig(
        backbone_config=backbone, encoder_layers=1, decoder_layers=1, num_queries=5, id2label=labels
    )
    network = transformers.ConditionalDetrForObjectDetection(config)
    processor = transformers.ConditionalDetrImageProcessor()
    return network, processor, network.class_labels_classifier


@pytest.mark.parametrize(
    ("make", "precision", "score"),
    [(tiny_yolos, torch.float16, 0.75 * 0.6**3), (tiny_conditional_detr, torch.bfloat16, 0.6)],
    ids=["softmax", "sigmoid"],
)
def test_half_precision_runs_and_each_kind_of_head_has_its_scale(tmp_path, make, precision, score):
    network, processor, classifier = make({0: "cat", 1: "person"})
    with torch.no_grad():  # every query then finds a person, with a score of 0.6
        classifier.weight.zero_()
        classifier.bias.copy_(torch.tensor([-20, logit(0.6), 0])[: len(classifier.bias)])
    network.to(precision).save_pretrained(tmp_path)
    processor.save_pretrained(tmp_path)
    (bodies,) = HubDetector(str(tmp_path), "cpu")([np.zeros((70, 100, 3), np.uint8)])
    assert len(bodies.scores) >= 5
    assert bodies.scores == pytest.approx(score, abs=0.01)


def test_a_box_cut_by_the_image_has_its_feet_below():
    bodies = bodies_in_boxes(
        np.array([[100.0, 50, 140, 170], [300, 200, 380, 300]]), np.ones(2), 300
    )
    assert bodies.grounds[0] == pytest.approx([120, 168], abs=1)
    assert bodies.grounds[1, 1] > 380
    assert bodies.errors[1, 1] > 5 * bodies.errors[0, 1]


def test_a_folder_without_a_detector_gets_one_line(tmp_path):
    with pytest.raises(DmctError, match=f"^{tmp_path}: no object detector.*the network$"):
        HubDetector(str(tmp_path), "cpu")


def test_a_gpu_that_torch_has_no_kernels_for_is_not_used(monkeypatch, caplog):
    def no_kernel(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available\nand much more")

    monkeypatch.setattr(devices, "_DRIVERS", ("/",))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", no_kernel)
    assert not devices.use_cuda("auto")
    assert "using the CPU" in caplog.text
    assert best_device().type == "cpu"
    with pytest.raises(DmctError, match=r"no kernel image is available\); install"):
        devices.use_cuda("cuda")
