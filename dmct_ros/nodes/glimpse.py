"""glimpse_node: occupancy and heatmaps in, detections out."""

from diagnostic_msgs.msg import DiagnosticStatus

from dmct_ros.fusion.stage import Fusion, Occupancy
from dmct_ros.glimpse.consistency import Consistency
from dmct_ros.glimpse.stage import Glimpse
from dmct_ros.groundpoint.view import Views
from dmct_ros.nodes.base import Process, StageNode
from dmct_ros.nodes.diagnostics import Status, report_each_second
from dmct_ros.nodes.topics import DETECTIONS, HEATMAPS, OCCUPANCY
from dmct_ros.settings import GlimpseSettings
from dmct_ros.sources.sync import SECOND

COMPARE_EVERY = SECOND // 4


class GlimpseNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("glimpse", process)
        settings = self.tunable(GlimpseSettings, lambda: self._glimpse)
        self._fusion = Fusion(self.site)
        self._glimpse: Glimpse = Glimpse(self._fusion, self.open_model(), settings)
        self._emit, self._consistency, self._compared = self.output(DETECTIONS), Consistency(), 0
        self.keep_informed(self._fusion)
        self.listen_to_both(OCCUPANCY, HEATMAPS, self._detect)
        report_each_second(self, self._statuses)

    def _detect(self, occupancy: Occupancy, views: Views) -> None:
        detections = self._glimpse(occupancy, views)
        self._emit(detections)
        if abs(views.stamp - self._compared) >= COMPARE_EVERY:
            self._compared = views.stamp
            self._consistency.add(views, detections, self._fusion)

    def _statuses(self) -> list[Status]:
        remarks = self._consistency.remarks()
        return [
            Status(
                f"pose of {name}",
                DiagnosticStatus.WARN if name in remarks else DiagnosticStatus.OK,
                remarks.get(name, "ok"),
                {"agreement": f"{share:.2f}"},
            )
            for name, share in self._consistency.shares().items()
        ]
