"""From torch networks to the files of a model folder."""

import logging
import warnings
from pathlib import Path

import numpy as np
import torch
from torch import nn

from dmct_ros.inference.openvino_runtime import openvino
from dmct_ros.inference.weights_file import save_weights


def export_ground_point(
    network: nn.Module, samples: list[np.ndarray], folder: Path, name: str
) -> None:
    """Write the weights, and an 8-bit graph whose ranges suit the sample images."""
    import nncf  # only now, when its telemetry is off

    logging.getLogger("nncf").setLevel(logging.ERROR)
    save_weights(network, folder / f"{name}.safetensors")
    graph = _converted(network, (torch.from_numpy(samples[0][None]),), [[1, -1, -1, 3]])
    # Seven-bit weights cannot overflow on processors without VNNI.
    exact = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
    quantised = nncf.quantize(
        graph,
        nncf.Dataset(samples, lambda image: image[None]),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(samples),
        advanced_parameters=exact,
    )
    openvino.save_model(quantised, folder / f"{name}.xml", compress_to_fp16=False)


def export_glimpse(network: nn.Module, example: tuple[torch.Tensor, ...], folder: Path) -> None:
    shapes = [[-1, *tensor.shape[1:]] for tensor in example]
    openvino.save_model(_converted(network, example, shapes), folder / "glimpse.xml", False)


def _converted(
    network: nn.Module, example: tuple[torch.Tensor, ...], shapes: list
) -> openvino.Model:
    inputs = [
        (shape, tensor.numpy().dtype.type) for shape, tensor in zip(shapes, example, strict=True)
    ]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # tracing warns of shape checks inside timm
        return openvino.convert_model(network.eval(), example_input=example, input=inputs)
