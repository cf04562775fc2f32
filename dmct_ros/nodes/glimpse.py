"""glimpse_node: occupancy and heatmaps in, detections out."""

from dmct_ros.fusion.stage import Fusion
from dmct_ros.glimpse.stage import Glimpse
from dmct_ros.nodes.base import Process, StageNode
from dmct_ros.nodes.topics import DETECTIONS, HEATMAPS, OCCUPANCY
from dmct_ros.settings import GlimpseSettings


class GlimpseNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("glimpse", process)
        emit = self.output(DETECTIONS)
        settings = self.tunable(GlimpseSettings, lambda: glimpse)
        glimpse: Glimpse = Glimpse(Fusion(self.site), self.open_model(), settings)
        self.listen_to_both(OCCUPANCY, HEATMAPS, lambda *both: emit(glimpse(*both)))
