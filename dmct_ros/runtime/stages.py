"""How the stages are wired: the records that each takes and gives.

frames -> raw_views -> views -> occupancy -> detections -> tracks, states -> waypoints -> events
"""

from typing import TYPE_CHECKING

import numpy as np

from dmct_ros.analytics.borders import unreachable_borders
from dmct_ros.core.detections import Detections
from dmct_ros.core.tracks import Tracks, TrackStates
from dmct_ros.core.views import Views
from dmct_ros.errors import DmctError
from dmct_ros.runtime.runner import Stage
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet

if TYPE_CHECKING:  # a node's process loads only its own stage
    from dmct_ros.analytics.events import EventDetector
    from dmct_ros.analytics.visits import Visits
    from dmct_ros.monitoring.agreement import AgreementMonitor
    from dmct_ros.monitoring.views import ViewMonitor
    from dmct_ros.perception.bayes.tracker import BayesTracker
    from dmct_ros.perception.fusion.averaging import Fusion
    from dmct_ros.perception.glimpse.classifier import Glimpse
    from dmct_ros.perception.groundpoint.crop import ViewCrop
    from dmct_ros.perception.groundpoint.detector import GroundPoint
    from dmct_ros.perception.tracking.tracker import Tracker


def ground_point_stage(detect: "GroundPoint") -> Stage:
    return Stage(("frames",), ("raw_views",), lambda frames: (detect(frames),), detect.findings)


def screening_stage(monitor: "ViewMonitor", crops: dict[str, "ViewCrop"]) -> Stage:
    """A set with no readable frame goes no further. One with only frozen pictures does."""

    def screen(views: Views) -> tuple[Views] | None:
        return (monitor.screen(views, crops),) if views.views else None

    return Stage(("raw_views",), ("views",), screen, monitor.findings)


def fusion_stage(fusion: "Fusion") -> Stage:
    return Stage(("views",), ("occupancy",), lambda views: (fusion(views),))


def glimpse_stage(glimpse: "Glimpse") -> Stage:
    return Stage(("occupancy", "views"), ("detections",), lambda *both: (glimpse(*both),))


def agreement_stage(monitor: "AgreementMonitor") -> Stage:
    return Stage(("views",), (), monitor.add, monitor.findings)


def tracker_stage(tracker: "Tracker") -> Stage:
    def track(detections: Detections, views: Views | None) -> tuple[Tracks, TrackStates]:
        return tracker.update(detections, views), tracker.states

    return Stage(("detections", "views"), ("tracks", "states"), track)


def bayes_stages(tracker: "BayesTracker") -> list[Stage]:
    """The first gives `faults`, as Views has them, and the image if the frame was readable."""
    camera = tracker.view_crop.camera.name

    def read(frames: FrameSet) -> tuple[dict[str, str], np.ndarray | None]:
        try:
            return {}, tracker.view_crop.cut(frames.frames[camera])
        except DmctError as error:
            return {camera: str(error)}, None

    def track(frames: FrameSet, image: np.ndarray | None) -> tuple[Tracks, TrackStates] | None:
        return None if image is None else (tracker.follow(frames.stamp, image), tracker.states)

    return [
        Stage(("frames",), ("faults", "image"), read),
        Stage(("frames", "image"), ("tracks", "states"), track),
    ]


def event_stages(site: Site, visits: "Visits", detector: "EventDetector") -> list[Stage]:
    findings = unreachable_borders(site, visits.settings.margin)
    return [
        Stage(
            ("states",),
            ("waypoints",),
            lambda states: (visits.update(states),),
            finish=lambda: (visits.finish(),),
        ),
        Stage(("waypoints",), ("events",), lambda found: (detector.update(found),), findings.copy),
    ]
