"""ground_point_node: camera topics in, heatmaps out."""

from dataclasses import replace
from threading import Thread

from pydantic import Field

from dmct_ros.core.views import Views
from dmct_ros.errors import DmctError
from dmct_ros.monitoring.views import ViewMonitor
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.ros.conversions.topics import HEATMAPS, PARTIAL_HEATMAPS
from dmct_ros.ros.diagnostics import report_findings
from dmct_ros.ros.intake.worker import Intake
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.ros.visualization.overlays import Overlays
from dmct_ros.runtime.runner import Stage
from dmct_ros.runtime.stages import ground_point_stage, screening_stage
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
        self._model = self.open_model()
        self._settings = declare(self, GroundPointSettings, fixed=True)
        self._planned = self.site
        self.run(*self._stages(self.site))
        self.publish("views", PARTIAL_HEATMAPS if self._share else HEATMAPS)
        self.live_site.followers.append(
            lambda site: Thread(target=self._replan, args=[site]).start()
        )
        cameras = self._share or list(self.topics)
        self._overlays = Overlays(self, cameras)
        report_findings(self, lambda: [f for s in self.runner.stages[:2] for f in s.findings()])
        Intake(self, cameras, self._look)

    def work(self) -> set[str]:
        topic = self.resolve_topic_name(HEATMAPS.name)
        return {f"{topic} for camera '{name}'" for name in self._share or self.topics}

    def _stages(self, site: Site) -> list[Stage]:
        """The first two of the runner's."""
        detector = GroundPoint(site, self._model, self._settings, self._share)
        return [
            ground_point_stage(detector),
            screening_stage(ViewMonitor(site), detector.view_crops),
        ]

    def _replan(self, site: Site) -> None:
        """A camera has joined. The others are tracked meanwhile."""
        stages = self._stages(site)
        with self.runner.lock:
            if len(site.cameras) > len(self._planned.cameras):
                self.runner.stages[:2], self._planned = stages, site

    def _look(self, frames: FrameSet) -> Views:
        self._overlays.keep(frames)
        known = {name: f for name, f in frames.frames.items() if name in self._planned.named}
        return self.runner.feed(frames=replace(frames, frames=known))["raw_views"]
