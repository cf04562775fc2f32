"""Which gaps in a path are filled.

All are, but for a long one that someone left the way they came while their place was in plain
view. They have then been through a door, and were not on the floor in between.
"""

import numpy as np

from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.perception.smoothing.links import NONE
from dmct_ros.perception.smoothing.paths import between
from dmct_ros.perception.smoothing.tracklets import Tracklets
from dmct_ros.site.site import Site

# These are judgements, checked on Terrace's cameras one by one.
SHORT_GAP_S = 3.0  # which is filled in any case
TURNED_BACK_M2_PER_S2 = -0.1  # the product of the velocities before and after a gap
SHARES = np.array([0.25, 0.5, 0.75])  # of a gap, at which the view is tested
PLAIN_VISIBILITY = 0.75  # at each of those


def filled_gaps(
    tracklets: Tracklets, after: np.ndarray, means: np.ndarray, site: Site
) -> np.ndarray:
    """For each tracklet, whether its person is reported all the way to their next."""
    filled, gaps = after != NONE, tracklets.times[after] - tracklets.times
    turned_back = (means[:, 2:] * means[after, 2:]).sum(axis=1) < TURNED_BACK_M2_PER_S2
    for row in np.flatnonzero(filled & turned_back & (gaps > SHORT_GAP_S)):
        points = between(means[[row]], means[after[[row]]], SHARES * gaps[row], gaps[[row]])[:, :2]
        steps = np.interp(SHARES, [0, 1], tracklets.steps[[row, after[row]]]).astype(int)
        bounds = np.searchsorted(tracklets.steps, np.column_stack([steps, steps + 1]))
        clear = [
            _clearest_view(point[None], tracklets.points[start:stop], site)
            for point, (start, stop) in zip(points, bounds, strict=True)
        ]
        filled[row] = min(clear) < PLAIN_VISIBILITY
    return filled


def _clearest_view(point: np.ndarray, others: np.ndarray, site: Site) -> float:
    """From 0 to 1, of a point (1, 2) m. With no cameras, all the floor is in plain view."""
    views = (camera.sees(point) * visibility(camera, point, others) for camera in site.cameras)
    return max((float(view[0]) for view in views), default=1.0)
