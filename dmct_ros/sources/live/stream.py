"""A camera by URL: RTSP, HTTP MJPEG or a V4L2 device.

FFmpeg's errors quote the URL with its password, so only their bare cause is ever repeated.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from threading import Event, Thread

import av
import numpy as np

from dmct_ros.sources.frames import Compressed
from dmct_ros.sources.live.decoding import Decoder
from dmct_ros.sources.live.pending import PendingFrame
from dmct_ros.support.urls import expanded, redacted

# These add up to under the 5 s in which a camera that returns must be back.
TIMEOUT_S = 3.0  # of opening, and of each read
RETRY_S = 0.5
OVERLOAD_S = 3.0  # for which skipping is reported; a judgement
_OPTIONS = {
    "rtsp_transport": "tcp",  # UDP loses parts of large frames, and firewalls stop it
    "allowed_media_types": "video",
    # Looking for the frame rate would hold the first frames back for seconds.
    "probesize": "32",
    "analyzeduration": "1",
    "fpsprobesize": "0",
}
_MENDS = {
    av.error.HTTPUnauthorizedError: "check the user name and the password",
    av.error.HTTPForbiddenError: "check the user name and the password",
    av.error.HTTPNotFoundError: "check the path, and that the stream has been started",
    PermissionError: "join the group that owns it, which is usually 'video'",
}


class StreamReader:
    """Reads on a thread of its own, which calls `deliver`, and connects again until it is closed.

    `now` gives the nanoseconds with which frames are stamped.
    """

    def __init__(
        self,
        url: str,
        deliver: Callable[[PendingFrame], None],
        now: Callable[[], int] = time.time_ns,
    ) -> None:
        self.origin = redacted(url)
        self.silence = f"{self.origin}: has not answered yet"  # why, if no frames come
        self._url, self._deliver, self._now = expanded(url), deliver, now
        self._decoder: Decoder | None = None
        self._stopping = Event()
        self._thread = Thread(target=self._keep_reading, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Does not wait, so that many readers end in the time of one."""
        self._stopping.set()

    def close(self) -> None:
        self.stop()
        self._thread.join(2 * TIMEOUT_S)  # looking up a host's name cannot be interrupted

    def fault(self) -> str:
        """What is the matter while frames do come, if anything."""
        if self._decoder and time.monotonic() - self._decoder.skipped_at < OVERLOAD_S:
            return f"{self.origin}: decoding falls behind, so frames are skipped; use a substream"
        return ""

    def _keep_reading(self) -> None:
        while not self._stopping.is_set():
            try:
                self.silence = f"{self.origin}: {self._read()}"
            except Exception as error:  # a traceback would show the password
                self.silence = f"{self.origin}: {_cause(error)}"
            self._stopping.wait(RETRY_S)

    def _read(self) -> str:
        """Until the connection ends. Returns why it did."""
        device = "v4l2" if self._url.startswith("/dev/") else None
        with av.open(self._url, format=device, options=_OPTIONS, timeout=TIMEOUT_S) as container:
            if not container.streams.video:
                return "has no video; give the URL of the camera's video stream"
            stream = container.streams.video[0]
            self.silence = f"{self.origin}: is open, but no picture has come; check the camera"
            packets = self._until_stopped(container.demux(stream))
            if stream.codec_context.name == "mjpeg":
                self._pass_on(packets)
            else:
                with closing(Decoder(stream, self.origin, self._deliver)) as self._decoder:
                    for packet in packets:
                        self._decoder.add(packet, self._now())
        return "the stream has ended; check the camera"

    def _until_stopped(self, packets: Iterator[av.Packet]) -> Iterator[av.Packet]:
        for packet in packets:
            if self._stopping.is_set():
                return
            if packet.size:
                yield packet

    def _pass_on(self, packets: Iterator[av.Packet]) -> None:
        """Each is a JPEG file, to be decoded only if it is used. Over HTTP they have no times."""
        for packet in packets:
            load = partial(Compressed, np.frombuffer(bytes(packet), np.uint8), self.origin)
            self._deliver(PendingFrame(self._now(), packet.size, load))


def _cause(error: Exception) -> str:
    if isinstance(error, av.error.ExitError):
        return f"nothing came for {TIMEOUT_S:.0f} s; check the camera and the network"
    cause = error.strerror if isinstance(error, av.FFmpegError) else type(error).__name__
    mends = (mend for kind, mend in _MENDS.items() if isinstance(error, kind))
    return f"cannot be read ({cause}); {next(mends, 'check the URL and the camera')}"
