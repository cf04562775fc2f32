"""A video file as one camera's frames, read through PyAV and past any damage."""

import logging
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av

from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.site.schema import MAX_IMAGE_SIDE
from dmct_ros.sources.bit_depth import IntensityWindow
from dmct_ros.sources.frames import Frame, fits_better, too_large
from dmct_ros.sources.video_frames import stored_bgr, upright_bgr

# These are videos even when they cannot be read. FFmpeg is asked about any other file.
VIDEOS = (".mp4", ".m4v", ".mkv", ".webm", ".avi", ".mov", ".mpg", ".mpeg", ".ts", ".mts")
NOT_VIDEOS = (".csv", ".txt", ".md", ".yaml", ".yml", ".json", ".xml", ".html", ".bin")
RESULT_COMMENT = "Drawn by dmct"  # in the videos that we write, which are no camera's
DEFAULT_RATE = 25  # frames a second, where the file gives none; FFmpeg assumes the same
MICROSECOND = 1000  # ns
RESTART_NS = SECOND  # time that goes back by more has started again; a judgement
CUT_SHORTFALL_S = 0.5  # of the stated length; a judgement, above the rounding of any container
MAX_FAILED_READS = 100  # in a row, after which the rest is given up; a judgement
MAX_UNREAD_BYTES = 256  # between Matroska's packets, where its own headers take a few dozen
AVI_CHUNK_HEADER_BYTES = 8
TS_PACKET_BYTES = (188, 192, 204)  # MPEG-TS plain, with time codes, and with error correction


class VideoFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._warned: set[str] = set()  # a recording may be read several times

    def length(self) -> int:
        """In frames, roughly."""
        with _open(self.path) as container:
            stream = _picture_stream(container, self.path)
            seconds = (container.duration or 0) / av.time_base
            return max(stream.frames or round(seconds * _rate(stream)), 1)

    def size(self) -> tuple[int, int]:
        """Width and height, as players show it."""
        with closing(self._decoded()) as decoded:
            return _shown_size(next(decoded)[1])

    def frames(self, calibrated: tuple[int, int] | None = None) -> Iterator[tuple[int, Frame]]:
        """Stamps from 0, and images. A rotation tag counts unless the calibration rules it out."""
        window, convert = IntensityWindow(), None
        for stamp, frame in self._decoded():
            if convert is None:
                shown, stored = _shown_size(frame), (frame.width, frame.height)
                as_stored = calibrated and fits_better(stored, shown, calibrated)
                convert = stored_bgr if as_stored else upright_bgr
            yield stamp, convert(frame, window)

    def _decoded(self) -> Generator[tuple[int, av.VideoFrame], None, None]:
        with _open(self.path) as container:
            reading = _Reading(container, self.path)
            try:
                yield from reading.frames()
                if reading.stamp is None:
                    raise _unreadable(self.path)
                if reading.cut_short():
                    self._warn("cut", f"is cut short; using its first {reading.seconds():.1f} s")
            finally:  # a reader that stops early still hears of the damage so far
                if reading.damaged_at and reading.stamp is not None:
                    self._name_damage(reading)

    def _name_damage(self, reading: "_Reading") -> None:
        first, last = (f"{time:.1f} s" for time in (reading.damaged_at[0], reading.damaged_at[-1]))
        place = f"near {first}" if first == last else f"between {first} and {last}"
        self._warn("damage", f"is damaged {place}; went on with the frames that could be read")

    def _warn(self, kind: str, text: str) -> None:
        if kind not in self._warned:
            self._warned.add(kind)
            logging.warning(f"{self.path}: {text}")


class _Reading:
    """One pass through a file, and what was wrong with it."""

    def __init__(self, container: av.container.InputContainer, path: Path) -> None:
        self._container, self._path = container, path
        self._stream = _picture_stream(container, path)
        self._stream.codec_context.thread_type = "AUTO"
        self._period = round(SECOND / _rate(self._stream))  # ns
        self._restarts = 0  # ns, added to the file's times since they last started again
        self._end = 0.0  # s in the file's own time: where the packets of all its streams end
        self._read_to, self._lost_ticks = 0, 0  # bytes, and the stream's own units of time
        index = self._stream.index_entries if container.format.name == "avi" else ()
        self._avi_times = {entry.pos: entry.timestamp for entry in index}
        self.stamp: int | None = None  # ns, of the latest frame
        self.damaged_at: list[float] = []  # s

    def seconds(self) -> float:
        return (self.stamp or 0) / SECOND

    def frames(self) -> Iterator[tuple[int, av.VideoFrame]]:
        for packet in chain(self._packets(), [None]):  # None drains the decoder
            try:
                frames = self._stream.codec_context.decode(packet)
            except av.FFmpegError:
                self._note_damage()
                continue
            for frame in frames:
                if max(frame.width, frame.height) > MAX_IMAGE_SIDE:
                    raise too_large(self._path)
                stamp = self._stamp_of(frame)
                if stamp is not None:
                    self.stamp = stamp
                    yield stamp, frame
                if frame.is_corrupt:
                    self._note_damage()

    def cut_short(self) -> bool:
        container, stream = self._container, self._stream
        if container.format.name == "mpegts":  # it states no length
            return all((container.size or 0) % size for size in TS_PACKET_BYTES)
        if stream.start_time is None:  # nor does a bare stream
            return False
        stated = (container.duration or 0) / av.time_base
        if container.format.name == "avi":  # FFmpeg shortens its duration to fit the file
            stated = stream.frames * float(stream.time_base or 0)
        return self._end < stated - max(CUT_SHORTFALL_S, 2 * self._period / SECOND)

    def _packets(self) -> Iterator[av.Packet]:
        failures = 0
        while failures < MAX_FAILED_READS:
            try:
                for packet in self._container.demux():
                    if packet.size:
                        failures = 0
                        self._inspect(packet)
                        if packet.stream_index == self._stream.index:
                            yield packet
                return
            except (av.FFmpegError, IndexError):  # damage can look like a new stream
                self._note_damage()
                failures += 1

    def _inspect(self, packet: av.Packet) -> None:
        position, damaged = packet.pos or 0, False
        if packet.pts is not None and packet.time_base:
            end = (packet.pts + (packet.duration or 0)) * packet.time_base
            self._end = max(self._end, float(end))
        if "matroska" in self._container.format.name:  # its reader skips damage without a word
            damaged = 0 < self._read_to < position - MAX_UNREAD_BYTES
            self._read_to = max(self._read_to, position) + packet.size
        if packet.stream_index == self._stream.index:
            # AVI's reader counts frames, so lost ones would make all the later ones early.
            indexed = self._avi_times.get(position - AVI_CHUNK_HEADER_BYTES)
            if indexed is not None and packet.dts is not None:
                damaged = indexed - packet.dts > self._lost_ticks
                self._lost_ticks, packet.dts = indexed - packet.dts, indexed
            damaged |= packet.is_corrupt
        if damaged:
            self._note_damage()

    def _stamp_of(self, frame: av.VideoFrame) -> int | None:
        """Stamps only rise. None drops a frame that damage has put out of order."""
        stream = self._stream
        # AVI and bare streams hold no presentation times, and FFmpeg's guesses are out of order.
        guessed = stream.start_time is None or self._container.format.name == "avi"
        ticks = frame.dts if guessed else frame.pts
        expected = 0 if self.stamp is None else self.stamp + self._period
        if ticks is None or stream.time_base is None:
            return expected
        time = (ticks - (stream.start_time or 0)) * stream.time_base
        stamp = MICROSECOND * round(time * (SECOND // MICROSECOND)) + self._restarts
        if self.stamp is None or stamp > self.stamp:
            return stamp
        if self.damaged_at and self.stamp - stamp < RESTART_NS:
            return None
        if self.stamp - stamp >= RESTART_NS or not ticks:  # as where files were joined
            self._restarts += expected - stamp
            return expected
        return self.stamp + MICROSECOND

    def _note_damage(self) -> None:
        self.damaged_at.append(self.seconds())


def is_video(path: Path) -> bool:
    suffix = path.suffix.lower()
    if not path.is_file() or suffix in NOT_VIDEOS:
        return False
    if suffix in VIDEOS:
        return True
    with suppress(DmctError), _open(path) as container:
        _picture_stream(container, path)
        return not container.format.name.endswith(("image2", "_pipe", "tty"))  # stills and text
    return False


def is_result_video(path: Path) -> bool:
    with suppress(DmctError), _open(path) as container:
        return RESULT_COMMENT in container.metadata.values()
    return False


def _open(path: Path) -> av.container.InputContainer:
    try:
        # FFmpeg would take a relative name with a colon for a URL.
        return av.open(str(path.absolute()))
    except av.FFmpegError as error:
        raise _unreadable(path) from error


def _picture_stream(container: av.container.InputContainer, path: Path) -> av.VideoStream:
    for stream in container.streams.video:
        if stream.codec_context and not stream.disposition & av.stream.Disposition.attached_pic:
            if max(stream.codec_context.width, stream.codec_context.height) > MAX_IMAGE_SIDE:
                raise too_large(path)
            return stream
    raise _unreadable(path)


def _rate(stream: av.VideoStream) -> Fraction:
    rate = stream.guessed_rate or stream.average_rate or DEFAULT_RATE
    return Fraction(rate.numerator, rate.denominator)


def _shown_size(frame: av.VideoFrame) -> tuple[int, int]:
    rows, columns, _ = upright_bgr(frame).shape
    return columns, rows


def _unreadable(path: Path) -> DmctError:
    return DmctError(
        f"{path}: is not a readable video, and may be cut short; copy or encode it again"
    )
