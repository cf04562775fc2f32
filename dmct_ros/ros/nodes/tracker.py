"""tracker_node: detections and heatmaps in, tracks and markers out."""

from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.identities import lasting_identities
from dmct_ros.ros.nodes.silence import SilenceWatch
from dmct_ros.ros.nodes.tracking import offer_reset, publish_tracks
from dmct_ros.runtime.stages import tracker_stage
from dmct_ros.settings import TrackerSettings


class TrackerNode(StageNode):
    RESULTS = ("tracks",)

    def __init__(self, process: Process) -> None:
        super().__init__("tracker", process)
        settings = self.tunable(TrackerSettings, lambda: [self._tracker])
        identities, coverage = (
            lasting_identities(self.get_namespace()),
            self.shared_fusion().coverage,
        )
        self._tracker: Tracker = Tracker(self.site, settings, identities, coverage)
        self.run(tracker_stage(self._tracker))
        publish_tracks(self)
        offer_reset(self, self._tracker.reset)
        SilenceWatch(self, lambda: self._tracker.settings.memory)
