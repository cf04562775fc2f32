"""Walkers on one camera's floor, and matching them to another's. Points are complex numbers."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.ndimage import binary_dilation

from dmct_ros.calibration.auto.walkers import Walkers
from dmct_ros.perception.groundpoint.placing import MAX_DEPTH_M
from dmct_ros.sources.offsets import WALKING_SPEED_M_S

# Judgements, checked on Terrace.
VELOCITY_WINDOW_S = 1.2
SAME_INSTANT_S = 0.55  # at most, between two looks that are compared
MAX_VOTERS = 600  # looks
CELL_M = 0.5  # of the map of where a camera has seen people
POSITION_SIGMA_M, VELOCITY_SIGMA_M_S = 0.6, 0.5  # between two roughly calibrated views
MIN_LIKENESS = 0.2  # of a match


@dataclass(frozen=True)
class Paths:
    """One camera's walkers on its floor, in order of time."""

    rows: np.ndarray  # (n,) in its `Walkers`
    times: np.ndarray  # (n,) s
    spans: np.ndarray  # (n,) s that each stands for
    ids: np.ndarray  # (n,)
    points: np.ndarray  # (n,) complex m
    velocities: np.ndarray  # (n,) complex m/s

    @classmethod
    def of(cls, walkers: Walkers, points: np.ndarray, clock: float) -> "Paths":
        """`points` is (n, 2) m, and `clock` the seconds to add to the times."""
        z, times = points @ [1, 1j], walkers.times
        before, after = (walkers.neighbours(side * VELOCITY_WINDOW_S / 2) for side in (-1, 1))
        velocities = (z[after] - z[before]) / np.maximum(times[after] - times[before], 1e-3)
        instants, instant = np.unique(times, return_inverse=True)
        spans = np.gradient(instants).clip(0, 2 * SAME_INSTANT_S)[instant]
        return cls(np.arange(len(z)), times + clock, spans, walkers.ids, z, velocities)

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, rows: np.ndarray) -> "Paths":
        return Paths(*(getattr(self, name)[rows] for name in self.__dataclass_fields__))

    def at(self, times: np.ndarray) -> "Paths":
        """Each row carried on to a time near its own."""
        points = self.points + self.velocities * (times - self.times)
        return replace(self, times=times, points=points)

    @cached_property
    def voters(self) -> "Paths":
        """Whole tracklets of those who walk: people who stand agree at any offset."""
        walking = self[np.abs(self.velocities) > WALKING_SPEED_M_S[0]]
        shuffled = np.random.default_rng(0).permutation(self.ids.max() + 1)[walking.ids]
        return walking[np.sort(np.argsort(shuffled, kind="stable")[:MAX_VOTERS])]

    def covers(self, points: np.ndarray) -> np.ndarray:
        """Whether this camera has seen someone near each of these complex points."""
        corner, trodden = self._trodden
        cells = (points - corner) / CELL_M
        x, y = (
            v.clip(0, n - 1).astype(int)
            for v, n in zip((cells.real, cells.imag), trodden.shape, strict=True)
        )
        return trodden[x, y]

    @cached_property
    def _trodden(self) -> tuple[complex, np.ndarray]:
        """The corner of a map of cells, and the map, whose rim is empty."""
        middle = complex(np.median(self.points.real), np.median(self.points.imag))
        near = self.points[np.abs(self.points - middle) < MAX_DEPTH_M]
        corner = complex(near.real.min(), near.imag.min()) - 2 * CELL_M * (1 + 1j)
        cells = (near - corner) / CELL_M
        x, y = cells.real.round().astype(int), cells.imag.round().astype(int)
        trodden = np.zeros((x.max() + 3, y.max() + 3), bool)
        trodden[x, y] = True
        return corner, binary_dilation(trodden)


def match(first: Paths, second: Paths) -> tuple[Paths, Paths]:
    """Row by row, the same people, where the two share a floor and a clock already."""
    ours, theirs = simultaneous(first, second, 0.0)
    a, b = first[ours], second[theirs].at(first.times[ours])
    kept = mutual(ours, theirs, likeness(a, b.points, b.velocities))
    return a[kept], b[kept]


def simultaneous(first: Paths, second: Paths, offset: float) -> tuple[np.ndarray, np.ndarray]:
    """Rows of both: each of the first's, with everyone in the second's nearest look."""
    instants, starts, counts = np.unique(second.times, return_index=True, return_counts=True)
    nearest = np.searchsorted((instants[1:] + instants[:-1]) / 2, first.times - offset)
    lag = np.abs(instants[nearest] + offset - first.times)
    counts = counts[nearest] * (lag <= np.minimum(second.spans[starts[nearest]], SAME_INSTANT_S))
    ours = np.repeat(np.arange(len(first)), counts)
    within = np.arange(len(ours)) - np.repeat(np.cumsum(counts) - counts, counts)
    return ours, starts[nearest][ours] + within


def likeness(first: Paths, points: np.ndarray, velocities: np.ndarray) -> np.ndarray:
    """From 0 to 1, of each row to a point and a velocity on its own floor."""
    apart = np.abs(first.points - points) / POSITION_SIGMA_M
    unlike = np.abs(first.velocities - velocities) / VELOCITY_SIGMA_M_S
    return np.exp(-0.5 * (apart**2 + unlike**2))


def mutual(ours: np.ndarray, theirs: np.ndarray, alike: np.ndarray) -> np.ndarray:
    """The candidates that are good, and the best for both of their rows."""
    good = np.flatnonzero(alike > MIN_LIKENESS)
    good = good[np.argsort(-alike[good])]
    for_ours, for_theirs = (
        good[np.unique(rows[good], return_index=True)[1]] for rows in (ours, theirs)
    )
    return np.intersect1d(for_ours, for_theirs)
