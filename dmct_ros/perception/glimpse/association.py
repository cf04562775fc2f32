"""Associating the views' sightings with the proposals.

Each camera's sighting supports at most one candidate, so the false peaks where two people's rays
cross are rejected. The model is a mixture with one component for each proposal, fitted by
expectation-maximisation. The prior odds that sighting s belongs to proposal p are

    ASSOCIATION_PRIOR_ODDS * weight(p) * score(s) * t(Mahalanobis distance from s to p)

where t is Student's density, so that a far sighting is unlikely but not impossible.
"""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.geometry import determinants, inverses, mahalanobis, pairs_within, sum_by
from dmct_ros.core.views import Sightings, Views
from dmct_ros.perception.fusion.coverage import Coverage
from dmct_ros.perception.fusion.occlusion import SOLID_SCORE, visibility

# These were chosen on Terrace and on simulated sites. Glimpse networks are trained with them.
CALIBRATION_SIGMA_M = 0.1  # by which two views of one person may disagree
GATE_M, GATE_SIGMA = 2.0, 5.0  # from a sighting to its person
MIN_SEPARATION_M = 0.25  # between two people
ASSOCIATION_PRIOR_ODDS = 150.0  # that a well-supported person has a sighting that fits
STUDENT_DOF = 6  # degrees of freedom
EM_ROUNDS, MESSAGE_ROUNDS = 4, 2
PRIOR_PRECISION = 0.01  # 1/m²: holds a proposal that has no sighting where it is
MIN_SUPPORT = 0.05  # sum of scores, under which a proposal is dropped
MIN_COVARIANCE_SHARE = 0.5  # a low score makes a sighting count less, but only half as sharp
MAX_MISFIT = 10.0  # squared Mahalanobis distance that one sighting adds to the feature
MISFIT_PRIOR_COUNT = 0.1  # sightings, so that the mean is defined without any
MISFIT_SCALE, LOG_AREA_SCALE = 3, 8  # bring those two features to about 1
FEATURE_COUNT = 7


@dataclass(frozen=True)
class Candidates:
    points: np.ndarray  # (n, 2) m
    covariances: np.ndarray  # (n, 2, 2) m²
    features: np.ndarray  # (n, 7): agreement, log support, best score, log silent views,
    # log covering views, misfit, log area of the covariance
    agreement: np.ndarray  # (n,): the mean score over the views that could see it
    assignments: np.ndarray  # (k, 2): candidate and sighting; sightings count on through the views


@dataclass(frozen=True)
class _Pairs:
    """Each proposal with each sighting that might be of it."""

    proposals: np.ndarray  # (m,) indices
    sightings: np.ndarray  # (m,) indices
    slots: np.ndarray  # (m,): equal for the pairs of one proposal and one view
    points: np.ndarray  # (m, 2) m, of the sighting
    precisions: np.ndarray  # (m, 2, 2) 1/m²
    scores: np.ndarray  # (m,)
    information: np.ndarray  # (m, 6): the precision, and its product with the point


def associate_views(
    points: np.ndarray, peaks: np.ndarray, views: Views, coverage: Coverage
) -> Candidates:
    """`points` (n, 2) m are the proposals, and `peaks` (n,) their occupancy from 0 to 1."""
    sources = np.repeat(np.arange(len(views.views)), [len(view.sightings) for view in views.views])
    pairs, count, weights = _gate(points, views, sources), len(points), peaks
    messages = np.ones(len(pairs.scores))
    for turn in range(EM_ROUNDS):
        distances = mahalanobis(points[pairs.proposals] - pairs.points, pairs.precisions)
        shares, messages = _responsibilities(pairs, distances, weights, messages)
        support = np.bincount(pairs.proposals, shares * pairs.scores, count)
        points, covariances = _refit(pairs, distances, shares, points)
        weights = support**2
        if turn == EM_ROUNDS - 2:  # the last round gives a duplicate's sightings to its rival
            weights = weights * _distinct(points, support)

    held = np.bincount(pairs.proposals, shares, count)
    covariances *= (support / (held + 1e-9))[:, None, None].clip(MIN_COVARIANCE_SHARE, 1)
    best = np.zeros(count)
    np.maximum.at(best, pairs.proposals, shares * pairs.scores)
    misfits = np.bincount(pairs.proposals, shares * np.minimum(distances, MAX_MISFIT), count)
    misfits = misfits / (held + MISFIT_PRIOR_COUNT)

    kept = _distinct(points, support) & (support > MIN_SUPPORT)
    chosen = kept[pairs.proposals] & (shares > 0.5)
    assignments = np.column_stack(
        [np.cumsum(kept)[pairs.proposals[chosen]] - 1, pairs.sightings[chosen]]
    )
    points, covariances, support, held = points[kept], covariances[kept], support[kept], held[kept]
    covering, silent = _count_views(points, assignments, sources, views, coverage)
    agreement = support / np.maximum(held + silent, 1)
    features = [
        agreement,
        np.log1p(support),
        best[kept],
        np.log1p(silent),
        np.log1p(covering),
        misfits[kept] / MISFIT_SCALE,
        np.log(determinants(covariances)) / LOG_AREA_SCALE + 1,
    ]
    return Candidates(points, covariances, np.column_stack(features), agreement, assignments)


def _gate(points: np.ndarray, views: Views, sources: np.ndarray) -> _Pairs:
    """`sources` has the index of each sighting's view."""
    sightings = Sightings.join([view.sightings for view in views.views])
    precisions = inverses(sightings.covariances + CALIBRATION_SIGMA_M**2 * np.eye(2))
    proposals, seen, _ = pairs_within(points, sightings.points, GATE_M)
    near = mahalanobis(points[proposals] - sightings.points[seen], precisions[seen]) < GATE_SIGMA**2
    proposals, seen = proposals[near], seen[near]
    slots = np.unique(proposals * len(views.views) + sources[seen], return_inverse=True)[1]
    places, precisions = sightings.points[seen], precisions[seen]
    information = np.hstack([precisions.reshape(-1, 4), (precisions @ places[..., None])[..., 0]])
    return _Pairs(proposals, seen, slots, places, precisions, sightings.scores[seen], information)


def _responsibilities(
    pairs: _Pairs, distances: np.ndarray, weights: np.ndarray, from_sightings: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The E step: each pair's probability, and the messages to start the next round from.

    Belief propagation keeps to the two constraints: a sighting has one person, and a person has
    one sighting in each view.
    """
    likelihoods = (1 + distances / STUDENT_DOF) ** -(STUDENT_DOF // 2 + 1)
    odds = ASSOCIATION_PRIOR_ODDS * weights[pairs.proposals] * likelihoods * pairs.scores
    for _ in range(MESSAGE_ROUNDS):
        from_proposals = odds / (1 + _sum_of_others(pairs.slots, odds * from_sightings))
        from_sightings = 1 / (1 + _sum_of_others(pairs.sightings, from_proposals))
    beliefs = odds * from_sightings
    return beliefs / (1 + np.bincount(pairs.slots, beliefs)[pairs.slots]), from_sightings


def _refit(
    pairs: _Pairs, distances: np.ndarray, shares: np.ndarray, points: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The M step: each proposal's precision-weighted mean of its sightings, and its covariance."""
    weights = shares * pairs.scores / (1 + distances / STUDENT_DOF)
    sums = sum_by(pairs.proposals, pairs.information * weights[:, None], len(points))
    covariances = inverses(sums[:, :4].reshape(-1, 2, 2) + PRIOR_PRECISION * np.eye(2))
    return (covariances @ (sums[:, 4:] + PRIOR_PRECISION * points)[..., None])[..., 0], covariances


def _sum_of_others(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each value, the sum of the rest of its group."""
    return np.bincount(groups, values)[groups] - values


def _distinct(points: np.ndarray, support: np.ndarray) -> np.ndarray:
    """False for a candidate that has come to rest on a stronger one."""
    one, other, _ = pairs_within(points, points, MIN_SEPARATION_M)
    weaker = (support[one] < support[other]) | ((support[one] == support[other]) & (one > other))
    return np.bincount(one[weaker], minlength=len(points)) == 0


def _count_views(
    points: np.ndarray,
    assignments: np.ndarray,
    sources: np.ndarray,
    views: Views,
    coverage: Coverage,
) -> tuple[np.ndarray, np.ndarray]:
    """How many views cover each point, and how many see nobody there though nothing blocks them."""
    covering, silent = np.zeros((2, len(points)))
    rows, columns = coverage.site.grid.cells(points)
    for number, view in enumerate(views.views):
        sighted = np.zeros(len(points), bool)
        sighted[assignments[sources[assignments[:, 1]] == number, 0]] = True
        examined = coverage.examined(view.camera, rows, columns)
        missed = examined[~sighted[examined]]
        covering += sighted
        covering[missed] += 1
        blockers = view.sightings.points[view.sightings.scores > SOLID_SCORE]
        silent[missed] += visibility(coverage.site.named[view.camera], points[missed], blockers)
    return covering, silent
