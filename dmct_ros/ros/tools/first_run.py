"""`dmct up` with no site file yet: find the cameras, watch people, and write one."""

from pathlib import Path

from rclpy.node import Node

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.ros.nodes.base import NAMESPACE
from dmct_ros.ros.tools.calibrate import calibrate_live, find_topics


def make_site(path: Path, feeds: list[str], model: Model, named: bool) -> None:
    """Within a ROS session. A path that the user `named` may be a slip, so that does not wait."""
    if named and not feeds:
        node = Node("find_cameras", namespace=NAMESPACE)
        feeds = find_topics(node)
        node.destroy_node()
        if not feeds:
            raise DmctError(
                f"{path}: no such site file, and no image topic to make one from; "
                "mend the path, start a camera's driver, or give its URL"
            )
    print(f"There is no {path} yet. Walk about in view of the cameras for a minute.", flush=True)
    calibration = calibrate_live(feeds, None, model)
    if path.exists():
        print(f"{path} has appeared meanwhile, and is used as it is.", flush=True)
    else:
        calibration.write(path)
        print(*calibration.lines, f"Wrote {path}", sep="\n", flush=True)
