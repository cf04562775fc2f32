"""One seeded, resumable training loop for both networks."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from rich.console import Console
from rich.progress import Progress, TextColumn
from torch import nn

from dmct_ros.inference.devices import gpu_works
from dmct_ros.training.checkpoint import Checkpoint

# All of these are judgements.
CHECKPOINT_STEPS = 25
WEIGHT_DECAY = 0.05
WARMUP_SHARE, MAX_WARMUP_STEPS = 0.1, 150
DECAY_SHARE = 0.6  # of the steps, over which the learning rate falls linearly to 0
MAX_GRADIENT_NORM = 10.0
LOSS_SMOOTHING = 0.02  # the weight of each step in the loss that is shown


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float  # the learning rate at its peak
    seed: int = 0
    from_scratch: bool = False  # no layer is trained yet, so none is frozen
    blend: float = 0.0  # the share of the starting weights in the final ones

    def rate_at(self, step: int) -> float:
        """Warm up, hold, and decay."""
        warming = (step + 1) / min(MAX_WARMUP_STEPS, WARMUP_SHARE * self.steps + 1)
        return self.rate * min(warming, 1, (1 - step / self.steps) / DECAY_SHARE)


def best_device() -> torch.device:
    return torch.device("cuda" if gpu_works() else "cpu")


def fit(
    network: nn.Module,
    loss_at: Callable[[np.random.Generator], torch.Tensor],
    schedule: Schedule,
    title: str,
    checkpoint: Checkpoint | None = None,
) -> None:
    """Minimise `loss_at`. Each step has its own seed, so a resumed run equals an unbroken one."""
    trained = [(name, p) for name, p in network.named_parameters() if p.requires_grad]
    groups = [
        {"params": [p for _, p in trained if p.ndim > 1], "weight_decay": WEIGHT_DECAY},
        {"params": [p for _, p in trained if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    first = {name: value.clone() for name, value in network.state_dict().items()}
    done = checkpoint.resume(network, optimiser) if checkpoint else 0
    columns = (*Progress.get_default_columns(), TextColumn("loss {task.fields[loss]:.3f}"))
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task, mean = progress.add_task(title, total=schedule.steps, completed=done, loss=0), None
        for step in range(done, schedule.steps):
            for group in optimiser.param_groups:
                group["lr"] = schedule.rate_at(step)
            loss = loss_at(np.random.default_rng([schedule.seed, step]))
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_([p for _, p in trained], MAX_GRADIENT_NORM, foreach=True)
            optimiser.step()
            mean = loss.item() if mean is None else mean + LOSS_SMOOTHING * (loss.item() - mean)
            progress.update(task, advance=1, loss=mean)
            if checkpoint and ((step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == schedule.steps):
                checkpoint.save(network, optimiser, step + 1)
    if schedule.blend:
        for name, value in network.state_dict().items():
            if value.is_floating_point():
                value.lerp_(first[name], schedule.blend)
