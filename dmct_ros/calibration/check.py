"""`dmct check`: what is wrong with a site, or with what its cameras send."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from dmct_ros.calibration.misreadings import Misreadings
from dmct_ros.calibration.pictures import coverage, coverage_map, grid_over
from dmct_ros.core.findings import Finding
from dmct_ros.errors import DmctError
from dmct_ros.monitoring.evidence import SetSampler
from dmct_ros.pipeline import Pipeline
from dmct_ros.runtime.clock_alignment import Seen, aligned_views
from dmct_ros.settings import Settings, SyncSettings
from dmct_ros.site.camera import Camera
from dmct_ros.site.mistakes import doubts
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet, pixels
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.files import replacing
from dmct_ros.support.progress import progress

# A recording is read closely at first, and then just closely enough to see people stop dead.
CLOSE_SETS, CLOSE_SPACING_S, LATER_SPACING_S = 150, 0.24, 0.6


class _Thinned(Source):
    def sets(
        self, settings: SyncSettings | None = None, offsets: Mapping[str, int] | None = None
    ) -> Iterator[FrameSet]:
        sampler, count = SetSampler(CLOSE_SPACING_S), 0
        for frames in super().sets(settings, offsets):
            if sampler.is_due(frames.stamp, frames.frames):
                yield frames
                if (count := count + 1) == CLOSE_SETS:
                    sampler.period = LATER_SPACING_S


@dataclass
class Check:
    site: Site
    # By camera. Those of the whole site are under "".
    problems: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    images: dict[str, np.ndarray] = field(default_factory=dict)
    saw_nobody: bool = False

    def __post_init__(self) -> None:
        for camera in self.site.cameras:
            for doubt in doubts(camera, self.site.area):
                self.note(camera.name, doubt)

    def note(self, camera: str, problem: str) -> None:
        if problem not in self.problems[camera]:
            self.problems[camera].append(problem)

    def read(self, recording: Source, model: Path | None) -> None:
        """The whole of it, on one clock, or a wrong clock would pass for a wrong pose."""
        pipeline = Pipeline(self.site, model)
        seen = aligned_views(_Thinned(**vars(recording)), pipeline.ground_point, Settings())
        try:
            self._follow(pipeline, progress(seen, "Checking"), model)
        except DmctError as error:  # a camera has no usable frame; the pictures may still help
            if not any(fault in str(error) for said in self.problems.values() for fault in said):
                self.note("", str(error))
            self.note("", "the rest of the recording could not be checked")
        for camera, remark in recording.remarks.items():
            self.note(camera, remark)

    def watch(self, sets: Iterable[FrameSet], model: Path | None) -> None:
        pipeline = Pipeline(self.site, model)
        self._follow(pipeline, ((frames, pipeline.ground_point(frames)) for frames in sets), model)

    def _follow(self, pipeline: Pipeline, seen: Iterable[Seen], model: Path | None) -> None:
        heard, self.saw_nobody = set[str](), True
        found: dict[tuple[str, str], Finding] = {}  # the last word on each, though it has passed
        misreadings = Misreadings(self.site)
        for frames, views in seen:
            heard |= frames.frames.keys()
            tracks = pipeline.runner.feed(raw_views=views).get("tracks")
            self.saw_nobody &= tracks is None or not len(tracks.ids)
            found |= {(one.camera, one.subject): one for one in pipeline.findings()}
            misreadings.add(frames, views)
            for name in frames.frames.keys() - self.images.keys():
                self._first_image(name, frames)
            for name, fault in views.faults.items():
                self._note_first(name, fault.removeprefix(f"camera '{name}': "))
        for camera in self.site.cameras:
            if camera.name not in heard:
                self._note_first(camera.name, _silence(camera))
        for name, mistake in misreadings.mistakes(model).items():
            self._note_first(name, mistake)
        for finding in found.values():
            self.note(finding.camera, finding.text)

    def lines(self) -> list[str]:
        """A camera is not called ok while the whole site is wrong."""
        names = dict.fromkeys([*self.site.named, *filter(None, self.problems)])
        sound = [] if self.problems[""] else ["ok"]
        said = [str(Finding(n, "", text)) for n in names for text in self.problems[n] or sound]
        untested = ["Nobody was tracked, so the footage does not confirm the poses."]
        return [*self.problems[""], *said, self._coverage_line(), *untested * self.saw_nobody]

    def write_pictures(self, folder: Path) -> None:
        pictures = {
            f"view-{c.name}": grid_over(self.images.get(c.name), c, self.site)
            for c in self.site.cameras
        }
        pictures["coverage"] = coverage_map(coverage(self.site), self.site)
        for name, picture in pictures.items():
            with replacing(folder / f"{name.replace('/', '-')}.png") as draft:
                draft.write_bytes(cv2.imencode(".png", picture)[1].data)

    def _note_first(self, camera: str, problem: str) -> None:
        """For a problem that any earlier one explains."""
        if not self.problems[camera]:
            self.note(camera, problem)

    def _coverage_line(self) -> str:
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


def _silence(camera: Camera) -> str:
    if camera.url:
        return "no frame came from its url; check the url and the camera"
    return f"no frame came on {camera.topic}; check the topic and the driver"
