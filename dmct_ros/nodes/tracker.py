"""tracker_node: detections and heatmaps in, tracks and markers out."""

from threading import Lock

from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from dmct_ros.glimpse.detections import Detections
from dmct_ros.groundpoint.view import Views
from dmct_ros.nodes.base import Process, StageNode
from dmct_ros.nodes.markers import Markers
from dmct_ros.nodes.topics import DEPTH, DETECTIONS, HEATMAPS, TRACKS
from dmct_ros.settings import TrackerSettings
from dmct_ros.tracking.stage import Tracker


class TrackerNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("tracker", process, TRACKS)
        self._tracker: Tracker = Tracker(
            self.site, self.tunable(TrackerSettings, lambda: self._tracker)
        )
        self._lock = Lock()  # in one process, tracking runs outside the executor's thread
        self._markers = Markers(self.site)
        self._rviz = self.create_publisher(MarkerArray, "markers", DEPTH)
        self.create_service(Trigger, "~/reset", self._reset)
        self.listen_to_both(DETECTIONS, HEATMAPS, self._track)

    def _track(self, detections: Detections, views: Views) -> None:
        with self._lock:
            tracks = self._tracker.update(detections, views)
        self.emit(tracks)
        if self._rviz.get_subscription_count():
            self._rviz.publish(self._markers(tracks))

    def _reset(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        with self._lock:
            self._tracker.reset()
        response.success = True
        return response
