"""The ground-point network on the CPU, through OpenVINO."""

from collections import Counter
from concurrent.futures import Executor
from queue import SimpleQueue

import numpy as np

from dmct_ros.inference.model import SIDE_ON, Model
from dmct_ros.inference.openvino_runtime import compile_network, read_network
from dmct_ros.support.threads import CORES


class CpuNetwork:
    """Views run side by side, one a core, which is faster than sharing the cores for each."""

    batch = 1

    def __init__(
        self, model: Model, sizes: list[tuple[int, int]], pool: Executor, name: str = SIDE_ON
    ) -> None:
        network = read_network(model, name)
        self._idle: dict[tuple[int, int], SimpleQueue] = {size: SimpleQueue() for size in sizes}

        def add(size: tuple[int, int]) -> None:
            shaped = network.clone()
            shaped.reshape([1, size[1], size[0], 3])
            compiled = compile_network(shaped, max(CORES // len(sizes), 1))
            self._idle[size].put(compiled.create_infer_request())

        # A compiled network serves one view at a time, so views of one size need several.
        copies = Counter(sizes) & Counter(dict.fromkeys(sizes, CORES))
        list(pool.map(add, copies.elements()))
        # OpenVINO's binding deadlocks if two threads make the process's first call together.
        self([np.zeros((height, width, 3), np.uint8) for width, height in sizes[:1]])

    def __call__(self, images: list[np.ndarray]) -> list[np.ndarray]:
        return list(map(self._infer, images))

    def _infer(self, image: np.ndarray) -> np.ndarray:
        idle = self._idle[image.shape[1], image.shape[0]]
        request = idle.get()
        try:
            return request.infer(image[None], share_inputs=True)[0][0]
        finally:
            idle.put(request)
