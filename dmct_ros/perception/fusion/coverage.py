"""Which floor each camera really examines, and when. Floor that was not examined is not empty."""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Sightings, View, Views
from dmct_ros.errors import DmctError
from dmct_ros.perception.fusion.blind_spots import BlindSpots
from dmct_ros.perception.fusion.projection import Projection
from dmct_ros.site.site import Site

SURE_SCORE = 0.5  # of a sighting; on Terrace and PETS hardly any false one scores so high
LEARN_INTERVAL_S = 0.3  # closer trials would repeat each other; a judgement
SIMULTANEOUS_S = 0.2  # in which a walker stays well within the distance of a match
OVERDUE_INTERVALS = 2.5  # after which a camera has stopped: one lost frame is forgiven
SLOWEST_INTERVAL_S = 2.0  # assumed of a camera whose second frame has not come


@dataclass
class _Watch:
    """One camera's last view."""

    extent: tuple  # of its heatmap; the tables are made again if that changes
    blind_spots: BlindSpots
    stamp: int | None = None  # ns
    interval: float = np.inf  # s since the view before
    learnt: int | None = None  # ns


class Coverage:
    """It depends on the views alone, so each process that hears them comes to the same result."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._watches: dict[str, _Watch] = {}
        self._views: Views | None = None
        self._sure: dict[str, tuple[int, Sightings]] = {}  # each camera's last, with their stamp

    def update(self, views: Views) -> None:
        """Take in a set. The stages that share this object may each give the same one."""
        if views is self._views:
            return
        self._views, stamp, due = views, views.stamp, []
        for view in views.views:
            watch = self._watch(view)
            later = watch.stamp is not None and stamp > watch.stamp
            watch.interval = (stamp - (watch.stamp or 0)) / SECOND if later else np.inf
            watch.stamp, self._sure[view.camera] = stamp, (stamp, view.sightings)
            if watch.learnt is None or abs(stamp - watch.learnt) >= LEARN_INTERVAL_S * SECOND:
                due.append((watch, view))
        if due and len(self._sure) > 1:
            recent = (
                s for t, s in self._sure.values() if abs(stamp - t) <= SIMULTANEOUS_S * SECOND
            )
            people = np.vstack([found.points[found.scores >= SURE_SCORE] for found in recent])
            for watch, view in due if len(people) else []:
                watch.learnt = stamp
                watch.blind_spots.learn(view.sightings, people)

    def projection(self, view: View) -> Projection:
        return self._watch(view).blind_spots.projection

    def visible(self, view: View) -> np.ndarray:
        """Over the projection's window, as uint8: 1 where the view would show a person."""
        return self._watch(view).blind_spots.visible

    def examined(self, camera: str, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """The indices of those cells in which the camera would show a person."""
        spots = self._watches[camera].blind_spots
        return spots.projection.sees(rows, columns, spots.visible)

    def in_view(self, points: np.ndarray) -> np.ndarray:
        """Which points (n, 2) m are in some camera's field of view; all, if no view has come."""
        shown, cells = np.full(len(points), not self._watches), self.site.grid.cells(points)
        for watch in self._watches.values():
            shown[watch.blind_spots.projection.sees(*cells)] = True
        return shown

    def intervals(self, views: Views, points: np.ndarray) -> np.ndarray:
        """For points (n, 2) m, the seconds between the last frames of their fastest camera."""
        intervals, cells = np.full(len(points), np.inf), self.site.grid.cells(points)
        for view in views.views:
            shown = self.examined(view.camera, *cells)
            intervals[shown] = np.minimum(intervals[shown], self._watches[view.camera].interval)
        return intervals

    def awaited(self, stamp: int, points: np.ndarray) -> np.ndarray:
        """Which points (n, 2) m a camera examines that is between two of its frames."""
        awaited, cells = np.zeros(len(points), bool), self.site.grid.cells(points)
        for camera, watch in self._watches.items():
            interval = watch.interval if np.isfinite(watch.interval) else SLOWEST_INTERVAL_S
            if (
                watch.stamp is not None
                and 0 < stamp - watch.stamp < OVERDUE_INTERVALS * interval * SECOND
            ):
                awaited[self.examined(camera, *cells)] = True
        return awaited

    def _watch(self, view: View) -> _Watch:
        extent, watch = (view.heat_box, view.heat.shape), self._watches.get(view.camera)
        if watch and watch.extent == extent:
            return watch
        if view.camera not in self.site.named:
            raise DmctError(
                f"camera '{view.camera}' is not in the site; give all nodes one site file"
            )
        projection = Projection.of(view, self.site.named[view.camera], self.site.grid)
        self._watches[view.camera] = _Watch(extent, BlindSpots(projection, self.site.grid))
        return self._watches[view.camera]
