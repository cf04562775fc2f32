import time
from dataclasses import replace

from diagnostic_msgs.msg import DiagnosticArray
from helpers import listen, wait_until
from rclpy.qos import qos_profile_sensor_data
from scipy.spatial.distance import cdist
from sensor_msgs.msg import CompressedImage

from dmct_ros.msg import PersonTrackArray, ViewHeatmapArray
from dmct_ros.nodes.convert import header, image_message, tracks_from
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.opening import open_source


class Rig:
    """The scene's cameras, stuck on one frame. One is compressed, one best-effort."""

    def __init__(self, node, scene, topics=None):
        source = open_source(scene)
        cameras = (
            replace(c, topic=(topics or {}).get(c.name, c.topic)) for c in source.site.cameras
        )
        self.node, self.site = node, replace(source.site, cameras=tuple(cameras))
        self.truth, frames = next(source.truth().instants())[1].points, next(source.sets()).frames
        self.images = {name: pixels(frame) for name, frame in frames.items()}
        self.messages = {name: image_message(image) for name, image in self.images.items()}
        self.messages["east"] = CompressedImage(
            format="bgr8; jpeg compressed bgr8", data=frames["east"].data.tobytes()
        )
        self.outlets = {
            name: node.create_publisher(
                type(message),
                self.site.named[name].topic,
                qos_profile_sensor_data if name == "north" else 2,
            )
            for name, message in self.messages.items()
        }
        self.stamp_of = lambda name, now: now
        self.tracks = listen(node, PersonTrackArray, "/dmct/tracks")
        self.heatmaps = listen(node, ViewHeatmapArray, "/dmct/heatmaps")
        self.reports = listen(node, DiagnosticArray, "/diagnostics")
        self.timer = node.create_timer(0.1, self.send)

    def send(self):
        now = time.time_ns()
        for name, message in self.messages.items():
            message.header = header(self.stamp_of(name, now), name)
            self.outlets[name].publish(message)

    def identities(self):
        return {track.id for track in self.tracks[-1].tracks}

    def await_views(self, cameras):
        self.heatmaps.clear()
        wait_until(lambda: sum(len(m.views) == cameras for m in self.heatmaps) >= 5, self.node)
        count = len(self.tracks)
        wait_until(lambda: len(self.tracks) > count and len(self.identities()) >= 2, self.node)

    def await_truth(self):
        def near():
            found = tracks_from(self.tracks[-1]).points
            return (
                len(found) == len(self.truth) and cdist(self.truth, found).min(axis=1).max() < 0.3
            )

        wait_until(near, self.node)

    def await_status(self, name, level, words):
        def matching():
            statuses = (status for report in self.reports for status in report.status)
            return [
                s
                for s in statuses
                if s.name.endswith(name) and s.level == level and words in s.message
            ]

        self.reports.clear()
        wait_until(matching, self.node)
        return matching()[0]
