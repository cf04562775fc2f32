"""Choosing between the CPU and a GPU."""

from importlib.util import find_spec
from pathlib import Path

from dmct_ros.errors import DmctError

_DRIVERS = ("/dev/nvidiactl", "/dev/nvhost-gpu", "/dev/nvgpu", "/dev/dxg")  # PCs, Jetsons, WSL


def use_cuda(device: str) -> bool:
    """Imports torch, which takes seconds, only where a GPU driver is present."""
    if device == "cpu":
        return False
    usable = any(Path(d).exists() for d in _DRIVERS) and all(map(find_spec, ("torch", "timm")))
    if usable:
        import torch

        usable = torch.cuda.is_available()
    if device == "cuda" and not usable:
        raise DmctError("device: torch finds no GPU; install the `train` extra, or use device=cpu")
    return usable
