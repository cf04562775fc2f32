"""The ground-point network through torch: batched, and in half precision on a GPU."""

from collections import defaultdict

import numpy as np
import torch

from dmct_ros.inference.model import SIDE_ON, Model
from dmct_ros.inference.weights_file import load_weights
from dmct_ros.perception.groundpoint.network import GroundPointNetwork


def load_network(model: Model, name: str = SIDE_ON) -> GroundPointNetwork:
    network = GroundPointNetwork(model.note.backbone)
    load_weights(network, model.file(f"{name}.safetensors"))
    return network.eval()


class TorchNetwork:
    batch = 16

    def __init__(self, model: Model, device: str, name: str = SIDE_ON) -> None:
        precision = torch.float16 if device == "cuda" else torch.float32
        self._network = load_network(model, name).placed(torch.device(device)).to(precision)
        self._device = device

    @torch.inference_mode()
    def __call__(self, images: list[np.ndarray]) -> list[np.ndarray]:
        batches = defaultdict(list)
        for index, image in enumerate(images):
            batches[image.shape].append(index)
        queued = [  # all are queued before any is awaited, so the GPU never idles between them
            self._network(torch.from_numpy(np.stack([images[i] for i in batch])).to(self._device))
            for batch in batches.values()
        ]
        maps: dict[int, np.ndarray] = {}
        for batch, output in zip(batches.values(), queued, strict=True):
            maps.update(zip(batch, output.float().contiguous().cpu().numpy(), strict=True))
        return [maps[index] for index in range(len(images))]
