"""No command destroys what it reads, and writing a result never damages an earlier one."""

import resource
import signal
import stat
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import typer
from test_footage import frames_named, site_file

from dmct_ros.cli.main import main
from dmct_ros.cli.overwriting import refuse_losses
from dmct_ros.errors import DmctError
from dmct_ros.inference.model import SHIPPED, ModelNote
from dmct_ros.outputs.drawing.video import video_file
from dmct_ros.outputs.tracks_csv import COLUMNS
from dmct_ros.support.files import replacing
from dmct_ros.training.folder import model_folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def files():
    """A scene with one camera's frames behind a link, a bag, a model and earlier results."""
    frames_named(Path("scene/a"), [0, 10**8])
    frames_named(Path("elsewhere"), [0, 10**8])
    frames_named(Path("scene/pictures"), ["coverage", "view-a"])
    Path("scene/b").symlink_to("../elsewhere")
    site_file(Path("scene/site.yaml"), "a", "b", "c")
    site_file(Path("other.yaml"), "a")
    for name, text in {
        "scene/c.mp4": "film",
        "scene/truth.csv": "time,id,x,y\n",
        "scene/points.csv": "time,x,y\n",
        "scene/notes.txt": "mine",
        "scene/tracks.csv": ",".join(COLUMNS),
        "scene/model/model.json": "{}",
        "scene/mot/gt.txt": "1,1,0,0,1,1",
        "scene/mot/tracks.txt": "1,1,0,0,1,1",
        "bag/bag_0.mcap": "messages",
        "bag/bag_1.mcap": "messages",
        "bag/metadata.yaml": "notes",
        "model/model.json": "{}",
        "model/glimpse.bin": "weights",
        "gt.txt": "1,1,0,0,1,1",
        "t.csv": ",".join(COLUMNS),
    }.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    Path("soft.csv").symlink_to("scene/truth.csv")
    Path("hard.csv").hardlink_to("scene/truth.csv")
    with video_file(Path("scene/result.mp4")) as write:
        write(0, np.zeros((32, 32, 3), np.uint8))


@pytest.mark.parametrize(
    "line",
    [
        "track scene --out scene/truth.csv",
        "track scene --out soft.csv",
        "track scene --out t.csv --events t.csv",
        "calibrate auto scene/c.mp4 --out scene/c.mp4",
        "calibrate lens elsewhere --camera a --out elsewhere/0.png",
        "track scene --out hard.csv",
        "track scene --out new/../scene/site.yaml",
        "track scene --out scene/points.csv",
        "track scene --out scene/notes.txt",
        "track scene --out scene/a/0.png",
        "track scene --out scene/a/new.csv",
        "track scene --out elsewhere/0.png",
        "track scene --out other.yaml",
        "track scene --video scene/c.mp4",
        "track scene --video scene/a.mp4",
        "track scene --out same.mp4 --video SAME.mp4",
        "track scene --out results/t.csv --bag results",
        "track scene --model model --out model/glimpse.bin",
        f"track scene --out {SHIPPED}/new.csv",
        "track bag --site other.yaml --out bag/bag_0.mcap",
        "track bag --site other.yaml --out bag/truth.csv",
        "track bag/bag_0.mcap --site other.yaml --out bag/bag_1.mcap",
        "track bag/bag_0.mcap --site other.yaml --out bag/metadata.yaml",
        "track --detections t.csv --site other.yaml --out t.csv",
        "events t.csv --site scene/site.yaml --out scene/truth.csv",
        "report t.csv --site other.yaml --truth scene --out scene/points.csv",
        "eval gt.txt t.csv --write-mot .",
        "check scene --out scene/a",
        "demo --site scene/site.yaml --video scene/c.mp4",
        "train scene --model model --out model",
        "adapt scene --out scene",
        "ablate scene scene --model model --out .",
        "calibrate print --out other.yaml",
        "calibrate print --out gt.txt",
        "calibrate print --out elsewhere/0.png",
        "calibrate import gt.txt --out gt.txt",
        "calibrate refine bag/bag_0.mcap --site other.yaml --out bag/bag_0.mcap",
        "calibrate refine scene --out scene/truth.csv",
    ],
)
def test_a_destructive_output_is_refused(files, line, capsys):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}

    before = contents()
    with pytest.raises(SystemExit, match="1"):
        main(line.split())
    assert "a name of its own" in capsys.readouterr().err
    assert contents() == before


@pytest.mark.parametrize(
    "line",
    [
        "track scene --out t.csv --video scene/result.mp4 --bag scene/results",
        "track scene --out scene/tracks.csv",
        "track scene --out scene/new.csv --video scene/new.mp4",
        "track scene --out /dev/null",
        "track bag --site other.yaml --out bag/tracks.csv",
        "eval scene t.csv --write-mot .",
        "eval scene t.csv --write-mot scene/mot",
        "check scene --out scene/pictures",
        "check scene --out scene",
        "check --site other.yaml --out .",
        "adapt scene --model model --out scene/model",
        "train scene --out model",
        "ablate scene scene --out .",
        "calibrate refine scene --out scene/site.yaml",
        "calibrate refine bag --site other.yaml --out other.yaml",
        "calibrate print --out scene/pictures/view-a.png",
    ],
)
def test_a_harmless_output_is_let_through(files, line, monkeypatch):
    def check_and_stop(*arguments):
        refuse_losses(*arguments)
        raise typer.Exit(42)

    monkeypatch.setattr("dmct_ros.cli.overwriting.refuse_losses", check_and_stop)
    with pytest.raises(SystemExit, match="42"):
        main(line.split())


def test_a_rewritten_file_keeps_its_mode_and_a_secret_is_never_open():
    path = Path("t.csv")
    path.write_text("earlier")
    path.chmod(0o640)
    for mode, expected in [(None, 0o640), (0o600, 0o600)]:
        with replacing(path, mode) as draft:
            draft.write_text("later")
            assert stat.S_IMODE(draft.parent.stat().st_mode) == 0o700
        assert stat.S_IMODE(path.stat().st_mode) == expected


def test_a_failed_write_that_a_library_hid_is_noticed():
    Path("t.png").write_text("earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with pytest.raises(DmctError, match="free some space"), replacing(Path("t.png")) as draft:
            draft.touch()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert Path("t.png").read_text() == "earlier"


def test_a_killed_runs_draft_is_cleared_and_a_live_ones_is_not():
    def drafts_after_a_write():
        with replacing(Path("other")) as draft:
            draft.touch()
        return len(list(Path().glob(".dmct-*")))

    script = """
import pathlib
from dmct_ros.support.files import replacing
with replacing(pathlib.Path("t.csv")):
    input("ready\\n")
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as writer:
        assert writer.stdout.readline() == b"ready\n"
        assert drafts_after_a_write() == 1
        writer.send_signal(signal.SIGKILL)
    assert drafts_after_a_write() == 0


def test_a_model_survives_a_kill_between_its_two_renames():
    with model_folder(Path("model"), ModelNote(origin="first")):
        pass
    Path("model").rename(".model.dmct-previous")
    with pytest.raises(KeyboardInterrupt), model_folder(Path("model"), ModelNote()):
        raise KeyboardInterrupt
    assert "first" in Path("model/model.json").read_text()
    assert list(Path().iterdir()) == [Path("model")]
