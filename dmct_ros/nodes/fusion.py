"""fusion_node: heatmaps in, occupancy out."""

from dmct_ros.fusion.stage import Fusion
from dmct_ros.nodes.base import Process, StageNode
from dmct_ros.nodes.topics import HEATMAPS, OCCUPANCY


class FusionNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("fusion", process)
        fusion, emit = Fusion(self.site), self.output(OCCUPANCY)
        self.listen(HEATMAPS, lambda views: emit(fusion(views)))
