"""Milliseconds for the peers. A script, so that it can run in an environment of their own.

Usage: python peers.py DETECTIONS.json. Prints JSON, with the peers that are installed.
"""

import contextlib
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

WARM_UP = 5
CORES = len(os.sched_getaffinity(0))


def timed(work: Callable[[Any], Any], inputs: Iterable) -> float:
    times = []
    for item in inputs:
        start = time.perf_counter()
        work(item)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[WARM_UP:])


def yolo() -> dict[str, float]:
    """The network alone, at 640x384, built from its architecture file."""
    import nncf
    import openvino
    import torch
    from ultralytics.nn.tasks import DetectionModel

    torch.set_num_threads(CORES)
    network, image = DetectionModel("yolo26n.yaml", verbose=False), torch.rand(1, 3, 384, 640)
    with torch.no_grad():
        for _ in range(100):  # settles batch norm, without which random weights give denormals
            network(torch.rand(2, 3, 64, 64))
        network = network.eval().fuse(verbose=False)
        figures = {"YOLO26n, torch": timed(network, [image] * 30)}
        network.model[-1].export, network.model[-1].format = True, "openvino"
        graph = openvino.convert_model(network, example_input=image, input=[image.shape])
    samples = nncf.Dataset([torch.rand_like(image).numpy() for _ in range(4)])
    graph = nncf.quantize(graph, samples, preset=nncf.QuantizationPreset.MIXED, subset_size=4)
    times = []
    for hint in ("LATENCY", "THROUGHPUT"):  # the peer gets its better one
        queue = openvino.AsyncInferQueue(
            openvino.Core().compile_model(graph, "CPU", {"PERFORMANCE_HINT": hint})
        )

        def eight_views(view: Any, queue: Any = queue) -> None:
            for _ in range(8):
                queue.start_async(view, share_inputs=True)
            queue.wait_all()

        times.append(timed(eight_views, [image.numpy()] * 25) / 8)
    return figures | {"YOLO26n, OpenVINO INT8": min(times)}


def norfair(crowds: dict[str, list]) -> dict[str, float]:
    import numpy as np
    from norfair import Detection, Tracker

    figures = {}
    for people, sets in crowds.items():
        tracker = Tracker("euclidean", distance_threshold=1.0, initialization_delay=2)
        found = [[Detection(np.array([point])) for point in points] for points in sets]
        figures[f"Norfair, {people} people"] = timed(tracker.update, found)
    return figures


if __name__ == "__main__":
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    results: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as scratch, contextlib.redirect_stdout(sys.stderr):
        os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=scratch)
        os.environ["OMP_NUM_THREADS"] = str(CORES)
        if find_spec("norfair"):
            results |= norfair(json.loads(Path(sys.argv[1]).read_text()))
        if all(map(find_spec, ("ultralytics", "nncf", "openvino"))):
            results |= yolo()
    print(json.dumps(results))
