"""What both trackers' nodes offer: tracks in several forms, and a reset."""

from collections.abc import Callable

from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from dmct_ros.ros.conversions.ecosystem import ecosystem_outlets, publish_site_frame
from dmct_ros.ros.conversions.topics import DEPTH
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.ros.visualization.markers import TrackMarkers


def publish_tracks(node: StageNode) -> None:
    markers = TrackMarkers(node.site)
    node.live_site.followers.append(markers.show_site)
    node.publish("tracks")
    node.publish("states")
    for publisher, encode in ecosystem_outlets(node):
        node.publish_as("tracks", publisher, encode)
    rviz = node.create_publisher(MarkerArray, "markers", DEPTH)
    node.publish_as("tracks", rviz, lambda tracks, _: markers(tracks))
    publish_site_frame(node)


def offer_reset(node: StageNode, reset: Callable[[], None]) -> None:
    def serve(_: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        with node.runner.lock:  # tracking may be outside the executor's thread
            reset()
        response.success = True
        return response

    node.create_service(Trigger, "~/reset", serve)
