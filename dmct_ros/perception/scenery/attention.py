"""When the network must look at a view again, and where its people are meanwhile.

Each frame is compared with the one that the network last saw. If nothing has changed, the same
people are still there. If little time has passed, or only the known people have stirred, optical
flow says where they are now. Anything else needs a look.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies
from dmct_ros.perception.scenery.cells import Glance, covered_cells, differences, rough_median

# These were chosen on CAVIAR, PETS, a dim overhead view and people who stand at a table.
FASTEST_LOOKS_S = 0.095  # between two looks; tracking gains nothing from more than ten a second
RECHECK_S = 0.5  # while known people stir in their places
SWEEP_S = 2.0  # while nothing changes
SETTLING_S = 1.0  # after the start, in which a still person's scores must not rest on one look
LEAST_CHANGE, NOISE_MARGIN = 0.1, 6.0  # of the mean brightness, and of the usual difference
MOST_NOISE = 3  # times that least change; a greater difference everywhere is no noise
FEWEST_CELLS = 3  # that a change spans: a foot, at the edge of a distant view
KNOWN_SCORE = 0.35  # from which a figure explains the changes around it
STIRRING = 0.04  # of a person's size: a longer move is a step
FLOW_POINTS = np.array([0.1, 0.25, 0.4])  # of the way from the top of the head to the feet
FLOW_WINDOW, FLOW_LEVELS = (9, 9), 2  # px of the halved picture; further halvings
FLOW_CRITERIA = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.05)


@dataclass(frozen=True)
class Recalled:
    bodies: Bodies
    unchanged: bool  # since the network's look; or else they have been moved on


class Attention:
    def __init__(self) -> None:
        self._look: tuple[Glance, Bodies] | None = None
        self._start = 0  # ns
        self._least_change = 0.0  # grey levels

    def note(self, glance: Glance, bodies: Bodies) -> None:
        """The network has looked, and found these."""
        if not self._look or glance.stamp < self._look[0].stamp:
            self._start = glance.stamp
        self._look = glance, bodies
        self._least_change = LEAST_CHANGE * (cv2.mean(glance.cells)[1] + 1)

    def recall(self, glance: Glance) -> Recalled | None:
        """None if the network must look."""
        if not self._look:
            return None
        seen, bodies = self._look
        elapsed = (glance.stamp - seen.stamp) / SECOND
        settling = seen.stamp - self._start < SETTLING_S * SECOND
        if not 0 < elapsed < (FASTEST_LOOKS_S if settling else SWEEP_S):
            return None
        changed = self._changed(glance, seen)
        if changed is None:
            return Recalled(bodies, unchanged=True)
        if elapsed < FASTEST_LOOKS_S:
            return Recalled(_followed(bodies, seen, glance), unchanged=False)
        known = bodies.scores > KNOWN_SCORE
        unexplained = changed & ~covered_cells(bodies[known], changed.shape)
        if elapsed >= RECHECK_S or np.count_nonzero(unexplained) >= FEWEST_CELLS:
            return None
        moved = _followed(bodies, seen, glance)
        steps = np.linalg.norm(moved.heads - bodies.heads, axis=1) / bodies.sizes
        return None if (steps[known] > STIRRING).any() else Recalled(moved, unchanged=False)

    def _changed(self, glance: Glance, seen: Glance) -> np.ndarray | None:
        """(rows, columns) bool over the cells, or None if too few have changed."""
        if cv2.norm(glance.cells, seen.cells, cv2.NORM_INF) <= self._least_change:
            return None
        change = differences(glance.cells, seen.cells)
        noise = min(NOISE_MARGIN * rough_median(change), MOST_NOISE * self._least_change)
        changed = change > max(noise, self._least_change)
        return changed if np.count_nonzero(changed) >= FEWEST_CELLS else None


def _followed(bodies: Bodies, before: Glance, after: Glance) -> Bodies:
    """Each moves by the median flow of a few points on its head and trunk."""
    if not len(bodies):
        return bodies
    axes = bodies.grounds - bodies.heads
    points = bodies.heads[:, None] + FLOW_POINTS[:, None] * axes[:, None]
    starts = (points.reshape(-1, 1, 2) / 2).astype(np.float32)
    ends, found, _ = cv2.calcOpticalFlowPyrLK(
        before.grey,
        after.grey,
        starts,
        starts.copy(),
        winSize=FLOW_WINDOW,
        maxLevel=FLOW_LEVELS,
        criteria=FLOW_CRITERIA,
    )
    moves = 2 * np.sort(((ends - starts) * found[:, None]).reshape(points.shape), axis=1)[:, 1]
    return replace(bodies, heads=bodies.heads + moves, grounds=bodies.grounds + moves)
