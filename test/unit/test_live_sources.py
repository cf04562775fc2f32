import numpy as np
import pytest

from dmct_ros.core.time import SECOND
from dmct_ros.sources.live.stamping import StreamClock
from dmct_ros.sources.live.topics import camera_topics
from dmct_ros.sources.messages import COMPRESSED_IMAGE, IMAGE

PERIOD = SECOND // 10


def stamps(arrival_of, stream_time_of=lambda n: n * PERIOD):
    clock, found = StreamClock(), []
    for n in range(200):
        clock.arrived(stream_time_of(n), arrival_of(n))
        found.append(clock.stamp(stream_time_of(n)))
    return np.array(found)


def test_a_stall_and_jitter_do_not_move_a_streams_stamps():
    def arrival(n):
        return 50 * SECOND + (70 * PERIOD if 50 < n < 70 else n * PERIOD + n % 3 * PERIOD // 4)

    assert stamps(arrival).tolist() == [50 * SECOND + n * PERIOD for n in range(200)]


@pytest.mark.parametrize(
    "stream_time_of",
    [lambda n: n % 70 * PERIOD, lambda n: (n + 900 * (n > 70)) * PERIOD, lambda n: n * 99_000_000],
    ids=["back", "forward", "drift"],
)
def test_stamps_stay_with_the_arrivals_whatever_the_streams_time_does(stream_time_of):
    found = stamps(lambda n: n * PERIOD + SECOND, stream_time_of)
    assert found == pytest.approx(np.arange(200) * PERIOD + SECOND, abs=0.06 * SECOND)


def test_each_camera_gives_one_colour_topic():
    wanted = [
        "/camera/camera/color/image_raw",
        "/kinect1/qhd/image_color",
        "/phone/image/compressed",
        "/stereo/left/image_raw",
        "/stereo/right/image_raw",
        "/webcam/image_raw",
    ]
    kinect = ("image_color", "image_color_rect", "image_mono", "image_depth_rect")
    others = [
        *(f"/kinect1/{size}/{name}" for size in ("hd", "qhd") for name in kinect),
        *(f"/kinect1/sd/image_{name}" for name in ("ir", "ir_rect", "depth", "color_rect")),
        "/kinect1/qhd/image_color/compressed",
        "/camera/camera/aligned_depth_to_color/image_raw",
        "/camera/camera/infra1/image_rect_raw",
        "/webcam/image_rect",
        "/webcam/image_raw/compressed",
        "/webcam/image_raw/compressedDepth",
        "/webcam/image_raw/zstd",
        "/dmct/overlay/door",
        "/dmct/segmentation",
    ]
    types = {
        topic: [COMPRESSED_IMAGE if "compressed" in topic or "zstd" in topic else IMAGE]
        for topic in wanted + others
    }
    assert camera_topics(types | {"/webcam/camera_info": ["sensor_msgs/msg/CameraInfo"]}) == wanted
