"""events_node: tracks in; events, counts and their markers out."""

from geometry_msgs.msg import Point
from visualization_msgs.msg import MarkerArray

from dmct_ros import msg
from dmct_ros.analytics.counts import Counts, Stays
from dmct_ros.analytics.events import EventDetector
from dmct_ros.core.events import Event
from dmct_ros.core.tracks import Tracks
from dmct_ros.ros.conversions.records import header
from dmct_ros.ros.conversions.topics import DEPTH, TRACKS
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.visualization.markers import count_markers
from dmct_ros.settings import EventSettings

EVENT_DEPTH = 1000  # unlike a track, a lost event is not made good by the next


class EventsNode(StageNode):
    def __init__(self, process: Process) -> None:
        super().__init__("events", process)
        self._detector: EventDetector = EventDetector(
            self.site, self.tunable(EventSettings, lambda: self._detector)
        )
        self._counts = Counts(self.site)
        self._events = self.create_publisher(msg.TrackEvent, "events", EVENT_DEPTH)
        self._totals = self.create_publisher(msg.SiteCounts, "counts", DEPTH)
        self._rviz = self.create_publisher(MarkerArray, "markers", DEPTH)
        self.listen(TRACKS, self._count)

    def _count(self, tracks: Tracks) -> None:
        for event in self._detector.update(
            tracks.stamp, tracks.ids.astype(str).tolist(), tracks.points
        ):
            self._counts.add(event)
            self._events.publish(self._event_message(event))
        if self._totals.get_subscription_count():
            self._totals.publish(self._counts_message(tracks.stamp))
        if (self.site.zones or self.site.lines) and self._rviz.get_subscription_count():
            self._rviz.publish(count_markers(self.site, self._counts))

    def _event_message(self, event: Event) -> msg.TrackEvent:
        return msg.TrackEvent(
            header=header(event.stamp, self.site.frame),
            type=event.type,
            id=int(event.id),
            position=Point(x=event.x, y=event.y),
            name=event.name,
            direction=event.direction,
            dwell=event.dwell,
        )

    def _counts_message(self, stamp: int) -> msg.SiteCounts:
        def zone(name: str, stays: Stays) -> msg.ZoneCount:
            fields = ("inside", "entered", "left", "mean_dwell", "longest_dwell")
            return msg.ZoneCount(name=name, **{field: getattr(stays, field) for field in fields})

        return msg.SiteCounts(
            header=header(stamp, self.site.frame),
            scene=zone("", self._counts.scene),
            zones=[zone(*item) for item in self._counts.zones.items()],
            lines=[
                msg.LineCount(name=name, **totals) for name, totals in self._counts.lines.items()
            ],
        )
