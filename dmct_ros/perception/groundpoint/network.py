"""The Deep GroundPoint Network: an ImageNet backbone under a small feature pyramid."""

import logging
from dataclasses import dataclass

import timm
import torch
from torch import nn
from torch.nn import functional

from dmct_ros.errors import DmctError
from dmct_ros.perception.groundpoint import layout


@dataclass(frozen=True)
class Backbone:
    timm_name: str
    levels: tuple[int, ...]  # timm's feature indices, finest first
    widths: tuple[int, ...]  # of the pyramid at each level
    stem: tuple[str, ...]  # layers that stay as they are, which saves a third of the time


BACKBONES = {
    "mobilenetv4": Backbone(
        "mobilenetv4_conv_small.e2400_r224_in1k",
        (1, 2, 3, 4),
        (32, 48, 64, 64),
        ("conv_stem", "bn1", "blocks.0"),
    ),
    "resnet18": Backbone("resnet18.a1_in1k", (1, 2, 3, 4), (48, 64, 96, 96), ("conv1", "bn1")),
    "dla34": Backbone("dla34.in1k", (1, 2, 3, 4, 5), (32, 64, 96, 128, 128), ("base_layer",)),
}


class GroundPointNetwork(nn.Module):
    """BGR bytes (batch, height, width, 3) in; the maps of `layout` out, at `stride`."""

    mean: torch.Tensor
    deviation: torch.Tensor

    def __init__(self, backbone: str = "mobilenetv4", pretrained: bool = False) -> None:
        super().__init__()
        if backbone not in BACKBONES:
            raise DmctError(f"unknown backbone '{backbone}'; use one of {', '.join(BACKBONES)}")
        self.plan = plan = BACKBONES[backbone]
        logging.getLogger("timm").setLevel(logging.ERROR)  # it warns of the unused classifier
        try:
            self.backbone = timm.create_model(
                plan.timm_name, pretrained, features_only=True, out_indices=plan.levels
            )
        except (OSError, RuntimeError) as error:
            raise DmctError(
                f"timm/{plan.timm_name}: did not download; check the network, "
                "or use --no-pretrained"
            ) from error
        channels = self.backbone.feature_info.channels()
        self.stride: int = self.backbone.feature_info.reduction()[0]
        if backbone == "mobilenetv4":  # its last stage only widens features for a classifier
            self.backbone.blocks[-1], channels[-1] = nn.Identity(), 128
        self.laterals = nn.ModuleList(map(_block, channels, plan.widths))
        self.narrow = nn.ModuleList(map(_block, plan.widths[1:], plan.widths))
        self.blend = nn.ModuleList(_block(width, width, 3) for width in plan.widths[:-1])
        self.head = nn.Conv2d(plan.widths[0], layout.CHANNELS, 1)
        nn.init.normal_(self.head.weight, std=0.01)
        self.head.bias = nn.Parameter(torch.tensor([-4, -4, 0, 0, 0.8, 0, -0.17, 0, 0]))
        self.register_buffer("mean", torch.tensor([103.5, 116.3, 123.7]), False)
        self.register_buffer("deviation", torch.tensor([57.4, 57.1, 58.4]), False)
        if pretrained:  # ImageNet weights expect RGB; cameras and OpenCV give BGR
            first = next(m for m in self.backbone.modules() if isinstance(m, nn.Conv2d))
            first.weight.data = first.weight.data.flip(1)

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        # Whole rows at once, and permuted last: OpenVINO is slow over runs of three values.
        rows, width = images.flatten(2).to(self.mean.dtype), images.shape[2]
        rows = (rows - self.mean.repeat(width)) / self.deviation.repeat(width)
        features = self.backbone(rows.reshape(images.shape).permute(0, 3, 1, 2))
        top = self.laterals[-1](features[-1])
        for level in reversed(range(len(self.blend))):
            above = functional.interpolate(self.narrow[level](top), scale_factor=2.0)
            top = self.blend[level](self.laterals[level](features[level]) + above)
        return self.head(top)

    def placed(self, device: torch.device) -> "GroundPointNetwork":
        return self.to(device).to(memory_format=torch.channels_last)

    def freeze_stem(self) -> None:
        for name in self.plan.stem:
            self.backbone.get_submodule(name).requires_grad_(False).eval()


def _block(inputs: int, outputs: int, kernel: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))
