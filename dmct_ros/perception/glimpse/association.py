"""Sharing the views' sightings out among proposals.

Rays through two different people cross too, and raise a peak where nobody stands. A sighting can
belong to one person only, so such ghosts are left with nothing.
"""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.geometry import determinants, inverses, mahalanobis, pairs_within, sum_by
from dmct_ros.core.views import Sightings, Views
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.fusion.occlusion import visibility

CALIBRATION_ERROR = 0.1  # metres by which two views of one person may disagree
REACH = 2.0  # metres from a sighting to its person
NEAREST = 0.25  # metres between two people
ASSOCIATION_PRIOR_ODDS = 150.0  # odds that a well-supported person has a sighting that fits
ROUNDS = 4
FEATURE_COUNT = 7


@dataclass(frozen=True)
class Candidates:
    points: np.ndarray
    covariances: np.ndarray
    features: np.ndarray  # (n, FACTS): how the views bear each one out
    agreement: np.ndarray  # mean score over the views that could see it
    assignments: np.ndarray  # rows of (candidate, sighting); sightings count on through the views


def associate_views(
    points: np.ndarray, peaks: np.ndarray, views: Views, fusion: Fusion
) -> Candidates:
    """Expectation-maximisation of a mixture with one component a proposal."""
    sightings = Sightings.join([view.sightings for view in views.views])
    sources = np.repeat(np.arange(len(views.views)), [len(view.sightings) for view in views.views])
    precisions = inverses(sightings.covariances + CALIBRATION_ERROR**2 * np.eye(2))
    person, seen, _ = pairs_within(points, sightings.points, REACH)
    close = mahalanobis(points[person] - sightings.points[seen], precisions[seen]) < 25
    person, seen = person[close], seen[close]
    slot = np.unique(person * len(views.views) + sources[seen], return_inverse=True)[1]
    precision, place, score = precisions[seen], sightings.points[seen], sightings.scores[seen]
    natural = np.hstack([precision.reshape(-1, 4), (precision @ place[..., None])[..., 0]])

    weights, free = peaks, np.ones(len(seen))
    for turn in range(ROUNDS):
        distance = mahalanobis(points[person] - place, precision)
        fit = (1 + distance / 6) ** -4  # Student's t: a far sighting is unlikely, not impossible
        odds = ASSOCIATION_PRIOR_ODDS * weights[person] * fit * score
        # Belief propagation: a sighting has one person, and a person one sighting in each view.
        for _ in range(2):
            wishes = odds / (1 + _of_others(slot, odds * free))
            free = 1 / (1 + _of_others(seen, wishes))
        share = odds * free / (1 + np.bincount(slot, odds * free)[slot])
        support = np.bincount(person, share * score, len(points))
        sums = sum_by(person, natural * (share * score / (1 + distance / 6))[:, None], len(points))
        covariances = inverses(sums[:, :4].reshape(-1, 2, 2) + 0.01 * np.eye(2))
        points = (covariances @ (sums[:, 4:] + 0.01 * points)[..., None])[..., 0]
        weights = support**2
        if turn == ROUNDS - 2:
            weights = weights * _apart(points, support)

    held = np.bincount(person, share, len(points))
    covariances = covariances * (support / (held + 1e-9))[:, None, None].clip(0.5, 1)
    kept = _apart(points, support) & (support > 0.05)
    claimed = kept[person] & (share > 0.5)
    assignments = np.column_stack([np.cumsum(kept)[person[claimed]] - 1, seen[claimed]])
    best = np.zeros(len(points))
    np.maximum.at(best, person, share * score)
    misfit = np.bincount(person, share * np.minimum(distance, 10), len(points)) / (held + 0.1)
    points, covariances, support, held = points[kept], covariances[kept], support[kept], held[kept]
    watching, silent = _witnesses(points, assignments, sources, views, fusion)
    agreement = support / np.maximum(held + silent, 1)
    blur = np.log(determinants(covariances)) / 8 + 1
    features = [
        agreement,
        np.log1p(support),
        best[kept],
        np.log1p(silent),
        np.log1p(watching),
        misfit[kept] / 3,
        blur,
    ]
    return Candidates(points, covariances, np.column_stack(features), agreement, assignments)


def _of_others(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each value, the sum of the rest of its group."""
    return np.bincount(groups, values)[groups] - values


def _apart(points: np.ndarray, support: np.ndarray) -> np.ndarray:
    """False for a candidate that has come to rest on a stronger one."""
    one, other, _ = pairs_within(points, points, NEAREST)
    weaker = (support[one] < support[other]) | ((support[one] == support[other]) & (one > other))
    return np.bincount(one[weaker], minlength=len(points)) == 0


def _witnesses(
    points: np.ndarray, assignments: np.ndarray, sources: np.ndarray, views: Views, fusion: Fusion
) -> tuple[np.ndarray, np.ndarray]:
    """How many views cover each point, and how many see nobody though nothing blocks them."""
    watching, silent = np.zeros((2, len(points)))
    rows, columns = fusion.site.grid.cells(points)
    for number, view in enumerate(views.views):
        projection = fusion.projection(view)
        covered = projection.sees(rows, columns)
        watching[covered] += 1
        unclaimed = np.ones(len(points), bool)
        unclaimed[assignments[sources[assignments[:, 1]] == number, 0]] = False
        missed = covered[unclaimed[covered]]
        blockers = view.sightings.points[view.sightings.scores > 0.3]
        silent[missed] += visibility(projection.camera, points[missed], blockers)
    return watching, silent
