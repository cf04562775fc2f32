"""All that is kept of a recording: its detections, gathered into tracklets.

Time is cut into steps. A tracklet is the mean of one figure's detections within one step, so a
faster camera takes no more memory, and its errors, which last for several frames, count once.
"""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.geometry import sum_by
from dmct_ros.core.time import SECOND
from dmct_ros.perception.appearance.histograms import BINS, ColourHistograms
from dmct_ros.perception.smoothing.attribution import nearest_pairs

# Judgements: within a step nobody gets further than to their neighbour's place.
STEP_S = 0.19
STEP_REACH_M = 0.6
MAX_STEP_SETS = 63  # one for each bit of `sets`
RESTART_S = 1e6  # that a step back in time counts as: longer than any `memory`
MIN_NOISE_CONFIDENCE = 0.3  # a covariance is divided by the confidence, down to this


@dataclass(frozen=True)
class Tracklets:
    """In order of step."""

    steps: np.ndarray  # (n,) from 0
    sets: np.ndarray  # (n,): bit k is set if it was detected in the kth frame set of its step
    times: np.ndarray  # (n,) s, as in Recorder.times
    points: np.ndarray  # (n, 2) m
    covariances: np.ndarray  # (n, 2, 2) m²
    confidences: np.ndarray  # (n,) 0 to 1
    online_ids: np.ndarray  # (n,): the online tracker's identity, or 0 if it gave none
    heights: np.ndarray  # (n,) m, or NaN
    colours: np.ndarray  # (n, BINS), the mean over the views
    colour_weights: np.ndarray  # (n,): how clear those views were, summed over the cameras

    def __len__(self) -> int:
        return len(self.steps)


@dataclass(frozen=True)
class Observed:
    """One frame set."""

    detections: Detections
    online_ids: np.ndarray  # (n,) of each detection
    heights: np.ndarray  # (n,) m
    colours: ColourHistograms | None


class Recorder:
    def __init__(self) -> None:
        self.stamps: list[int] = []  # ns, of every frame set
        self.times: list[float] = []  # s since the first; they rise even where the stamps do not
        self.first_sets: list[int] = []  # of each step, as indices into `stamps`
        self.detected = False  # whether there was any detection
        self._open: list[Observed] = []  # the sets of the present step
        self._columns: list[list[np.ndarray]] = []

    def add(self, observed: Observed) -> None:
        stamp = observed.detections.stamp
        if self.stamps:
            gap = (stamp - self.stamps[-1]) / SECOND
            time = self.times[-1] + (gap if gap >= 0 else RESTART_S)
        else:
            time = 0.0
        if self._open and (
            time - self.times[self.first_sets[-1]] >= STEP_S or len(self._open) == MAX_STEP_SETS
        ):
            self._close_step()
        if not self._open:
            self.first_sets.append(len(self.stamps))
        self.stamps.append(stamp)
        self.times.append(time)
        self._open.append(observed)
        self.detected |= len(observed.detections.points) > 0

    def finish(self) -> Tracklets:
        """There must have been a frame set. Each column is freed as soon as it is joined."""
        self._close_step()
        return Tracklets(*(np.concatenate(self._columns.pop(0)) for _ in range(len(self._columns))))

    def _close_step(self) -> None:
        sets, self._open = self._open, []
        parts = vars(self._merged(sets, _chained(sets))).values()
        self._columns = self._columns or [[] for _ in parts]
        for column, part in zip(self._columns, parts, strict=True):
            column.append(part)

    def _merged(self, sets: list[Observed], owners: list[np.ndarray]) -> Tracklets:
        """`owners` has the tracklet of each detection of each set."""
        found, owner = [s.detections for s in sets], np.concatenate(owners)
        count = owner.max(initial=-1) + 1
        places = np.repeat(np.arange(len(sets)), [len(part) for part in owners])
        times = np.array(self.times[self.first_sets[-1] :])[places]
        confidences = np.concatenate([d.confidences for d in found])
        weights = confidences.clip(MIN_NOISE_CONFIDENCE)
        noise = np.concatenate([d.covariances for d in found]).reshape(-1, 4) / weights[:, None]
        values = np.column_stack([times, np.vstack([d.points for d in found]), noise, confidences])
        means = _means(owner, values, weights, count)
        heights = np.concatenate([s.heights for s in sets])
        known = np.isfinite(heights)
        bits, ids = np.zeros((2, count), np.int64)
        np.bitwise_or.at(bits, owner, 1 << places)
        np.maximum.at(ids, owner, np.concatenate([s.online_ids for s in sets]))
        return Tracklets(
            np.full(count, len(self.first_sets) - 1),
            bits,
            means[:, 0],
            means[:, 1:3],
            means[:, 3:7].reshape(-1, 2, 2),
            means[:, 7],
            ids,
            _means(owner[known], heights[known, None], weights[known], count)[:, 0],
            *self._colours(sets, owners, count),
        )

    def _colours(
        self, sets: list[Observed], owners: list[np.ndarray], count: int
    ) -> tuple[np.ndarray, np.ndarray]:
        sums, weights = np.zeros((count, BINS)), np.zeros(count)
        for observed, owner in zip(sets, owners, strict=True):
            if seen := observed.colours:
                rows = owner[seen.detections]
                sums += sum_by(rows, seen.histograms * seen.weights[:, None], count)
                weights += np.bincount(rows, seen.weights, count)
        return (sums / (weights[:, None] + 1e-9)).astype(np.float16), weights / len(sets)


def _chained(sets: list[Observed]) -> list[np.ndarray]:
    """For the detections of each set, the tracklets that they continue or start.

    Those of one online identity belong together, however fast it runs. The rest go by nearness.
    """
    ends, ids = sets[0].detections.points.copy(), sets[0].online_ids.copy()
    owners = [np.arange(len(ends))]
    for observed in sets[1:]:
        detections, online = observed.detections, observed.online_ids
        owner = np.full(len(online), -1)
        found, rows = np.nonzero((online[:, None] == ids) & (ids > 0))
        owner[found] = rows
        free, left = np.delete(np.arange(len(ends)), rows), np.flatnonzero(owner < 0)
        if len(free) and len(left):
            rows, found = nearest_pairs(ends[free], detections.where(owner < 0), STEP_REACH_M)
            owner[left[found]] = free[rows]
        new = np.flatnonzero(owner < 0)
        owner[new] = len(ends) + np.arange(len(new))
        ends, ids = np.vstack([ends, detections.points[new]]), np.append(ids, online[new])
        ends[owner], ids[owner] = detections.points, np.where(online > 0, online, ids[owner])
        owners.append(owner)
    return owners


def _means(groups: np.ndarray, rows: np.ndarray, weights: np.ndarray, count: int) -> np.ndarray:
    """The weighted mean of the (n, k) rows in each group; NaN for an empty group."""
    totals = np.bincount(groups, weights, count)[:, None]
    return sum_by(groups, rows * weights[:, None], count) / np.where(totals > 0, totals, np.nan)
