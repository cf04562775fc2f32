"""What both trackers' nodes offer: tracks, markers, poses and a reset."""

from collections.abc import Callable
from threading import Lock

from geometry_msgs.msg import PoseArray
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from dmct_ros.nodes.base import StageNode
from dmct_ros.nodes.convert import poses_message
from dmct_ros.nodes.markers import TrackMarkers
from dmct_ros.nodes.topics import DEPTH, TRACKS
from dmct_ros.tracking.tracks import Tracks


class TrackOutputs:
    def __init__(self, node: StageNode) -> None:
        self._site, self._emit, self._markers = (
            node.site,
            node.output(TRACKS),
            TrackMarkers(node.site),
        )
        node.live_site.followers.append(self._markers.show_site)
        self._rviz = node.create_publisher(MarkerArray, "markers", DEPTH)
        self._poses = node.create_publisher(PoseArray, "poses", DEPTH)

    def __call__(self, tracks: Tracks) -> None:
        self._emit(tracks)
        if self._poses.get_subscription_count():
            self._poses.publish(poses_message(tracks, self._site))
        if self._rviz.get_subscription_count():
            self._rviz.publish(self._markers(tracks))


def offer_reset(node: StageNode, reset: Callable[[], None]) -> Lock:
    """Hold the returned lock while tracking, which may be outside the executor's thread."""
    lock = Lock()

    def serve(_: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        with lock:
            reset()
        response.success = True
        return response

    node.create_service(Trigger, "~/reset", serve)
    return lock
