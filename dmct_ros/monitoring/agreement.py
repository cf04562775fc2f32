"""Whether each camera's people are where the other cameras have them."""

from statistics import median

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.core.detections import Detections
from dmct_ros.core.findings import Finding
from dmct_ros.core.views import Sightings, Views
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.site.site import Site

SURE = 0.4  # least score of a sighting that the others ought to confirm
MEMORY, ENOUGH = 300, 60  # sightings
STEP = 0.15  # metres between two looks, for someone to be walking
ODD = 0.6  # share of the other cameras' figure


class AgreementMonitor:
    def __init__(self, site: Site | None = None) -> None:
        self._fusion = Fusion(site) if site else None
        self._tallies: dict[str, np.ndarray] = {}  # sightings confirmed, and tested
        self._last: dict[str, np.ndarray] = {}

    def add(self, views: Views, detections: Detections, fusion: Fusion | None = None) -> None:
        fusion = fusion or self._fusion
        if len(views.views) < 2 or not fusion:
            return
        sightings = Sightings.join([view.sightings for view in views.views])
        person, seen = detections.assignments[
            sightings.scores[detections.assignments[:, 1]] > SURE / 2
        ].T
        witnesses, watchers = np.zeros((2, len(sightings)), int)
        witnesses[seen] = np.bincount(person)[person]
        cells = fusion.site.grid.cells(sightings.points)
        for view in views.views:
            watchers[fusion.projection(view).sees(*cells)] += 1
        # Among many views, a stray sighting often finds one partner by chance.
        confirmed = witnesses >= np.where(watchers > 3, 3, 2)
        tested = (sightings.scores > SURE) & (watchers > 1) & fusion.site.inside(sightings.points)
        start = 0
        for view in views.views:
            rows, start = np.arange(start, start + len(view.sightings)), start + len(view.sightings)
            # Walkers only: someone who sits where the others cannot see would else count forever.
            before = self._last.get(view.camera, sightings.points[rows])
            moved = cdist(sightings.points[rows], before).min(axis=1, initial=np.inf) > STEP
            self._last[view.camera], rows = sightings.points[rows], rows[tested[rows] & moved]
            faded = self._tallies.get(view.camera, 0) * np.exp(-len(rows) / MEMORY)
            self._tallies[view.camera] = faded + np.array([confirmed[rows].sum(), len(rows)])

    def shares(self) -> dict[str, float]:
        """Of each camera's recent people, those whom the others confirm."""
        return {
            name: confirmed / tested
            for name, (confirmed, tested) in self._tallies.copy().items()
            if tested >= ENOUGH
        }

    def remarks(self) -> dict[str, str]:
        shares, remarks = self.shares(), {}
        for name, share in shares.items():
            usual = median([other for camera, other in shares.items() if camera != name] or [0])
            if share < max(ODD * usual, 0.15):
                remarks[name] = (
                    f"the others confirm only {share:.0%} of its people, so it may have moved; "
                    "record a minute and run `dmct calibrate refine`"
                )
        return remarks

    def findings(self) -> list[Finding]:
        """What is wrong now. Any thread may ask."""
        return [Finding(name, "pose", text) for name, text in self.remarks().items()]
