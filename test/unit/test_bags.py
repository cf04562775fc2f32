from dataclasses import replace

import numpy as np
import pytest
import zstandard
from bags import Recorder, bare_site, record
from helpers import dmct, refusal, scored
from rclpy.serialization import deserialize_message
from rosbags.highlevel import AnyReader

from dmct_ros.analytics.replay import END_COLUMNS
from dmct_ros.core.views import Views
from dmct_ros.errors import DmctError
from dmct_ros.msg import PersonTrackArray
from dmct_ros.outputs.tracks_csv import track_rows
from dmct_ros.ros.conversions.records import tracks_from
from dmct_ros.simulation.figure import Appearance, Figure
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.ros_calibration import RosCalibration
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.bag_files import bag_files, read_bag
from dmct_ros.sources.recorded.opening import open_source, open_unposed
from dmct_ros.training.data.depth import placed_by_depth
from dmct_ros.training.data.floor_labels import LabelledSet

STORAGES = ["mcap", "sqlite3", "ros1"]


@pytest.fixture
def source(scene):
    return open_source(scene)


def bag_of(source, folder, storage, **options):
    path = record(source, folder / ("rec.bag" if storage == "ros1" else "rec"), storage, **options)
    return path, bare_site(source.site, folder / "bare.yaml")


@pytest.mark.parametrize("storage", STORAGES)
def test_a_bag_gives_the_scenes_frames_and_calibration(source, tmp_path, storage):
    bag = open_source(*bag_of(source, tmp_path, storage))
    for ours, theirs in zip(bag.site.cameras, source.site.cameras, strict=True):
        assert ours.project(np.array([4.0, 3, 1])) == pytest.approx(
            theirs.project(np.array([4.0, 3, 1]))
        )
    for ours, theirs in zip(bag.sets(), source.sets(), strict=True):
        assert ours.stamp == theirs.stamp
        assert all(
            np.array_equal(pixels(ours.frames[name]), pixels(frame))
            for name, frame in theirs.frames.items()
        )


@pytest.mark.parametrize("storage", STORAGES)
def test_a_truncated_bag_yields_what_it_holds_and_says_so(source, tmp_path, storage, caplog):
    path, site = bag_of(source, tmp_path, storage)
    (file,) = bag_files(path)
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    if path.is_dir():
        (path / "metadata.yaml").unlink()
    assert 13 <= len(list(open_source(path, site).sets())) <= 17
    assert f"{file.name}: is truncated" in caplog.text


@pytest.mark.parametrize("offset", [0.5, -37, 3600, None])
def test_a_bags_wrong_clock_is_corrected_and_named(source, tmp_path, offset, caplog):
    def stamp_of(camera, stamp):
        stamp += 1_700_000_000 * 10**9
        return stamp if camera != "north" else 0 if offset is None else stamp + round(offset * 1e9)

    bag = open_source(*bag_of(source, tmp_path, "mcap", stamp_of=stamp_of))
    true = list(source.sets())
    sets = list(bag.sets())
    assert [frames.stamp for frames in sets] == [stamp_of("", frames.stamp) for frames in true]
    for ours, theirs in zip(sets[5:], true[5:], strict=True):
        assert np.array_equal(ours.frames["north"].data, theirs.frames["north"].data)
    assert "camera 'north': its " in caplog.text


@pytest.mark.slow
def test_a_bag_without_what_the_site_needs_gets_one_line(scene, source, tmp_path):
    path, site = bag_of(source, tmp_path, "mcap")
    assert "give --site" in refusal("check", path)
    site.write_text(site.read_text() + "frame: world\n")
    assert "no TF from 'world'" in refusal(
        "track", path, "--site", site, "--out", tmp_path / "t.csv"
    )
    site.write_text((scene / "site.yaml").read_text().replace("image_raw", "image"))
    assert "its image topics are /ceiling/image_raw" in refusal(
        "track", path, "--site", site, "--out", tmp_path / "t.csv"
    )


@pytest.mark.slow
def test_results_go_to_a_bag_that_ros_and_strangers_can_read(scene, source, tmp_path):
    path, site = bag_of(source, tmp_path, "ros1")
    dmct("track", path, "--site", site, "--out", tmp_path / "t.csv", "--bag", tmp_path / "results")
    assert scored(scene, tmp_path / "t.csv")["mota"] > 90
    with AnyReader([tmp_path / "results"]) as reader:
        assert reader.topics["/dmct/occupancy"].msgcount == 32
        raw = [data for _, _, data in reader.messages(reader.topics["/dmct/tracks"].connections)]
        assert (
            reader.deserialize(raw[-1], "dmct_ros/msg/PersonTrackArray").tracks[0].kind == "person"
        )
    tracks = (tracks_from(deserialize_message(bytes(data), PersonTrackArray)) for data in raw)
    rows = [row for one in tracks for row in track_rows(one)]
    lines = (tmp_path / "t.csv").read_text().splitlines()[1:]
    assert rows == [line.rsplit(",", len(END_COLUMNS))[0] for line in lines]


@pytest.mark.parametrize(
    ("topic", "options", "size", "intrinsics", "terms"),
    [
        ("/a/image_raw", {}, (640, 360), (400, 400, 319.5, 179.5), 4),
        (
            "/a/image_raw",
            {"binning": 2, "roi": (40, 20, 200, 400)},
            (200, 100),
            (200, 200, 139.75, 79.75),
            4,
        ),
        ("/a/image_raw", {"model": "fisheye"}, (640, 360), (400, 400, 319.5, 179.5), 4),
        ("/a/image_color_rect/compressed", {}, (640, 360), (400, 400, 319.5, 179.5), 0),
    ],
)
def test_camera_info_is_read_as_ros_means_it(
    source, tmp_path, topic, options, size, intrinsics, terms
):
    (tmp_path / "s.yaml").write_text(
        f"cameras: {{a: {{topic: {topic}, position: [0, 0, 3], orientation: [1, 0, 0, 0]}}}}"
    )
    ros_calibration = RosCalibration(SiteDraft.read(tmp_path / "s.yaml"))
    lens = replace(source.site.cameras[0], distortion=(0.1, 0, 0, 0))
    messages = Recorder(tmp_path / "unused", "mcap")
    assert ros_calibration.wanted_info() == {"a": "/a/camera_info"}
    with pytest.raises(DmctError, match="/a/camera_info: the camera is not calibrated"):
        ros_calibration.add_info("a", messages.info(replace(lens, intrinsics=(0, 0, 0, 0))))
    ros_calibration.add_info("a", messages.info(lens, **options))
    camera = ros_calibration.cameras["a"]
    assert (camera.size, camera.intrinsics, len(camera.distortion)) == (size, intrinsics, terms)
    assert camera.fisheye == ("model" in options)


def test_registered_depth_moves_a_label_to_its_person(source, tmp_path):
    camera, spot = source.site.named["south"], np.array([3.0, 2.5])
    distance = np.full(camera.size[::-1], 20, np.float32)
    Figure(Appearance.random(np.random.default_rng(0)), spot, 0).draw(
        camera, np.zeros((*distance.shape, 3), np.uint8), distance
    )
    millimetres = (
        1000 * (distance - 0.1) / np.linalg.norm(camera.rays(camera.pixel_grid()), axis=2)
    ).astype(np.uint16)
    with Recorder(tmp_path / "rec", "mcap") as bag:
        bag.write("/south/image_depth_rect", 5, bag.image(10**9, "south", millimetres, "16UC1"))
    recording = open_source(tmp_path / "rec", source.path / "site.yaml")
    labels = LabelledSet(Views(10**9, ()), np.array([1, 2]), np.array([spot + [0.3, 0.35], [6, 1]]))
    (placed,) = placed_by_depth([labels], recording.depths(), source.site)
    assert placed.points == pytest.approx(np.array([spot, [6, 1]]), abs=0.1)


def small_bag(path, storage, seconds):
    """Each frame fills a chunk of its own."""
    with Recorder(path, storage) as bag:
        for second in seconds:
            image = np.zeros((1024, 1100), np.uint8)
            bag.write("/a", second * 10**9, bag.image(second * 10**9, "a", image, "mono8"))
    return path


def arrivals(path):
    return [record.arrival // 10**9 for record in read_bag(bag_files(path), ["/a"], {})]


@pytest.mark.parametrize("storage", ["mcap", "sqlite3"])
def test_a_packed_bag_is_read_once_with_or_without_its_unpacked_twin(tmp_path, storage):
    path = small_bag(tmp_path / "rec", storage, [1, 2, 3])
    (plain,), metadata = bag_files(path), path / "metadata.yaml"
    packed = plain.with_name(f"{plain.name}.zstd")
    packed.write_bytes(zstandard.compress(plain.read_bytes()))
    assert bag_files(path) == [plain]
    metadata.write_text(metadata.read_text().replace(plain.name, packed.name))
    assert bag_files(path) == [packed]
    assert arrivals(path) == [1, 2, 3]
    metadata.unlink()
    assert arrivals(path) == [1, 2, 3]


@pytest.mark.parametrize("storage", STORAGES)
def test_a_whole_bag_needs_no_salvage(tmp_path, storage, monkeypatch):
    monkeypatch.delattr("dmct_ros.sources.recorded.bag_files.salvage")
    assert arrivals(small_bag(tmp_path / "rec.bag", storage, [1, 2, 3])) == [1, 2, 3]


@pytest.mark.parametrize("storage", STORAGES)
def test_a_bag_whose_time_starts_again_keeps_its_order(tmp_path, storage):
    assert arrivals(small_bag(tmp_path / "rec.bag", storage, [1, 5, 2, 6])) == [1, 5, 2, 6]


def test_a_bag_with_no_site_shows_its_cameras(source, tmp_path):
    camera, colour = source.site.named["east"], np.full((36, 64, 3), (9, 99, 199), np.uint8)
    with Recorder(tmp_path / "rec", "mcap") as bag:
        for topic, image, encoding in [
            ("/east/qhd/image_color", colour, "bgr8"),
            ("/east/sd/image_ir", np.ones((40, 40), np.uint16), "16UC1"),
            ("/east/sd/image_depth", np.ones((40, 40), np.uint16), "16UC1"),
            ("/dmct/overlay/east", colour, "bgr8"),
            ("/west/image_raw", colour[..., 0].copy(), "mono8"),
        ]:
            bag.write(topic, 10**9, bag.image(10**9, "any", image, encoding))
        bag.write("/east/qhd/camera_info", 10**9, bag.info(camera))
        bag.write("/west/camera_info", 10**9, bag.info(replace(camera, intrinsics=(0, 0, 0, 0))))
        bag.write(
            "/tf_static", 10**9, bag.transforms(("map", "east_optical", (1, 2, 3), (1, 0, 0, 0)))
        )
    entries, frames = open_unposed(tmp_path / "rec", None)
    topics = {name: entry.topic for name, entry in entries.items()}
    assert topics == {"east": "/east/qhd/image_color", "west": "/west/image_raw"}
    assert (entries["east"].intrinsics, entries["east"].position) == (camera.intrinsics, (1, 2, 3))
    assert (entries["west"].intrinsics, entries["west"].size) == (None, (64, 36))
    assert sorted(name for _, name, _ in frames) == ["east", "west"]
