"""Fusion on a torch device, by the same tables."""

import numpy as np
import torch
from torch.nn import functional

from dmct_ros.core.occupancy import UNSEEN, Occupancy
from dmct_ros.core.views import View, Views
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.fusion.projection import Projection
from dmct_ros.site.site import Site


class TorchFusion(Fusion):
    def __init__(self, site: Site, device: str) -> None:
        super().__init__(site)
        self._device = device
        self._tables: dict[str, tuple[Projection, torch.Tensor, torch.Tensor]] = {}

    @torch.inference_mode()
    def __call__(self, views: Views) -> Occupancy:
        total, count = torch.zeros((2, *self.site.grid.shape), device=self._device)
        packed = np.concatenate(
            [np.empty(0, np.uint8), *(view.heat.ravel() for view in views.views)]
        )
        heats = (
            torch.from_numpy(packed)
            .to(self._device)
            .float()
            .split([v.heat.size for v in views.views])
        )
        for view, heat in zip(views.views, heats, strict=True):
            projection, grid, seen = self._table(view)
            total[projection.window] += functional.grid_sample(
                heat.view(1, 1, *view.heat.shape), grid, align_corners=False
            )[0, 0]
            count[projection.window] += seen
        cells = torch.where(count > 0, (total / count / 2.55).round(), UNSEEN)
        return Occupancy(views.stamp, cells.to(torch.int8).cpu().numpy())

    def _table(self, view: View) -> tuple[Projection, torch.Tensor, torch.Tensor]:
        projection = self.projection(view)
        if self._tables.get(view.camera, (None,))[0] is not projection:
            grid = (2 * projection.pixels + 1) / np.array(view.heat.shape[::-1], np.float32) - 1
            on_device = (
                torch.from_numpy(array).to(self._device) for array in (grid[None], projection.seen)
            )
            self._tables[view.camera] = projection, next(on_device), next(on_device)
        return self._tables[view.camera]
