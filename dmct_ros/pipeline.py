"""The four stages in a row: frames in, tracks out."""

from dataclasses import dataclass
from pathlib import Path

from dmct_ros.fusion.choosing import fusion_on
from dmct_ros.fusion.stage import Occupancy
from dmct_ros.glimpse.detections import Detections
from dmct_ros.glimpse.stage import Glimpse
from dmct_ros.groundpoint.stage import GroundPoint
from dmct_ros.groundpoint.view import Views
from dmct_ros.model import Model
from dmct_ros.settings import Settings
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet
from dmct_ros.tracking.stage import Tracker
from dmct_ros.tracking.tracks import Tracks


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
