"""Putting cameras that share people on one floor and one clock."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import DisjointSet

from dmct_ros.calibration.auto import unknowns as u
from dmct_ros.calibration.auto.adjustment import Term, adjust, covariance
from dmct_ros.calibration.auto.links import Link, find_link, synchronous_votes
from dmct_ros.calibration.auto.paths import Paths, match
from dmct_ros.calibration.auto.people import floor_points, match_term
from dmct_ros.calibration.auto.single_view import View
from dmct_ros.sources.offsets import Offset

STEPS = 8  # of each adjustment; a judgement
REMATCHES = 2  # likewise
SURE_VOTES = 15.0  # of a link; twice what chance has reached on Terrace and in simulation
MIN_MATCHED_S = 3.0  # for a pair of cameras to count as overlapping; a judgement
MAX_SNAP_S = 0.125  # half the time between looks
MIN_SNAP_SHARE = 0.2  # of nearby pairs of frames, that must coincide; a judgement

Matches = dict[tuple[int, int], tuple[Paths, Paths]]  # by the two cameras


@dataclass(frozen=True)
class Group:
    """Cameras on one floor. The first fixes its origin and heading, unless some were placed."""

    views: list[View]
    values: np.ndarray  # (cameras, parameters)
    free: np.ndarray  # (cameras, parameters): which of them were estimated
    covariance: np.ndarray  # of `values[free]`

    @property
    def anchored(self) -> bool:
        return any(view.unknowns.entry.position for view in self.views)

    def sigmas(self) -> np.ndarray:
        """(cameras, parameters) standard deviations, which are zero for what was given."""
        found = np.zeros(self.free.shape)
        found[self.free] = np.sqrt(np.diag(self.covariance))
        return found

    def offsets(self) -> dict[str, float]:
        """s to add to the stamps of the cameras whose clocks were found to be clearly off."""
        reference = self.views[0].walkers.times + self.values[0, u.CLOCK]
        clocks = zip(self.views, self.values[:, u.CLOCK], self.sigmas()[:, u.CLOCK], strict=True)
        return {
            view.unknowns.name: _in_step(float(seconds), view.walkers.times, reference)
            for view, seconds, error in clocks
            if view.unknowns.entry.time_offset is None and Offset(seconds, error).differs_from(0)
        }

    def floor_points(self) -> list[np.ndarray]:
        """For each camera, (n, 2) m: where it saw people."""
        rows = zip(self.views, self.values, strict=True)
        return [floor_points(view.unknowns, values, view.walkers) for view, values in rows]


def _in_step(offset: float, times: np.ndarray, reference: np.ndarray) -> float:
    """The nearest offset in s that makes two cameras' frames coincide, if they keep one beat.

    Their frames then fall into the same frame sets, under the reference's stamps.
    """
    lags = np.subtract.outer(np.unique(reference), np.unique(times)).ravel()
    lags, counts = np.unique(lags[np.abs(lags - offset) <= MAX_SNAP_S].round(3), return_counts=True)
    beats = lags[(counts > 1) & (counts >= MIN_SNAP_SHARE * counts.sum())]
    return float(min(beats, key=lambda lag: abs(lag - offset), default=round(offset, 2)))


def join(views: list[View], fits: list[np.ndarray]) -> list[Group]:
    """`fits` are each view's parameters alone. Cameras placed already are in the first group."""
    values = np.array(fits)
    links = _links([_paths(view, row) for view, row in zip(views, values, strict=True)])
    placed = [i for i, view in enumerate(views) if view.unknowns.entry.position]
    left, groups = sorted(range(len(views)), key=lambda i: i not in placed), []
    while left:
        members, timed, matches = _grow(views, values, links, left)
        left = [i for i in left if i not in members]
        groups.append(_adjusted([views[i] for i in members], values[members], timed, matches))
    return groups


def _paths(view: View, values: np.ndarray) -> Paths:
    points = floor_points(view.unknowns, values, view.walkers)
    return Paths.of(view.walkers, points, values[u.CLOCK])


def _links(paths: list[Paths]) -> dict[tuple[int, int], Link]:
    """Both ways round. Likely pairs come first, and those surely joined already are skipped."""
    pairs = [*combinations(range(len(paths)), 2)]
    pairs.sort(key=lambda pair: -synchronous_votes(paths[pair[0]], paths[pair[1]]))
    links, joined = {}, DisjointSet(range(len(paths)))
    for i, j in pairs:
        if not joined.connected(i, j) and (link := find_link(paths[i], paths[j])):
            links[i, j], links[j, i] = link, link.reversed()
            if link.votes >= SURE_VOTES:
                joined.merge(i, j)
    return links


def _grow(
    views: list[View], values: np.ndarray, links: dict[tuple[int, int], Link], left: list[int]
) -> tuple[list[int], list[bool], Matches]:
    """Prim's tree of the strongest links, from the first camera left. It moves their `values`.

    Returns the members, whether a link has set each one's clock, and the matches between them.
    """
    members, timed = [left[0]], [False]
    matches: Matches = {}
    while True:
        reach = [(i, j) for i, j in links if i in members and j in left and j not in members]
        placed = [j for j in left if j not in members and views[j].unknowns.entry.position]
        if not reach:
            if not placed:
                return members, timed, matches
            members.append(placed[0])  # on the same floor, though it shares nobody
            timed.append(False)
            continue
        i, j = max(reach, key=lambda pair: links[pair].votes)
        link, free = links[i, j], views[j].unknowns.free()
        if j not in placed:
            targets = _paths(views[i], values[i]).points[link.first.rows]
            turn = np.vdot(link.second.points - link.second.points.mean(), targets)
            # Scale is left to the adjustment, or its errors would multiply along a chain.
            turn /= abs(turn)
            values[j] = u.shifted(values[j], turn, (targets - turn * link.second.points).mean())
        if free[u.CLOCK]:
            values[j, u.CLOCK] = (
                link.offset + values[i, u.CLOCK] - views[i].unknowns.start()[u.CLOCK]
            )
        matches[members.index(i), len(members)] = link.first, link.second
        members.append(j)
        timed.append(True)


def _adjusted(views: list[View], values: np.ndarray, timed: list[bool], matches: Matches) -> Group:
    """A bundle adjustment on the tree's matches, then on those of every pair that overlaps."""
    free = np.array([view.unknowns.free() for view in views])
    free[0, [u.X, u.Y, u.PAN]] = False
    free[:, u.CLOCK] &= timed
    own = [term for i, view in enumerate(views) for term in view.terms(i, values[i])]
    terms = own + _match_terms(views, matches)
    if matches:
        values = adjust(terms, values, free, STEPS)
        for _ in range(REMATCHES):
            terms = own + _match_terms(views, matches | _rematch(views, values))
            values = adjust(terms, values, free, STEPS)
    return Group(views, values, free, covariance(terms, values, free))


def _rematch(views: list[View], values: np.ndarray) -> Matches:
    paths = [_paths(view, row) for view, row in zip(views, values, strict=True)]
    found = {(i, j): match(paths[i], paths[j]) for i, j in combinations(range(len(views)), 2)}
    return {pair: both for pair, both in found.items() if both[0].spans.sum() >= MIN_MATCHED_S}


def _match_terms(views: list[View], matches: Matches) -> list[Term]:
    return [
        match_term(
            (i, j),
            (views[i].unknowns, views[j].unknowns),
            views[i].walkers[first.rows],
            views[j].walkers[second.rows],
        )
        for (i, j), (first, second) in matches.items()
    ]
