"""tracker_node: detections and heatmaps in, tracks and markers out."""

from dmct_ros.core.detections import Detections
from dmct_ros.core.views import Views
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.ros.conversions.topics import DETECTIONS, HEATMAPS
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.identities import lasting_identities
from dmct_ros.ros.nodes.tracking import TrackOutputs, offer_reset
from dmct_ros.settings import TrackerSettings


class TrackerNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("tracker", process)
        settings = self.tunable(TrackerSettings, lambda: self._tracker)
        self._tracker: Tracker = Tracker(
            self.site, settings, lasting_identities(self.get_namespace())
        )
        self._lock, self._publish = offer_reset(self, self._tracker.reset), TrackOutputs(self)
        self.keep_informed(self._tracker)
        self.listen_to_both(DETECTIONS, HEATMAPS, self._track)

    def _track(self, detections: Detections, views: Views) -> None:
        with self._lock:
            tracks = self._tracker.update(detections, views)
        self._publish(tracks)
