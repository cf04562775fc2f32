"""Small programs that the launch files call."""

import sys
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.ros_calibration import DEPTH_TOPICS, sibling_topic
from dmct_ros.support.exiting import clean_exit

# Heatmaps are left out, since they hold small images.
RESULTS = ("tracks", "track_states", "events", "counts", "occupancy", "markers")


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
    """Prints the topics to record or to replay.

    recorded_topics SITE NAMESPACE IMAGES: a pattern for `ros2 bag record`.
    recorded_topics SITE: the inputs alone, as a list, since Humble's player takes no pattern.
    """
    with clean_exit():
        site, *recording = sys.argv[1:]
        if not recording:
            print(*_inputs(site), end="")
            return
        namespace, images = recording
        topics = [f"{namespace}/{name}" for name in RESULTS] + ["diagnostics"]
        if images.lower() in ("true", "1"):
            topics += _inputs(site, DEPTH_TOPICS)
        print(f"^/({'|'.join(topic.strip('/') for topic in topics)})$", end="")


def _inputs(site: str, siblings: tuple[str, ...] = ()) -> list[str]:
    """The cameras' topics and their calibration's, and these others beside each image."""
    topics = ["tf", "tf_static"]
    for name, entry in SiteDraft.read(site).content.cameras.items():
        if entry.url:
            print(f"camera '{name}' has a url and no topic, so no bag holds it", file=sys.stderr)
            continue
        beside = (sibling_topic(entry.topic, other) for other in ("camera_info", *siblings))
        topics += [entry.topic, *beside]
    return ["/" + topic.lstrip("/") for topic in topics]
