import numpy as np
import pytest

from dmct_ros.errors import DmctError
from dmct_ros.site.file import load_site, save_site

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
        (SITE, "[" * 5000, "site.yaml"),
        (SITE, "#" * 1_000_001, "over 1 MB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_site_is_refused_in_one_line(load, old, new, said):
    with pytest.raises(DmctError, match=said) as error:
        load(SITE.replace(old, new))
    assert "site.yaml" in str(error.value)
    assert "\n" not in str(error.value)
