from pathlib import Path

import pytest

from dmct_ros.errors import DmctError
from dmct_ros.site.feeds import unknown_feeds, with_feeds


@pytest.mark.parametrize(
    ("feeds", "names"),
    [
        (
            [
                "rtsp://camera-one/stream",
                "rtsp://camera-two/stream",
                "/dev/video0",
                "/kinect1/qhd/image_color",
            ],
            ["camera-one", "camera-two", "video0", "kinect1"],
        ),
        (["rtsp://127.0.0.1:8554/c0", "rtsp://127.0.0.1:8554/c1"], ["c0", "c1"]),
        (
            ["rtsp://me:s3/cr@et@127.0.0.2/live", "rtsp://127.0.0.3/live"],
            ["127.0.0.2", "127.0.0.3"],
        ),
        (["http://nvr/video?pwd=secret&n=1", "http://nvr/video?pwd=secret&n=2"], ["nvr", "nvr_2"]),
        (["/robot/left/image_raw", "/robot/right/image_raw"], ["left", "right"]),
    ],
)
def test_cameras_are_named_by_what_tells_their_feeds_apart(feeds, names):
    cameras = with_feeds(feeds, Path("site.yaml")).content.cameras
    assert list(cameras) == names
    assert [entry.url or entry.topic for entry in cameras.values()] == feeds


def test_a_feed_is_known_whatever_its_password():
    site = with_feeds(["rtsp://me:${WORD}@gate/live", "/door/image_raw"], Path("site.yaml"))
    feeds = ["rtsp://me:secret@gate/live", "door/image_raw", "rtsp://gate/other"]
    assert unknown_feeds(feeds, site) == feeds[2:]
    assert list(with_feeds(feeds, site.path, site).content.cameras) == ["gate", "door", "gate_2"]


def test_a_bad_feed_is_refused_without_its_password():
    with pytest.raises(DmctError, match="rtsp://") as refused:
        with_feeds(["rtps://me:secret@gate/live"], Path("site.yaml"))
    assert "secret" not in str(refused.value)
