"""fusion_node: heatmaps in, occupancy out. It also gathers the heatmaps of several machines."""

from rclpy.publisher import Publisher

from dmct_ros.core.views import View, Views
from dmct_ros.errors import DmctError
from dmct_ros.ros.conversions.topics import DEPTH, HEATMAPS, PARTIAL_HEATMAPS
from dmct_ros.ros.intake.synchronisers import DeadlineSets
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.runtime.stages import fusion_stage
from dmct_ros.settings import DeviceSettings, SyncSettings


class FusionNode(StageNode):
    RESULTS = ("occupancy",)

    def __init__(self, process: Process) -> None:
        super().__init__("fusion", process)
        fusion = self.shared_fusion(declare(self, DeviceSettings, fixed=True).device)
        self.run(fusion_stage(fusion))
        self.publish("occupancy")
        if not self.runner.gives("views"):
            self._whole: Publisher = self.create_publisher(HEATMAPS.type, HEATMAPS.name, DEPTH)
            self._sets = DeadlineSets(
                self, list(self.topics), declare(self, SyncSettings, fixed=True), self._publish
            )
            self.listen(PARTIAL_HEATMAPS, self._gather, depth=DEPTH * len(self.topics))

    def _gather(self, part: Views) -> None:
        for view in part.views:
            if view.camera not in self.topics:
                raise DmctError(
                    f"camera '{view.camera}' is not in the site; give all nodes one site file"
                )
            if remark := self._sets.add(view.camera, part.stamp, view)[0]:
                self.get_logger().warning(
                    f"camera {view.camera}: {remark}", throttle_duration_sec=10
                )

    def _publish(self, stamp: int, views: dict[str, View]) -> None:
        self._whole.publish(HEATMAPS.encode(Views(stamp, tuple(views.values())), self.site))
