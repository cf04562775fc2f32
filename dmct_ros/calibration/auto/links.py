"""Whether two cameras watch the same people, and if so how their floors and clocks relate.

At each trial offset, simultaneous tracklets propose a rigid motion z -> turn z + shift from one
floor to the other, and all walkers vote on it. The winner must beat what chance does elsewhere.
"""

from dataclasses import dataclass

import numpy as np

from dmct_ros.calibration.auto.paths import (
    MIN_LIKENESS,
    POSITION_SIGMA_M,
    VELOCITY_SIGMA_M_S,
    Paths,
    likeness,
    mutual,
    simultaneous,
)
from dmct_ros.sources.offsets import MAX_OFFSET_S

# Judgements.
TRIAL_OFFSETS = np.arange(-MAX_OFFSET_S - 0.5, MAX_OFFSET_S + 0.6, 0.25)  # s
PIECE_S = 4.0  # of a tracklet; over longer, it may change person
MAX_PIECES = 150  # pairs of them that propose, at each offset
TURN_SIGMA = 0.17  # rad, of one piece's proposal
HEADING_WEIGHT_M2 = 3.0  # squared spread of pieces that says as much of a turn as their headings
PROPOSALS = 16  # that are put to the vote, at each offset
REFITS = 3
SCALE_PRIOR_M2 = 15.0  # summed squared spread of matches that it takes to believe in another scale

# The test of significance. Chosen on Terrace and simulated halls, against views that share nobody.
SHARPNESS = 5  # likeness to this power is earned by close matches only, which chance seldom makes
LOOSE_VOTE, CLOSE_VOTE, MISS_VOTE = 0.5, 1.0, -0.4  # for each second of walking
MIN_CONFIRMED = 0.45  # share of the walking on the common floor
MIN_VARIETY = 0.5  # of velocities: their standard deviation over their mean speed
RIVAL_DISTANCE_S = 2.0  # nearer offsets are the same answer
SAME_PAIRS_SHARE = 0.5  # a link that shares fewer of its matches is another answer
# The factor by which a link must beat its rivals, and its least votes. An offset is one of many.
SYNCHRONOUS_TEST, OFFSET_TEST = (1.5, 5.0), (2.0, 8.0)
LEAD_VOTES = 1.5  # on top of that factor


@dataclass(frozen=True)
class Link:
    """The second camera's floor and clock, in terms of the first's."""

    votes: float  # for walking that agrees, less those for walking that does not
    offset: float  # s, to add to the second's times
    first: Paths  # the matches, row by row
    second: Paths
    confirmed: float  # share of the first's walking on the common floor that is matched

    @property
    def tells_offset(self) -> bool:
        """Whether the matched people's velocities differ enough to tell an offset from a shift."""
        velocities = self.first.velocities
        return bool(velocities.std() >= MIN_VARIETY * np.abs(velocities).mean())

    def shares(self, other: "Link") -> float:
        """The share of our matches that pair two tracklets as the other link does."""
        ours, theirs = (link.first.ids + 1j * link.second.ids for link in (self, other))
        return float(np.isin(ours, theirs).mean())

    def reversed(self) -> "Link":
        return Link(self.votes, -self.offset, self.second, self.first, self.confirmed)


def synchronous_votes(first: Paths, second: Paths) -> float:
    """A quick guess of how much two cameras share, which takes their clocks to agree."""
    link = _link_at(first.voters, second, 0.0)
    return link.votes if link else 0.0


def find_link(first: Paths, second: Paths) -> Link | None:
    """None unless the two clearly share people."""
    links = [link for s in TRIAL_OFFSETS if (link := _link_at(first.voters, second, s))]
    # People who all walk one way agree at any offset, with a shift to suit. Then none is assumed.
    candidates = [link for link in links if link.tells_offset or not link.offset]
    if not candidates:
        return None
    best = max(candidates, key=lambda link: link.votes)
    rivals = [
        link.votes
        for link in links
        if link.shares(best) < SAME_PAIRS_SHARE
        or (link.tells_offset and abs(link.offset - best.offset) > RIVAL_DISTANCE_S)
    ]
    ratio, least = OFFSET_TEST if best.offset else SYNCHRONOUS_TEST
    clear = best.votes >= max(ratio * max(rivals, default=0.0) + LEAD_VOTES, least)
    return best if clear and best.confirmed >= MIN_CONFIRMED else None


def _proposals(a: Paths, b: Paths) -> tuple[np.ndarray, np.ndarray]:
    """Turns and shifts, each (n, 1), on which most pieces of simultaneous tracklets agree."""
    keys = a.ids * (b.ids.max() + 1) + b.ids + 1j * (a.times // PIECE_S)
    piece = np.unique(keys, return_inverse=True)[1]
    counts = np.bincount(piece)

    def total(z: np.ndarray) -> np.ndarray:
        return np.bincount(piece, z.real) + 1j * np.bincount(piece, z.imag)

    # Each piece's own turn is the one that aligns its velocities.
    headings = total(a.velocities * b.velocities.conj())
    energy = total(np.abs(a.velocities) ** 2 + np.abs(b.velocities) ** 2).real
    misfit = (energy - 2 * np.abs(headings)) / counts / VELOCITY_SIGMA_M_S**2
    merit = counts * np.exp(-0.5 * SHARPNESS * misfit)
    best = np.argsort(-merit)[:MAX_PIECES]
    ours, theirs = ((total(side.points) / counts)[best] for side in (a, b))
    merit, headings, turns = merit[best], headings[best], _unit(headings[best])

    # Row i: how well each piece fits piece i's proposal, whose error grows away from its middle.
    levers = theirs - theirs[:, None]
    apart = np.abs(ours - ours[:, None] - turns[:, None] * levers) ** 2
    apart /= POSITION_SIGMA_M**2 + (TURN_SIGMA * np.abs(levers)) ** 2
    support = merit * np.exp(
        -0.5 * (apart + np.abs(turns - turns[:, None]) ** 2 / (2 * TURN_SIGMA**2))
    )
    support = support[np.argsort(-support.sum(axis=1))[:PROPOSALS]] + 1e-12
    support /= support.sum(axis=1, keepdims=True)
    our_middle, their_middle = (support @ side[:, None] for side in (ours, theirs))
    spread = (ours - our_middle) * (theirs - their_middle).conj()
    turn = _unit((support * (spread + turns * HEADING_WEIGHT_M2)).sum(axis=1, keepdims=True))
    return turn, our_middle - turn * their_middle


def _unit(z: np.ndarray | complex) -> np.ndarray:
    return np.exp(1j * np.angle(z))


def _link_at(first: Paths, second: Paths, offset: float) -> Link | None:
    ours, theirs = simultaneous(first, second, offset)
    if not len(ours):
        return None
    a, b = first[ours], second[theirs].at(first.times[ours] - offset)
    watched = (first.times > second.times[0] + offset) & (first.times < second.times[-1] + offset)

    turns, shifts = _proposals(a, b)
    alike = likeness(a, turns * b.points + shifts, turns * b.velocities)
    agreed = np.maximum.reduceat(alike, np.unique(ours, return_index=True)[1], axis=1).sum(axis=1)
    expected = (watched & second.covers((first.points - shifts) / turns)).sum(axis=1)
    winner = np.argmax(agreed + MISS_VOTE * (expected - agreed))

    (turn, stretch, shift), alike = _refit(a, b, turns[winner, 0], alike[winner])
    kept = mutual(ours, theirs, alike)
    if not len(kept) or abs(stretch) >= abs(turn):
        return None
    moved = first.points - shift
    back = (turn.conj() * moved - stretch * moved.conj()) / (abs(turn) ** 2 - abs(stretch) ** 2)
    missed = watched & second.covers(back)
    missed[ours[alike > MIN_LIKENESS]] = False
    matched_s, missed_s = a.spans[kept].sum(), first.spans[missed].sum()
    gains = LOOSE_VOTE * alike[kept] + CLOSE_VOTE * alike[kept] ** SHARPNESS
    votes = float(a.spans[kept] @ gains + MISS_VOTE * missed_s)
    return Link(votes, float(offset), a[kept], b[kept], matched_s / (matched_s + missed_s))


def _refit(a: Paths, b: Paths, turn: complex, alike: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The turn, stretch and shift of a = turn b + stretch conj(b) + shift, and each row's likeness.

    That is an affine map, because a wrong focal length stretches a floor along the line of sight.
    """
    design = np.column_stack([b.points, b.points.conj(), np.ones(len(b))])
    prior = np.diag([SCALE_PRIOR_M2, SCALE_PRIOR_M2, 1e-9])
    for _ in range(REFITS):
        weighted = design.conj().T * alike**2
        fit = np.linalg.solve(
            weighted @ design + prior, weighted @ a.points + prior[0] * _unit(turn)
        )
        turn, stretch, _ = fit
        alike = likeness(a, design @ fit, turn * b.velocities + stretch * b.velocities.conj())
    return fit, alike
