"""What both trackers' nodes offer: tracks in several forms, and a reset."""

from collections.abc import Callable
from threading import Lock

from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from dmct_ros.core.tracks import Tracks
from dmct_ros.ros.conversions.ecosystem import ecosystem_outlets
from dmct_ros.ros.conversions.topics import DEPTH, TRACKS
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.ros.visualization.markers import TrackMarkers


class TrackOutputs:
    def __init__(self, node: StageNode) -> None:
        self._site, self._emit = node.site, node.output(TRACKS)
        markers = TrackMarkers(node.site)
        node.live_site.followers.append(markers.show_site)
        self._outlets = ecosystem_outlets(node)
        rviz = node.create_publisher(MarkerArray, "markers", DEPTH)
        self._outlets.append((rviz, lambda tracks, _: markers(tracks)))

    def __call__(self, tracks: Tracks) -> None:
        self._emit(tracks)
        for publisher, encode in self._outlets:
            if publisher.get_subscription_count():
                publisher.publish(encode(tracks, self._site))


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
