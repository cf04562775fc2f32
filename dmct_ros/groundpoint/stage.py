"""The first stage: a frame set in, a ground-point heatmap for each view out."""

import logging
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
from scipy.special import expit

from dmct_ros.devices import use_cuda
from dmct_ros.errors import DmctError
from dmct_ros.groundpoint import layout
from dmct_ros.groundpoint.bodies import Bodies, cell_pixels, peaks, read_bodies
from dmct_ros.groundpoint.cpu import CpuNetwork
from dmct_ros.groundpoint.heatmap import draw_heatmap, move_heatmap
from dmct_ros.groundpoint.placing import place_bodies, place_ground_points
from dmct_ros.groundpoint.planning import plan_framings
from dmct_ros.groundpoint.view import View, Views
from dmct_ros.model import Model
from dmct_ros.openvino_runtime import CORES
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.mistakes import pose_mistake
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Frame, FrameSet
from dmct_ros.sources.reading import Faults, ahead

Finder = Callable[[list[np.ndarray]], list]  # for each image, the network's maps or Bodies


class GroundPoint:
    def __init__(
        self, site: Site, model: Model, settings: GroundPointSettings, only: Collection[str] = ()
    ) -> None:
        """`only` names this machine's share of the cameras."""
        self.settings = settings
        self.site, self.framings = site, plan_framings(site, settings)
        for name in sorted(site.named.keys() - self.framings.keys()):
            mistake = pose_mistake(site.named[name], site.area) or "it is too far from the area"
            logging.warning(f"camera '{name}' is not used: {mistake}")
        self.framings = {name: f for name, f in self.framings.items() if not only or name in only}
        self._pool = ThreadPoolExecutor(CORES)
        self._find = self._finder(model)

    def __call__(self, frames: FrameSet) -> Views:
        images, found, faults = self._look(frames)
        return Views(frames.stamp, tuple(map(self._view, images, images.values(), found)), faults)

    def through(self, sets: Iterable[FrameSet]) -> Iterator[tuple[FrameSet, Views]]:
        """Each set of a recording with its views, worked out ahead of their use."""
        faults = Faults()
        for frames, views in ahead((frames, self(frames)) for frames in ahead(sets)):
            faults.note([view.camera for view in views.views], views.faults)
            if views.views:
                yield frames, views
        faults.conclude()

    def bodies(self, frames: FrameSet) -> dict[str, Bodies]:
        """The people in each view, in pixels of its framing. No pose has touched them."""
        images, found, _ = self._look(frames)
        return dict(zip(images, map(_bodies, images.values(), found), strict=True))

    def _look(self, frames: FrameSet) -> tuple[dict[str, np.ndarray], list, dict[str, str]]:
        if unknown := frames.frames.keys() - self.site.named.keys():
            raise DmctError(f"camera '{min(unknown)}' is not in the site file; add or rename it")
        names = [name for name in self.framings if name in frames.frames]
        cuts = self._pool.map(self._cut, names, [frames.frames[name] for name in names])
        images, faults = {}, {}
        for name, cut in zip(names, cuts, strict=True):
            if isinstance(cut, DmctError):
                faults[name] = str(cut)
            else:
                images[name] = cut
        return images, self._find(list(images.values())), faults

    def _finder(self, model: Model) -> Finder:
        cuda = use_cuda(self.settings.device)
        if self.settings.detector:
            from dmct_ros.groundpoint.hub import HubDetector

            return HubDetector(self.settings.detector, "cuda" if cuda else "cpu")
        if cuda:
            from dmct_ros.groundpoint.cuda import TorchNetwork

            return TorchNetwork(model, "cuda")
        return CpuNetwork(model, [f.scaled.size for f in self.framings.values()], self._pool)

    def _cut(self, camera: str, frame: Frame) -> np.ndarray | DmctError:
        try:
            return self.framings[camera].cut(frame)
        except DmctError as error:
            return error

    def _view(self, camera: str, image: np.ndarray, found: np.ndarray | Bodies) -> View:
        framing = self.framings[camera]
        if isinstance(found, np.ndarray) and self.settings.cue == "ground":
            rows, columns, scores = peaks(found[layout.GROUND])
            points = cell_pixels(rows, columns, len(image) / found.shape[1])
            sightings = place_ground_points(points, scores, framing.scaled)
            heat = move_heatmap(expit(found[layout.GROUND]), framing)
        else:
            sightings = place_bodies(_bodies(image, found), framing.scaled)
            heat = draw_heatmap(sightings, framing.heat)
        colours = cv2.resize(image, None, fx=0.5, fy=0.5)
        return View(camera, heat, framing.heat_box, sightings, colours, framing.box)


def _bodies(image: np.ndarray, found: np.ndarray | Bodies) -> Bodies:
    return found if isinstance(found, Bodies) else read_bodies(found, len(image) / found.shape[1])
