"""glimpse_node: occupancy and heatmaps in, detections out."""

from dmct_ros.monitoring.agreement import AgreementMonitor
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.ros.diagnostics import report_findings
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.runtime.stages import agreement_stage, glimpse_stage
from dmct_ros.settings import GlimpseSettings
from dmct_ros.site.site import Site


class GlimpseNode(StageNode):
    RESULTS = ("detections",)

    def __init__(self, process: Process) -> None:
        super().__init__("glimpse", process)
        settings = self.tunable(GlimpseSettings, lambda: [self._glimpse])
        self._glimpse: Glimpse = Glimpse(self.shared_fusion(), self.open_model(), settings)
        self.run(glimpse_stage(self._glimpse))
        self.publish("detections")
        self._monitor, self._place = AgreementMonitor(self.site), len(self.runner.stages)
        self.runner.stages.append(agreement_stage(self._monitor))
        self.live_site.followers.append(self._compare_anew)
        report_findings(self, lambda: self._monitor.findings(), self._agreements)

    def _compare_anew(self, site: Site) -> None:
        """A camera has joined."""
        self._monitor = AgreementMonitor(site)
        self.runner.stages[self._place] = agreement_stage(self._monitor)

    def _agreements(self) -> dict[str, dict[str, str]]:
        shares = self._monitor.shares()
        return {f"pose of {name}": {"agreement": f"{share:.2f}"} for name, share in shares.items()}
