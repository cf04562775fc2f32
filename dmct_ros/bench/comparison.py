"""Our tracker, and the peers, on the same detections."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

from dmct_ros.bench.loads import walking_detections
from dmct_ros.bench.stages import timed
from dmct_ros.errors import DmctError
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.settings import Settings

CROWDS = {20: 300, 500: 100}  # people, and sets


def time_trackers_and_peers(python: Path, settings: Settings) -> dict[str, float]:
    figures, crowds = {}, {}
    for people, sets in CROWDS.items():
        site, found = walking_detections(people, sets)
        figures[f"Our tracker, {people} people"], _ = timed(Tracker(site, settings).update, found)
        crowds[people] = [detections.points.tolist() for detections in found]
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(crowds, file)
        file.flush()
        # -I keeps this folder's modules, and ours, from hiding the peers'.
        command = [
            os.fspath(python),
            "-I",
            os.fspath(Path(__file__).with_name("peers.py")),
            file.name,
        ]
        run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode:
        raise DmctError(f"{python}: the peers failed: {run.stderr.strip().splitlines()[-1]}")
    return figures | json.loads(run.stdout.splitlines()[-1])
