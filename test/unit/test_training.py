import json
import shutil
import signal

import cv2
import numpy as np
import pytest
import torch
from helpers import DMCT, dmct, refusal, scored, wait_until
from safetensors.torch import load_file

from dmct_ros.inference.model import SHIPPED, Model
from dmct_ros.perception.groundpoint import layout
from dmct_ros.perception.groundpoint.bodies import read_bodies
from dmct_ros.perception.groundpoint.cuda import TorchNetwork
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.groundpoint.network import GroundPointNetwork
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.sources.recorded.opening import open_source
from dmct_ros.training import adapt, recipes
from dmct_ros.training.checkpoint import Checkpoint
from dmct_ros.training.data.example import CROP, GROUND, Example, upright
from dmct_ros.training.data.photos import read_photos
from dmct_ros.training.data.targets import Floor, cell_centres, draw_targets
from dmct_ros.training.fit import Schedule, fit
from dmct_ros.training.loss import focal_loss


def test_the_focal_loss_is_equation_1():
    predicted, target, mask = torch.tensor([[0.8, 0.3, 0.1, 0.9], [1, 0.5, 0, 0], [1, 1, 1, 0]])
    terms = 0.2**2 * np.log(0.8) + 0.5**4 * 0.3**2 * np.log(0.7) + 0.1**2 * np.log(0.9)
    assert focal_loss(predicted.logit(), target, mask).item() == pytest.approx(-terms / 3)


def test_disc_targets_are_equal_on_the_floor_and_image_gaussians_are_not():
    camera = Camera.aimed("c", (CROP, CROP), 260, (0, 0, 3), (4.5, 0, 0))
    floor = camera.to_floor(cell_centres(1))

    def length_by_width(distance, discs):
        point = np.array([[distance, 0.0]])
        ends = camera.project(raised(point, 0)), camera.project(raised(point, 1.7))
        example = Example(np.empty(0), upright(*ends), camera.person_size(point), np.ones(1))
        known = Floor(floor, point, np.ones((CROP, CROP), bool)) if discs else None
        return np.ptp(floor[draw_targets(example, 1, known).heat[GROUND] > 0.1], axis=0)

    for distance in (3, 7):  # at 7 m, a row of pixels spans 7 cm
        assert length_by_width(distance, discs=True) == pytest.approx([0.62, 0.62], abs=0.15)
    length, width = length_by_width(7, discs=False)
    assert length > 2 * width


def test_dla34_runs_at_stride_2():
    network = GroundPointNetwork("dla34").eval()
    assert network(torch.zeros(1, 64, 96, 3, dtype=torch.uint8)).shape == (
        1,
        layout.CHANNELS,
        32,
        48,
    )


def test_boxes_give_pseudo_ground_points(tmp_path):
    cv2.imwrite(str(tmp_path / "a,b.jpg"), np.zeros((200, 200, 3), np.uint8))
    boxes = [
        {"tag": "person", "fbox": [20, 30, 40, 100]},
        {"tag": "mask", "fbox": [100, 0, 50, 50]},
    ]
    (tmp_path / "crowd.odgt").write_text(json.dumps({"ID": "a,b", "gtboxes": boxes}) + "\n\n")
    notes = [
        {"image_id": 1, "category_id": 1, "bbox": b["fbox"], "iscrowd": n}
        for n, b in enumerate(boxes)
    ]
    coco = {
        "images": [{"id": 1, "file_name": "a,b.jpg"}],
        "categories": [{"id": 1, "name": "person"}],
        "annotations": notes,
    }
    (tmp_path / "coco.json").write_text(json.dumps(coco))
    for labels in ("crowd.odgt", "coco.json"):
        example = read_photos(tmp_path / labels)[0].example()
        assert example.landmarks[:, GROUND].tolist() == [[40, 128]]
        assert example.ignored.tolist() == [[100, 0, 150, 50]]


def test_a_resumed_run_equals_an_unbroken_one(tmp_path):
    def run(checkpoint, stop_after=None):
        torch.manual_seed(0)
        network, calls = torch.nn.Conv2d(2, 3, 3).to(memory_format=torch.channels_last), []

        def loss_at(rng):
            calls.append(None)
            if len(calls) == stop_after:
                raise KeyboardInterrupt
            return (
                (network(torch.from_numpy(rng.random((4, 2, 5, 5), np.float32))) - 1)
                .square()
                .mean()
            )

        fit(network, loss_at, Schedule(80, 0.01), "test", checkpoint)
        return network.weight, len(calls)

    checkpoint = Checkpoint(tmp_path / "state.safetensors", "test")
    with pytest.raises(KeyboardInterrupt):
        run(checkpoint, stop_after=60)
    resumed, steps = run(checkpoint)
    assert steps == 30
    assert torch.equal(resumed, run(None)[0])


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_torch_and_the_8_bit_graph_place_people_alike(scene, device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no GPU")
    source = open_source(scene)
    frames = next(source.sets())
    stage = GroundPoint(source.site, Model.open(), Settings(device="cpu"))
    images = [view_crop.cut(frames.frames[name]) for name, view_crop in stage.view_crops.items()]
    gaps = []
    for view, maps in zip(
        stage(frames).views, TorchNetwork(Model.open(), device)(images), strict=True
    ):
        exact = place_bodies(read_bodies(maps, 4), stage.view_crops[view.camera].scaled)
        gaps += [
            np.linalg.norm(view.sightings.points - p, axis=1).min()
            for p in exact.points[exact.scores > 0.4]
        ]
    assert len(gaps) >= 10
    assert np.median(gaps) < 0.04
    assert max(gaps) < 0.3


def test_train_survives_an_interruption_and_its_stacked_model_tracks(scene, tmp_path, processes):
    out = tmp_path / "model"
    command = (
        "train",
        scene,
        "--out",
        out,
        "--steps",
        30,
        "--glimpse-steps",
        200,
        "--glimpse",
        "t-cnn-stack",
    )
    first = processes.start(*DMCT, *command)
    wait_until((out / "checkpoint.safetensors").exists, seconds=300)
    first.send_signal(signal.SIGINT)
    assert first.wait(60) == 130
    dmct(*command)
    assert not (out / "checkpoint.safetensors").exists()
    assert Model.open(out).note.stacked_cameras == tuple(open_source(scene).site.named)
    dmct("track", scene, "--model", out, "--out", tmp_path / "t.csv")
    assert scored(scene, tmp_path / "t.csv")["mota"] > 85


def test_training_on_photos_is_seeded(data, tmp_path):
    content = json.loads((data / "coco_people" / "people.json").read_text())
    (tmp_path / "few.json").write_text(
        json.dumps(content | {"annotations": content["annotations"][:40]})
    )
    for image in content["images"][:40]:
        shutil.copy(data / "coco_people" / "images" / image["file_name"], tmp_path)
    for name in "ab":
        recipes.train_on_photos(
            tmp_path / "few.json", Model.open(), tmp_path / name, recipes.Recipe(2, 2)
        )
    a, b, shipped = (
        load_file(folder / "ground_point.safetensors")
        for folder in (tmp_path / "a", tmp_path / "b", SHIPPED)
    )
    assert all(torch.equal(a[name], b[name]) for name in a)
    assert not torch.equal(a["head.bias"], shipped["head.bias"])


def test_training_never_replaces_a_folder_of_other_files(scene, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "holds other files" in refusal("train", scene, "--out", tmp_path)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_adapt_hands_back_the_starting_model_if_tuning_harms(scene, tmp_path, monkeypatch):
    unlabelled = shutil.copytree(
        scene, tmp_path / "scene", ignore=shutil.ignore_patterns("truth.csv")
    )
    monkeypatch.setattr(recipes, "TUNING_RATE", 0.2)
    outcome = adapt.adapt(
        open_source(unlabelled), Model.open(), tmp_path / "model", "", recipes.Recipe(4, 20)
    )
    assert outcome.before.floor > 90
    assert not outcome.better
    assert all(
        (tmp_path / "model" / path.name).read_bytes() == path.read_bytes()
        for path in SHIPPED.iterdir()
    )
