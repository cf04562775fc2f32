"""The four stages in a row: frames in, tracks out."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from dmct_ros.core.detections import Detections
from dmct_ros.core.findings import Finding
from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.tracks import Tracks
from dmct_ros.core.views import Views
from dmct_ros.inference.model import Model
from dmct_ros.monitoring.agreement import AgreementMonitor
from dmct_ros.monitoring.views import ViewMonitor
from dmct_ros.perception.fusion.device import fusion_on
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.runtime import stages
from dmct_ros.runtime.runner import Runner
from dmct_ros.settings import Settings
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet


@dataclass(frozen=True)
class Result:
    views: Views
    occupancy: Occupancy
    detections: Detections
    tracks: Tracks


class Pipeline:
    def __init__(
        self, site: Site, model: Path | str | None = None, settings: Settings | None = None
    ) -> None:
        opened, settings = Model.open(model), settings or Settings()
        self.fusion = fusion_on(settings.device, site)
        self.glimpse = Glimpse(self.fusion, opened, settings)
        self.ground_point = GroundPoint(site, opened, settings)
        self.tracker = Tracker(site, settings, coverage=self.fusion.coverage)
        self.runner = Runner(
            [
                stages.ground_point_stage(self.ground_point),
                stages.screening_stage(ViewMonitor(site), self.ground_point.view_crops),
                stages.fusion_stage(self.fusion),
                stages.glimpse_stage(self.glimpse),
                stages.tracker_stage(self.tracker),
                stages.agreement_stage(AgreementMonitor(site)),
            ]
        )

    def __call__(self, frames: FrameSet) -> Result:
        records = self.runner.feed(frames=frames)
        # Where no frame was readable the runner stops short, but the caller is owed an answer.
        return _result(records) if "views" in records else self.follow(records["raw_views"])

    def follow(self, views: Views) -> Result:
        """The stages from fusion on. Nothing screens these views for frozen pictures."""
        return _result(self.runner.feed(views=views))

    def findings(self) -> list[Finding]:
        """What the footage so far shows to be wrong with the cameras or their calibration."""
        return self.runner.findings()


def _result(records: dict[str, Any]) -> Result:
    return Result(*(records[field.name] for field in fields(Result)))
