"""The Deep Glimpse Network, evaluated only where there are proposals."""

import torch
from torch import nn

from dmct_ros.perception.glimpse.association import FEATURE_COUNT
from dmct_ros.perception.glimpse.history import AGES, FIELD

WIDTH = 16  # channels
OCCUPANCY_SCALE = 50  # percent, which brings the maps to about 1


class GlimpseNetwork(nn.Module):
    """Shared base layers, a dilated convolution for each age, a temporal one, two linear layers.

    A dilated convolution's output at one cell needs its input at nine. `History.patches` gathers
    the base layers' fields around those nine, so the cost does not grow with the floor.
    """

    def __init__(self, channels: int = 1) -> None:
        super().__init__()
        self.base = nn.Sequential(
            nn.Conv2d(channels, 8, 3, stride=2),
            nn.ReLU(),
            nn.Conv2d(8, WIDTH, FIELD // 2),
            nn.ReLU(),
        )
        self.glimpse = nn.Conv2d(len(AGES) * WIDTH, len(AGES) * WIDTH, 3, groups=len(AGES))
        self.temporal = nn.Conv1d(WIDTH, 2 * WIDTH, len(AGES))
        self.classifier = nn.Sequential(
            nn.Linear(2 * WIDTH + FEATURE_COUNT, 48), nn.ReLU(), nn.Linear(48, 1)
        )

    def forward(self, patches: torch.Tensor, features: torch.Tensor) -> torch.Tensor:
        """The logit that each is a person, from `History.patches` and `Candidates.features`."""
        fields = self.base(patches.flatten(0, 2).float() / OCCUPANCY_SCALE)
        taps = fields.reshape(-1, len(AGES), 9, WIDTH).transpose(2, 3)
        glimpses = self.glimpse(taps.reshape(-1, len(AGES) * WIDTH, 3, 3)).relu()
        motion = self.temporal(glimpses.reshape(-1, len(AGES), WIDTH).transpose(1, 2)).relu()
        return self.classifier(torch.cat([motion[..., 0], features], dim=1))[:, 0]
