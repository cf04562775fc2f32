"""The cameras in a bag that has no site file."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rosbags.serde import SerdeError

from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.ros_calibration import RosCalibration, sibling_topic
from dmct_ros.site.schema import SiteFile
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.messages import CAMERA_INFO, COMPRESSED_IMAGE, IMAGE, TRANSFORMS, frame_of
from dmct_ros.sources.recorded.bag_files import bag_files, bag_topics, read_bag
from dmct_ros.support.schema import parse

CALIBRATION_WAIT_NS = 5 * SECOND  # after the last camera's first frame; a judgement
MAX_BAD_FRAMES = 10  # after which a topic is taken not to carry pictures; a judgement
# What drivers add to a camera's name for each of its streams.
_STREAM = re.compile(r"(/(q?hd|sd|colou?r|rgb|mono|ir|infra\d?))?(/image\w*)?(/compressed)?$")


def discover_cameras(path: Path) -> SiteDraft:
    """One image topic for each camera, in colour if it has one, with any CameraInfo and TF."""
    files = bag_files(path)
    types = bag_topics(files)
    streams = _streams(files, types)
    if not streams:
        raise DmctError(f"{path}: has no readable camera images; record an image topic")
    chosen: dict[str, str] = {}
    for topic in sorted(streams, key=lambda topic: (streams[topic].grey, topic)):
        name = _STREAM.sub("", topic, count=1).strip("/").replace("/", "_")
        chosen.setdefault(name or "camera", topic)
    cameras = {
        name: {"topic": topic, "size": streams[topic].size}
        for name, topic in sorted(chosen.items())
    }
    draft = SiteDraft(path, parse(SiteFile, {"cameras": cameras}, str(path)))
    until = max(streams[topic].arrival for topic in chosen.values()) + CALIBRATION_WAIT_NS
    entries = _recorded_calibration(draft, files, types, until).entries
    return SiteDraft(path, draft.content.model_copy(update={"cameras": entries}))


class _Stream(NamedTuple):
    size: tuple[int, int]  # px: width, height
    grey: bool
    arrival: int  # ns, of its first good frame


def _streams(files: list[Path], types: dict[str, str]) -> dict[str, _Stream]:
    """Each topic that carries a camera's pictures. Depth and our own overlays do not."""
    tries = {
        topic: MAX_BAD_FRAMES
        for topic, kind in types.items()
        if kind in (IMAGE, COMPRESSED_IMAGE) and "/dmct/" not in topic
    }
    streams = {}
    records = read_bag(files, set(tries), {})
    while any(tries.values()) and (record := next(records, None)):
        if tries[record.topic]:
            tries[record.topic] -= 1
            with suppress(DmctError, SerdeError):
                image = pixels(frame_of(record.message(), record.topic))
                grey = bool((image == image[..., :1]).all())
                rows, columns, _ = image.shape
                streams[record.topic] = _Stream((columns, rows), grey, record.arrival)
                tries[record.topic] = 0
    return streams


def _recorded_calibration(
    draft: SiteDraft, files: list[Path], types: dict[str, str], until: int
) -> RosCalibration:
    calibration = RosCalibration(draft)
    infos = {name: sibling_topic(e.topic, "camera_info") for name, e in calibration.entries.items()}
    # Cameras such as /left and /right would share one camera_info, which can describe only one.
    cameras = {topic: name for name, topic in infos.items() if [*infos.values()].count(topic) == 1}
    wanted = {topic for topic, kind in types.items() if kind == TRANSFORMS or topic in cameras}
    for record in read_bag(files, wanted, {}):
        if record.arrival > until:
            break
        with suppress(DmctError, SerdeError):  # an uncalibrated camera is calibrated like any other
            if record.type == TRANSFORMS:
                calibration.add_transforms(record.message())
            elif record.type == CAMERA_INFO:
                calibration.add_info(cameras[record.topic], record.message())
    return calibration
