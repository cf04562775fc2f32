"""Sources with no site file, and frames under any names."""

import shutil

import cv2
import numpy as np
import pytest
from PIL import Image
from test_video import film

from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.video import video_file
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.opening import has_site, open_source, open_unposed

EPOCH = 1_700_000_000


def frames_named(folder, names, shape=(36, 64, 3)):
    """The n-th name holds a picture of brightness n."""
    folder.mkdir(parents=True, exist_ok=True)
    for number, name in enumerate(names):
        cv2.imwrite(str(folder / f"{name}.png"), np.full(shape, number, np.uint8))
    return folder


def site_file(path, *names, size=(96, 64)):
    camera = f"size: {list(size)}, intrinsics: [50, 50, 32, 32], "
    camera += "position: [0, 0, 3], orientation: [1, 0, 0, 0]"
    cameras = "".join(f"  {name}: {{topic: /c{n}, {camera}}}\n" for n, name in enumerate(names))
    path.write_text(f"area: [[-1, -1], [1, -1], [0, 1]]\ncameras:\n{cameras}")
    return path


@pytest.mark.parametrize(
    ("names", "rate", "seconds"),
    [
        (["frame9", "frame10", "frame11", "frame14"], 2, [0, 0.5, 1, 2.5]),
        (["cam1_0000", "cam1_0005", "cam1_0010"], 2, [0, 0.5, 1]),
        (["cam1.0001", "cam1.0002", "cam1.0003"], 2, [0, 0.5, 1]),
        (["0", "100", "200"], 2, [0, 0.5, 1]),
        (["a", "b", "c"], 2, [0, 0.5, 1]),
        (["0", "40", "80"], None, [0, 0.04, 0.08]),
        (["9.75", "10.0", "10.5"], None, [9.75, 10, 10.5]),
        (["0", "250000000", "500000000"], None, [0, 0.25, 0.5]),
        ([EPOCH, EPOCH + 1], None, [EPOCH, EPOCH + 1]),
        ([f"img1_{EPOCH}000", f"img2_{EPOCH}250"], None, [EPOCH, EPOCH + 0.25]),
        ([f"{EPOCH}000000", f"{EPOCH + 1}000000"], None, [EPOCH, EPOCH + 1]),
        ([f"{EPOCH}_750000000", f"{EPOCH + 1}_000000000"], None, [EPOCH + 0.75, EPOCH + 1]),
        (["2023-11-14T22-13-20.5", "2023-11-14T22-13-21.0"], None, [EPOCH + 0.5, EPOCH + 1]),
        (
            ["20231114_221320_01", "20231114_221320_02", "20231114_221321_01"],
            None,
            [EPOCH, EPOCH + 0.5, EPOCH + 1],
        ),
    ],
)
def test_frames_get_their_times_and_order(tmp_path, names, rate, seconds):
    entries, frames = open_unposed(frames_named(tmp_path / "door", names), None, rate)
    found = [(stamp / 1e9, camera, pixels(frame)[0, 0, 0]) for stamp, camera, frame in frames]
    assert found == [(pytest.approx(s, abs=1e-6), "door", n) for n, s in enumerate(seconds)]
    assert entries["door"].size == (64, 36)


@pytest.mark.parametrize(
    "names", [["1", "2"], ["a", "b"], ["20231114_221320_001", "20231114_221320_002"]]
)
def test_names_without_times_ask_for_the_rate(tmp_path, names):
    with pytest.raises(DmctError, match="give --rate"):
        open_unposed(frames_named(tmp_path, names), None)


def test_each_video_or_folder_of_frames_is_a_camera(tmp_path):
    film(tmp_path / "front door [1].flv")
    frames_named(tmp_path / "hall", [0, 10**8])
    frames_named(tmp_path / "pictures", ["coverage", "view-hall"])
    (tmp_path / "notes.nfo").write_text("These are the notes.\n" * 100)
    with video_file(tmp_path / "result.mp4") as write:
        write(0, np.zeros((64, 64, 3), np.uint8))
    entries, frames = open_unposed(tmp_path, None)
    assert {name: e.size for name, e in entries.items()} == {
        "front door [1]": (96, 64),
        "hall": (64, 36),
    }
    assert [camera for _, camera, _ in frames].count("hall") == 2
    assert not has_site(tmp_path)
    site_file(tmp_path / "site.yaml", "'front door [1]'", "hall")
    assert has_site(tmp_path)
    assert len(next(open_source(tmp_path).sets()).frames) == 2


def test_bare_videos_match_a_sites_cameras(tmp_path):
    door = film(tmp_path / "door.mp4")
    hall = shutil.copy(door, tmp_path / "hall.mp4")

    def cameras(videos, *names):
        source = open_source(videos, site_file(tmp_path / "s.yaml", *names))
        assert set(next(source.sets()).frames) == set(source.site.named)
        return list(source.site.named)

    assert cameras([hall, door], "door", "hall", "yard") == ["door", "hall"]
    assert cameras(door, "gate") == ["gate"]
    with pytest.raises(DmctError, match="the site has no camera 'door'"):
        cameras(door, "gate", "yard")
    with pytest.raises(DmctError, match="has no site file; give --site"):
        open_source(door)


@pytest.mark.parametrize(("size", "shape"), [((64, 36), (36, 64)), ((36, 64), (64, 36))])
def test_exif_turns_a_frame_only_where_the_calibration_needs_it(tmp_path, size, shape):
    image, exif = np.zeros((36, 64), np.uint8), Image.Exif()
    image[:8, :8], exif[0x0112] = 255, 6  # a viewer turns it clockwise
    (tmp_path / "a").mkdir()
    Image.fromarray(image).save(tmp_path / "a" / "0.jpg", exif=exif)
    site_file(tmp_path / "site.yaml", "a", size=size)
    found = pixels(next(open_source(tmp_path).sets()).frames["a"])
    assert found.shape[:2] == shape
    assert found[2, 2 if shape == image.shape else -2, 0] > 200


def test_a_ten_bit_png_has_its_full_brightness(tmp_path):
    ramp = np.tile(np.arange(256, dtype=np.uint16), (40, 1))
    for number, gain in enumerate([4, 1]):
        cv2.imwrite(str(tmp_path / f"{number}.png"), ramp * gain)
    bright, dim = (pixels(frame)[0, :, 0] for _, _, frame in open_unposed(tmp_path, None, 1)[1])
    assert bright == pytest.approx(ramp[0], abs=1)
    assert dim == pytest.approx(ramp[0] / 4, abs=1)
