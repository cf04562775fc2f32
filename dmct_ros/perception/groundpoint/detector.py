"""The first stage: a frame set in, a ground-point heatmap for each view out."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol, TypeVar

import numpy as np

from dmct_ros.core.findings import Finding
from dmct_ros.core.views import Bodies, Views
from dmct_ros.errors import DmctError
from dmct_ros.inference.devices import use_cuda
from dmct_ros.inference.model import OVERHEAD, Model
from dmct_ros.perception.groundpoint.cpu import CpuNetwork
from dmct_ros.perception.groundpoint.exposure import brightened
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.perception.groundpoint.reader import Found, ViewReader
from dmct_ros.perception.scenery.cells import Glance
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.mistakes import pose_mistake
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.health import Health
from dmct_ros.support.threads import CORES, limit_blas_threads, prefetch

Reading = TypeVar("Reading")


class Finder(Protocol):
    batch: int  # images that it likes to take at once

    def __call__(self, images: list[np.ndarray]) -> list: ...


class GroundPoint:
    def __init__(
        self, site: Site, model: Model, settings: GroundPointSettings, only: Collection[str] = ()
    ) -> None:
        """`only` names this machine's share of the cameras."""
        self.site, self.settings, planned = site, settings, plan_crops(site, settings)
        for name in sorted(site.named.keys() - planned.keys()):
            mistake = pose_mistake(site.named[name], site.area) or "it is too far from the area"
            logging.warning(f"camera '{name}' is not used: {mistake}")
        self.view_crops = {name: f for name, f in planned.items() if not only or name in only}
        limit_blas_threads()
        self._pool = ThreadPoolExecutor(CORES)
        networks = {n: model.network_for(c.camera.rotation) for n, c in self.view_crops.items()}
        self._readers = {
            name: ViewReader(crop, site, settings, networks[name] == OVERHEAD)
            for name, crop in self.view_crops.items()
        }
        self._finders: list[tuple[Finder, list[str]]] = []  # each with its cameras
        for network in sorted(set(networks.values())):
            cameras = [name for name in networks if networks[name] == network]
            self._finders.append((self._finder(model, network, cameras), cameras))

    def __call__(self, frames: FrameSet) -> Views:
        views, faults = self._read(frames, ViewReader.view, self.settings.attention)
        return Views(frames.stamp, tuple(views.values()), faults)

    def findings(self) -> list[Finding]:
        return list(filter(None, (reader.scenery.finding() for reader in self._readers.values())))

    def through(self, sets: Iterable[FrameSet]) -> Iterator[tuple[FrameSet, Views]]:
        """Each set of a recording with its views, worked out ahead of their use."""
        health = Health()
        for frames, views in prefetch((frames, self(frames)) for frames in prefetch(sets)):
            health.note([view.camera for view in views.views], views.faults)
            health.expect_good_frames()
            if views.views:
                yield frames, views
        health.conclude()

    def bodies(self, frames: FrameSet) -> dict[str, Bodies]:
        """The people in each view, in pixels of its framing. No pose has touched them."""
        return self._read(frames, ViewReader.bodies, attentive=False)[0]

    def _finder(self, model: Model, network: str, cameras: list[str]) -> Finder:
        cuda = use_cuda(self.settings.device)
        if self.settings.detector:
            from dmct_ros.perception.groundpoint.hub import HubDetector

            return HubDetector(self.settings.detector, "cuda" if cuda else "cpu")
        if cuda:
            from dmct_ros.perception.groundpoint.cuda import TorchNetwork

            return TorchNetwork(model, "cuda", network)
        sizes = [self.view_crops[name].scaled.size for name in cameras]
        return CpuNetwork(model, sizes, self._pool, network)

    def _read(
        self,
        frames: FrameSet,
        read: Callable[[ViewReader, Glance, Found], Reading],
        attentive: bool,
    ) -> tuple[dict[str, Reading], dict[str, str]]:
        """The pool runs the network, and this thread reads each result while the next is made."""
        if unknown := frames.frames.keys() - self.site.named.keys():
            raise DmctError(f"camera '{min(unknown)}' is not in the site file; add or rename it")
        faults: dict[str, str] = {}

        def look(find: Finder, names: list[str]) -> list[tuple[str, Glance, Found]]:
            glances, found = {}, {}
            for name in names:
                try:
                    image = self.view_crops[name].cut(frames.frames[name])
                except DmctError as error:
                    faults[name] = str(error)
                    continue
                glances[name] = glance = Glance(frames.stamps.get(name, frames.stamp), image)
                if attentive and (known := self._readers[name].attention.recall(glance)):
                    found[name] = known
            due = [name for name in glances if name not in found]
            images = [brightened(glances[name].image) for name in due]
            found |= dict(zip(due, find(images), strict=True))
            return [(name, glance, found[name]) for name, glance in glances.items()]

        batches = []
        for find, cameras in self._finders:
            names = [name for name in cameras if name in frames.frames]
            batches += [(find, names[n : n + find.batch]) for n in range(0, len(names), find.batch)]
        looked = (self._pool.map if len(batches) > 1 else map)(lambda b: look(*b), batches)
        readings = {
            name: read(self._readers[name], glance, found)
            for batch in looked
            for name, glance, found in batch
        }
        return {name: readings[name] for name in self.view_crops if name in readings}, faults
