"""The first stage: a frame set in, a ground-point heatmap for each view out."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Protocol, TypeVar

import cv2
import numpy as np
from scipy.special import expit

from dmct_ros.core.findings import Finding
from dmct_ros.core.views import Bodies, View, Views
from dmct_ros.errors import DmctError
from dmct_ros.inference.devices import use_cuda
from dmct_ros.inference.model import Model
from dmct_ros.perception.groundpoint import layout
from dmct_ros.perception.groundpoint.bodies import cell_pixels, peaks, read_bodies
from dmct_ros.perception.groundpoint.cpu import CpuNetwork
from dmct_ros.perception.groundpoint.exposure import brightened
from dmct_ros.perception.groundpoint.heatmap import move_heatmap, view_of
from dmct_ros.perception.groundpoint.placing import place_bodies, place_ground_points
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.perception.scenery.ignoring import IgnoredRegion
from dmct_ros.perception.scenery.scenery import Scenery
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.mistakes import pose_mistake
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet
from dmct_ros.sources.health import Health
from dmct_ros.support.threads import CORES, limit_blas_threads, prefetch

Found = np.ndarray | Bodies  # our network's maps, or another detector's people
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
        self._sceneries = {name: Scenery(crop, site) for name, crop in self.view_crops.items()}
        self._ignored = {
            name: IgnoredRegion.of(site.ignored[name], self.view_crops[name])
            for name in site.ignored.keys() & self.view_crops.keys()
        }
        limit_blas_threads()
        self._pool = ThreadPoolExecutor(CORES)
        self._find = self._finder(model)

    def __call__(self, frames: FrameSet) -> Views:
        def view(camera: str, image: np.ndarray, found: Found) -> View:
            stamp = frames.stamps.get(camera, frames.stamp)
            return replace(self._view(camera, stamp, image, found), stamp=stamp)

        views, faults = self._read(frames, view)
        return Views(frames.stamp, tuple(views.values()), faults)

    def findings(self) -> list[Finding]:
        return list(filter(None, (scenery.finding() for scenery in self._sceneries.values())))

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
        return self._read(frames, self._bodies)[0]

    def _finder(self, model: Model) -> Finder:
        cuda = use_cuda(self.settings.device)
        if self.settings.detector:
            from dmct_ros.perception.groundpoint.hub import HubDetector

            return HubDetector(self.settings.detector, "cuda" if cuda else "cpu")
        if cuda:
            from dmct_ros.perception.groundpoint.cuda import TorchNetwork

            return TorchNetwork(model, "cuda")
        return CpuNetwork(model, [f.scaled.size for f in self.view_crops.values()], self._pool)

    def _read(
        self, frames: FrameSet, read: Callable[[str, np.ndarray, Found], Reading]
    ) -> tuple[dict[str, Reading], dict[str, str]]:
        """The pool runs the network, and this thread reads each result while the next is made."""
        if unknown := frames.frames.keys() - self.site.named.keys():
            raise DmctError(f"camera '{min(unknown)}' is not in the site file; add or rename it")
        names, faults = [name for name in self.view_crops if name in frames.frames], {}

        def batch_from(start: int) -> list[tuple[str, np.ndarray, Found]]:
            images = {}
            for name in names[start : start + self._find.batch]:
                try:
                    images[name] = self.view_crops[name].cut(frames.frames[name])
                except DmctError as error:
                    faults[name] = str(error)
            found = self._find(list(map(brightened, images.values())))
            return list(zip(images, images.values(), found, strict=True))

        batches = self._pool.map(batch_from, range(0, len(names), self._find.batch))
        return {seen[0]: read(*seen) for batch in batches for seen in batch}, faults

    def _bodies(self, camera: str, image: np.ndarray, found: Found) -> Bodies:
        if not isinstance(found, Bodies):
            found = read_bodies(found, len(image) / found.shape[1])
        return self._ignored[camera].others(found) if camera in self._ignored else found

    def _view(self, camera: str, stamp: int, image: np.ndarray, found: Found) -> View:
        view_crop, colours = self.view_crops[camera], cv2.resize(image, None, fx=0.5, fy=0.5)
        if isinstance(found, Bodies) or self.settings.cue == "body":
            bodies = self._bodies(camera, image, found)
            if self.settings.background:
                bodies, sightings = self._sceneries[camera].place(stamp, image, bodies)
            else:
                sightings = place_bodies(bodies, view_crop.scaled)
            return replace(view_of(view_crop, sightings, colours), bodies=bodies)
        rows, columns, scores = peaks(found[layout.GROUND])
        points = cell_pixels(rows, columns, len(image) / found.shape[1])
        if camera in self._ignored:
            kept = ~self._ignored[camera].holds(points)
            points, scores = points[kept], scores[kept]
        sightings = place_ground_points(points, scores, view_crop.scaled)
        heat = move_heatmap(expit(found[layout.GROUND]), view_crop)
        return View(camera, heat, view_crop.heat_box, sightings, colours, view_crop.box)
