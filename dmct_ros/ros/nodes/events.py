"""events_node: track states in; events, counts and their markers out."""

from geometry_msgs.msg import Point
from visualization_msgs.msg import MarkerArray

from dmct_ros import msg
from dmct_ros.analytics.counts import Counts, Stays
from dmct_ros.analytics.events import EventDetector
from dmct_ros.analytics.relinking import Relinker
from dmct_ros.analytics.visits import Visits
from dmct_ros.core.events import Event
from dmct_ros.core.tracks import Tracks
from dmct_ros.ros.conversions.records import header
from dmct_ros.ros.conversions.topics import DEPTH, TRACK_STATES, TRACKS
from dmct_ros.ros.diagnostics import report_findings
from dmct_ros.ros.nodes.base import Process, StageNode
from dmct_ros.ros.nodes.silence import SilenceWatch
from dmct_ros.ros.visualization.markers import count_markers
from dmct_ros.runtime.runner import sink
from dmct_ros.runtime.stages import event_stages
from dmct_ros.settings import EventSettings

EVENT_DEPTH = 1000  # unlike a track, a lost event is not made good by the next


class EventsNode(StageNode):
    RESULTS = ("events",)

    def __init__(self, process: Process) -> None:
        super().__init__("events", process)
        settings = self.tunable(
            EventSettings, lambda: [self._visits, self._detector, self._relinker]
        )
        self._visits: Visits = Visits(self.site, settings)
        self._detector: EventDetector = EventDetector(self.site, settings)
        self._relinker: Relinker = Relinker(self.site, settings)
        self._counts = Counts(self.site)
        self._events = self.create_publisher(msg.TrackEvent, "events", EVENT_DEPTH)
        stages = event_stages(self.site, self._visits, self._detector)
        self.run(*stages, sink(self._count, "events"))
        totals = self.create_publisher(msg.SiteCounts, "counts", DEPTH)
        self.publish_as("states", totals, lambda states, _: self._counts_message(states.stamp))
        if self.site.zones or self.site.lines:
            rviz = self.create_publisher(MarkerArray, "markers", DEPTH)
            self.publish_as("states", rviz, lambda _, site: count_markers(site, self._counts))
        report_findings(self, stages[-1].findings)
        if not self.runner.gives("states"):
            self.listen(TRACKS, self._relink)
            SilenceWatch(self, lambda: self._visits.settings.patience)

    def _relink(self, tracks: Tracks) -> None:
        """Tracks from a bag, or from another tracker, come without their states."""
        if not self.count_publishers(self.resolve_topic_name(TRACK_STATES.name)):
            for states in self._relinker.update(
                tracks.stamp, tracks.ids.astype(str).tolist(), tracks.points
            ):
                self.runner.feed(states=states)

    def _count(self, events: list[Event]) -> None:
        for event in events:
            self._counts.add(event)
            self._events.publish(self._event_message(event))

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
