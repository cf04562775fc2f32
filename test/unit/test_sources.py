import json
import shutil

import cv2
import numpy as np
import pytest
from rclpy.serialization import serialize_message
from sensor_msgs.msg import CompressedImage, Image

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import raised
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.messages import COMPRESSED_IMAGE, IMAGE, deserialise, frame_of
from dmct_ros.sources.recorded.opening import open_source


@pytest.mark.parametrize("name", ["wildtrack", "multiviewx"])
def test_a_data_sets_truth_falls_in_its_published_boxes(data, name):
    source = open_source(data / "native" / name)
    _, people = next(source.truth().instants())
    labels = json.loads(min((source.path / "annotations_positions").iterdir()).read_text())
    errors = []
    for point, label in zip(people.points, labels, strict=True):
        for camera, box in zip(source.site.cameras, label["views"], strict=True):
            foot = camera.project(raised(point, 0))
            if box["xmax"] > 0 and camera.contains(foot):
                bottom = (box["xmin"] + box["xmax"]) / 2, box["ymax"]
                errors.append(np.linalg.norm(foot - bottom) / (box["ymax"] - box["ymin"]))
    assert len(errors) > 50
    assert np.percentile(errors, 90) < 0.1


def test_a_data_set_keeps_its_last_tenth_for_testing(data, tmp_path):
    shutil.copytree(data / "native" / "wildtrack" / "calibrations", tmp_path / "calibrations")
    (tmp_path / "annotations_positions").mkdir()
    for number in range(0, 2000, 5):
        (tmp_path / "annotations_positions" / f"{number:08}.json").write_text("[]")
    assert open_source(tmp_path).test_since == 180


def test_a_video_has_its_own_times(scene, tmp_path):
    shutil.copy(scene / "site.yaml", tmp_path)
    for camera in open_source(scene).site.named:
        video = cv2.VideoWriter(
            str(tmp_path / f"{camera}.MP4"), cv2.VideoWriter.fourcc(*"mp4v"), 8, (64, 36)
        )
        for _ in range(4):
            video.write(np.zeros((36, 64, 3), np.uint8))
        video.release()
    sets = list(open_source(tmp_path).sets())
    assert [(frames.stamp / 1e9, len(frames.frames)) for frames in sets] == [
        (n / 8, 4) for n in range(4)
    ]


def received(image, encoding, padding=0, cut=0, topic="/camera", stamp=0, **fields):
    rows = np.pad(image.reshape(len(image), -1).view(np.uint8), ((0, 0), (0, padding)))
    message = Image(height=len(image), width=image.shape[1], encoding=encoding, step=rows.shape[1])
    message.data = rows.tobytes()[cut:]
    message.header.stamp.sec = stamp
    for name, value in fields.items():
        setattr(message, name, value)
    return frame_of(deserialise(serialize_message(message), IMAGE), topic)


@pytest.mark.parametrize("padding", [0, 5])
@pytest.mark.parametrize(
    ("encoding", "pixel", "bgr"),
    [
        ("bgr8", np.uint8([10, 20, 200]), (10, 20, 200)),
        ("rgb8", np.uint8([200, 20, 10]), (10, 20, 200)),
        ("bgra8", np.uint8([10, 20, 200, 255]), (10, 20, 200)),
        ("8UC1", np.uint8([70]), (70, 70, 70)),
        ("mono16", np.uint16([70 * 257]), (70, 70, 70)),
        ("yuv422_yuy2", np.uint8([235, 128]), (255, 255, 255)),
        ("bayer_rggb8", np.uint8([70]), (70, 70, 70)),
    ],
)
def test_camera_encodings_become_bgr(encoding, pixel, bgr, padding):
    frame = received(np.tile(pixel, (6, 8, 1)), encoding, padding)
    assert frame.shape == (6, 8, 3)
    assert np.abs(frame - np.array(bgr)).max() <= 1


@pytest.mark.parametrize(("encoding", "cut"), [("bgr8", 9), ("h264", 0), ("32FC1", 0)])
def test_an_unreadable_frame_names_its_topic(encoding, cut):
    with pytest.raises(DmctError, match=f"/camera: cannot read a 8x6 {encoding} frame"):
        pixels(received(np.zeros((6, 8, 3), np.uint8), encoding, cut=cut))


@pytest.mark.parametrize("step_counts_colour", [False, True])
@pytest.mark.parametrize("padding", [0, 4])
@pytest.mark.parametrize("encoding", ["nv12", "nv21", "nv24"])
def test_semi_planar_frames_become_bgr(encoding, padding, step_counts_colour):
    red, stride = (81, 90, 240), 8 + padding  # Y, U and V
    chroma = red[:0:-1] if encoding == "nv21" else red[1:]
    rows = np.tile(np.uint8(chroma), (18 if encoding == "nv24" else 9, stride // 2))
    rows[:6] = red[0]
    step = rows.size // 6 if step_counts_colour else stride
    frame = received(rows, encoding, height=6, width=8, step=step)
    assert frame.shape == (6, 8, 3)
    assert np.abs(frame - np.array([0, 0, 255])).max() <= 2


RAMP = np.tile(np.arange(256, dtype=np.uint16), (40, 1))


@pytest.mark.parametrize("bits", [8, 9, 10, 12, 14, 16])
def test_mono16_of_any_depth_is_as_bright_as_mono8_and_stays_so(bits):
    def grey(image, stamp):
        return received(image, "mono16", topic=f"/bits{bits}", stamp=stamp)[1, :, 0]

    image = RAMP << (bits - 8)
    image[0, 0] = 65535  # a hot pixel
    assert grey(image, 1) == pytest.approx(RAMP[0], abs=1)
    assert grey(image // 3, 2) == pytest.approx(RAMP[0] / 3, abs=1)


def test_a_thermal_band_is_stretched_and_does_not_flicker():
    first = received(29_000 + 4 * RAMP, "mono16", topic="/thermal", stamp=1)[0, :, 0]
    later = received(29_040 + 4 * RAMP, "mono16", topic="/thermal", stamp=2)[0, :, 0]
    assert np.ptp(first) > 180
    assert np.array_equal(first[10:], later[:-10])


@pytest.mark.parametrize(
    ("topic", "encoding"),
    [
        ("/kinect2/sd/image_depth_rect", "16UC1"),
        ("/camera/aligned_depth_to_color/image_raw", "mono16"),
        ("/door/image_raw", "16UC1"),
        ("/door/image_raw", "32FC1"),
    ],
)
def test_a_depth_image_is_refused_by_name(topic, encoding):
    floor = (1000 + 15 * RAMP).astype(np.float32 if encoding == "32FC1" else np.uint16)
    with pytest.raises(DmctError, match=f"{topic}: .*it is a depth image"):
        pixels(received(floor, encoding, topic=topic))


def test_compressed_depth_is_refused_too():
    message = CompressedImage(format="16UC1; compressedDepth png")
    with pytest.raises(DmctError, match="it is a depth image"):
        pixels(frame_of(deserialise(serialize_message(message), COMPRESSED_IMAGE), "/a"))


@pytest.mark.parametrize("topic", ["/kinect2/sd/image_ir", "/depth_cam/ir/image", "/grey/image"])
def test_infrared_in_16uc1_is_a_picture(topic):
    picture = np.random.default_rng(0).integers(300, 4000, (40, 64), np.uint16)
    assert received(picture, "16UC1", topic=topic)[..., 0] == pytest.approx(picture / 16, abs=2)
