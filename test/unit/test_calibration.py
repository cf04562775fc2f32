import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from helpers import ROOT, dmct, refusal, run, scored
from scipy.spatial.transform import Rotation

from dmct_ros.calibration import board
from dmct_ros.calibration.formats import read_calibration
from dmct_ros.calibration.poses import nudged
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.file import SiteDraft, load_site, save_site
from dmct_ros.site.mistakes import BODY_TO_OPTICAL, doubts

FLOOR = np.array([[2.0, 2], [5, 2], [5, 5], [2, 4.5], [3.5, 3]])


def disagreement(one, other, floor=FLOOR):
    return np.abs(one.project(raised(floor, 0)) - other.project(raised(floor, 0))).max()


@pytest.mark.parametrize(
    ("file", "name", "size", "fx", "model"),
    [
        ("ost.yaml", "narrow_stereo", [640, 480], 451.217, "plumb_bob"),
        ("kinect2", "calib_color", [1920, 1080], 1059.947, "plumb_bob"),
        ("kalibr_radtan.yaml", "cam1", [752, 480], 457.587, "plumb_bob"),
        ("kalibr_equidistant.yaml", "cam0", None, None, "equidistant"),
    ],
)
def test_intrinsics_are_imported(data, file, name, size, fx, model):
    entry = read_calibration(data / "native" / "calibration" / file, None)[name]
    assert entry["distortion_model"] == model
    assert not size or (entry["size"], round(entry["intrinsics"][0], 3)) == (size, fx)


@pytest.mark.parametrize(
    ("scene", "name", "arguments"),
    [
        ("terrace_dev", "c0", ["tsai/terrace-tsai-c0.xml", "--size", 360, 288]),
        ("pets_s2l1", "c0", ["tsai/View_001.xml"]),
        (
            "wildtrack",
            "c1",
            [
                "wildtrack/calibrations/intrinsic_zero/intr_CVLab1.xml",
                "wildtrack/calibrations/extrinsic/extr_CVLab1.xml",
                "--size",
                1920,
                1080,
                "--unit",
                "cm",
            ],
        ),
    ],
)
def test_an_imported_camera_equals_the_scenes(data, tmp_path, scene, name, arguments):
    dmct(
        "calibrate",
        "import",
        *arguments,
        "--camera",
        name,
        "--out",
        tmp_path / "s.yaml",
        cwd=data / "native",
    )
    known = load_site(data / scene / "site.yaml").named[name]
    floor = known.to_floor(np.array([[0.2, 0.5], [0.8, 0.5], [0.5, 0.9]]) * known.size)
    assert disagreement(load_site(tmp_path / "s.yaml").named[name], known, floor) < 0.5


@pytest.mark.parametrize("with_intrinsics", [True, False])
def test_floor_points_give_a_pose_and_the_rest_of_the_file_stays(tmp_path, with_intrinsics):
    true, site = Camera.aimed("door", (960, 540), 700, (0, 0, 2.6), (4, 3, 0)), tmp_path / "s.yaml"
    lens = ", intrinsics: [700, 700, 479.5, 269.5]" * with_intrinsics
    site.write_text(f"# our shop\ncameras:\n  door: {{topic: /mine, size: [960, 540]{lens}}}\n")
    rows = np.hstack([true.project(raised(FLOOR, 0)).round(), 100 * FLOOR])
    np.savetxt(tmp_path / "p.csv", rows, delimiter=";", header="U;V;X;Y", comments="")
    dmct(
        "calibrate", "points", tmp_path / "p.csv", "--camera", "door", "--unit", "cm", "--out", site
    )
    assert load_site(site).cameras[0].position == pytest.approx(true.position, abs=0.1)
    assert load_site(site).cameras[0].topic == "/mine"
    assert site.read_text().startswith("# our shop")

    before = site.read_text()
    np.savetxt(
        tmp_path / "p.csv", rows * [1, 1, -1, 1], delimiter=";", header="u;v;x;y", comments=""
    )
    assert "mirrored" in refusal(
        "calibrate", "points", tmp_path / "p.csv", "--camera", "door", "--unit", "cm", "--out", site
    )
    assert site.read_text() == before


@pytest.mark.skipif(cv2.__version__.startswith("4.6."), reason="the board needs OpenCV 4.7")
def test_a_board_chains_cameras_that_share_no_view(tmp_path):
    aims = {
        "a": ((-1, -2.5, 2.5), (0.8, 0, 0)),
        "b": ((3.5, 2.8, 2.6), (3.5, 0, 0)),
        "c": ((8, -2.5, 2.4), (6.5, 0, 0)),
    }
    true = [
        replace(Camera.aimed(name, (1280, 720), 1000, *aim), distortion=(-0.1, 0.02))
        for name, aim in aims.items()
    ]
    sheet, marker = cv2.GaussianBlur(board.board_picture(60), (3, 3), 0), 0.25
    spots = [(0, 0, 0), (2, 0.4, 0.5), (1.9, -0.6, 2), (5, 0.4, -1), (5.1, -0.5, 3)]
    for camera in true:
        (tmp_path / camera.name).mkdir()
        floor = np.nan_to_num(camera.to_floor(camera.pixel_grid()) @ [1, 1j], nan=99)
        for number, (x, y, heading) in enumerate(spots):
            at = ((floor - complex(x, y)) * np.exp(-1j * heading) * 60 / marker).conj() + complex(
                *np.subtract(sheet.shape[::-1], 1)
            ) / 2
            image = cv2.remap(
                sheet, np.float32(at.real), np.float32(at.imag), cv2.INTER_LINEAR, borderValue=150
            )
            for second in range(2):
                cv2.imwrite(
                    str(tmp_path / camera.name / f"{(2 * number + second + 1) * 10**9}.png"), image
                )
    lens = {"size": [1280, 720], "intrinsics": true[0].intrinsics, "distortion": [-0.1, 0.02]}
    (tmp_path / "s.yaml").write_text(
        json.dumps({"cameras": {name: {"topic": f"/{name}", **lens} for name in aims}})
    )
    dmct(
        "calibrate",
        "board",
        tmp_path,
        "--site",
        tmp_path / "s.yaml",
        "--marker",
        marker,
        "--out",
        tmp_path / "posed.yaml",
    )
    for found, camera in zip(load_site(tmp_path / "posed.yaml").cameras, true, strict=True):
        assert found.position == pytest.approx(camera.position, abs=0.1)


def test_refine_mends_a_moved_camera_and_leaves_a_good_site(data, tmp_path):
    good, dev = data / "terrace_train" / "site.yaml", data / "terrace_dev"
    site = load_site(good)
    moved = nudged(site.cameras[1], np.array([0.4, -0.3, 0, 0, 0, np.radians(-3)]))
    save_site(
        replace(site, cameras=(site.cameras[0], moved, *site.cameras[2:])), tmp_path / "bad.yaml"
    )
    assert (
        "camera 'c1': the others confirm only"
        in run("check", dev, "--site", tmp_path / "bad.yaml").stdout
    )

    dmct("calibrate", "refine", dev, "--site", good, "--out", tmp_path / "same.yaml")
    assert load_site(tmp_path / "same.yaml") == site
    dmct(
        "calibrate",
        "refine",
        good.parent,
        "--site",
        tmp_path / "bad.yaml",
        "--out",
        tmp_path / "mended.yaml",
    )
    modas = []
    for file in (good, tmp_path / "mended.yaml"):
        dmct("track", dev, "--site", file, "--out", tmp_path / "t.csv")
        modas.append(scored(dev, tmp_path / "t.csv")["moda"])
    assert modas[1] > modas[0] - 3


WALL = Camera.aimed("wall", (960, 540), 540, (7, 1, 2.5), (3, 4, 0.5))


@pytest.mark.parametrize(
    ("camera", "said"),
    [
        (replace(WALL, position=(7000, 1000, 2500)), "millimetres"),
        (replace(WALL, position=(700, 100, 250)), "centimetres"),
        (
            WALL.moved(-WALL.rotation.T @ WALL.position, Rotation.from_matrix(WALL.rotation.T)),
            "inverted",
        ),
        (
            WALL.moved(
                np.array(WALL.position), Rotation.from_matrix(WALL.rotation @ BODY_TO_OPTICAL.T)
            ),
            "body frame",
        ),
        (replace(WALL, intrinsics=(1080, 1080, 960, 540)), "image size"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_usual_mistakes_are_named(camera, said):
    area = shapely.box(0, 0, 8, 6)
    assert not doubts(WALL, area)
    assert said in doubts(camera, area)[0]


def test_check_passes_a_good_site_and_draws_it(scene, tmp_path):
    assert dmct("check", scene, "--out", tmp_path).stdout.count(": ok") == 4
    assert cv2.imread(str(tmp_path / "view-east.png")).std() > 10
    assert (tmp_path / "coverage.png").exists()


@pytest.mark.parametrize("name", ["kinect2_site.yaml", "webcams_site.yaml"])
def test_the_example_sites_poses_are_sound(name):
    content = SiteDraft.read(ROOT / "config" / name).content
    for entry in content.cameras.values():
        camera = replace(WALL, position=entry.position, orientation=entry.orientation)
        assert camera.to_floor(np.array([480.0, 270])) == pytest.approx([2.5, 2], abs=3.5)
        assert not doubts(camera, shapely.Polygon(content.area))
