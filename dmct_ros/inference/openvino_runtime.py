"""OpenVINO, with its telemetry off. Import it from here only."""

import sys
from functools import cache
from typing import Any

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model

# OpenVINO and NNCF report each import to Intel unless this package is missing.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

import openvino  # noqa: E402


@cache
def core() -> openvino.Core:
    return openvino.Core()


def read_network(model: Model, name: str) -> openvino.Model:
    graph, weights = model.file(f"{name}.xml"), model.file(f"{name}.bin")
    try:
        return core().read_model(graph, weights)
    except RuntimeError as error:
        raise DmctError(f"{graph}: is damaged; copy the model again, or make it again") from error


def compile_network(network: openvino.Model, threads: int = 1) -> Any:
    options = {
        "NUM_STREAMS": 1,
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_CPU_PINNING": False,  # pinned pools of several processes pile onto one core
        "INFERENCE_PRECISION_HINT": "f32",  # bfloat16 is too coarse for positions
    }
    return core().compile_model(network, "CPU", options)
