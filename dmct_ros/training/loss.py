"""The ground-point network's objective."""

import torch
from torch.nn import functional

from dmct_ros.perception.groundpoint import layout

ALPHA, BETA = 2, 4
PEOPLE_A_CROP = 4  # a fixed divisor, so that empty and crowded batches weigh alike


def focal_loss(logits: torch.Tensor, target: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """The paper's Eq. 1."""
    predicted = logits.sigmoid()
    positive = (1 - predicted) ** ALPHA * functional.logsigmoid(logits)
    negative = (1 - target) ** BETA * predicted**ALPHA * functional.logsigmoid(-logits)
    return -(mask * torch.where(target == 1, positive, negative)).sum() / mask.sum().clamp(min=1)


def ground_point_loss(
    output: torch.Tensor,
    heat: torch.Tensor,
    mask: torch.Tensor,
    body: torch.Tensor,
    weight: torch.Tensor,
) -> torch.Tensor:
    """Eq. 1 on both heatmaps, and the error of each body's two ends, for a person."""
    focal = sum(
        share * focal_loss(output[:, channel], heat[:, channel], mask[:, channel])
        for channel, share in ((layout.GROUND, 0.5), (layout.NECK, 1.0))
    )
    at = weight[:, 0] > 0
    found, true, (share, trusted) = (
        maps.permute(1, 0, 2, 3)[:, at] for maps in (output, body, weight)
    )
    ratio = found[layout.LOG_SIZE].clamp(-3, 3).exp() * layout.TYPICAL_SIZE / true[0]
    ground = (found[layout.TO_GROUND] * ratio - true[1:3] / true[0]).abs()
    head = (found[layout.TO_HEAD] * ratio - true[3:5] / true[0]).abs()
    log_error = found[layout.LOG_ERROR].clamp(-3, 3)
    laplace = ground.detach() / layout.TYPICAL_ERROR / log_error.exp() + log_error
    bodies = share * (0.7 * ratio.log().abs() + 3 * head.sum(dim=0))
    bodies += trusted * (6 * ground + 0.1 * laplace).sum(dim=0)
    return (focal * heat[0, 0].numel() + bodies.sum() / len(output)) / PEOPLE_A_CROP
