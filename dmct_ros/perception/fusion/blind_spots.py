"""Where one camera sees nobody, although the floor there is in its field of view."""

import cv2
import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.core.views import Sightings
from dmct_ros.perception.fusion.occlusion import SOLID_SCORE, visibility
from dmct_ros.perception.fusion.projection import Projection
from dmct_ros.site.grid import Grid

# All are judgements, checked on Terrace with cameras that face a wall or are half hidden.
BLOCK_CELLS = 5  # along the side of a block of floor, which has one tally: half a metre
MATCH_DISTANCE_M = 1.0  # between two cameras' sightings of one person
CLEAR_VISIBILITY = 0.5  # below it, other people explain a miss
PRIOR_TRIALS = 2.0  # that the prior is worth
MAX_BLOCK_TRIALS, MAX_CAMERA_TRIALS = 20.0, 100.0  # older ones fade, since furniture moves
BLIND_DETECTION_RATE = 0.25  # at which a camera's silence stops meaning anything


class BlindSpots:
    """Each person whom any camera is sure of is a trial: this camera sees them, or does not.

    A block's detection rate is (hits + k r) / (trials + k), where k is PRIOR_TRIALS and r is the
    rate over the whole view. So a camera that faces a wall is soon known to be blind everywhere.
    """

    def __init__(self, projection: Projection, grid: Grid) -> None:
        self.projection, self._grid = projection, grid
        self.visible = projection.seen  # (rows, columns) uint8: its window, less the blind spots
        blocks = np.array(projection.seen.shape) // BLOCK_CELLS + 1
        self._blocks = np.zeros((*blocks, 2), np.float32)  # hits and trials
        self._whole = np.zeros(2)

    def learn(self, own: Sightings, people: np.ndarray) -> None:
        """`people` (n, 2) m are the sure sightings of all cameras at the time of `own`."""
        rows, columns = self._grid.cells(people)
        shown = self.projection.sees(rows, columns)
        if not len(shown):
            return
        hits = cdist(people[shown], own.points).min(axis=1, initial=np.inf) < MATCH_DISTANCE_M
        blockers = own.points[own.scores > SOLID_SCORE]
        fair = hits.copy()
        fair[~hits] = (
            visibility(self.projection.camera, people[shown[~hits]], blockers) > CLEAR_VISIBILITY
        )
        down, across = self.projection.window
        blocks = (
            (rows[shown] - down.start) // BLOCK_CELLS,
            (columns[shown] - across.start) // BLOCK_CELLS,
        )
        # A person counts once, however many cameras saw them, and for the blocks around too.
        outcomes = np.zeros_like(self._blocks)
        outcomes[blocks[0][hits], blocks[1][hits], 0] = 1
        outcomes[blocks[0][fair], blocks[1][fair], 1] = 1
        self._whole += cv2.sumElems(outcomes)[:2]
        self._whole *= MAX_CAMERA_TRIALS / max(self._whole[1], MAX_CAMERA_TRIALS)
        self._blocks += cv2.dilate(outcomes, np.ones((3, 3), np.uint8))
        self._blocks *= MAX_BLOCK_TRIALS / np.maximum(self._blocks[..., 1:], MAX_BLOCK_TRIALS)
        self._redraw()

    def _redraw(self) -> None:
        overall = (self._whole[0] + PRIOR_TRIALS) / (self._whole[1] + PRIOR_TRIALS)
        hits, trials = self._blocks[..., 0], self._blocks[..., 1]
        sighted = hits + PRIOR_TRIALS * overall >= BLIND_DETECTION_RATE * (trials + PRIOR_TRIALS)
        self.visible = seen = self.projection.seen
        if not sighted.all():
            cells = sighted.repeat(BLOCK_CELLS, axis=0).repeat(BLOCK_CELLS, axis=1)
            self.visible = seen & cells[: seen.shape[0], : seen.shape[1]]
