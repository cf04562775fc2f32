"""How tall people appear, which measures a camera's height.

By similar triangles, apparent stature is in proportion to the height that the site gives the
camera: true height = stated height * usual stature / apparent stature.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from dmct_ros.core.views import Bodies
from dmct_ros.monitoring.evidence import SURE_SCORE, nearest_distances
from dmct_ros.site.camera import PERSON_HEIGHT, Camera

MOST_FOOT_ERROR = 0.06  # of a figure's length; more means hidden feet, or a view from above
POSTURE_TOLERANCE = 0.15  # by which stature may differ from what a standing body's size implies
NEW_PLACE = 0.15  # of a figure's size: this far from all remembered figures, it counts again
REMEMBERED_PLACES = 8  # so that a poster which is found only now and then counts once
FEWEST_FIGURES, ENOUGH_FIGURES, REMEMBERED_FIGURES = 6, 25, 120  # for a hint, for a finding, in all
# The median of n adults is within 2.5 standard deviations, √(crowd² + person² / n), of the usual.
CROWD_SIGMA_M, PERSON_SIGMA_M, SIGMAS = 0.04, 0.1, 2.5  # judgements
# A low camera that is a little too high does no harm: on Terrace, people appear 2.0 m tall.
HARMLESS_STATURE_M, HARMLESS_EXCESS_M = 2.07, 0.4
ADULT_PERCENTILE, ADULT_RATIO = 97, 1.22  # a few figures so much taller: the rest are children
SHARED_ERROR = 0.06  # share by which a camera's stature may be off the median, from one cause


@dataclass(frozen=True)
class Stature:
    metres: float  # the median, of walkers
    people: int  # the most seen at once, so at least as many different people
    mixed: bool  # children with adults
    settled: bool  # enough figures for a finding

    def excess(self, camera: Camera) -> float:
        """The metres by which the camera's height is too large, if these are usual adults."""
        return camera.position[2] * (1 - PERSON_HEIGHT / self.metres)

    def is_odd(self, camera: Camera, sigmas: float = SIGMAS) -> bool:
        leeway = sigmas * np.hypot(CROWD_SIGMA_M, PERSON_SIGMA_M / np.sqrt(self.people))
        if self.metres < PERSON_HEIGHT:
            return bool(self.metres < PERSON_HEIGHT - leeway and not self.mixed)
        harmful = self.metres > HARMLESS_STATURE_M or self.excess(camera) > HARMLESS_EXCESS_M
        return bool(self.metres > PERSON_HEIGHT + leeway and harmful)


@dataclass(frozen=True)
class Figures:
    """One look's figures that have moved, placed by their feet alone."""

    points: np.ndarray  # (n, 2) m; NaN above the horizon
    statures: np.ndarray  # (n,) m; NaN unless the figure stands, with its feet in plain view


class StatureGauge:
    """One camera's recent walkers. A poster or a seated person, who stays put, is not one."""

    def __init__(self, remembered: int | None = REMEMBERED_FIGURES) -> None:
        # Each is (n, 4) px, the feet and the head: of the last look, and of those last counted.
        self._previous: np.ndarray | None = None
        self._counted = np.empty((0, 4))
        self._samples: deque[tuple[float, int]] = deque(maxlen=remembered)  # m, and people then

    def add(self, bodies: Bodies, camera: Camera) -> Figures:
        ends, sure = np.hstack([bodies.grounds, bodies.heads]), bodies.scores > SURE_SCORE
        known = np.vstack([ends if self._previous is None else self._previous, self._counted])
        moved = sure & (nearest_distances(ends, known) > NEW_PLACE * bodies.sizes)
        self._previous = ends
        if not moved.any():
            return Figures(np.empty((0, 2)), np.empty(0))
        self._counted = np.vstack([self._counted, ends[moved]])[-REMEMBERED_PLACES:]
        figures = measure(bodies, moved, camera)
        statures = figures.statures[np.isfinite(figures.statures)].tolist()
        self._samples.extend((stature, int(sure.sum())) for stature in statures)
        return figures

    def stature(self) -> Stature | None:
        if len(self._samples) < FEWEST_FIGURES:
            return None
        statures, people = np.sort(self._samples, axis=0).T
        median, tallest = statures[np.array([50, ADULT_PERCENTILE]) * len(statures) // 100]
        mixed = bool(tallest > ADULT_RATIO * median)
        return Stature(float(median), int(people[-1]), mixed, len(statures) >= ENOUGH_FIGURES)


def measure(bodies: Bodies, rows: np.ndarray, camera: Camera) -> Figures:
    """The head's height is that of its ray, where it passes over the feet."""
    grounds, heads, sizes = bodies.grounds[rows], bodies.heads[rows], bodies.sizes[rows]
    points, rays = camera.to_floor(grounds), camera.rays(heads)
    ranges = np.linalg.norm(points - camera.position[:2], axis=1)
    statures = camera.position[2] + rays[:, 2] * ranges / (np.hypot(*rays.T[:2]) + 1e-9)
    standing = PERSON_HEIGHT * sizes / camera.person_size(points)
    clear = bodies.errors[rows].max(axis=1) < MOST_FOOT_ERROR * np.hypot(*(heads - grounds).T)
    upright = np.abs(statures / standing - 1) < POSTURE_TOLERANCE
    return Figures(points, np.where(clear & upright, statures, np.nan))


def most_alike(statures: list[float], tolerance: float = SHARED_ERROR) -> bool:
    """Whether most cameras, and at least two, measure the same."""
    near = np.abs(np.divide(statures, np.median(statures)) - 1) < tolerance
    return bool(near.sum() > max(len(statures) / 2, 1))
