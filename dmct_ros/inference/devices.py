"""Choosing between the CPU and a GPU."""

import logging
import warnings
from importlib.util import find_spec
from pathlib import Path

from dmct_ros.errors import DmctError

_DRIVERS = ("/dev/nvidiactl", "/dev/nvhost-gpu", "/dev/nvgpu", "/dev/dxg")  # PCs, Jetsons, WSL


def use_cuda(device: str) -> bool:
    """Imports torch, which takes seconds, only where a GPU driver is present."""
    if device == "cpu":
        return False
    present = any(Path(d).exists() for d in _DRIVERS) and all(map(find_spec, ("torch", "timm")))
    usable = present and gpu_works(required=device == "cuda")
    if device == "cuda" and not usable:
        raise DmctError("device: torch finds no GPU; install the `train` extra, or use device=cpu")
    return usable


def gpu_works(required: bool = False) -> bool:
    """torch also lists GPUs that its build has no kernels for, so one is run to find out."""
    import torch

    if not torch.cuda.is_available():
        return False
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # torch says the same at length
            image = torch.ones(1, 1, 3, 3, device="cuda")
            torch.conv2d(image, image).item()
    except (RuntimeError, AssertionError) as error:
        cause = str(error).partition("\n")[0]
        fault = f"torch cannot run on this GPU ({cause}); install a build of torch for it"
        if required:
            raise DmctError(f"device: {fault}, or use device=cpu") from error
        logging.warning(f"using the CPU: {fault}")
        return False
    return True
