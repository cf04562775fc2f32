"""One seeded, resumable training loop for both networks."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress, TextColumn
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from dmct_ros.errors import DmctError
from dmct_ros.files import replacing

CHECKPOINT_STEPS = 100


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float
    seed: int = 0
    weight_decay: float = 0.05

    def rate_at(self, step: int) -> float:
        """Warm up, hold, and fall to nothing over the last 60%."""
        warming = (step + 1) / min(150, 0.1 * self.steps + 1)
        return self.rate * min(warming, 1, (1 - step / self.steps) / 0.6)


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fit(
    network: nn.Module,
    loss_at: Callable[[np.random.Generator], torch.Tensor],
    schedule: Schedule,
    title: str,
    checkpoint: Path | None = None,
) -> None:
    """Minimise `loss_at`. Each step has its own seed, so a resumed run equals an unbroken one."""
    trained = [(name, p) for name, p in network.named_parameters() if p.requires_grad]
    groups = [
        {"params": [p for _, p in trained if p.ndim > 1], "weight_decay": schedule.weight_decay},
        {"params": [p for _, p in trained if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    recipe = f"{title}: {schedule}"
    done = _resume(checkpoint, network, optimiser, recipe) if checkpoint else 0
    columns = (*Progress.get_default_columns(), TextColumn("loss {task.fields[loss]:.3f}"))
    with Progress(*columns) as progress:
        task, mean = progress.add_task(title, total=schedule.steps, completed=done, loss=0), None
        for step in range(done, schedule.steps):
            for group in optimiser.param_groups:
                group["lr"] = schedule.rate_at(step)
            loss = loss_at(np.random.default_rng([schedule.seed, step]))
            optimiser.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_([p for _, p in trained], 10.0, foreach=True)
            optimiser.step()
            mean = loss.item() if mean is None else 0.98 * mean + 0.02 * loss.item()
            progress.update(task, advance=1, loss=mean)
            if checkpoint and ((step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == schedule.steps):
                notes = {"recipe": recipe, "step": str(step + 1), "loss": f"{mean:.4f}"}
                _save(checkpoint, network, optimiser, notes)


def _save(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer, notes: dict) -> None:
    tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
    for index, state in optimiser.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": value for name, value in state.items()}
    with replacing(path) as draft:
        save_file({name: value.contiguous() for name, value in tensors.items()}, draft, notes)


def _resume(path: Path, network: nn.Module, optimiser: torch.optim.Optimizer, recipe: str) -> int:
    if not path.exists():
        return 0
    with safe_open(path, "pt") as stored:
        notes = stored.metadata()
    if notes["recipe"] != recipe:
        raise DmctError(f"{path}: is from another run ({notes['recipe']}); repeat that or delete it")
    parts: dict[str, dict] = {}
    for key, value in load_file(path).items():
        part, name = key.split("/")
        parts.setdefault(part, {})[name] = value
    network.load_state_dict(parts.pop("network"))
    optimiser.load_state_dict(optimiser.state_dict() | {"state": {int(i): parts[i] for i in parts}})
    for parameter, state in optimiser.state.items():  # the fused optimiser ignores memory layout
        for name in ("exp_avg", "exp_avg_sq"):
            state[name] = torch.empty_like(parameter).copy_(state[name])
    return int(notes["step"])
