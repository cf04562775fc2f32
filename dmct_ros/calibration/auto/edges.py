"""What straight edges say about a camera.

The model is the Manhattan world: many edges are vertical, or run along one of two level directions
at right angles. The rest are outliers, and a scene with none of these says nothing.
"""

import cv2
import numpy as np

from dmct_ros.calibration.auto import unknowns as u
from dmct_ros.calibration.auto.adjustment import Term, welsch
from dmct_ros.calibration.auto.showing import Size
from dmct_ros.calibration.auto.unknowns import Unknowns

# All are judgements.
MIN_LENGTH = 0.025  # of the picture's longer side
BORDER = 0.03  # of each side, where black bars and captions lie
MAX_EDGES = 200
END_SIGMA = 0.5  # px of the background, across an edge
BUILDING_SIGMA = np.radians(0.6)  # by which real edges, and our lens model, are out of true
EDGE_WEIGHT = 0.25  # edges come in pairs and rows that share their errors
WALL_DIRECTIONS = np.radians(np.arange(0, 90, 1.5))  # that are tried


class Edges:
    def __init__(self, background: np.ndarray, size: Size) -> None:
        """`background` is a grey picture of the scene, of the shape of `size`."""
        found = cv2.createLineSegmentDetector().detect(background)[0]
        ends = np.empty((0, 2, 2)) if found is None else found.reshape(-1, 2, 2).astype(float)
        shape = np.array(background.shape[::-1])
        lengths = np.linalg.norm(ends[:, 0] - ends[:, 1], axis=1)
        framing = (
            (ends < BORDER * shape).all(axis=1) | (ends > (1 - BORDER) * shape).all(axis=1)
        ).any(axis=1)
        kept = np.flatnonzero((lengths > MIN_LENGTH * shape.max()) & ~framing)
        kept = kept[np.argsort(-lengths[kept])[:MAX_EDGES]]
        self.ends = (ends[kept] + 0.5) * size / shape - 0.5  # (n, 2, 2) px
        self.sigmas = np.hypot(np.sqrt(2) * END_SIGMA / lengths[kept], BUILDING_SIGMA)  # (n,) rad

    def term(self, index: int, unknowns: Unknowns) -> Term:
        def residuals(values: np.ndarray) -> np.ndarray:
            return self._residuals(unknowns, values, values[[u.WALLS]])[0]

        depends = [*u.LENS, u.TILT, u.ROLL, u.WALLS]
        return Term((index,), residuals, depends, EDGE_WEIGHT, welsch)

    def best_walls(self, unknowns: Unknowns, values: np.ndarray) -> float:
        """rad, the direction of the walls that explains most edges."""
        costs = welsch(self._residuals(unknowns, values, WALL_DIRECTIONS) ** 2)[0]
        return float(WALL_DIRECTIONS[costs.sum(axis=1).argmin()])

    def _residuals(self, unknowns: Unknowns, values: np.ndarray, walls: np.ndarray) -> np.ndarray:
        """(walls, n): each edge's angle, in the picture, to its nearest vanishing point."""
        camera, angles = unknowns.camera(values), walls + values[u.PAN]
        axes = np.zeros((len(walls), 3, 3))
        axes[:, 0, 0] = axes[:, 1, 1] = np.cos(angles)
        axes[:, 0, 1], axes[:, 1, 0], axes[:, 2, 2] = np.sin(angles), -np.sin(angles), 1
        vanishing = (axes @ camera.rotation)[:, :, None]  # (walls, 3, 1, 3), homogeneous
        starts, ends = camera.undistort(self.ends).transpose(1, 0, 2)
        along = (ends - starts) @ [1, 1j]
        towards = (vanishing[..., :2] - vanishing[..., 2:] * (starts + ends) / 2) @ [1, 1j]
        sines = np.sin(np.angle(towards * along.conj()))
        nearest = np.abs(sines).argmin(axis=1)[:, None]
        return np.take_along_axis(sines, nearest, axis=1)[:, 0] / self.sigmas
