"""A rosbag2 or ROS 1 bag as a SOURCE."""

from collections.abc import Iterator
from pathlib import Path

from rosbags.serde import SerdeError

from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.ros_calibration import DEPTH_TOPICS, RosCalibration, sibling_topic
from dmct_ros.site.schema import default_topic
from dmct_ros.site.site import Site
from dmct_ros.sources.alignment import stated_offsets
from dmct_ros.sources.clocks import Clocks
from dmct_ros.sources.messages import (
    CAMERA_INFO,
    COMPRESSED_IMAGE,
    IMAGE,
    TRANSFORMS,
    depth_of,
    frame_of,
    stamp_of,
)
from dmct_ros.sources.recorded.bag_files import bag_files, bag_metadata, read_bag
from dmct_ros.sources.recorded.ordering import in_order, restamped
from dmct_ros.sources.recorded.source import Depth, Source, Stamped
from dmct_ros.support.tables import read_table
from dmct_ros.support.warning import warn_once


def open_bag(path: Path, site_file: Path) -> Source:
    bag = Bag(path, SiteDraft.read(site_file))
    ros_calibration = bag.calibration()
    for name, lack in ros_calibration.lacks().items():
        raise DmctError(f"{path}: camera '{name}': {lack}; record it, or add it to {site_file}")
    site: Site = bag.draft.site(
        tuple(ros_calibration.cameras[name] for name in ros_calibration.entries)
    )
    truth = (path if path.is_dir() else path.parent) / "truth.csv"
    return Source(
        path,
        site,
        bag.length,
        bag.frames,
        lambda: read_table(truth),
        depths=bag.depths,
        remarks=bag.remarks,
        lags=bag.lags,
    )


class Bag:
    def __init__(self, path: Path, draft: SiteDraft) -> None:
        self.path, self.draft, self._files = path, draft, bag_files(path)
        self._topics = {
            name: "/" + (entry.topic or default_topic(name)).lstrip("/")
            for name, entry in draft.content.cameras.items()
        }
        self.remarks: dict[str, str] = {}
        self.lags: dict[str, int] = {}  # ns from stamp to recording, of each camera's first frame

    def calibration(self) -> RosCalibration:
        """Reads only as far as it must."""
        ros_calibration = RosCalibration(self.draft)
        infos = {
            name: "/" + topic.lstrip("/") for name, topic in ros_calibration.wanted_info().items()
        }
        records = read_bag(self._files, {"/tf", "/tf_static", *infos.values()}, {})
        while ros_calibration.lacks() and (record := next(records, None)):
            if record.type == TRANSFORMS:
                ros_calibration.add_transforms(record.message())
            for name in ros_calibration.wanted_info():
                if record.type == CAMERA_INFO and record.topic == infos[name]:
                    ros_calibration.add_info(name, record.message())
        return ros_calibration

    def length(self) -> int:
        """From rosbag2's metadata; 0 if that is unknown."""
        try:
            topics = bag_metadata(self.path)["topics_with_message_count"]
            counts = {topic["topic_metadata"]["name"]: topic["message_count"] for topic in topics}
        except (KeyError, TypeError):
            return 0
        return max(counts.get(topic, 0) for topic in self._topics.values())

    def frames(self) -> Iterator[Stamped]:
        """In order of capture, however late they were recorded.

        Their stamps are corrected as `Clocks` does, but lack any stated `time_offset`.
        """
        stated = stated_offsets(self.draft.content.cameras)
        ordered = in_order(self._as_recorded(Clocks(stated)), self._topics)
        return restamped(ordered, {name: -offset for name, offset in stated.items()})

    def depths(self) -> Iterator[Depth]:
        """With any stated `time_offset`, as the frame sets are."""
        stated = stated_offsets(self.draft.content.cameras)
        cameras = {
            sibling_topic(topic, depth): name
            for name, topic in self._topics.items()
            for depth in DEPTH_TOPICS
        }
        for record in read_bag(self._files, cameras, {}):
            if record.type == IMAGE:
                message, name = record.message(), cameras[record.topic]
                yield stamp_of(message) + stated.get(name, 0), name, depth_of(message)

    def _as_recorded(self, clocks: Clocks) -> Iterator[Stamped]:
        cameras = {topic: name for name, topic in self._topics.items()}
        seen: dict[str, str] = {}
        for record in read_bag(self._files, cameras, seen):
            if record.type not in (IMAGE, COMPRESSED_IMAGE):
                raise DmctError(
                    f"{self.path}: {record.topic} carries {record.type}; give an image topic"
                )
            name = cameras[record.topic]
            try:
                message = record.message()
            except SerdeError:
                self.remarks.setdefault(name, "some of its messages are damaged, and were left out")
                continue
            stamp = clocks.correct(name, stamp_of(message), record.arrival)
            if name in clocks.remarks:
                self.remarks.setdefault(name, clocks.remarks[name])
            if stamp is not None:
                self.lags.setdefault(name, record.arrival - stamp)
                yield stamp, name, frame_of(message, record.topic)
        self._name_absent_topics(cameras, seen)
        for name, remark in self.remarks.items():
            warn_once(f"camera '{name}': {remark}")

    def _name_absent_topics(self, cameras: dict[str, str], seen: dict[str, str]) -> None:
        """`cameras` has each wanted topic's camera, and `seen` each recorded topic's type."""
        images = sorted(topic for topic, kind in seen.items() if kind in (IMAGE, COMPRESSED_IMAGE))
        for topic in sorted(cameras.keys() - seen.keys()):
            self.remarks[cameras[topic]] = (
                f"the bag has no {topic}; its image topics are {', '.join(images) or 'none'}"
            )
        if not cameras.keys() & seen.keys():
            raise DmctError(f"{self.path}: {self.remarks[cameras[min(cameras)]]}")
