"""ground_point_node: camera topics in, heatmaps out."""

from dmct_ros.groundpoint.stage import GroundPoint
from dmct_ros.nodes.base import Process, StageNode
from dmct_ros.nodes.intake import Intake
from dmct_ros.nodes.parameters import declare
from dmct_ros.nodes.topics import HEATMAPS
from dmct_ros.settings import GroundPointSettings
from dmct_ros.sources.frames import FrameSet


class GroundPointNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("ground_point", process)
        self._emit = self.output(HEATMAPS)
        self._stage = GroundPoint(
            self.site, self.open_model(), declare(self, GroundPointSettings, fixed=True)
        )
        Intake(self, self._look)

    def _look(self, frames: FrameSet) -> dict[str, str]:
        views = self._stage(frames)
        if views.views:  # with no view at all, "nobody is there" would be a false report
            self._emit(views)
        return views.faults
