"""Writing pictures as an H.264 video that browsers play, at the recording's pace."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.sources.recorded.video import RESULT_COMMENT
from dmct_ros.support.files import naming_a_full_disk, replacing

CONTAINERS = {".mp4": "mp4", ".m4v": "mp4", ".mkv": "matroska", ".mov": "mov", ".avi": "avi"}
X264_OPTIONS = {"preset": "ultrafast", "crf": "25"}  # the least work beside the tracker's
BT601 = 6  # FFmpeg's number for the colour matrix that OpenCV converts with
TICK = Fraction(1, 90_000)  # s: MPEG's clock
RATE_SAMPLE = 10  # pictures from which the nominal frame rate is taken
RATE_LIMITS = (1, 120)  # frames a second, nominal
MAX_PAUSE_NS = 600 * SECOND  # a longer gap, like a step back in time, is cut out; a judgement


@contextmanager
def video_file(path: Path) -> Iterator[Callable[[int, np.ndarray], None]]:
    """A function that takes each stamp and its (rows, columns, 3) BGR picture."""
    if path.suffix.lower() not in CONTAINERS:
        raise DmctError(f"{path}: is not a video's name; end it in {', '.join(CONTAINERS)}")
    with replacing(path) as draft:
        encoder = _Encoder(draft, path)
        try:
            yield encoder.write
            encoder.finish()
        finally:
            encoder.abandon()


class _Encoder:
    def __init__(self, draft: Path, path: Path) -> None:
        self._path, kind = path, CONTAINERS[path.suffix.lower()]
        options = {"movflags": "+faststart"} if kind in ("mp4", "mov") else {}
        self._container = av.open(str(draft), "w", kind, container_options=options)
        self._container.metadata["comment"] = RESULT_COMMENT
        self._stream: av.VideoStream | None = None
        self._waiting: list[tuple[int, np.ndarray]] = []  # until the frame rate is known
        self._tick, self._period = TICK, 0  # s, and ns
        self._last_stamp: int | None = None
        self._elapsed, self._last_pts = 0, -1  # ns of video, and ticks

    def write(self, stamp: int, picture: np.ndarray) -> None:
        self._waiting.append((stamp, picture))
        if self._stream or len(self._waiting) == RATE_SAMPLE:
            self._encode_waiting()

    def finish(self) -> None:
        if not (self._stream or self._waiting):
            raise DmctError(f"{self._path}: there was no picture to write; check the source")
        self._encode_waiting()
        self._encode(None)
        with naming_a_full_disk(self._path):
            self._container.close()

    def abandon(self) -> None:
        with suppress(av.FFmpegError):  # the first error is the one to report
            self._container.close()

    def _encode_waiting(self) -> None:
        self._stream = self._stream or self._new_stream()
        codec = self._stream.codec_context
        for stamp, picture in self._waiting:
            if picture.shape[:2] != (codec.height, codec.width):
                picture = cv2.resize(picture, (codec.width, codec.height))
            planes = np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420), np.uint8)
            frame = av.VideoFrame.from_ndarray(planes, "yuv420p")
            frame.pts, frame.time_base = self._pts_of(stamp), self._tick
            self._encode(frame)
        self._waiting = []

    def _new_stream(self) -> av.VideoStream:
        steps = np.diff([stamp for stamp, _ in self._waiting])
        steps = steps[steps > 0]
        rate = Fraction(np.clip(SECOND / np.median(steps), *RATE_LIMITS) if len(steps) else 1)
        rate = rate.limit_denominator(1001)  # as in NTSC's 30000/1001
        self._period = round(SECOND / rate)
        if self._container.format.name == "avi":  # it counts time in whole frames
            self._tick = 1 / rate
        stream = self._container.add_stream("libx264", rate, X264_OPTIONS)
        assert isinstance(stream, av.VideoStream)
        codec = stream.codec_context
        codec.height, codec.width = (side // 2 * 2 for side in self._waiting[0][1].shape[:2])
        codec.pix_fmt, codec.colorspace = "yuv420p", BT601
        stream.time_base = codec.time_base = self._tick
        return stream

    def _pts_of(self, stamp: int) -> int:
        if self._last_stamp is not None:
            step = stamp - self._last_stamp
            self._elapsed += step if 0 < step <= MAX_PAUSE_NS else self._period
        self._last_stamp = stamp
        self._last_pts = max(self._ticks(self._elapsed), self._last_pts + 1)
        return self._last_pts

    def _ticks(self, nanoseconds: int) -> int:
        return round(Fraction(nanoseconds, SECOND) / self._tick)

    def _encode(self, frame: av.VideoFrame | None) -> None:
        """None drains the encoder."""
        assert self._stream
        with naming_a_full_disk(self._path):
            for packet in self._stream.encode(frame):
                packet.duration = self._ticks(self._period)  # or the last picture lasts no time
                self._container.mux(packet)
