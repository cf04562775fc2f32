"""The third stage: occupancy in, detected people out."""

from dataclasses import replace

import numpy as np
from scipy.special import expit

from dmct_ros.core.detections import Detections
from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model, ModelNote
from dmct_ros.inference.openvino_runtime import compile_network, read_network
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.glimpse.association import Candidates, associate_views
from dmct_ros.perception.glimpse.history import AGES, GLIMPSE_DILATIONS, PLAIN_DILATIONS, History
from dmct_ros.perception.glimpse.proposals import propose
from dmct_ros.settings import GlimpseSettings
from dmct_ros.support.threads import limit_blas_threads

CONFIDENCE_PER_AGREEMENT = 1.5  # without the network; a clear person scores about two thirds
REUSE_S = AGES[1]  # for which unchanged views keep their detections; the network sees no finer


class Proposer:
    """Candidates, and the network's input for each. Training and tracking both use it."""

    def __init__(self, fusion: Fusion, note: ModelNote) -> None:
        self._fusion, self._stacked = fusion, note.stacked_cameras
        self._history = History(GLIMPSE_DILATIONS if note.dilated else PLAIN_DILATIONS)

    def __call__(
        self, occupancy: Occupancy, views: Views, threshold: float
    ) -> tuple[Candidates, np.ndarray]:
        grid = self._fusion.site.grid
        if occupancy.cells.shape != grid.shape:
            raise DmctError("occupancy: is of another floor; give all nodes one site file")
        maps = self._fusion.stack(views, self._stacked) if self._stacked else occupancy.cells[None]
        self._history.add(occupancy.stamp / SECOND, maps)
        self._fusion.coverage.update(views)
        proposals = propose(occupancy, grid, threshold)
        candidates = associate_views(*proposals, views, self._fusion.coverage)
        return candidates, self._history.patches(*grid.cells(candidates.points))


class Glimpse:
    def __init__(self, fusion: Fusion, model: Model, settings: GlimpseSettings) -> None:
        stacked = model.note.stacked_cameras
        if stacked and set(stacked) != set(fusion.site.named):
            raise DmctError(
                f"{model.folder}: is for the cameras {', '.join(stacked)}; train it again"
            )
        limit_blas_threads()
        self.settings, self._coverage = settings, fusion.coverage
        self._propose = Proposer(fusion, model.note)
        self._request = compile_network(read_network(model, "glimpse")).create_infer_request()
        self._last: tuple[Detections, tuple] | None = None  # and what they were made from

    def __call__(self, occupancy: Occupancy, views: Views) -> Detections:
        inputs = self.settings, [(v.camera, v.sightings.points.tobytes()) for v in views.views]
        if self._last and self._last[1] == inputs:
            earlier = self._last[0]
            if 0 < views.stamp - earlier.stamp < REUSE_S * SECOND:
                self._coverage.update(views)
                return replace(earlier, stamp=views.stamp)
        self._last = self._classify(occupancy, views), inputs
        return self._last[0]

    def _classify(self, occupancy: Occupancy, views: Views) -> Detections:
        found, patches = self._propose(occupancy, views, self.settings.proposal_threshold)
        confidences = np.minimum(CONFIDENCE_PER_AGREEMENT * found.agreement, 1)
        if self.settings.glimpse and len(patches):
            inputs = patches, found.features.astype(np.float32)
            confidences = expit(self._request.infer(inputs, share_inputs=True)[0].astype(float))
        detections = Detections(
            views.stamp, found.points, found.covariances, confidences, found.assignments
        )
        return detections.where(confidences >= self.settings.detection_threshold)
