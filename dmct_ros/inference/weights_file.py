"""Torch weights on disk, as safetensors in half precision."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import nn

from dmct_ros.errors import DmctError


def save_weights(network: nn.Module, path: Path) -> None:
    # Batch-norm statistics overflow half precision, and are small anyway.
    state = {name: v.half() if v.ndim > 1 else v for name, v in network.state_dict().items()}
    save_file({name: value.contiguous() for name, value in state.items()}, path)
    path.chmod(0o644)


def load_weights(network: nn.Module, path: Path) -> None:
    try:
        network.load_state_dict(load_file(path))
    except (SafetensorError, RuntimeError) as error:
        raise DmctError(f"{path}: is damaged, or is of another network; copy it again") from error
