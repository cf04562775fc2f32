"""`calibrate auto` on simulated bodies, with no network."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
import shapely
from helpers import corner_site
from walking import chain, length_error, observe

from dmct_ros.calibration.auto.edges import Edges
from dmct_ros.calibration.auto.hints import Hints
from dmct_ros.calibration.auto.single_view import View, fit_view
from dmct_ros.calibration.auto.solve import solve
from dmct_ros.calibration.auto.unknowns import Unknowns
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft, load_site
from dmct_ros.site.schema import CameraEntry

HD = (1920, 1080)
ROOM = corner_site(2)
BARREL = (-0.33, 0.11, 0, 0, -0.015)
VIEWS = {
    "wide": (replace(Camera.aimed("c", HD, 1000, (0, 0, 2.8), (0, 4, 0)), distortion=BARREL), 1, 9),
    "long": (Camera.aimed("c", HD, 5000, (0, 0, 8), (0, 45, 0)), 33, 55),
    "desk": (Camera.aimed("c", HD, 1400, (0, 0, 0.9), (0, 4, 0.9)), 3, 9),
    "high": (Camera.aimed("c", HD, 2200, (0, 0, 20), (0, 15, 0)), 8, 22),
}


def alone(kind, **options):
    camera, near, far = VIEWS[kind]
    floor = shapely.box(-0.4 * (far - near), near, 0.4 * (far - near), far)
    return camera, floor, observe([camera], [floor], **{"people": 6, "smallest": 0.03} | options)


@pytest.mark.parametrize("kind", VIEWS)
def test_one_camera(kind):
    camera, floor, observer = alone(kind)
    found = solve(observer)
    assert length_error([camera], found.cameras, floor) < 0.12
    assert found.cameras[0].position[2] == pytest.approx(camera.position[2], rel=0.1)
    assert 0.5 < found.area.area / floor.area < 2.2
    assert "--height c=METRES" in found.lines[1]
    if camera.distortion:
        assert found.cameras[0].distortion[0] == pytest.approx(BARREL[0], abs=0.06)


def test_a_field_of_view_and_a_height_are_kept_and_used():
    camera, floor, observer = alone("wide")
    fov = 2 * np.degrees(np.arctan(camera.undistort(np.array([[HD[0] - 0.5, 539.5]]))[0, 0]))
    found = solve(observer, Hints.parse([str(fov)], ["c=2.8"]))
    assert found.cameras[0].position[2] == 2.8
    assert f"{fov:.0f} degrees across" in found.lines[0]
    assert found.cameras[0].intrinsics[0] == pytest.approx(1000, rel=0.01)
    assert length_error([camera], found.cameras, floor) < 0.05


@pytest.mark.slow
def test_straight_edges_give_the_focal_length_when_people_say_little():
    camera = Camera.aimed("c", (960, 540), 1500, (-5, -9, 4), (0, 0, 0.5))
    picture = np.full((540, 960), 200, np.uint8)
    for step in np.arange(-4, 4.1):
        for line in ([[step, -4, 0], [step, 4, 0]], [[-4, step, 0], [4, step, 0]]):
            ends = (16 * camera.project(np.array(line))).round().astype(int)
            cv2.line(picture, *ends, 40, 2, cv2.LINE_AA, shift=4)
    observer = observe([camera], [shapely.box(-2, -2, 2, 2)], people=2, seconds=8)
    unknowns = Unknowns("c", camera.size, observer.entries["c"])
    view = View(unknowns, observer.tracklets["c"].walkers(), Edges(picture, camera.size))
    assert unknowns.camera(fit_view(view)).intrinsics[0] == pytest.approx(1500, rel=0.04)


@pytest.mark.slow
def test_a_chain_shares_one_floor_and_one_clock():
    cameras, floor = chain(4, spacing=4)
    clocks = {"c1": 0.3, "c3": -4.6}
    found = solve(observe(cameras, [floor], people=8, seconds=30, clocks=clocks))
    assert length_error(cameras, found.cameras, floor) < 0.05
    offsets = [camera.time_offset for camera in found.cameras]
    assert offsets[1::2] == pytest.approx([-0.3, 4.6], abs=0.07)
    assert offsets[0] is offsets[2] is None


@pytest.mark.slow
def test_a_stream_is_given_no_time_offset():
    known = {"c1": CameraEntry(url="rtsp://127.0.0.1/one", size=(640, 480))}
    found = solve(observe(ROOM.cameras, [ROOM.area], seconds=20, clocks={"c1": 2}, known=known))
    assert length_error(ROOM.cameras, found.cameras, ROOM.area) < 0.08
    assert (found.cameras[1].url, found.cameras[1].time_offset) == (known["c1"].url, None)


@pytest.mark.slow
def test_cameras_that_share_nobody_are_laid_out_of_each_others_sight(tmp_path):
    far = Camera.aimed("far", (640, 480), 500, (199, -1, 2.1), (204, 4, 0.8))
    found = solve(observe([ROOM.cameras[0], far], [ROOM.area, shapely.box(200, 0, 208, 8)]))
    assert any(line.startswith("Laid out apart: 'far'") for line in found.lines)
    found.write(tmp_path / "site.yaml")
    site = load_site(tmp_path / "site.yaml")
    middles = np.array([camera.to_floor(np.array([320.0, 300])) for camera in site.cameras])
    assert site.inside(middles).all()
    assert [camera.sees(middles).tolist() for camera in site.cameras] == [[1, 0], [0, 1]]


@pytest.mark.slow
def test_a_camera_is_added_in_the_frame_of_a_placed_one(tmp_path):
    placed, added = ROOM.cameras
    text = (
        "area: [[0, 0], [8, 0], [8, 8], [0, 8]]  # measured\ncameras:\n"
        "  c1: {topic: /new, size: [640, 480]}\n"
        f"  c0:\n    topic: /old\n    size: [640, 480]\n    intrinsics: {list(placed.intrinsics)}\n"
        f"    position: [-1, -1, 2.1]\n    orientation: {list(map(float, placed.orientation))}\n"
    )
    (path := tmp_path / "site.yaml").write_text(text)
    draft = SiteDraft.read(path)
    observer = observe([added, placed], [ROOM.area], seconds=30, known=draft.content.cameras)
    solve(observer, draft=draft).write(path, path)
    site = load_site(path)
    assert site.named["c0"] == draft.stated_cameras()["c0"]
    assert site.named["c1"].position == pytest.approx(added.position, abs=0.3)
    assert site.named["c1"].topic == "/new"
    assert site.area.equals(ROOM.area)
    assert "# measured" in path.read_text()


def test_a_camera_that_sees_nobody_is_named_and_not_waited_for():
    blind = Camera.aimed("blind", (640, 480), 500, (-1, -1, 2.1), (-9, -9, 0))
    cameras = [ROOM.cameras[0], blind]
    assert not observe(cameras, [ROOM.area], seconds=10).enough()
    observer = observe(cameras, [ROOM.area], people=6, seconds=80)
    assert observer.enough()
    assert "camera 'blind' has seen nobody walk" in observer.status()
    found = solve(observer)
    assert ([camera.name for camera in found.cameras], found.unplaced) == (["c0"], ("blind",))


def test_too_few_people_are_refused():
    with pytest.raises(DmctError, match=r"too few people.*'c'"):
        solve(alone("desk", people=1, seconds=2)[2])


@pytest.mark.parametrize(
    ("fovs", "heights", "message"),
    [
        (["wide"], [], "has no number"),
        (["nan"], [], "from 2 to 140"),
        ([], ["a=260"], "give metres"),
        ([], ["2.5"], "write CAMERA=METRES"),
        ([], ["c=2.5"], "no camera 'c'"),
        (["b=60"], [], "has its intrinsics already"),
    ],
)
def test_a_hint_that_cannot_be_used_is_refused(fovs, heights, message):
    lens = CameraEntry(topic="/b", size=(640, 480), intrinsics=(500, 500, 320, 240))
    with pytest.raises(DmctError, match=message):
        Hints.parse(fovs, heights).check({"a": CameraEntry(topic="/a"), "b": lens})
