"""The people of a recording, in pixels, which any poses can then be tried on."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from dmct_ros.core.views import Bodies, Views
from dmct_ros.inference.model import Model
from dmct_ros.monitoring.evidence import SURE_SCORE
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.groundpoint.heatmap import view_of
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.progress import progress

MOST_SETS, SPACING_S = 250, 0.3  # a little over a minute of people
MARGIN_M = 2.0  # around the area, as a camera that has moved was cropped for the wrong place


@dataclass(frozen=True)
class Footage:
    site: Site
    crops: dict[str, ViewCrop]
    observations: list[tuple[int, dict[str, Bodies]]]  # a stamp, and the people in each crop

    @classmethod
    def watch(cls, source: Source, site: Site, model: Model) -> "Footage":
        """The first sets in which anyone is seen."""
        stage = GroundPoint(replace(site, area=site.area.buffer(MARGIN_M)), model, Settings())
        observations = (
            (frames.stamp, stage.bodies(frames)) for frames in source.spaced_sets(SPACING_S)
        )
        busy = (seen for seen in observations if any(map(_shows_people, seen[1].values())))
        kept = list(progress(islice(busy, MOST_SETS), "Watching"))
        return cls(site, dict(stage.view_crops), kept)

    def reposed(self, *cameras: Camera) -> "Footage":
        named = self.site.named | {camera.name: camera for camera in cameras}
        crops = {name: crop.reposed(named[name]) for name, crop in self.crops.items()}
        return Footage(replace(self.site, cameras=tuple(named.values())), crops, self.observations)

    def without(self, name: str) -> "Footage":
        """What the other cameras saw, whenever this one looked too."""
        crops = {other: crop for other, crop in self.crops.items() if other != name}
        site = replace(self.site, cameras=tuple(crop.camera for crop in crops.values()))
        return Footage(site, crops, [seen for seen in self.observations if name in seen[1]])

    def views(self) -> Iterator[Views]:
        for stamp, bodies in self.observations:
            crops = ((crop, bodies[name]) for name, crop in self.crops.items() if name in bodies)
            yield Views(stamp, tuple(view_of(c, place_bodies(b, c.scaled)) for c, b in crops))


def _shows_people(bodies: Bodies) -> bool:
    return bool((bodies.scores > SURE_SCORE).any())
