"""fusion_node: heatmaps in, occupancy out."""

from dmct_ros.fusion.stage import Fusion
from dmct_ros.nodes.base import Process, StageNode
from dmct_ros.nodes.topics import HEATMAPS, OCCUPANCY


class FusionNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("fusion", process, OCCUPANCY)
        fusion = Fusion(self.site)
        self.listen(HEATMAPS, lambda views: self.emit(fusion(views)))
