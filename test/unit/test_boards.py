"""Lenses and poses from rendered boards."""

import json
from dataclasses import replace

import av
import cv2
import numpy as np
import pytest
from helpers import dmct, refusal
from scipy.spatial.transform import Rotation

from dmct_ros.calibration.board_search import board_picture
from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft, load_site

pytestmark = pytest.mark.slow
SQUARE_PX = 40


def checkerboard(columns, rows):
    """By its squares."""
    squares = np.pad(np.indices((rows, columns)).sum(axis=0) % 2, 1, constant_values=1)
    return np.kron(squares, np.full((SQUARE_PX, SQUARE_PX), 230)).astype(np.uint8) + 15


def picture(floor, sheet, square):
    """`floor` is each pixel's place on the sheet, in metres from its middle, as x + iy."""
    middle = complex(*np.subtract(sheet.shape[::-1], 1)) / 2
    at = (np.nan_to_num(floor, nan=99) * SQUARE_PX / square).conj() + middle
    blurred = cv2.GaussianBlur(sheet, (7, 7), 0)
    return cv2.remap(
        blurred, np.float32(at.real), np.float32(at.imag), cv2.INTER_LINEAR, borderValue=150
    )


def lens_pictures(lens, tilt=0.5):
    """The board is moved about the image and tilted in turn to each side."""
    rays = np.dstack([lens.undistort(lens.pixel_grid()), np.ones(lens.size[::-1])])
    for angle in np.linspace(0, 2 * np.pi, 8, endpoint=False):
        way = np.array([np.cos(angle), np.sin(angle), 0])
        middle = 70 / lens.intrinsics[0] * way * [1, 0.6, 0] + [0, 0, lens.intrinsics[0] / 1000]
        middle[:2] *= 2 * middle[2]
        axes = Rotation.from_rotvec(tilt * np.array([-way[1], way[0], way[0]])).as_matrix()
        hits = rays * (middle @ axes[:, 2] / (rays @ axes[:, 2]))[..., None] - middle
        yield picture(hits @ axes[:, :2] @ [1, -1j], checkerboard(8, 6), 0.035)


PLAIN = Camera("", (640, 480), (520, 515, 325, 235), (0, 0, 0), (0, 0, 0, 1), (-0.2, 0.05))
FISHEYE = replace(PLAIN, intrinsics=(280, 280, 322, 238), distortion=(0.02, 0), fisheye=True)


@pytest.mark.parametrize(("lens", "video"), [(PLAIN, False), (PLAIN, True), (FISHEYE, False)])
def test_a_checkerboard_of_unknown_size_gives_the_lens(tmp_path, lens, video):
    source, out = tmp_path / "pictures", tmp_path / "s.yaml"
    source.mkdir()
    images = [*lens_pictures(lens), np.full((480, 640), 99, np.uint8)]
    if video:
        with av.open(source := source / "board.mp4", "w") as file:
            stream = file.add_stream("libx264", 5, width=640, height=480)
            for image in [*images, images[0]]:
                file.mux(stream.encode(av.VideoFrame.from_ndarray(image, "gray")))
            file.mux(stream.encode())
    else:
        for number, image in enumerate(images):
            cv2.imwrite(str(source / f"IMG {number}.JPG"), image)
    said = dmct("calibrate", "lens", source, "--camera", "front door", "--out", out).stdout
    assert "7 by 5 inner corners" in said
    found = SiteDraft.read(out).content.cameras["front door"].posed("")
    assert found.intrinsics == pytest.approx(lens.intrinsics, rel=0.01)
    pixels = np.array([[100.0, 100], [540, 380], [320, 60]])
    assert found.undistort(pixels) == pytest.approx(lens.undistort(pixels), rel=0.02, abs=0.005)


@pytest.mark.parametrize(
    ("tilt", "count", "said"), [(0, 5, "tilt it"), (0.5, 2, "in 2 different places")]
)
def test_views_that_cannot_tell_the_lens_are_refused(tmp_path, tilt, count, said):
    for number, image in zip(range(count), lens_pictures(PLAIN, tilt), strict=False):
        cv2.imwrite(str(tmp_path / f"{number}.png"), image)
    out = tmp_path / "s.yaml"
    assert said in refusal("calibrate", "lens", tmp_path, "--camera", "door", "--out", out)
    assert not out.exists()


AIMS = {
    "a": ((-1, -2.5, 2.5), (0.8, 0, 0)),
    "b": ((3.5, 2.8, 2.6), (3.5, 0, 0)),
    "c": ((8, -2.5, 2.4), (6.5, 0, 0)),
}
CHAIN = [
    replace(Camera.aimed(name, (800, 450), 600, *aim), distortion=(-0.1, 0.02))
    for name, aim in AIMS.items()
]
PLACES = [(0, 0, 0), (2, 0.4, 0.5), (1.9, -0.6, 2), (5, 0.4, -1), (5.1, -0.5, 3)]


@pytest.fixture(scope="module")
def floors():
    return {camera.name: camera.to_floor(camera.pixel_grid()) @ [1, 1j] for camera in CHAIN}


def film_board(folder, floors, sheet, square, places):
    """The arguments of `calibrate board`."""
    for name, floor in floors.items():
        (folder / name).mkdir()
        for number, (x, y, heading) in enumerate(places):
            image = picture((floor - complex(x, y)) * np.exp(-1j * heading), sheet, square)
            for second in (2 * number + 1, 2 * number + 2):
                cv2.imwrite(str(folder / name / f"{second * 10**9}.png"), image)
    lens = {"size": CHAIN[0].size, "intrinsics": CHAIN[0].intrinsics, "distortion": [-0.1, 0.02]}
    site = folder / "s.yaml"
    site.write_text(json.dumps({"cameras": {n: {"topic": f"/{n}", **lens} for n in floors}}))
    return "calibrate", "board", folder, "--site", site, "--marker", square, "--out", site


@pytest.mark.skipif(cv2.__version__.startswith("4.6."), reason="the markers need OpenCV 4.7")
@pytest.mark.parametrize(
    ("squares", "turns"),
    [(None, [1]), ((6, 5), [1, -1]), ((6, 4), [1, -1]), ((5, 5), [1, 1j, -1, -1j])],
    ids=["markers", "asymmetric", "same turned round", "square"],
)
def test_a_board_chains_cameras_that_share_no_view(tmp_path, floors, squares, turns):
    sheet, square = (checkerboard(*squares), 0.16) if squares else (board_picture(SQUARE_PX), 0.3)
    dmct(*film_board(tmp_path, floors, sheet, square, PLACES))
    found = np.array([camera.position for camera in load_site(tmp_path / "s.yaml").cameras])
    true = np.array([camera.position for camera in CHAIN])
    # A checkerboard does not say which way x points.
    assert min(abs(turn * found @ [1, 1j, 0] - true @ [1, 1j, 0]).max() for turn in turns) < 0.1
    assert found[:, 2] == pytest.approx(true[:, 2], abs=0.1)


def test_one_shared_place_serves_only_a_board_whose_ends_differ(tmp_path_factory, floors):
    pair, place = {name: floors[name] for name in "ab"}, [PLACES[1]]
    symmetric = film_board(tmp_path_factory.mktemp("s"), pair, checkerboard(6, 4), 0.16, place)
    assert "two shared places" in refusal(*symmetric)
    command = film_board(tmp_path_factory.mktemp("a"), pair, checkerboard(6, 5), 0.16, place)
    dmct(*command)
    a, b = (np.array(camera.position) for camera in load_site(command[-1]).cameras)
    true = np.subtract(CHAIN[0].position, CHAIN[1].position)
    assert np.linalg.norm(a - b) == pytest.approx(np.linalg.norm(true), abs=0.1)
