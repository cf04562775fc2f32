"""The ground-point network on the CPU, through OpenVINO."""

import threading
from concurrent.futures import Executor
from typing import Any

import numpy as np

from dmct_ros.model import Model
from dmct_ros.openvino_runtime import CORES, compile_network, read_network


class CpuNetwork:
    """Views run side by side, one a core, which is faster than sharing the cores for each."""

    batch = 1

    def __init__(self, model: Model, sizes: list[tuple[int, int]], pool: Executor) -> None:
        network = read_network(model, "ground_point")

        def compiled(size: tuple[int, int]) -> Any:
            shaped = network.clone()
            shaped.reshape([1, size[1], size[0], 3])
            return compile_network(shaped, max(CORES // len(sizes), 1))

        distinct = sorted(set(sizes))
        self._networks = dict(zip(distinct, pool.map(compiled, distinct), strict=True))
        self._requests: dict = {}
        # OpenVINO's binding deadlocks if two threads make the process's first call together.
        self([np.zeros((height, width, 3), np.uint8) for width, height in distinct[:1]])

    def __call__(self, images: list[np.ndarray]) -> list[np.ndarray]:
        return list(map(self._infer, images))

    def _infer(self, image: np.ndarray) -> np.ndarray:
        size = image.shape[1], image.shape[0]
        key = threading.get_ident(), size
        if key not in self._requests:
            self._requests[key] = self._networks[size].create_infer_request()
        return self._requests[key].infer(image[None], share_inputs=True)[0][0]
