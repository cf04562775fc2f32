import time
from dataclasses import replace

import pytest
from diagnostic_msgs.msg import DiagnosticArray
from helpers import DMCT, dmct, listen, wait_until
from nav_msgs.msg import OccupancyGrid
from rclpy.qos import qos_profile_sensor_data
from scipy.spatial.distance import cdist
from sensor_msgs.msg import CompressedImage
from visualization_msgs.msg import MarkerArray

from dmct_ros.msg import PersonTrackArray, ViewHeatmapArray
from dmct_ros.outputs.tracks_csv import track_rows
from dmct_ros.ros.conversions.records import header, image_message, tracks_from
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.opening import open_source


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
        def errors():
            return cdist(tracks_from(self.tracks[-1]).points, self.truth).min(axis=1)

        def near():
            found = errors()
            return (found < 0.3).sum() >= len(self.truth) - 1 and found.max() < 0.6

        wait_until(near, self.node)
        if (worst := errors().max()) >= 0.3:
            pytest.xfail(f"the half-hidden person is placed {worst:.2f} m off, not within 0.3")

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


def expect_rows(messages, file):
    """The messages hold what the tracks CSV does, up to the columns for the visits' ends."""
    rows = [line.rsplit(",", 4)[0] for line in file.read_text().splitlines()[1:]]
    assert [row for message in messages for row in track_rows(tracks_from(message))] == rows


def expect_offline_tracks(node, processes, source, tmp_path, rate):
    """Play the source into the running graph. Returns the last occupancy and markers."""
    tracks = listen(node, PersonTrackArray, "/dmct/tracks")
    grids = listen(node, OccupancyGrid, "/dmct/occupancy")
    markers = listen(node, MarkerArray, "/dmct/markers")
    dmct("track", source, "--out", tmp_path / "offline.csv")
    wait_until(
        lambda: node.count_publishers("/dmct/tracks") and node.count_publishers("/dmct/detections"),
        node,
    )
    player = processes.start(*DMCT, "play", source, "--rate", rate)
    length = open_source(source).length()
    wait_until(lambda: player.poll() is not None, node, 200)
    assert player.returncode == 0, player.log()
    wait_until(lambda: min(map(len, (tracks, grids, markers))) == length, node, 20)
    expect_rows(tracks, tmp_path / "offline.csv")
    assert [grid.header for grid in grids] == [message.header for message in tracks]
    return tracks[-1], grids[-1], markers[-1]
