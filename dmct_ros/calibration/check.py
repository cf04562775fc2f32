"""`dmct check`: what is wrong with a site, or with what its cameras send."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from dmct_ros.calibration.pictures import coverage, coverage_map, grid_over
from dmct_ros.errors import DmctError
from dmct_ros.monitoring.agreement import AgreementMonitor
from dmct_ros.pipeline import Pipeline
from dmct_ros.site.mistakes import doubts
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet, pixels
from dmct_ros.support.files import replacing


@dataclass
class Check:
    site: Site
    problems: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    images: dict[str, np.ndarray] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for camera in self.site.cameras:
            for doubt in doubts(camera, self.site.area):
                self.note(camera.name, doubt)

    def note(self, camera: str, problem: str) -> None:
        if problem not in self.problems[camera]:
            self.problems[camera].append(problem)

    def watch(self, sets: Iterable[FrameSet], model: Path | None) -> None:
        pipeline, consistency, heard = Pipeline(self.site, model), AgreementMonitor(), set[str]()
        for frames in sets:
            heard |= frames.frames.keys()
            result = pipeline(frames)
            consistency.add(result.views, result.detections, pipeline.fusion)
            for name in frames.frames.keys() - self.images.keys():
                self._first_image(name, frames)
            for name, fault in result.views.faults.items():
                if not self.problems[name]:
                    self.note(name, fault.removeprefix(f"camera '{name}': "))
        for name in self.site.named.keys() - heard:
            if not self.problems[name]:
                self.note(
                    name,
                    f"no frame came on {self.site.named[name].topic}; "
                    "check the topic and the driver",
                )
        for name, remark in consistency.remarks().items():
            self.note(name, remark)

    def write_pictures(self, folder: Path) -> None:
        pictures = {
            f"view-{c.name}": grid_over(self.images.get(c.name), c, self.site)
            for c in self.site.cameras
        }
        pictures["coverage"] = coverage_map(coverage(self.site), self.site)
        for name, picture in pictures.items():
            with replacing(folder / f"{name}.png") as draft:
                draft.write_bytes(cv2.imencode(".png", picture)[1].data)

    def coverage_line(self) -> str:
        counts, grid = coverage(self.site), self.site.grid
        inside = counts.ravel()[
            self.site.inside(grid.points(*np.indices(grid.shape)).reshape(-1, 2))
        ]
        once, twice = (inside > 0).mean(), (inside > 1).mean()
        return f"{once:.0%} of the area is in view, and {twice:.0%} in two views or more"

    def _first_image(self, name: str, frames: FrameSet) -> None:
        with suppress(DmctError):  # the pipeline has reported it
            image = self.images[name] = pixels(frames.frames[name])
            size, stated = image.shape[1::-1], self.site.named[name].size
            if size != stated:
                self.note(
                    name,
                    f"its image size is {list(size)}, not {list(stated)}; "
                    "right only if the driver scales the whole image",
                )
