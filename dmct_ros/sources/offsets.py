"""The time offset at which cameras agree on people who walk on a common floor.

The model, for one walker as two cameras place them, is

    other(t) = reference(t + offset) + shift + noise,

where `shift` is the cameras' disagreement in calibration. Each time that the two see someone pass
one spot at one velocity, the difference of their clocks gets a vote. A clear winner is refined by
least squares. If all walk one way, a shift looks like an offset, and the error says so.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

MAX_OFFSET_S = 5.0  # either way
MIN_SCORE = 0.3  # of a sighting worth passing to `Walks.through`; a judgement

# Judgements from how people walk and how well one view places them, checked on Terrace.
SAMPLE_INTERVAL_S = (0.24, 1.3)  # over less, noise hides the velocity; over more, people mix
WALKING_SPEED_M_S = (0.35, 2.5)
POSITION_SIGMA_M = 0.25  # between two views of one person
VELOCITY_SIGMA_M_S = 0.4  # likewise
SHIFT_SIGMA_M = 0.25  # of a calibration that is still usable
SEARCH_RADIUS_M = 1.0
VOTE_BIN_S = 0.05
VOTE_SIGMA_S = 0.2
PEAK_HALF_WIDTH_S = 0.8  # votes further off are for a rival
REFINEMENTS = 5
MAX_MISFIT_S = 0.15  # the estimate's own accuracy, within which frames are made to coincide
FRAME_JITTER_S = 0.01  # of cameras whose frames can be

# The test of significance. Chosen on Terrace, against clips that share nobody.
MIN_VOTES = 5.0
MIN_LEAD_SIGMA = 2.0  # of the winner over its best rival, as if votes were Poisson counts
MIN_LEAD_RATIO = 2.0
MIN_OFFSET_SIGMA = 3.0  # from zero, for an offset to be applied
MIN_OFFSET_S = 0.2  # synchronised views of Terrace seem up to 0.15 s apart
MIN_ADJUSTMENT_S = 0.08  # of an offset that is applied already; a judgement


@dataclass(frozen=True)
class Walks:
    """The people whom one camera saw walking."""

    times: np.ndarray  # (n,) s on its clock
    points: np.ndarray  # (n, 2) m
    velocities: np.ndarray  # (n, 2) m/s
    spans: np.ndarray  # (n,) s of the walk that each row stands for
    frame_times: np.ndarray = field(default_factory=lambda: np.empty(0))  # (m,) s, of every frame

    @classmethod
    def through(cls, frames: Iterable[tuple[float, np.ndarray]]) -> "Walks":
        """From each frame's time in s and its people's (n, 2) floor points in m, in order."""
        samples: list[tuple[float, np.ndarray]] = []
        frame_times = []
        for time, points in frames:
            frame_times.append(time)
            if not samples or abs(time - samples[-1][0]) >= SAMPLE_INTERVAL_S[0]:
                samples.append((time, points))
        links = [_links(*pair) for pair in pairwise(samples)]
        rows = [np.empty((0, 6))]
        for n, ((earlier, arriving), (leaving, later)) in enumerate(pairwise(links)):
            (start, before), (time, points), (end, after) = samples[n : n + 3]
            both, came, went = np.intersect1d(arriving, leaving, True, return_indices=True)
            velocities = (after[later[went]] - before[earlier[came]]) / (end - start or 1)
            timing = np.tile([time, (end - start) / 2], (len(both), 1))
            rows.append(np.hstack([timing, points[both], velocities]))
        table = np.vstack(rows)
        table = table[np.hypot(*table[:, 4:].T) > WALKING_SPEED_M_S[0]]
        return cls(table[:, 0], table[:, 2:4], table[:, 4:], table[:, 1], np.sort(frame_times))

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, rows: np.ndarray) -> "Walks":
        return Walks(self.times[rows], self.points[rows], self.velocities[rows], self.spans[rows])


@dataclass(frozen=True)
class Offset:
    seconds: float  # to add to the other camera's times
    error: float  # s, one standard deviation

    def differs_from(self, seconds: float, least: float = MIN_OFFSET_S) -> bool:
        return abs(self.seconds - seconds) > max(least, MIN_OFFSET_SIGMA * self.error)


def time_offset(reference: Walks, other: Walks) -> Offset | None:
    """None unless one offset is significantly better than every other."""
    if min(len(reference), len(other)) < MIN_VOTES:
        return None
    ours, theirs = _passings(reference, other)
    winner = _vote(ours, theirs)
    if winner is None:
        return None
    found = _refine(ours, theirs, winner)
    misfit = _frame_misfit(reference.frame_times, other.frame_times + found.seconds)
    return replace(found, seconds=found.seconds + misfit)


def time_offsets(
    walks: dict[str, Walks],
    fixed: Collection[str] = (),
    corrected: Collection[str] = (),
    max_error: float = np.inf,
) -> list[dict[str, float]]:
    """Groups of cameras that share walkers, each with the seconds to add to its cameras' times.

    An offset that is not significantly different from none is exactly 0. In each group the `fixed`
    cameras keep their clocks, or else the most cameras that agree do, or else the first.
    Those `corrected` already are adjusted more finely. An estimate whose error exceeds `max_error`,
    in s, joins no cameras.
    """
    groups, unplaced = [], sorted(walks, key=lambda name: name not in fixed)
    while unplaced:
        placed = [unplaced.pop(0)]
        group = {placed[0]: 0.0}
        for reference in placed:  # grows, breadth first
            for name in tuple(unplaced):
                found = time_offset(walks[reference], walks[name])
                if found and found.error <= max_error:
                    fine = name in corrected or reference in corrected
                    least = MIN_ADJUSTMENT_S if fine else MIN_OFFSET_S
                    total = Offset(group[reference] + found.seconds, found.error)
                    alike = (s for s in group.values() if not total.differs_from(s, least))
                    group[name] = 0.0 if name in fixed else next(alike, total.seconds)
                    unplaced.remove(name)
                    placed.append(name)
        offsets = list(group.values())
        kept = 0.0 if placed[0] in fixed else max(offsets, key=offsets.count)
        groups.append({name: seconds - kept for name, seconds in group.items()})
    return groups


def _links(
    earlier: tuple[float, np.ndarray], later: tuple[float, np.ndarray]
) -> tuple[np.ndarray, np.ndarray]:
    """The rows of two frames' points that are each other's nearest, and within a walk."""
    interval, distances = later[0] - earlier[0], cdist(earlier[1], later[1])
    if not distances.size or not 0 < interval <= SAMPLE_INTERVAL_S[1]:
        return np.empty(0, int), np.empty(0, int)
    rows, nearest = np.arange(len(distances)), distances.argmin(axis=1)
    mutual = distances.argmin(axis=0)[nearest] == rows
    linked = mutual & (distances[rows, nearest] < WALKING_SPEED_M_S[1] * interval)
    return rows[linked], nearest[linked]


def _passings(reference: Walks, other: Walks) -> tuple[Walks, Walks]:
    """Row by row, the pairs that are near enough in place, velocity and time to be one walker."""

    def tree(walks: Walks) -> KDTree:
        times = (walks.times - reference.times[0]) / (MAX_OFFSET_S + PEAK_HALF_WIDTH_S)
        velocities = walks.velocities / (2 * VELOCITY_SIGMA_M_S)
        return KDTree(np.column_stack([times, walks.points / SEARCH_RADIUS_M, velocities]))

    pairs = tree(reference).sparse_distance_matrix(tree(other), 1, np.inf, "ndarray")
    return reference[pairs["i"]], other[pairs["j"]]


def _likeness(differences: np.ndarray, sigma: float) -> np.ndarray:
    """1 for (n, 2) differences of nothing, falling as a Gaussian."""
    return np.exp(-0.5 * (differences**2).sum(axis=1) / sigma**2)


def _vote(ours: Walks, theirs: Walks) -> float | None:
    """The offset in s that wins clearly, if one does."""
    gaps = theirs.points - ours.points
    # When our walker came nearest to their point. Only the row nearest to that instant votes.
    delays = (gaps * ours.velocities).sum(axis=1) / (ours.velocities**2).sum(axis=1)
    weights = (
        (np.abs(delays) <= ours.spans / 2)
        * _likeness(gaps - delays[:, None] * ours.velocities, POSITION_SIGMA_M)
        * _likeness(theirs.velocities - ours.velocities, VELOCITY_SIGMA_M_S)
    )
    reach = MAX_OFFSET_S + PEAK_HALF_WIDTH_S
    edges = np.arange(-reach, reach + VOTE_BIN_S / 2, VOTE_BIN_S)
    counts = np.histogram(ours.times + delays - theirs.times, edges, weights=weights)[0]
    width = VOTE_SIGMA_S / VOTE_BIN_S
    votes = gaussian_filter1d(counts * 1.0, width, mode="constant") * width * np.sqrt(2 * np.pi)
    offsets = edges[:-1] + VOTE_BIN_S / 2
    best, winner = votes.max(), offsets[votes.argmax()]
    rival = votes[np.abs(offsets - winner) > PEAK_HALF_WIDTH_S].max()
    clear = best - rival > MIN_LEAD_SIGMA * np.sqrt(best + rival) and best > MIN_LEAD_RATIO * rival
    return float(winner) if clear and best >= MIN_VOTES else None


def _refine(ours: Walks, theirs: Walks, offset: float) -> Offset:
    """Reweighted least squares for the offset and the shift, with a prior on the shift."""
    shift = np.zeros(2)
    jacobian = np.dstack([ours.velocities, np.tile(np.eye(2), (len(ours), 1, 1))])  # (n, 2, 3)
    prior = np.diag([PEAK_HALF_WIDTH_S, SHIFT_SIGMA_M, SHIFT_SIGMA_M]) ** 2
    for _ in range(REFINEMENTS):
        delays = theirs.times + offset - ours.times
        residuals = theirs.points - ours.points - delays[:, None] * ours.velocities - shift
        nearness = np.maximum(1 - np.abs(delays) / ours.spans, 0)  # interpolates between our rows
        weights = nearness * _likeness(residuals, POSITION_SIGMA_M) / POSITION_SIGMA_M**2
        information = np.einsum("n,nai,naj->ij", weights, jacobian, jacobian)
        gradient = np.einsum("n,nai,na->i", weights, jacobian, residuals)
        gradient[1:] -= shift / SHIFT_SIGMA_M**2
        covariance = np.linalg.inv(information + np.linalg.inv(prior))
        step = covariance @ gradient
        offset, shift = offset + step[0], shift + step[1:]
    return Offset(float(offset), float(np.sqrt(covariance[0, 0])))


def _frame_misfit(ours: np.ndarray, theirs: np.ndarray) -> float:
    """The small step in s, if any, that puts their frames' times on ours, so that sets are full."""
    if not (len(ours) and len(theirs)):
        return 0.0
    steps = ours[KDTree(ours[:, None]).query(theirs[:, None])[1]] - theirs
    steps = steps[np.abs(steps) < MAX_MISFIT_S]
    if len(steps) < min(len(ours), len(theirs)) / 4:
        return 0.0
    step = np.median(steps)
    return float(step) if np.median(np.abs(steps - step)) < FRAME_JITTER_S else 0.0
