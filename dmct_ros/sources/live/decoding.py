"""From one connection's packets to frames, on a thread of its own."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple, cast

import av
import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.site.schema import MAX_IMAGE_SIDE
from dmct_ros.sources.frames import Broken, Frame, too_large
from dmct_ros.sources.live.pending import PendingFrame
from dmct_ros.sources.live.stamping import StreamClock

MAX_BACKLOG_S = 0.5  # of packets that await decoding; a judgement


class _Queued(NamedTuple):
    packet: av.Packet
    arrival: int  # ns, on the clock of the stamps
    since: float  # s, monotonic


class Decoder:
    """Leaves the reading thread free, so that a backlog forms here, where it can be dropped."""

    def __init__(
        self, stream: av.VideoStream, origin: str, deliver: Callable[[PendingFrame], None]
    ) -> None:
        # The stream's own decoder would go with the connection, while this thread still used it.
        theirs = stream.codec_context
        self._codec = cast(av.VideoCodecContext, av.CodecContext.create(theirs.name, "r"))
        self._codec.extradata, self._codec.thread_count = theirs.extradata, 1
        if theirs.name == "rawvideo" and theirs.format:  # its packets do not describe themselves
            self._codec.width, self._codec.height = theirs.width, theirs.height
            self._codec.format = theirs.format
        self._tick = float(stream.time_base or 0) * SECOND  # ns
        self._origin, self._deliver = origin, deliver
        self._clock = StreamClock()
        self._queue: SimpleQueue[_Queued | None] = SimpleQueue()
        self.skipped_at = -float("inf")  # s, monotonic: when it last fell behind
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def add(self, packet: av.Packet, arrival: int) -> None:
        self._queue.put(_Queued(packet, arrival, time.monotonic()))

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _work(self) -> None:
        awaits_key_frame = True  # the pictures before it refer to others that we never had
        while queued := self._queue.get():
            packet = queued.packet
            if packet.pts is not None:
                self._clock.arrived(round(packet.pts * self._tick), queued.arrival)
            if time.monotonic() - queued.since > MAX_BACKLOG_S:
                awaits_key_frame, self.skipped_at = True, time.monotonic()
            elif packet.is_keyframe or not awaits_key_frame:
                if awaits_key_frame:
                    self._codec.flush_buffers()
                awaits_key_frame = False
                with suppress(av.FFmpegError):  # a damaged packet; the next key frame mends it
                    for frame in self._codec.decode(packet):
                        self._hand_on(frame, queued.arrival)

    def _hand_on(self, frame: av.VideoFrame, arrival: int) -> None:
        stamp = arrival if frame.pts is None else self._clock.stamp(round(frame.pts * self._tick))
        size = sum(plane.buffer_size for plane in frame.planes)
        self._deliver(PendingFrame(stamp, size, partial(self._bgr, frame)))

    def _bgr(self, frame: av.VideoFrame) -> Frame:
        if max(frame.width, frame.height) > MAX_IMAGE_SIDE:
            return Broken(str(too_large(self._origin)))
        return np.ascontiguousarray(frame.to_ndarray(format="bgr24"))
