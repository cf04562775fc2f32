"""A training run's state on disk, without pickles."""

from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import nn
from torch.optim import Optimizer

from dmct_ros.errors import DmctError
from dmct_ros.support.files import replacing


@dataclass(frozen=True)
class Checkpoint:
    path: Path
    recipe: str  # only the same one may resume

    def save(self, network: nn.Module, optimiser: Optimizer, step: int) -> None:
        tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
        for index, state in optimiser.state_dict()["state"].items():
            tensors |= {f"{index}/{name}": value for name, value in state.items()}
        notes = {"recipe": self.recipe, "step": str(step)}
        with replacing(self.path) as draft:
            save_file({name: value.contiguous() for name, value in tensors.items()}, draft, notes)

    def resume(self, network: nn.Module, optimiser: Optimizer) -> int:
        """The number of steps already done."""
        if not self.path.exists():
            return 0
        try:
            with safe_open(self.path, "pt") as stored:
                notes = stored.metadata()
        except SafetensorError as error:
            raise DmctError(f"{self.path}: is damaged; delete it to start again") from error
        if notes["recipe"] != self.recipe:
            raise DmctError(
                f"{self.path}: is of another run ({notes['recipe']}); repeat that or delete it"
            )
        parts: dict[str, dict] = {}
        for key, value in load_file(self.path).items():
            part, name = key.split("/")
            parts.setdefault(part, {})[name] = value
        network.load_state_dict(parts.pop("network"))
        optimiser.load_state_dict(
            optimiser.state_dict() | {"state": {int(i): parts[i] for i in parts}}
        )
        # The fused optimiser needs its state in each parameter's memory layout.
        for parameter, state in optimiser.state.items():
            for name in ("exp_avg", "exp_avg_sq"):
                state[name] = torch.empty_like(parameter).copy_(state[name])
        return int(notes["step"])
