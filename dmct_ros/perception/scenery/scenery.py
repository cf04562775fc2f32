"""Weighing one view's figures by what its background says of them."""

from dataclasses import replace

import numpy as np

from dmct_ros.core.findings import Finding
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies, Sightings
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.perception.groundpoint.floor_errors import FloorErrors
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.perception.scenery.background import Background
from dmct_ros.perception.scenery.cells import Glance
from dmct_ros.perception.scenery.statues import Statues
from dmct_ros.site.site import Site

# These were chosen on PETS, Terrace, CAVIAR and a dim overhead view.
STRONG_SCORE = 0.45  # from which a figure needs no backing, and explains the motion around it
REPORTED_SCORE = 0.35  # about the least at which one view's figure is confirmed
BACKING_GAIN = 2.0  # on the score of a weak figure that is all foreground
BACKING_SHARES = (0.4, 0.8)  # of foreground, over which that gain sets in
# In a wary view, the gain on a figure that never arrived. It fades over these shares of foreground,
# and over these scores.
INERT_GAIN, MOVING_SHARES, PLAIN_SCORES = 0.5, (0.4, 0.7), (0.52, 0.65)


class Scenery:
    """It starts afresh if time goes back, so that a recording gives one result however read."""

    def __init__(self, view_crop: ViewCrop, site: Site, wary: bool = False) -> None:
        """`wary` suits the overhead network, which takes stools and chairs for people.

        Its figures must then move, and the weak ones get no backing.
        """
        self._camera, self._site, self._wary = view_crop.scaled, site, wary
        self._stamp = self._left_out = 0  # ns; the most statues that would have been reported
        self._background: Background | None = None
        self._statues, self._floor = Statues(), FloorErrors()

    def place(self, glance: Glance, bodies: Bodies) -> tuple[Bodies, Sightings]:
        """Those of a frame's bodies that may be people, and their sightings."""
        seconds, self._stamp = (glance.stamp - self._stamp) / SECOND, glance.stamp
        if self._background is None or seconds < 0:
            self._background, seconds = Background(glance), 0
            self._statues, self._floor = Statues(), FloorErrors()
        bodies = self._weigh(glance, bodies, self._background, seconds)
        return bodies, place_bodies(bodies, self._camera, self._floor, seconds)

    def _weigh(
        self, glance: Glance, bodies: Bodies, background: Background, seconds: float
    ) -> Bodies:
        """Less the statues, and with higher scores for weak figures that move."""
        background.compare(glance)
        weak = bodies.scores < STRONG_SCORE
        if weak.any() and not self._wary:
            shares = background.foreground_shares(bodies, hiding=bodies[~weak])
            gains = np.interp(shares, BACKING_SHARES, (1, BACKING_GAIN))
            backed = np.minimum(bodies.scores * gains, STRONG_SCORE)
            bodies = replace(bodies, scores=np.maximum(bodies.scores, backed))
        self._statues.watch(glance.image, bodies, background, seconds)
        if self._statues:
            statues = self._statues.among(bodies, background)
            self._count(bodies[statues & (bodies.scores > REPORTED_SCORE)])
            bodies = bodies[~statues]
        background.learn(bodies, seconds)
        return self._doubting_the_inert(bodies, background) if self._wary else bodies

    def _doubting_the_inert(self, bodies: Bodies, background: Background) -> Bodies:
        moving = np.interp(background.foreground_shares(bodies), MOVING_SHARES, (INERT_GAIN, 1))
        plain = np.interp(bodies.scores, PLAIN_SCORES, (INERT_GAIN, 1))
        gains = np.maximum.reduce([moving, plain, self._statues.arrived(bodies)])
        return replace(bodies, scores=bodies.scores * gains)

    def _count(self, statues: Bodies) -> None:
        if len(statues) > self._left_out:
            found = place_bodies(statues, self._camera)
            reported = self._site.inside(found.points) & (found.scores > REPORTED_SCORE)
            self._left_out = max(self._left_out, int(reported.sum()))

    def finding(self) -> Finding | None:
        if not (self._statues and (count := self._left_out)):
            return None
        text = (
            f"leaves out {count} figure{'s' * (count > 1)} that never arrived and never moved, "
            "such as mannequins or posters; an `ignore` polygon leaves them out from the start"
        )
        return Finding(self._camera.name, "scenery", text, is_fault=False)
