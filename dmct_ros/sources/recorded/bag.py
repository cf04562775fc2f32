"""A rosbag2 or ROS 1 bag as a SOURCE."""

import logging
from bisect import insort
from collections.abc import Iterator
from pathlib import Path

import yaml
from rosbags.serde import SerdeError

from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.ros_calibration import DEPTH_TOPICS, RosCalibration, sibling_topic
from dmct_ros.site.site import Site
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
from dmct_ros.sources.recorded.bag_files import bag_files, read_bag
from dmct_ros.sources.recorded.source import Depth, Source, Stamped
from dmct_ros.sources.sync import REWIND
from dmct_ros.support.tables import read_table

REORDERING = 0.4 * SECOND  # a frame may arrive this much later than its stamp's peers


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
    )


class Bag:
    def __init__(self, path: Path, draft: SiteDraft) -> None:
        self.path, self.draft, self._files = path, draft, bag_files(path)
        self._topics = {
            name: "/" + entry.topic.lstrip("/") for name, entry in draft.content.cameras.items()
        }
        self.remarks: dict[str, str] = {}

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
            metadata = yaml.safe_load((self.path / "metadata.yaml").read_bytes())
            topics = metadata["rosbag2_bagfile_information"]["topics_with_message_count"]
            counts = {topic["topic_metadata"]["name"]: topic["message_count"] for topic in topics}
        except (OSError, yaml.YAMLError, KeyError, TypeError):
            return 0
        return max(counts.get(topic, 0) for topic in self._topics.values())

    def frames(self) -> Iterator[Stamped]:
        """In order of their corrected stamps, which start again if the recording's time does."""
        waiting: list[Stamped] = []
        for stamped in self._as_recorded():
            if waiting and stamped[0] < waiting[0][0] - REWIND:
                yield from waiting
                waiting = []
            insort(waiting, stamped, key=lambda item: item[0])
            while waiting[0][0] < stamped[0] - REORDERING:
                yield waiting.pop(0)
        yield from waiting

    def depths(self) -> Iterator[Depth]:
        cameras = {
            sibling_topic(topic, depth): name
            for name, topic in self._topics.items()
            for depth in DEPTH_TOPICS
        }
        for record in read_bag(self._files, cameras, {}):
            if record.type == IMAGE:
                message = record.message()
                yield stamp_of(message), cameras[record.topic], depth_of(message)

    def _as_recorded(self) -> Iterator[Stamped]:
        cameras, clocks = {topic: name for name, topic in self._topics.items()}, Clocks()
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
            stamp = clocks.correct(name, stamp_of(message), record.arrival, message.data)
            if name in clocks.remarks:
                self.remarks.setdefault(name, clocks.remarks[name])
            if stamp is not None:
                yield stamp, name, frame_of(message, record.topic)
        images = sorted(topic for topic, kind in seen.items() if kind in (IMAGE, COMPRESSED_IMAGE))
        for topic in sorted(cameras.keys() - seen.keys()):
            self.remarks[cameras[topic]] = (
                f"the bag has no {topic}; its image topics are {', '.join(images) or 'none'}"
            )
        if not cameras.keys() & seen.keys():
            raise DmctError(f"{self.path}: {self.remarks[cameras[min(cameras)]]}")
        for name, remark in self.remarks.items():
            logging.warning(f"camera '{name}': {remark}")
