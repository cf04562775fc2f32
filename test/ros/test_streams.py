"""Reading cameras by URL, from real servers."""

import signal
import time
from contextlib import ExitStack, closing

import numpy as np
import pytest
from helpers import wait_until
from servers import PASSWORD, RATE, MjpegCamera, RtspCamera, RtspServer, free_port, needs_mediamtx

from dmct_ros.core.time import SECOND
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.live import stream
from dmct_ros.sources.live.stream import StreamReader

pytestmark = pytest.mark.slow
ORANGE = (30, 120, 220)


def orange(width):
    return np.full((width * 3 // 4, width, 3), ORANGE, np.uint8)


@pytest.fixture
def read(capfd, caplog):
    """Starts a reader, which keeps its `frames`. Nothing at all may be printed or logged."""

    def start(url, deliver=None):
        frames = []
        reader = StreamReader(url, deliver or frames.append)
        reader.frames = frames
        reader.start()
        return readers.enter_context(closing(reader))

    with ExitStack() as readers:
        yield start
    assert capfd.readouterr() == ("", "")
    assert not caplog.text


def await_orange(reader, width):
    reader.frames.clear()
    wait_until(lambda: sum(pixels(f.load()).shape[1] == width for f in reader.frames[-5:]) == 5)
    assert pixels(reader.frames[-1].load())[9, 9] == pytest.approx(ORANGE, abs=6)


@needs_mediamtx
def test_rtsp_cameras_may_start_late_stall_drop_out_and_change_size(read, processes):
    server, codecs = RtspServer(processes), ("h264", "h265")
    readers = [read(server.url(codec)) for codec in codecs]
    refused = read(server.url("h264", "wrong"))
    wait_until(lambda: all("404 Not Found" in reader.silence for reader in readers))
    for width in (160, 320):
        cameras = [RtspCamera(server, c, lambda n, w=width: orange(w), c) for c in codecs]
        for reader in readers:
            await_orange(reader, width)
        if width == 160:
            server.process.send_signal(signal.SIGSTOP)
            wait_until(lambda: all("nothing came for 3 s" in r.silence for r in readers))
            server.process.kill()
            server.process.wait()
            server.start()
        for camera in cameras:
            camera.close()
    for reader in readers:
        steps = np.diff([frame.stamp for frame in reader.frames]) / SECOND
        assert steps.min() > 0
        assert np.median(steps) == pytest.approx(1 / RATE, abs=0.005)
    wait_until(lambda: "check the user name and the password" in refused.silence)
    assert refused.silence.startswith(server.url("h264", "***"))


@needs_mediamtx
def test_a_slow_decoder_skips_frames_and_builds_up_no_latency(read, processes):
    server, stamps = RtspServer(processes), []

    def dawdle(frame):
        stamps.append(frame.stamp)
        time.sleep(3 / RATE)

    with closing(RtspCamera(server, "busy", lambda n: orange(160))):
        reader = read(server.url("busy"), dawdle)
        wait_until(lambda: len(stamps) > 8)
        assert "frames are skipped" in reader.fault()
    assert stamps[8] - stamps[0] > 2 * 8 / RATE * SECOND


def test_an_mjpeg_camera_may_stall_and_change_size(read, monkeypatch):
    monkeypatch.setenv("GATE_PASSWORD", PASSWORD)
    monkeypatch.setattr(stream, "TIMEOUT_S", 1)
    with MjpegCamera(orange(160)) as camera:
        reader, refused = read(camera.url("${GATE_PASSWORD}")), read(camera.url("wrong"))
        await_orange(reader, 160)
        camera.image = None
        wait_until(lambda: "nothing came" in reader.silence)
        camera.image = orange(320)
        await_orange(reader, 320)
        wait_until(lambda: "check the user name and the password" in refused.silence)


def test_a_camera_that_is_away_is_named_without_its_password(read):
    url = f"rtsp://viewer:{{0}}@127.0.0.1:{free_port()}/stream?token={{0}}"
    away, device = read(url.format(PASSWORD)), read("/dev/video-absent")
    wait_until(lambda: "cannot" in away.silence and "cannot" in device.silence)
    assert away.silence.startswith(f"{url.format('***')}: cannot be read (Connection refused)")
    assert device.silence.startswith("/dev/video-absent: cannot be read (No such file")
