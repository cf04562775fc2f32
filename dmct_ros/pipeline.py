"""The four stages in a row: frames in, tracks out."""

from dataclasses import dataclass
from pathlib import Path

from dmct_ros.core.detections import Detections
from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.tracks import Tracks
from dmct_ros.core.views import Views
from dmct_ros.inference.model import Model
from dmct_ros.perception.fusion.device import fusion_on
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.tracking.tracker import Tracker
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
        self.tracker = Tracker(site, settings)

    def __call__(self, frames: FrameSet) -> Result:
        return self.follow(self.ground_point(frames))

    def follow(self, views: Views) -> Result:
        """The stages after the first."""
        occupancy = self.fusion(views)
        detections = self.glimpse(occupancy, views)
        return Result(views, occupancy, detections, self.tracker.update(detections, views))
