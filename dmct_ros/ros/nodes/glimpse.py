"""glimpse_node: occupancy and heatmaps in, detections out."""

from diagnostic_msgs.msg import DiagnosticStatus

from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.monitoring.agreement import AgreementMonitor
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.ros.conversions.topics import DETECTIONS, HEATMAPS, OCCUPANCY
from dmct_ros.ros.diagnostics import Status, report_each_second
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.settings import GlimpseSettings

COMPARE_EVERY = SECOND // 4


class GlimpseNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("glimpse", process)
        settings = self.tunable(GlimpseSettings, lambda: self._glimpse)
        self._fusion = Fusion(self.site)
        self._glimpse: Glimpse = Glimpse(self._fusion, self.open_model(), settings)
        self._emit, self._consistency, self._compared = (
            self.output(DETECTIONS),
            AgreementMonitor(),
            0,
        )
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
