"""Cameras by URL, on loopback: RTSP through mediamtx, and HTTP MJPEG."""

import base64
import json
import shutil
import socket
import threading
import time
from contextlib import suppress
from fractions import Fraction
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

import av
import cv2
import pytest
from helpers import ROOT, wait_until

MEDIAMTX = shutil.which("mediamtx") or shutil.which("mediamtx", path=ROOT / ".venv/mediamtx/bin")
needs_mediamtx = pytest.mark.skipif(not MEDIAMTX, reason="mediamtx is not installed")
PASSWORD = "s3cr@t#w0rd"
RATE = 10
ENCODERS = {
    "h264": ("libx264", {}),
    "h265": ("libx265", {"x265-params": "log-level=none:pools=none:repeat-headers=1"}),
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class RtspServer:
    """Anyone may publish. `viewer` may read, with the password."""

    def __init__(self, processes):
        self._processes, self.port = processes, free_port()
        self._config = processes.folder / "mediamtx.yml"
        users = [
            {"user": "any", "permissions": [{"action": "publish"}]},
            {"user": "viewer", "pass": PASSWORD, "permissions": [{"action": "read"}]},
        ]
        off = ("rtmp", "hls", "webrtc", "srt", "api", "metrics", "pprof", "playback")
        config = dict.fromkeys(off, False) | {
            "rtspAddress": f"127.0.0.1:{self.port}",
            "rtspTransports": ["tcp"],
            "authInternalUsers": users,
            "paths": {"all_others": {}},
        }
        self._config.write_text(json.dumps(config))
        self.start()

    def start(self):
        self.process = self._processes.start(MEDIAMTX, self._config, cwd=self._processes.folder)
        wait_until(lambda: "listener opened" in self.process.log(), seconds=20)

    def url(self, path, password=PASSWORD):
        return f"rtsp://viewer:{password}@127.0.0.1:{self.port}/{path}"


class RtspCamera:
    """Publishes `picture(n)` in real time, until it is closed or the server goes."""

    def __init__(self, server, path, picture, codec="h264"):
        self._stopping = threading.Event()
        url = f"rtsp://127.0.0.1:{server.port}/{path}"
        self._thread = threading.Thread(target=self._send, args=[url, picture, codec], daemon=True)
        self._thread.start()

    def _send(self, url, picture, codec):
        encoder, options = ENCODERS[codec]
        quick = {"preset": "ultrafast", "tune": "zerolatency", "g": str(RATE), "crf": "18"}
        with (
            suppress(av.FFmpegError),
            av.open(url, "w", "rtsp", {"rtsp_transport": "tcp"}, timeout=5) as out,
        ):
            stream = out.add_stream(encoder, RATE, quick | options)
            stream.codec_context.height, stream.codec_context.width = picture(0).shape[:2]
            began = time.monotonic()
            for n in count():
                if self._stopping.wait(max(began + n / RATE - time.monotonic(), 0)):
                    return
                frame = av.VideoFrame.from_ndarray(picture(n), "bgr24")
                frame.pts, frame.time_base = n, Fraction(1, RATE)
                out.mux(stream.encode(frame))

    def close(self):
        self._stopping.set()
        self._thread.join()


class MjpegCamera(ThreadingHTTPServer):
    """Serves `image`, which may be replaced. While it is None, connections hang."""

    def __init__(self, image):
        super().__init__(("127.0.0.1", 0), _MjpegHandler)
        self.image, self.closed = image, False
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def url(self, password=PASSWORD):
        return f"http://viewer:{password}@127.0.0.1:{self.server_port}/video"

    def __exit__(self, *_):
        self.closed = True
        self.shutdown()
        self.server_close()


class _MjpegHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        expected = "Basic " + base64.b64encode(f"viewer:{PASSWORD}".encode()).decode()
        admitted = self.headers["Authorization"] == expected
        self.send_response(200 if admitted else 401)
        self.send_header("WWW-Authenticate", 'Basic realm="camera"')
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(OSError):
            while admitted and not self.server.closed:
                if (image := self.server.image) is not None:
                    jpeg = cv2.imencode(".jpg", image)[1].tobytes()
                    head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}"
                    self.wfile.write(head.encode() + b"\r\n\r\n" + jpeg + b"\r\n")
                time.sleep(1 / RATE)

    def log_message(self, *_):
        pass
