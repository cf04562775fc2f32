import resource

import av
import numpy as np
import pytest

from dmct_ros.errors import DmctError
from dmct_ros.outputs.drawing.video import video_file
from dmct_ros.sources.recorded.video import VideoFile, is_video

WIDTH, HEIGHT, FRAMES, RATE = 96, 64, 60, 10


def picture(number):
    """Noise, so that each frame takes room, with a bright top left corner."""
    image = np.random.default_rng(number).integers(0, 128, (HEIGHT, WIDTH, 3), np.uint8)
    image[:16, :16] = 255
    return image


def film(path, kind=None, turn=None, sound=False):
    options = {"movflags": "+faststart"} if path.suffix == ".mp4" else {}
    options |= {"cluster_size_limit": "8000"} if path.suffix == ".mkv" else {}
    with av.open(str(path), "w", kind, container_options=options) as out:
        stream = out.add_stream("libx264", RATE, {"g": "5", "bf": "2", "b_strategy": "0"})
        stream.codec_context.width, stream.codec_context.height = WIDTH, HEIGHT
        if turn:
            stream.set_display_rotation(*turn)
        if sound:  # it lasts longer than the pictures
            audio = out.add_stream("aac", 8000, layout="mono")
            samples = av.AudioFrame.from_ndarray(np.zeros((1, 64000), np.float32), "fltp", "mono")
            samples.sample_rate, samples.pts = 8000, 0
            out.mux(audio.encode(samples) + audio.encode(None))
        for number in range(FRAMES):
            out.mux(stream.encode(av.VideoFrame.from_ndarray(picture(number), "bgr24")))
        out.mux(stream.encode(None))
    return path


def times(path):
    return [stamp / 1e9 for stamp, _ in VideoFile(path).frames()]


@pytest.mark.parametrize("suffix", ["mp4", "m4v", "mkv", "ts", "flv", "avi", "h264"])
def test_any_container_gives_every_frame_in_step_and_no_warning(tmp_path, suffix, caplog):
    path = film(tmp_path / f"12:30.{suffix}", sound=suffix in ("mp4", "mkv", "ts"))
    assert is_video(path)
    assert np.diff(times(path)) == pytest.approx([1 / RATE] * (FRAMES - 1))
    assert not caplog.text


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts", "avi"])
@pytest.mark.parametrize("junk", [bytes, np.random.default_rng(0).bytes], ids=["zeros", "noise"])
def test_damage_is_named_and_the_rest_is_read(tmp_path, suffix, junk, caplog):
    path = film(tmp_path / f"a.{suffix}")
    whole = times(path)
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 3)
        file.write(junk(path.stat().st_size // 20))
    found = times(path)
    assert len(found) > 0.75 * FRAMES
    assert set(found) <= set(whole)
    assert found[-1] == whole[-1]
    assert f"a.{suffix}: is damaged" in caplog.text
    assert "cut short" not in caplog.text


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts", "avi"])
def test_a_cut_file_is_named(tmp_path, suffix, caplog):
    path = film(tmp_path / f"a.{suffix}")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2 | 1])
    assert 0.35 * FRAMES < len(times(path)) < 0.6 * FRAMES
    assert f"a.{suffix}: is cut short" in caplog.text


def test_joined_files_play_one_after_the_other(tmp_path):
    path = film(tmp_path / "a.ts")
    path.write_bytes(2 * path.read_bytes())
    assert times(path) == pytest.approx(np.arange(2 * FRAMES) / RATE)


@pytest.mark.parametrize(
    ("turn", "shown"),
    [
        ((90,), np.rot90),
        ((180,), lambda a: a[::-1, ::-1]),
        ((-90,), lambda a: np.rot90(a, -1)),
        ((0, True), np.fliplr),
    ],
)
def test_a_rotation_tag_is_honoured(tmp_path, turn, shown):
    video = VideoFile(film(tmp_path / "a.mp4", turn=turn))
    image, expected = next(video.frames())[1], shown(picture(0))
    assert video.size() == expected.shape[1::-1]
    assert image[expected == 255].mean() > 240


def test_a_calibration_of_the_stored_rows_overrules_the_tag(tmp_path):
    video = VideoFile(film(tmp_path / "a.mp4", turn=(90,)))
    assert next(video.frames((2 * WIDTH, 2 * HEIGHT)))[1].shape == (HEIGHT, WIDTH, 3)


def test_published_videos_keep_their_times(data, caplog):
    pets = VideoFile(data / "pets_s2l1" / "c0.mp4").frames()
    assert [next(pets)[0] for _ in range(3)] == [0, 142_857_000, 285_714_000]
    caviar = times(data / "native" / "caviar" / "OneLeaveShop1cor.mpg")
    assert caviar == pytest.approx(np.arange(1, 296) / 25)
    assert not caplog.text


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "mov"])
def test_a_written_video_is_h264_at_the_recordings_pace(tmp_path, suffix):
    path, seconds = tmp_path / f"a.{suffix}", [0.1 * n for n in range(12)] + [1.5, 4, 4.04]
    with video_file(path) as write:
        for second in seconds:
            write(round((1000 + second) * 1e9), np.full((63, 97, 3), (200, 90, 30), np.uint8))
    with av.open(str(path)) as container:
        codec = container.streams.video[0].codec_context
        assert (codec.name, codec.pix_fmt) == ("h264", "yuv420p")
    assert times(path) == pytest.approx(seconds)
    assert next(VideoFile(path).frames())[1][9, 9] == pytest.approx([200, 90, 30], abs=4)
    if suffix == "mp4":
        assert path.read_bytes().index(b"moov") < path.read_bytes().index(b"mdat")


def test_an_avi_can_be_written_too(tmp_path):
    with video_file(tmp_path / "a.avi") as write:
        for number in range(4):
            write(number * 250_000_000, picture(number))
    assert times(tmp_path / "a.avi") == [0, 0.25, 0.5, 0.75]


@pytest.mark.parametrize("frames", [3, 200])
def test_a_video_without_room_fails_and_keeps_the_earlier_one(tmp_path, frames):
    path, limits = tmp_path / "a.mp4", resource.getrlimit(resource.RLIMIT_FSIZE)
    path.write_text("earlier")
    resource.setrlimit(resource.RLIMIT_FSIZE, (2000, limits[1]))
    try:
        with pytest.raises(DmctError, match="free some space"), video_file(path) as write:
            for number in range(frames):
                write(number * 10**8, picture(number))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]
