"""Whether two cameras watch the same people, and if so how their floors and clocks relate.

Floor points are complex numbers, so that a similarity is z -> turn z + shift. At each trial offset,
every two simultaneous tracklets propose a similarity, and all the other walkers vote on it.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.ndimage import binary_dilation

from dmct_ros.calibration.auto.walkers import Walkers
from dmct_ros.perception.groundpoint.placing import FURTHEST
from dmct_ros.sources.offsets import MAX_OFFSET_S, WALKING_SPEED_M_S

# Judgements, checked on Terrace and on simulated chains.
OFFSET_STEP_S = 0.25
TRIAL_OFFSETS = np.arange(-MAX_OFFSET_S - 0.5, MAX_OFFSET_S + 0.6, OFFSET_STEP_S)
VELOCITY_WINDOW_S = 1.2
SAME_INSTANT_S = 0.55  # at most, between two looks that are compared
MAX_VOTERS = 600  # looks
MIN_SPREAD_M = 0.4  # root mean square, of a piece of tracklet that proposes
MAX_LOG_SCALE = 0.5  # between two floors that were each measured by people's stature
PROPOSALS = 24  # at each offset
POSITION_SIGMA_M, VELOCITY_SIGMA_M_S = 0.6, 0.5  # between two roughly calibrated views
MIN_LIKENESS = 0.2  # of a match
REFITS = 3
STRETCH_PRIOR_M2 = 15.0  # squared spread of matches that it takes to believe in an unequal scale
CELL_M = 0.5  # of the map of where a camera has seen people
MISS_PENALTY = 0.4  # votes, for someone whom the other camera should have seen and did not
MIN_VOTES_S = 5.0
MIN_CONFIRMED = 0.5  # share of the walking on the common floor
RIVAL_DISTANCE_S = 2.0  # an offset must beat those this far from it
MIN_LEAD_RATIO, MIN_LEAD_S = 2.0, 2.0  # by this factor, and this much more
SAME_PAIRS_SHARE = 0.5
SYNCHRONOUS_CONFIRMED = 0.7
SYNCHRONOUS_SHARE = 0.8  # of the best votes, with which no offset is preferred to an unclear one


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
        near = self.points[np.abs(self.points - middle) < FURTHEST]
        corner = complex(near.real.min(), near.imag.min()) - 2 * CELL_M * (1 + 1j)
        cells = (near - corner) / CELL_M
        x, y = cells.real.round().astype(int), cells.imag.round().astype(int)
        trodden = np.zeros((x.max() + 3, y.max() + 3), bool)
        trodden[x, y] = True
        return corner, binary_dilation(trodden)


@dataclass(frozen=True)
class Link:
    """The second camera's floor and clock, in terms of the first's."""

    votes: float  # s of walking that agrees, less a penalty for what does not
    offset: float  # s, to add to the second's times
    first: Paths  # the matches, row by row
    second: Paths
    confirmed: float  # share of the first's walking on the common floor that is matched

    def beats(self, rivals: list["Link"]) -> bool:
        strongest = max((rival.votes for rival in rivals), default=0.0)
        return self.votes >= max(MIN_VOTES_S, MIN_LEAD_RATIO * strongest + MIN_LEAD_S)

    def shares(self, other: "Link") -> float:
        """The share of our matches that pair two tracklets as the other link does."""
        ours, theirs = (link.first.ids + 1j * link.second.ids for link in (self, other))
        return float(np.isin(ours, theirs).mean())

    def reversed(self) -> "Link":
        return Link(self.votes, -self.offset, self.second, self.first, self.confirmed)


def find_link(first: Paths, second: Paths) -> Link | None:
    """None unless the two clearly share people."""
    tried = {float(offset): _link_at(first.voters, second, offset) for offset in TRIAL_OFFSETS}
    links = [link for link in tried.values() if link]
    if not links:
        return None
    best = max(links, key=lambda link: link.votes)
    rivals = [link for link in links if abs(link.offset - best.offset) > RIVAL_DISTANCE_S]
    if best.beats(rivals) and best.confirmed >= MIN_CONFIRMED:
        return best
    # People who all walk straight on agree at any offset, with a shift to suit. Then none is
    # assumed, on stricter terms. Rivals that pair other people still measure what chance can do.
    usual = tried[0.0]
    if not usual or usual.votes < SYNCHRONOUS_SHARE * best.votes:
        return None
    chance = [link for link in links if link.shares(usual) < SAME_PAIRS_SHARE]
    return usual if usual.beats(chance) and usual.confirmed >= SYNCHRONOUS_CONFIRMED else None


def match(first: Paths, second: Paths) -> tuple[Paths, Paths]:
    """Row by row, the same people, where the two share a floor and a clock already."""
    ours, theirs = _simultaneous(first, second, 0.0)
    a, b = first[ours], second[theirs]
    kept = _mutual(ours, theirs, _likeness(a, b.points, b.velocities))
    return a[kept], b[kept]


def _simultaneous(first: Paths, second: Paths, offset: float) -> tuple[np.ndarray, np.ndarray]:
    """Rows of both: each of the first's, with everyone in the second's nearest look."""
    instants, starts, counts = np.unique(second.times, return_index=True, return_counts=True)
    nearest = np.searchsorted((instants[1:] + instants[:-1]) / 2, first.times - offset)
    lag = np.abs(instants[nearest] + offset - first.times)
    counts = counts[nearest] * (lag <= np.minimum(second.spans[starts[nearest]], SAME_INSTANT_S))
    ours = np.repeat(np.arange(len(first)), counts)
    within = np.arange(len(ours)) - np.repeat(np.cumsum(counts) - counts, counts)
    return ours, starts[nearest][ours] + within


def _likeness(first: Paths, points: np.ndarray, velocities: np.ndarray) -> np.ndarray:
    """From 0 to 1, of each row to a point and a velocity on its own floor."""
    apart = np.abs(first.points - points) / POSITION_SIGMA_M
    unlike = np.abs(first.velocities - velocities) / VELOCITY_SIGMA_M_S
    return np.exp(-0.5 * (apart**2 + unlike**2))


def _mutual(ours: np.ndarray, theirs: np.ndarray, likeness: np.ndarray) -> np.ndarray:
    """The candidates that are good, and the best for both of their rows."""
    good = np.flatnonzero(likeness > MIN_LIKENESS)
    good = good[np.argsort(-likeness[good])]
    firsts = (good[np.unique(rows[good], return_index=True)[1]] for rows in (ours, theirs))
    return np.intersect1d(*firsts)


def _proposals(a: Paths, b: Paths) -> tuple[np.ndarray, np.ndarray]:
    """Turns and shifts, from the pairs of tracklets whose shapes are most alike."""
    pair = np.unique(a.ids * (b.ids.max() + 1) + b.ids, return_inverse=True)[1]

    def mean(z: np.ndarray) -> np.ndarray:
        return (np.bincount(pair, z.real) + 1j * np.bincount(pair, z.imag)) / np.bincount(pair)

    middle_a, middle_b = mean(a.points), mean(b.points)
    za, zb = a.points - middle_a[pair], b.points - middle_b[pair]
    spread_a, spread_b = (mean(np.abs(z) ** 2).real + 1e-9 for z in (za, zb))
    turns = mean(za * zb.conj()) / spread_b
    unexplained = spread_a - np.abs(turns) ** 2 * spread_b
    merit = np.bincount(pair) * np.log(spread_a / (unexplained + MIN_SPREAD_M**2 / 4))
    sane = (spread_a > MIN_SPREAD_M**2) & (np.abs(np.log(np.abs(turns) + 1e-9)) < MAX_LOG_SCALE)
    best = np.flatnonzero(sane)[np.argsort(-merit[sane])[:PROPOSALS]]
    return turns[best], (middle_a - turns * middle_b)[best]


def _link_at(first: Paths, second: Paths, offset: float) -> Link | None:
    ours, theirs = _simultaneous(first, second, offset)
    if not len(ours):
        return None
    a, b = first[ours], second[theirs]
    turns, shifts = (column[:, None] for column in _proposals(a, b))
    if not len(turns):
        return None
    points = b.points + b.velocities * (a.times - b.times - offset)
    watched = (first.times > second.times[0] + offset) & (first.times < second.times[-1] + offset)
    expected = watched & second.covers((first.points - shifts) / turns)
    likeness = _likeness(a, turns * points + shifts, turns * b.velocities)
    agreed = np.maximum.reduceat(likeness, np.unique(ours, return_index=True)[1], axis=1)
    votes = (1 + MISS_PENALTY) * agreed.sum(axis=1) - MISS_PENALTY * expected.sum(axis=1)
    best = likeness[votes.argmax()]
    # A wrong focal length stretches a floor one way, so the refit is affine: it adds a conjugate.
    design = np.column_stack([points, points.conj(), np.ones(len(points))])
    for _ in range(REFITS):
        weighted = design.conj().T * best**2
        prior = np.diag([1e-9, STRETCH_PRIOR_M2, 1e-9])
        turn, stretch, shift = np.linalg.solve(weighted @ design + prior, weighted @ a.points)
        velocities = turn * b.velocities + stretch * b.velocities.conj()
        best = _likeness(a, design @ [turn, stretch, shift], velocities)
    kept = _mutual(ours, theirs, best)
    if not len(kept) or abs(stretch) >= abs(turn):
        return None
    moved = first.points - shift
    back = (turn.conj() * moved - stretch * moved.conj()) / (abs(turn) ** 2 - abs(stretch) ** 2)
    missed = watched & second.covers(back)
    missed[ours[best > MIN_LIKENESS]] = False
    matched_s, missed_s = a.spans[kept].sum(), first.spans[missed].sum()
    score = float(a.spans[kept] @ best[kept] - MISS_PENALTY * missed_s)
    return Link(score, float(offset), a[kept], b[kept], matched_s / (matched_s + missed_s))
