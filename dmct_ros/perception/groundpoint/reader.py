"""From what was found in one camera's frames to its views."""

from dataclasses import replace

import numpy as np
from scipy.special import expit

from dmct_ros.core.views import Bodies, View
from dmct_ros.perception.groundpoint import layout
from dmct_ros.perception.groundpoint.bodies import cell_pixels, peaks, read_bodies
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.perception.groundpoint.heatmap import move_heatmap, view_of
from dmct_ros.perception.groundpoint.placing import place_bodies, place_ground_points
from dmct_ros.perception.scenery.attention import Attention, Recalled
from dmct_ros.perception.scenery.cells import Glance
from dmct_ros.perception.scenery.ignoring import IgnoredRegion
from dmct_ros.perception.scenery.scenery import Scenery
from dmct_ros.settings import GroundPointSettings
from dmct_ros.site.site import Site

# Our network's maps, another detector's people, or those of an earlier look
Found = np.ndarray | Bodies | Recalled


class ViewReader:
    def __init__(
        self, view_crop: ViewCrop, site: Site, settings: GroundPointSettings, overhead: bool
    ) -> None:
        self._view_crop, self._settings = view_crop, settings
        self.attention, self.scenery = Attention(), Scenery(view_crop, site, wary=overhead)
        polygons = site.ignored.get(view_crop.camera.name)
        self._ignored = IgnoredRegion.of(polygons, view_crop) if polygons else None
        self._looked: View | None = None  # the view of the network's last look

    def view(self, glance: Glance, found: Found) -> View:
        if isinstance(found, Recalled):
            view = self._looked if found.unchanged else None
            view = view or self._of_bodies(glance, found.bodies)
        elif isinstance(found, Bodies) or self._settings.cue == "body":
            bodies = self.bodies(glance, found)
            self.attention.note(glance, bodies)
            view = self._looked = self._of_bodies(glance, bodies)
        else:
            view = self._of_ground_points(glance, found)
        return replace(view, colours=glance.colours, stamp=glance.stamp)

    def bodies(self, glance: Glance, found: Found) -> Bodies:
        """Less those in ignored regions."""
        if isinstance(found, Recalled):
            return found.bodies
        if not isinstance(found, Bodies):
            found = read_bodies(found, len(glance.image) / found.shape[1])
        return self._ignored.others(found) if self._ignored else found

    def _of_bodies(self, glance: Glance, bodies: Bodies) -> View:
        if self._settings.background:
            bodies, sightings = self.scenery.place(glance, bodies)
        else:
            sightings = place_bodies(bodies, self._view_crop.scaled)
        return replace(view_of(self._view_crop, sightings), bodies=bodies)

    def _of_ground_points(self, glance: Glance, maps: np.ndarray) -> View:
        """The paper's way, by its heatmap alone."""
        crop, (rows, columns, scores) = self._view_crop, peaks(maps[layout.GROUND])
        points = cell_pixels(rows, columns, len(glance.image) / maps.shape[1])
        kept = ~self._ignored.holds(points) if self._ignored else np.ones(len(points), bool)
        sightings = place_ground_points(points[kept], scores[kept], crop.scaled)
        heat = move_heatmap(expit(maps[layout.GROUND]), crop)
        return View(crop.camera.name, heat, crop.heat_box, sightings, glance.colours, crop.box)
