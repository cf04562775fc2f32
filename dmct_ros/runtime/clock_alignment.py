"""A recording's views, on one clock."""

from collections.abc import Iterator

from dmct_ros.core.views import Views
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.settings import SyncSettings
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.recorded.source import Source


def aligned_views(
    source: Source, ground_point: GroundPoint, settings: SyncSettings
) -> Iterator[tuple[FrameSet, Views]]:
    return ground_point.through(source.sets(settings))
