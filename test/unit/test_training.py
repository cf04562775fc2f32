import json
import shutil
import signal
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from helpers import scored
from safetensors.torch import load_file
from scipy.spatial.distance import cdist

from dmct_ros.cli.main import main
from dmct_ros.inference.model import SHIPPED, Model
from dmct_ros.inference.weights_file import save_weights
from dmct_ros.perception.groundpoint import layout
from dmct_ros.perception.groundpoint.bodies import read_bodies
from dmct_ros.perception.groundpoint.cuda import TorchNetwork
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.groundpoint.exposure import brightened
from dmct_ros.perception.groundpoint.network import GroundPointNetwork
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.settings import Settings
from dmct_ros.simulation.scene import simulate
from dmct_ros.site.camera import Camera, raised
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.opening import open_source
from dmct_ros.training import adapt, ground_point, recipes
from dmct_ros.training.checkpoint import Checkpoint
from dmct_ros.training.data.example import CROP, GROUND, Example, upright
from dmct_ros.training.data.photo_files import read_photos
from dmct_ros.training.data.targets import Floor, cell_centres, draw_targets
from dmct_ros.training.fit import Schedule, fit
from dmct_ros.training.loss import focal_loss, ground_point_loss

pytestmark = pytest.mark.slow  # importing torch takes seconds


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


def test_a_blend_averages_the_tuned_weights_with_the_starting_ones():
    def bias(blend):
        network = torch.nn.Linear(1, 1)
        torch.nn.init.constant_(network.bias, 2)
        fit(network, lambda _: network(torch.zeros(1)).sum(), Schedule(20, 0.1, blend=blend), "")
        return network.bias.item()

    assert bias(0) < 1
    assert bias(0.25) == pytest.approx(0.25 * 2 + 0.75 * bias(0))


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_torch_and_the_8_bit_graph_place_people_alike(scene, device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no GPU")
    source = open_source(scene)
    frames = next(source.sets())
    stage = GroundPoint(source.site, Model.open(), Settings(device="cpu"))
    gaps = []
    for view in stage(frames).views:
        crop = stage.view_crops[view.camera]
        network = TorchNetwork(Model.open(), device, Model.open().network_for(crop.camera.rotation))
        (maps,) = network([brightened(crop.cut(frames.frames[view.camera]))])
        exact = place_bodies(read_bodies(maps, 4), crop.scaled)
        gaps += [
            np.linalg.norm(view.sightings.points - p, axis=1).min()
            for p in exact.points[exact.scores > 0.4]
        ]
    assert len(gaps) >= 10
    assert np.median(gaps) < 0.04
    assert sorted(gaps)[-2] < 0.1  # one is half hidden, and uncertain by 0.3 m in either
    assert max(gaps) < 0.5
    if max(gaps) >= 0.3:
        pytest.xfail(f"the half-hidden person's places are {max(gaps):.2f} m apart, not within 0.3")


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setattr(ground_point, "BATCH", 4)
    monkeypatch.setattr(recipes, "CALIBRATION_CROPS", 16)


def exit_status(*arguments):
    """In this process, so that the test's patches hold."""
    with pytest.raises(SystemExit) as ended:
        main(list(map(str, arguments)))
    return ended.value.code or 0


def test_train_resumes_after_ctrl_c_and_its_stacked_model_tracks(
    scene, tmp_path, monkeypatch, small_batches
):
    out, steps = tmp_path / "model", []

    def counted_loss(*maps):
        steps.append(None)
        if len(steps) == 6:
            signal.raise_signal(signal.SIGINT)
        return ground_point_loss(*maps)

    monkeypatch.setattr(ground_point, "ground_point_loss", counted_loss)
    monkeypatch.setattr("dmct_ros.training.fit.CHECKPOINT_STEPS", 4)
    command = "train", scene, "--out", out, "--steps", 9, "--glimpse-steps", 200
    assert exit_status(*command, "--glimpse", "t-cnn-stack") == 130
    assert (out / "checkpoint.safetensors").exists()
    assert exit_status(*command, "--glimpse", "t-cnn-stack") == 0
    assert len(steps) == 6 + (9 - 4)
    assert not (out / "checkpoint.safetensors").exists()
    assert Model.open(out).note.stacked_cameras == tuple(open_source(scene).site.named)
    assert exit_status("track", scene, "--model", out, "--out", tmp_path / "t.csv") == 0
    assert scored(scene, tmp_path / "t.csv")["mota"] > 85


def test_training_on_photos_is_seeded(data, tmp_path, monkeypatch, small_batches):
    def weights_only(network, _, folder, name):
        save_weights(network, folder / f"{name}.safetensors")

    monkeypatch.setattr(recipes, "export_ground_point", weights_only)  # others test quantising
    content = json.loads((data / "coco_people" / "people.json").read_text())
    (tmp_path / "few.json").write_text(
        json.dumps(content | {"annotations": content["annotations"][:40]})
    )
    for image in content["images"][:40]:
        shutil.copy(data / "coco_people" / "images" / image["file_name"], tmp_path)
    for name in "ab":
        recipes.train_on_photos(
            [tmp_path / "few.json"],
            Model.open(),
            tmp_path / name,
            recipes.Recipe(2, 2, overhead_steps=2),
        )
    for file in ("ground_point.safetensors", "overhead.safetensors"):
        a, b, shipped = (load_file(f / file) for f in (tmp_path / "a", tmp_path / "b", SHIPPED))
        assert all(torch.equal(a[name], b[name]) for name in a)
        assert not torch.equal(a["head.bias"], shipped["head.bias"])


def test_training_never_replaces_a_folder_of_other_files(scene, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert exit_status("train", scene, "--out", tmp_path) == 1
    assert "holds other files" in capsys.readouterr().err
    assert (tmp_path / "notes.txt").read_text() == "mine"


def unlabelled(source):
    return replace(source, truth=lambda: pytest.fail("adapt read the labels"))


def with_interference(source):
    """Black bands cross the east camera's pictures, and hide its people from the shipped model."""

    def banded(frame):
        image = pixels(frame)
        return image * (np.arange(len(image), dtype=np.uint8) // 4 % 2)[:, None, None]

    frames = [(t, name, banded(f) if name == "east" else f) for t, name, f in source.frames()]
    return replace(source, frames=lambda: frames)


def test_adapt_teaches_a_weak_camera_what_the_others_see(
    scene, tmp_path, monkeypatch, small_batches
):
    monkeypatch.setattr(recipes, "TUNING_RATE", 1e-3)  # for so few steps
    source, out = with_interference(open_source(scene)), tmp_path / "model"
    outcome = adapt.adapt(unlabelled(source), Model.open(), out, "", recipes.Recipe(40, 100))
    assert outcome.better, f"{outcome.before} -> {outcome.after}"

    # Other people, in another room, by their true positions
    fresh = with_interference(simulate(source.site.through("east"), 5, seconds=8, rate=1, seed=2))

    def recall(model):
        stage, truth = GroundPoint(fresh.site, model, Settings()), dict(fresh.truth().instants())
        found = []
        for frames in fresh.sets():
            seen = stage(frames).views[0].sightings
            distances = cdist(truth[frames.stamp].points, seen.points[seen.scores > 0.3])
            found.append(distances.min(axis=1, initial=np.inf) < 0.5)
        return np.mean(found)

    assert recall(Model.open(out)) > recall(Model.open()) + 0.2


def test_adapt_hands_back_the_starting_model_if_tuning_harms(
    scene, tmp_path, monkeypatch, small_batches
):
    monkeypatch.setattr(recipes, "TUNING_RATE", 0.2)
    source, out = unlabelled(with_interference(open_source(scene))), tmp_path / "model"
    outcome = adapt.adapt(source, Model.open(), out, "", recipes.Recipe(4, 20))
    assert outcome.after.floor.f1 < outcome.before.floor.f1
    assert not outcome.better
    assert all((out / path.name).read_bytes() == path.read_bytes() for path in SHIPPED.iterdir())


def test_adapt_keeps_the_starting_model_untuned_where_it_is_good_already(scene, tmp_path, capsys):
    assert exit_status("adapt", scene, "--out", tmp_path / "model", "--detector", "") == 0
    assert "nothing to gain" in capsys.readouterr().out
    for path in SHIPPED.iterdir():
        assert (tmp_path / "model" / path.name).read_bytes() == path.read_bytes()
