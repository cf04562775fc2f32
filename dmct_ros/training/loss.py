"""The ground-point network's objective."""

import torch
from torch.nn import functional

from dmct_ros.perception.groundpoint import layout

ALPHA, BETA = 2, 4  # the focal loss's exponents, as in CornerNet
# The rest are judgements.
GROUND_HEAT_WEIGHT, NECK_HEAT_WEIGHT = 0.5, 1.0
SIZE_WEIGHT, HEAD_WEIGHT, GROUND_WEIGHT, LAPLACE_WEIGHT = 0.7, 3, 6, 0.1
MAX_LOG = 3  # of predicted sizes and errors, so that early steps stay finite
PEOPLE_PER_CROP = 4  # a fixed divisor, so that empty and crowded batches weigh alike


def focal_loss(logits: torch.Tensor, target: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
    """The paper's Eq. 1."""
    predicted = logits.sigmoid()
    positive = (1 - predicted) ** ALPHA * functional.logsigmoid(logits)
    negative = (1 - target) ** BETA * predicted**ALPHA * functional.logsigmoid(-logits)
    return -(mask * torch.where(target == 1, positive, negative)).sum() / mask.sum().clamp(min=1)


def ground_point_loss(
    output: torch.Tensor,  # (batch, layout.CHANNELS, cells, cells)
    heat: torch.Tensor,
    mask: torch.Tensor,
    body: torch.Tensor,
    weight: torch.Tensor,
) -> torch.Tensor:
    """Eq. 1 on both heatmaps, plus the regression of each body. The rest are batched Targets."""
    focal = sum(
        share * focal_loss(output[:, channel], heat[:, channel], mask[:, channel])
        for channel, share in ((layout.GROUND, GROUND_HEAT_WEIGHT), (layout.NECK, NECK_HEAT_WEIGHT))
    )
    near_necks = weight[:, 0] > 0
    bodies = _body_loss(*(m.permute(1, 0, 2, 3)[:, near_necks] for m in (output, body, weight)))
    return (focal * heat[0, 0].numel() + bodies.sum() / len(output)) / PEOPLE_PER_CROP


def _body_loss(predicted: torch.Tensor, true: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    """(n,) from the channels of n cells: L1 errors, in units of the person's true size.

    The predicted error b of a ground point learns by the Laplace likelihood, |e| / b + log b.
    """
    size, to_ground, to_head = true[0], true[1:3], true[3:5]
    log_size = predicted[layout.LOG_SIZE].clamp(-MAX_LOG, MAX_LOG)
    size_ratio = log_size.exp() * layout.TYPICAL_SIZE / size
    ground_error = (predicted[layout.TO_GROUND] * size_ratio - to_ground / size).abs()
    head_error = (predicted[layout.TO_HEAD] * size_ratio - to_head / size).abs()
    log_scale = predicted[layout.LOG_ERROR].clamp(-MAX_LOG, MAX_LOG)
    laplace = ground_error.detach() / layout.TYPICAL_ERROR / log_scale.exp() + log_scale
    of_body = SIZE_WEIGHT * size_ratio.log().abs() + HEAD_WEIGHT * head_error.sum(dim=0)
    of_ground = (GROUND_WEIGHT * ground_error + LAPLACE_WEIGHT * laplace).sum(dim=0)
    return weight[0] * of_body + weight[1] * of_ground
