"""simulator_node: a site's cameras, simulated, on the present time."""

from itertools import count

from dmct_ros.ros.nodes.player import Player, paced
from dmct_ros.simulation.scene import RATE, simulate

PEOPLE, SECONDS = 7, 3600


def run_simulator() -> None:
    player = Player()
    for seed in count():
        scene = simulate(player.site, PEOPLE, SECONDS, RATE, seed)
        for _, frames in paced(((frames.stamp, frames.frames) for frames in scene.sets()), 1.0):
            now = player.get_clock().now().nanoseconds
            for camera, frame in frames.items():
                player.send(now, camera, frame)
