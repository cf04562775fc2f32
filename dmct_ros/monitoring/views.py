"""What the cameras' own pictures say is wrong with them, and which views not to track from."""

from dataclasses import replace

import numpy as np

from dmct_ros.core.findings import Finding
from dmct_ros.core.views import View, Views
from dmct_ros.monitoring.evidence import SURE_SCORE
from dmct_ros.monitoring.freezing import FreezeWatch
from dmct_ros.monitoring.heights import HeightWatch
from dmct_ros.monitoring.tampering import TamperWatch
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.site.site import Site


class _PictureWatch:
    def __init__(self, crop: ViewCrop) -> None:
        self.crop = crop
        self.freezing, self.tampering = FreezeWatch(crop.camera), TamperWatch(crop)

    def add(self, stamp: int, view: View) -> None:
        self.freezing.add(stamp, view.colours, view.sightings)
        self.tampering.add(stamp, view.colours, _shows_people(view))

    def is_usable(self, view: View) -> bool:
        return not self.freezing.evidence and (not self.tampering.blank or _shows_people(view))

    def finding(self) -> Finding | None:
        """Darkness repeats too, so a blank picture is not also called frozen."""
        frozen = None if self.tampering.blank else self.freezing.finding()
        return frozen or self.tampering.finding()


class ViewMonitor:
    def __init__(self, site: Site) -> None:
        self._heights = HeightWatch(site)
        self._pictures: dict[str, _PictureWatch] = {}
        self._findings: list[Finding] = []  # replaced whole, for other threads' sake

    def screen(self, views: Views, crops: dict[str, ViewCrop]) -> Views:
        """The views, less those that must not be tracked from."""
        watches = [self._watch(crops[view.camera]) for view in views.views]
        for view, watch in zip(views.views, watches, strict=True):
            watch.add(views.stamp, view)
        if doubtful := [watch for watch in watches if watch.freezing.wants_witnesses]:
            walkers = np.vstack([watch.freezing.walkers() for watch in watches])
            for watch in doubtful:
                watch.freezing.witness(walkers)
        usable = (view for view in views.views if self._pictures[view.camera].is_usable(view))
        views = replace(views, views=tuple(usable))
        self._heights.add(views, crops)
        pictures = (watch.finding() for watch in self._pictures.values())
        self._findings = [*filter(None, pictures), *self._heights.findings]
        return views

    def findings(self) -> list[Finding]:
        """What is wrong now. Any thread may ask."""
        return list(self._findings)

    def _watch(self, crop: ViewCrop) -> _PictureWatch:
        """A camera with a new crop or pose starts afresh."""
        watch = self._pictures.get(crop.camera.name)
        if watch is None or watch.crop.scaled != crop.scaled:
            watch = self._pictures[crop.camera.name] = _PictureWatch(crop)
        return watch


def _shows_people(view: View) -> bool:
    scores = view.sightings.scores if view.bodies is None else view.bodies.scores
    return bool((scores > SURE_SCORE).any())
