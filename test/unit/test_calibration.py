import numpy as np
import pytest
from helpers import dmct, refusal

from dmct_ros.calibration.formats.reading import calibration_files, read_calibration
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.file import load_site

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
    (path,) = calibration_files(data / "native" / "calibration" / file)
    entry = read_calibration(path).cameras[name]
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


@pytest.mark.parametrize("lens", ["intrinsics: [700, 700, 479.5, 269.5]", ""])
def test_points_above_the_floor_count_at_their_height(tmp_path, lens):
    name, site = "front door [1]", tmp_path / "s.yaml"
    true = Camera.aimed(name, (960, 540), 700, (0, 0, 2.6), (4, 3, 0))
    site.write_text(f"cameras:\n  {name}: {{topic: /mine, size: [960, 540], {lens}}}\n")
    points = raised(FLOOR, np.array([0, 0.75, 2, 0, 1.1]))
    rows = np.hstack([true.project(points), 100 * points])
    lines = [f"{name},{u},{v},{x},{y},{z or ''}\n" for u, v, x, y, z in rows]
    (tmp_path / "p.csv").write_text("camera,u,v,x,y,Z\n" + "".join(lines))
    dmct("calibrate", "points", tmp_path / "p.csv", "--unit", "cm", "--out", site)
    assert load_site(site).named[name].position == pytest.approx(true.position, abs=0.01)
