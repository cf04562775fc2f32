"""One machine of test_machines.py: machine.py SCENE CAMERAS, with no cameras for the hub."""

import sys
import threading
import time
from dataclasses import replace

import rclpy
from helpers import wait_until

from dmct_ros.msg import PersonTrackArray, ViewHeatmapArray
from dmct_ros.ros.nodes.player import Player
from dmct_ros.ros.programs import run
from dmct_ros.sources.recorded.opening import open_source

source, cameras = open_source(sys.argv[1]), sys.argv[2]


def drive_cameras():
    frames = next(source.sets()).frames
    player = Player(
        replace(source.site, cameras=tuple(map(source.site.named.get, cameras.split(","))))
    )
    while True:
        for name in player.outlets:
            player.send(time.time_ns(), name, frames[name])
        time.sleep(0.2 - time.time() % 0.2)


def report():
    node, views = rclpy.create_node("report"), {}

    def heard(tracks):
        state = "tracking" if len(tracks.tracks) >= 2 else "empty"
        print(f"{views.get(tracks.header.stamp.nanosec)} views, {state}", flush=True)

    node.create_subscription(
        ViewHeatmapArray,
        "/dmct/heatmaps",
        lambda m: views.update({m.header.stamp.nanosec: len(m.views)}),
        10,
    )
    node.create_subscription(PersonTrackArray, "/dmct/tracks", heard, 10)
    rclpy.spin(node)


def beside():
    wait_until(rclpy.ok)
    drive_cameras() if cameras else report()


threading.Thread(target=beside, daemon=True).start()
stages = ["ground_point"] if cameras else ["fusion", "glimpse", "tracker"]
run(stages, [], {"site": str(source.path / "site.yaml"), "cameras": cameras})
