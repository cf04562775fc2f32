"""ground_point_node: camera topics in, heatmaps out."""

from threading import Thread

from pydantic import Field

from dmct_ros.errors import DmctError
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.ros.conversions.topics import HEATMAPS, PARTIAL_HEATMAPS
from dmct_ros.ros.intake.worker import Intake
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.ros.visualization.overlays import Overlays
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet
from dmct_ros.support.schema import Schema


class Share(Schema):
    cameras: str = Field(
        default="", description="This machine's cameras, with commas between; empty for all."
    )


class GroundPointNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("ground_point", process)
        names = declare(self, Share, fixed=True).cameras.split(",")
        self._share = [name.strip() for name in names if name.strip()]
        if unknown := [name for name in self._share if name not in self.topics]:
            raise DmctError(
                f"parameter 'cameras': '{unknown[0]}' is not in the site; "
                f"use {', '.join(self.topics)}"
            )
        self._emit = self.output(PARTIAL_HEATMAPS if self._share else HEATMAPS)
        self._model = self.open_model()
        self._settings = declare(self, GroundPointSettings, fixed=True)
        self._stage = GroundPoint(self.site, self._model, self._settings, self._share)
        self.live_site.followers.append(
            lambda site: Thread(target=self._replan, args=[site]).start()
        )
        cameras = self._share or list(self.topics)
        self._overlays = Overlays(self, cameras)
        Intake(self, cameras, self._look)

    def _replan(self, site: Site) -> None:
        """A camera has joined. The others are tracked meanwhile."""
        stage = GroundPoint(site, self._model, self._settings, self._share)
        if len(site.cameras) > len(self._stage.site.cameras):
            self._stage = stage

    def _look(self, frames: FrameSet) -> dict[str, str]:
        stage = self._stage
        self._overlays.keep(frames)
        known = {name: f for name, f in frames.frames.items() if name in stage.site.named}
        views = stage(FrameSet(frames.stamp, known))
        if views.views:  # with no view at all, "nobody is there" would be a false report
            self._emit(views)
        return views.faults
