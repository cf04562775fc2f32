"""Small programs that the launch files call."""

import sys
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.ros_calibration import DEPTH_TOPICS, sibling_topic
from dmct_ros.support.exiting import clean_exit

RESULTS = ("tracks", "events", "counts", "occupancy", "markers")  # heatmaps hold small images


def check() -> None:
    """check_launch SITE MODEL PARAMS: fails on a bad file, and else prints the site's frame."""
    with clean_exit():
        site, model, parameters = sys.argv[1:]
        if not Path(parameters).is_file():  # launch itself would only warn
            raise DmctError(f"{parameters}: no such parameter file; give params:= the path of one")
        Model.open(model)
        draft = SiteDraft.read(site)
        if cameras := tuple(draft.stated_cameras().values()):
            draft.site(cameras)
        print(draft.content.frame, end="")


def recorded_topics() -> None:
    """recorded_topics SITE NAMESPACE IMAGES: prints a pattern for `ros2 bag record`."""
    with clean_exit():
        site, namespace, images = sys.argv[1:]
        topics = [f"{namespace}/{name}" for name in RESULTS] + ["diagnostics"]
        if images.lower() in ("true", "1"):
            topics += ["tf", "tf_static"]
            for entry in SiteDraft.read(site).content.cameras.values():
                topics += [
                    entry.topic,
                    *(sibling_topic(entry.topic, name) for name in ("camera_info", *DEPTH_TOPICS)),
                ]
        print(f"^/({'|'.join(topic.strip('/') for topic in topics)})$", end="")
