"""What users stored with a release, and the programs that they wrote for it, keep working.

test/releases holds a site file and a bag that each release wrote. Its model folder and its manual
come from git.
"""

import re
import shutil
import subprocess

import pytest
from helpers import ROOT, dmct, scored
from rclpy.serialization import deserialize_message
from rosbags.highlevel import AnyReader
from rosbags.typesys import get_types_from_msg

from dmct_ros import msg
from dmct_ros.ros.conversions.topics import DETECTIONS, HEATMAPS, TRACKS
from dmct_ros.site.file import load_site

STORED, COMMIT = ROOT / "test" / "releases" / "0.1.0", "e3f71f5"


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    command = ["git", "-C", ROOT, "archive", COMMIT, "config", "docs", "dmct_ros/weights"]
    archive = subprocess.run(command, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history lacks {COMMIT}")
    subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
    return folder


def test_its_site_file_opens_whole():
    site = load_site(STORED / "site.yaml")
    assert [c.topic for c in site.cameras] == [
        f"/{n}/image_raw" for n in ("south", "east", "north", "ceiling")
    ]
    assert (site.frame, site.area.bounds, site.zones["till"].area) == ("map", (0, 0, 8, 6), 1)
    assert list(site.lines["entrance"].coords) == [(0, 2), (0, 4)]
    assert site.classes["car"].footprint == (4.3, 1.8)


@pytest.mark.slow
def test_its_model_folder_tracks_with_its_site_file(release, scene, tmp_path):
    stored = "--model", release / "dmct_ros" / "weights", "--site", STORED / "site.yaml"
    dmct("track", scene, *stored, "--out", tmp_path / "t.csv")
    assert scored(scene, tmp_path / "t.csv")["mota"] > 90


def test_its_messages_have_the_same_fields_and_values():
    with AnyReader([STORED / "bag"]) as bag:
        stored = {
            name: fields
            for name, fields in bag.typestore.fielddefs.items()
            if name.startswith("dmct_ros/")
        }
        messages = {
            link.topic: deserialize_message(bytes(data), getattr(msg, link.msgtype.split("/")[-1]))
            for link, _, data in bag.messages()
        }
    assert len(stored) == 11
    for name, fields in stored.items():
        text = (ROOT / "msg" / f"{name.split('/')[-1]}.msg").read_text()
        assert get_types_from_msg(text, name)[name] == fields

    tracks = TRACKS.decode(messages["/dmct/tracks"])
    assert (tracks.ids.tolist(), tracks.points.tolist(), tracks.kinds) == (
        [1],
        [[3, 4]],
        ("person",),
    )
    assert DETECTIONS.decode(messages["/dmct/detections"]).assignments.tolist() == [[0, 0]]
    (view,) = HEATMAPS.decode(messages["/dmct/heatmaps"]).views
    assert (view.camera, view.heat.shape, view.sightings.heights.tolist()) == (
        "south",
        (2, 3),
        [1.8],
    )
    assert (messages["/dmct/events"].name, messages["/dmct/events"].dwell) == ("till", 2.5)
    assert (messages["/dmct/counts"].scene.entered, messages["/dmct/counts"].lines[0].right) == (
        3,
        6,
    )


@pytest.mark.parametrize("manual", ["released", "present"])
def test_the_manuals_python_example_runs(manual, release, scene, tmp_path, monkeypatch, capsys):
    page = (release if manual == "released" else ROOT) / "docs" / "getting-started.md"
    (example,) = re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL)
    (tmp_path / "site.yaml").write_text((STORED / "site.yaml").read_text().replace("south", "door"))
    shutil.copy(min((scene / "south").iterdir()), tmp_path / "door.jpg")
    monkeypatch.chdir(tmp_path)
    exec(
        example + "from dmct_ros.settings import Settings\nfrom dmct_ros.errors import DmctError",
        {},
    )
    people = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert len(people) >= 2
    assert all(0 <= float(x) <= 8 and 0 <= float(y) <= 6 for _, x, y in people)
