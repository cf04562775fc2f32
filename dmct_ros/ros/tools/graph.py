"""The live graph as a child process, for the demo and the benchmark."""

import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.ros.nodes.player import Player
from dmct_ros.site.file import save_site

START_WITHIN = 120  # seconds


@contextmanager
def running_graph(player: Player, options: list[str]) -> Iterator[subprocess.Popen]:
    """`dmct up` for the player's site, once it listens."""
    with tempfile.TemporaryDirectory() as scratch:
        site_file = Path(scratch, "site.yaml")
        save_site(player.site, site_file)
        command = [sys.executable, "-m", "dmct_ros", "up", "--site", str(site_file), *options]
        graph = subprocess.Popen([*command, "--ros-args", "--log-level", "error"])
        try:
            end = time.monotonic() + START_WITHIN
            while not player.await_listeners(0.5):
                if graph.poll() is not None or time.monotonic() > end:
                    raise DmctError("the nodes did not start; see the line above")
            yield graph
        finally:
            graph.send_signal(signal.SIGINT)
            try:
                graph.wait(10)
            finally:
                graph.kill()
