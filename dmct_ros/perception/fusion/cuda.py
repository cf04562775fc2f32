"""Fusion on a torch device, by the same tables."""

import numpy as np
import torch
from torch.nn import functional

from dmct_ros.core.occupancy import UNSEEN, Occupancy
from dmct_ros.core.views import Views
from dmct_ros.perception.fusion.averaging import PERCENT_PER_LEVEL, SIGHTING_HEAT, Fusion
from dmct_ros.site.site import Site


class TorchFusion(Fusion):
    def __init__(self, site: Site, device: str) -> None:
        super().__init__(site)
        self._device = device
        self._tensors: dict[tuple[str, str], tuple[np.ndarray, torch.Tensor]] = {}

    @torch.inference_mode()
    def __call__(self, views: Views) -> Occupancy:
        self.coverage.update(views)
        total, count = torch.zeros((2, *self.site.grid.shape), device=self._device)
        packed = np.concatenate([np.empty(0, np.uint8), *(v.heat.ravel() for v in views.views)])
        heats = torch.from_numpy(packed).to(self._device).float()
        for view, flat in zip(
            views.views, heats.split([v.heat.size for v in views.views]), strict=True
        ):
            projection = self.projection(view)
            pixels = self._on_device(view.camera, "pixels", projection.pixels)
            grid = (2 * pixels + 1) / pixels.new_tensor(view.heat.shape[::-1]) - 1
            image = flat.view(1, 1, *view.heat.shape)
            heat = functional.grid_sample(image, grid[None], align_corners=False)[0, 0]
            visible = self._on_device(view.camera, "visible", self.coverage.visible(view))
            total[projection.window] += heat
            count[projection.window] += visible | (heat >= SIGHTING_HEAT)
        means = (total / count * PERCENT_PER_LEVEL).round().clamp(max=100)
        cells = torch.where(count > 0, means, UNSEEN)
        return Occupancy(views.stamp, cells.to(torch.int8).cpu().numpy())

    def _on_device(self, camera: str, name: str, table: np.ndarray) -> torch.Tensor:
        """Copied again only when the table has been replaced."""
        if self._tensors.get((camera, name), (None,))[0] is not table:
            self._tensors[camera, name] = table, torch.from_numpy(table).to(self._device)
        return self._tensors[camera, name][1]
