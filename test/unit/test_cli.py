import logging
import shutil
import signal
import subprocess
import sys

import cv2
import pytest
from helpers import DMCT, dmct, refusal, scored, wait_until

from dmct_ros.cli.main import main
from dmct_ros.inference.model import SHIPPED

pytestmark = pytest.mark.slow


@pytest.fixture
def copy(scene, tmp_path):
    return shutil.copytree(scene, tmp_path / "scene")


def test_track_writes_tracks_and_a_video_without_reading_truth(scene, copy, tmp_path):
    (copy / "truth.csv").unlink()
    dmct("track", copy, "--out", tmp_path / "t.csv", "--video", tmp_path / "t.mp4")
    assert (tmp_path / "t.csv").read_text().startswith("time,id,x,y")
    assert scored(scene, tmp_path / "t.csv")["mota"] > 90
    video = cv2.VideoCapture(str(tmp_path / "t.mp4"))
    assert (video.get(cv2.CAP_PROP_FRAME_COUNT), video.get(cv2.CAP_PROP_FPS)) == (32, 4)


def test_the_papers_heatmap_alone_tracks_too(scene, tmp_path):
    dmct("track", scene, "--out", tmp_path / "t.csv", "--set", "cue=ground", "--set", "solver=flow")
    assert scored(scene, tmp_path / "t.csv")["mota"] > 60


def test_a_corrupt_frame_is_named_and_passed_over(scene, copy, tmp_path):
    frame = sorted((copy / "east").iterdir())[5]
    frame.write_bytes(b"")
    assert frame.name in dmct("track", copy, "--out", tmp_path / "t.csv").stderr
    assert scored(scene, tmp_path / "t.csv")["mota"] > 90


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (shutil.rmtree, "is not a folder"),
        (lambda folder: (folder / "site.yaml").write_text("cameras: ["), "site.yaml: line 1"),
        (lambda folder: shutil.rmtree(folder / "east"), "no frames for camera 'east'"),
        (
            lambda folder: (folder / "east.mp4").write_text("junk"),
            "east.mp4: is not a readable video",
        ),
        (
            lambda folder: (folder / "east" / "frame1.jpg").touch(),
            "frame1.jpg: is not named by its time",
        ),
        (
            lambda folder: [p.write_text("junk") for p in (folder / "east").iterdir()],
            "not a whole JPEG",
        ),
    ],
)
def test_an_unreadable_source_gets_one_line_and_loses_nothing(copy, tmp_path, spoil, said):
    (tmp_path / "t.csv").write_text("earlier")
    spoil(copy)
    assert said in refusal("track", copy, "--out", tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text() == "earlier"


@pytest.mark.parametrize(
    "name", ["model.json", "ground_point.xml", "ground_point.bin", "glimpse.bin"]
)
def test_a_damaged_model_gets_one_line(scene, tmp_path, name):
    model = shutil.copytree(SHIPPED, tmp_path / "model")
    (model / name).write_bytes((model / name).read_bytes()[:40])
    assert str(model) in refusal("track", scene, "--out", tmp_path / "t.csv", "--model", model)


def test_a_bad_setting_is_named(scene, tmp_path):
    track = "track", scene, "--out", tmp_path / "t.csv", "--set"
    assert "did you mean 'max_speed'" in refusal(*track, "maxspeed=2")
    assert "max_speed" in refusal(*track, "max_speed=-2")


def test_an_interrupted_track_leaves_the_earlier_result(data, tmp_path, processes):
    (tmp_path / "t.csv").write_text("earlier")
    process = processes.start(*DMCT, "track", data / "pets_s2l1", "--out", tmp_path / "t.csv")
    wait_until(lambda: any(p.stat().st_size for p in tmp_path.glob(".dmct-*/t.csv")))
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 130
    assert "Traceback" not in process.log()
    assert (tmp_path / "t.csv").read_text() == "earlier"
    assert not list(tmp_path.glob(".dmct-*"))


def imported(*arguments):
    command = [sys.executable, "-X", "importtime", *DMCT[1:], *map(str, arguments)]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    return {line.split("|")[-1].strip() for line in lines}


def test_help_imports_no_large_library():
    assert not imported("--help") & {"numpy", "cv2", "pydantic", "rclpy"}


def test_tracking_on_the_cpu_needs_no_torch_no_ros_and_no_telemetry(scene, tmp_path):
    modules = imported("track", scene, "--out", tmp_path / "t.csv", "--set", "device=cpu")
    assert "openvino" in modules
    assert not modules & {"torch", "rclpy", "openvino_telemetry.main"}


def test_a_command_in_process_leaves_signals_and_logging_alone(capsys):
    def state():
        handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
        return handlers, list(logging.getLogger().handlers)

    before = state()
    with pytest.raises(SystemExit, match="1"):
        main(["check"])
    assert capsys.readouterr().err.startswith("dmct: give SOURCE")
    assert state() == before
