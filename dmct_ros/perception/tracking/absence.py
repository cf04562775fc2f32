"""How much it means that a track was not detected."""

import numpy as np

from dmct_ros.core.views import Views
from dmct_ros.perception.fusion.coverage import Coverage
from dmct_ros.perception.fusion.occlusion import SOLID_SCORE, visibility

HIDDEN_EXPOSURE = 0.25  # of someone who stands behind others; chosen on Terrace and PETS
TORSO_HEIGHT_M = 1.1  # which must be in sight for a detection to be likely


def exposure(points: np.ndarray, views: Views, coverage: Coverage) -> np.ndarray:
    """How fast absence counts for people missed at `points` (n, 2) m.

    It is 1 in plain view and where no camera looks, less behind others, and 0 where only a camera
    that has no frame in this set could tell.
    """
    clearest, cells = np.full(len(points), -1.0), coverage.site.grid.cells(points)
    for view in views.views:
        examined, found = coverage.examined(view.camera, *cells), view.sightings
        camera, blockers = (
            coverage.site.named[view.camera],
            found.points[found.scores > SOLID_SCORE],
        )
        clear = visibility(camera, points[examined], blockers, TORSO_HEIGHT_M)
        clearest[examined] = np.maximum(clearest[examined], clear)
    rates, unwatched = HIDDEN_EXPOSURE + (1 - HIDDEN_EXPOSURE) * clearest, clearest < 0
    if unwatched.any():
        rates[unwatched] = ~coverage.awaited(views.stamp, points[unwatched])
    return rates
