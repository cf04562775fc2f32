import re

import numpy as np
import pytest

from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft, amend_site, load_site, save_site
from dmct_ros.site.schema import default_topic

SITE = """\
version: 1
frame: map
area: [[0, 0], [8, 0], [8, 6], [0, 6]]
cameras:
  door:
    topic: /door/image_raw
    size: [960, 540]
    intrinsics: [540, 540, 480, 270]
    distortion_model: plumb_bob
    distortion: [0, 0, 0, 0, 0]
    position: [4, -1, 2.5]
    orientation: [0.82, 0, 0, -0.57]
zones: {till: [[1, 1], [2, 1], [2, 2], [1, 2]]}
lines: {entrance: [[0, 2], [0, 4]]}
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "site.yaml").write_text(text, encoding)
        return load_site(tmp_path / "site.yaml")

    return load


def test_a_saved_site_opens_the_same(load, tmp_path):
    site = load(SITE)
    save_site(site, tmp_path / "copy.yaml")
    assert load_site(tmp_path / "copy.yaml") == site
    assert site.zones["till"].area == 1


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SITE, "utf-8-sig"),
        (SITE, "utf-16"),
        (SITE.replace("\n", "\r\n"), "utf-8"),
        (SITE.replace("cameras", "Cameras").replace("plumb_bob", "PLUMB_BOB"), "utf-8"),
        (SITE.replace("2.5", "25e-1").replace("version: 1", "version: '1'"), "utf-8"),
    ],
)
def test_a_site_as_people_save_it_is_the_same(load, text, encoding):
    assert load(text, encoding) == load(SITE)


@pytest.mark.parametrize("name", ["01", "no", "1.10"])
def test_a_camera_keeps_its_name_as_typed(load, name):
    assert load(SITE.replace("  door:", f"  {name}:")).cameras[0].name == name


def test_the_default_area_is_the_floor_in_view(load):
    site = load(SITE.replace("area:", "#"))
    assert site.inside(np.array([[4, 5], [4, -3], [4, 60]])).tolist() == [True, False, False]


def test_a_long_lens_has_a_default_area_further_off(load):
    far = SITE.replace("area:", "#").replace("540, 540, 480", "2500, 2500, 480")
    far = far.replace("[0.82, 0, 0, -0.57]", "[0.74, 0, 0, -0.67]")
    assert load(far).inside(np.array([[4, 40], [4, 60]])).tolist() == [True, False]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("position", "postion", "did you mean 'position'"),
        ("    size: [960, 540]\n", "", "cameras.door: has intrinsics but no size"),
        ("[4, -1, 2.5]", "[4000, -1000, 2500]", "give metres"),
        ("[4, -1, 2.5]", "[4, .nan, 2.5]", "finite"),
        ("[0.82, 0, 0, -0.57]", "[0, 0, 0, 0]", "unit quaternion"),
        ("[0.82, 0, 0, -0.57]", "[0, 0, 0.7, 0.7]", "body frame"),
        ("[540, 540, 480, 270]", "[0, 0, 0, 0]", "calibrate"),
        ("[960, 540]", "[96000, 54000]", "8192"),
        ("[8, 0], [8, 6]", "[8, 6], [8, 0]", "crosses itself"),
        ("[8, 0], [8, 6], [0, 6]", "[8000, 0], [8000, 6000], [0, 6000]", "in metres"),
        ("version: 1", "version: 2", "version"),
        ("frame: map", "frame: map\nframe: world", "line 3: 'frame' appears twice"),
        ("    size", "\tsize", "line 7"),
        ("frame: map", "frame: !!python/name:os.system", "line 2"),
        ("/door/image_raw", "/door/image raw", "cameras.door.topic"),
        (SITE, "", "should hold the keys"),
        (SITE, "- " * 5000, "site.yaml"),
        (SITE, "#" * 1_000_001, "over 1 MB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_site_is_refused_in_one_line(load, old, new, said):
    with pytest.raises(DmctError, match=said) as error:
        load(SITE.replace(old, new))
    assert "site.yaml" in str(error.value)
    assert "\n" not in str(error.value)


NAMES = ["front door-1", "front door 1", "front_door_1", "cam [2]", "1st", "入口", "出口", "a/b"]
NAMES += ["#3: till", "*", "01", "no", "é", "Tom's, left"]


def test_a_camera_of_any_name_gets_a_valid_topic_of_its_own(tmp_path):
    amend_site(None, {name: {} for name in NAMES}, tmp_path / "s.yaml")
    amend_site(tmp_path / "s.yaml", {n: {"size": [64, 48]} for n in NAMES}, tmp_path / "s.yaml")
    cameras = SiteDraft.read(tmp_path / "s.yaml").content.cameras
    assert [(name, entry.size) for name, entry in cameras.items()] == [(n, (64, 48)) for n in NAMES]
    topics = {entry.topic for entry in cameras.values()}
    assert len(topics) == len(NAMES)
    assert all(re.fullmatch(r"/[A-Za-z]\w*/image_raw", topic, re.ASCII) for topic in topics)
    assert default_topic("door") == "/door/image_raw"


@pytest.mark.parametrize("name", ["..", "../up", "/root", "''"])
def test_a_name_cannot_leave_the_scene_folder(load, name):
    with pytest.raises(DmctError, match="cannot name a file"):
        load(SITE.replace("  door:", f"  {name}:"))


def test_values_read_as_in_yaml_1_1_and_survive_amending(load, tmp_path):
    path = tmp_path / "site.yaml"
    site = load(SITE.replace("map", "y").replace("[4, -1, 2.5]", "[010, -1e0, 2.5]"))
    assert (site.frame, site.cameras[0].position) == ("y", (8, -1, 2.5))
    amend_site(path, {"door": {"distortion": [1e-7]}}, path)
    assert (load_site(path).frame, load_site(path).cameras[0].position) == ("y", (8, -1, 2.5))
    assert "[0.0000001]" in path.read_text()


def test_amending_sets_site_keys_and_heads_a_new_file(tmp_path):
    path, area = tmp_path / "s.yaml", [(0, 0), (2, 0), (2, 2)]
    amend_site(None, {"door": {}}, path, {"area": area[::-1]}, header="One\nTwo")
    amend_site(path, {}, path, {"area": area}, header="Three")
    assert path.read_text().startswith("# One\n# Two\nversion: 1")
    assert SiteDraft.read(path).content.area == area


@pytest.mark.parametrize(
    ("url", "private"),
    [
        ("rtsp://viewer:hunter2@camera.example/stream?a=1", True),
        ("rtsps://viewer:${GATE_PASSWORD}@camera.example/stream", False),
        ("${GATE_URL}", False),
        ("https://camera.example/video.mjpg", False),
        ("/dev/v4l/by-id/usb-camera-video-index0", False),
    ],
)
def test_a_url_is_kept_as_typed_and_a_password_makes_the_file_private(load, tmp_path, url, private):
    site = load(SITE.replace("topic: /door/image_raw", f"url: {url}\n    time_offset: 0.2"))
    save_site(site, tmp_path / "saved.yaml")
    amend_site(tmp_path / "site.yaml", {"door": {"topic": "/other"}}, tmp_path / "amended.yaml")
    for path in (tmp_path / "saved.yaml", tmp_path / "amended.yaml"):
        (camera,) = load_site(path).cameras
        assert (camera.url, camera.topic, camera.time_offset) == (url, "", 0.2)
        assert (path.stat().st_mode & 0o777 == 0o600) == private


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("door: {url: 'ftp://me:hunter2@host'}", "start it with rtsp://"),
        ("door: {url: film.mp4}", "start it with rtsp://, rtsps://, http"),
        ("door: {topic: 'rtsp://me:hunter2@host'}", "write `url:`"),
        ("door: {url:rtsp://me:hunter2@host}", "unknown key"),
        ("door: {url: rtsp://me:a,Hunter2@host}", "unknown key"),
        ("door: {url: rtsp://me:a,*hunter2@host}", "line 2"),
        ("door: {url: rtsp://me:a,b: !hunter2 c@host}", "line 2"),
        ("door: {url: 'rtsp://me:hunter2@host}", "mend the YAML"),
        ("rtsp://me:hunter2@host: {}", "name the camera"),
        ("http://host/video?pwd=hunter2: {}", "name the camera"),
        ("{rtsp://me:hunter2@host, rtsp://me:hunter2@host}", "appears twice"),
    ],
)
def test_no_error_shows_a_password(load, entry, said):
    with pytest.raises(DmctError, match=said) as error:
        load(f"cameras:\n  {entry}\n")
    assert "hunter2" not in str(error.value).lower()
    assert error.value.__cause__ is None


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_amending_keeps_comments_aliases_and_letter_case(tmp_path, encoding):
    path = tmp_path / "s.yaml"
    cameras = "  a: &lens {topic: /a, size: [64, 48]}  # café\n  b: {<<: *lens, topic: /b}\n"
    path.write_text(f"Cameras:\n{cameras}", encoding)
    amend_site(path, {"b": {"size": [96, 48]}}, path)
    entries = SiteDraft.read(path).content.cameras.values()
    assert [(entry.topic, entry.size) for entry in entries] == [("/a", (64, 48)), ("/b", (96, 48))]
    assert all(kept in path.read_text("utf-8") for kept in ("Cameras:", "# café", "<<: *lens"))
