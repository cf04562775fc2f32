"""HOTA (Luiten et al., 2021).

motmetrics lacks it, and TrackEval on PyPI demands a second OpenCV and a NumPy that breaks ROS's
cv_bridge. The tests hold this to TrackEval's figures.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

THRESHOLDS = np.arange(1, 20) / 20  # of similarity: the paper's alphas
ROUNDING = 1e-12


@dataclass(frozen=True)
class Comparison:
    """One instant: who is there, and the pairs that are at all alike."""

    true: np.ndarray  # (n,) identities, numbered from 0
    found: np.ndarray  # (m,) the same
    rows: np.ndarray  # (pairs,) into `true`
    columns: np.ndarray  # (pairs,) into `found`
    similarity: np.ndarray  # (pairs,) above 0, up to 1

    @classmethod
    def of(cls, true: np.ndarray, found: np.ndarray, similarity: np.ndarray) -> "Comparison":
        rows, columns = np.nonzero(similarity > 0)
        return cls(true, found, rows, columns, similarity[rows, columns])

    def shares(self) -> np.ndarray:
        """(pairs,): each similarity as a share of all those that its two people have."""
        rivals = (np.bincount(side, self.similarity)[side] for side in (self.rows, self.columns))
        return self.similarity / (sum(rivals) - self.similarity)

    def best(self, alignment: np.ndarray) -> np.ndarray:
        """(pairs,) bool: the one-to-one matching of most similarity, weighted by `alignment`."""
        worth = np.zeros((len(self.true), len(self.found)))
        worth[self.rows, self.columns] = alignment * self.similarity
        chosen = np.zeros(worth.shape, bool)
        chosen[linear_sum_assignment(worth, maximize=True)] = True
        return chosen[self.rows, self.columns]


def hota(instants: list[Comparison]) -> float:
    """The mean over thresholds of sqrt(sum of A(c) over true positives c / (TP + FN + FP)).

    A(c) is the Jaccard index, over time, of the two identities that c matches.
    """
    true = np.bincount(np.concatenate([instant.true for instant in instants]))
    found = np.bincount(np.concatenate([instant.found for instant in instants]))
    keys = np.concatenate([i.true[i.rows] * len(found) + i.found[i.columns] for i in instants])
    if not len(keys):
        return 0.0
    keys, pair = np.unique(keys, return_inverse=True)
    # For each pair of identities: their rows in all, and how far those could be matched.
    lengths = true[keys // len(found)] + found[keys % len(found)]
    overlap = np.bincount(pair, np.concatenate([instant.shares() for instant in instants]))
    ends = np.cumsum([len(instant.rows) for instant in instants])[:-1]
    alignments = np.split((overlap / (lengths - overlap))[pair], ends)
    matched = np.concatenate(list(map(Comparison.best, instants, alignments)))
    similarity = np.concatenate([instant.similarity for instant in instants])

    def at(threshold: float) -> float:
        hits = np.bincount(
            pair[matched & (similarity >= threshold - ROUNDING)], minlength=len(keys)
        )
        return np.sqrt((hits**2 / (lengths - hits)).sum() / (true.sum() + found.sum() - hits.sum()))

    return float(np.mean([at(threshold) for threshold in THRESHOLDS]))
