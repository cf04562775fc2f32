"""Training the ground-point network on any supply of crops."""

from collections.abc import Callable

import numpy as np
import torch

from dmct_ros.perception.groundpoint.network import GroundPointNetwork
from dmct_ros.training.checkpoint import Checkpoint
from dmct_ros.training.data.example import Example
from dmct_ros.training.data.targets import Floor, draw_targets
from dmct_ros.training.fit import Schedule, best_device, fit
from dmct_ros.training.loss import ground_point_loss

Crops = Callable[[np.random.Generator], tuple[Example, Floor | None]]
BATCH = 16  # crops; a judgement
QUARTERED_CHANCE = 0.3  # of a batch, so that small views and the edges of large ones are learnt


def train_ground_point(
    network: GroundPointNetwork,
    crops: Crops,
    schedule: Schedule,
    checkpoint: Checkpoint | None = None,
) -> None:
    device = best_device()
    network.placed(device).train()
    if not schedule.from_scratch:
        network.freeze_stem()

    def loss_at(rng: np.random.Generator) -> torch.Tensor:
        samples = (crops(rng) for _ in range(BATCH))
        rows = [(crop.image, *draw_targets(crop, network.stride, floor)) for crop, floor in samples]
        images, *targets = (
            torch.from_numpy(np.stack(c)).to(device) for c in zip(*rows, strict=True)
        )
        if rng.random() >= QUARTERED_CHANCE:
            return ground_point_loss(network(images), *targets)
        images = _quarters(images.permute(0, 3, 1, 2)).permute(0, 2, 3, 1).contiguous()
        return 4 * ground_point_loss(network(images), *map(_quarters, targets))

    fit(network, loss_at, schedule, "Ground points", checkpoint)
    network.cpu().eval()


def _quarters(maps: torch.Tensor) -> torch.Tensor:
    """(4 n, channels, side / 2, side / 2) from (n, channels, side, side)."""
    return torch.cat([part for half in maps.chunk(2, dim=2) for part in half.chunk(2, dim=3)])
