"""HOTA (Luiten et al., 2021).

motmetrics lacks it, and TrackEval on PyPI demands a second OpenCV and a NumPy that breaks ROS's
cv_bridge. The tests hold this to TrackEval's figures.
"""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

THRESHOLDS = np.arange(1, 20) / 20


@dataclass(frozen=True)
class Comparison:
    """One instant: who is there, and the pairs that are at all alike."""

    true: np.ndarray
    found: np.ndarray
    rows: np.ndarray
    columns: np.ndarray
    likeness: np.ndarray

    @classmethod
    def of(cls, true: np.ndarray, found: np.ndarray, likeness: np.ndarray) -> "Comparison":
        rows, columns = np.nonzero(likeness > 0)
        return cls(true, found, rows, columns, likeness[rows, columns])

    def shares(self) -> np.ndarray:
        rivals = (np.bincount(side, self.likeness)[side] for side in (self.rows, self.columns))
        return self.likeness / (sum(rivals) - self.likeness)

    def best(self, alignment: np.ndarray) -> np.ndarray:
        worth = np.zeros((len(self.true), len(self.found)))
        worth[self.rows, self.columns] = alignment * self.likeness
        chosen = np.zeros(worth.shape, bool)
        chosen[linear_sum_assignment(worth, maximize=True)] = True
        return chosen[self.rows, self.columns]


def hota(instants: list[Comparison]) -> float:
    true = np.bincount(np.concatenate([instant.true for instant in instants]))
    found = np.bincount(np.concatenate([instant.found for instant in instants]))
    keys = np.concatenate([i.true[i.rows] * len(found) + i.found[i.columns] for i in instants])
    if not len(keys):
        return 0.0
    keys, pair = np.unique(keys, return_inverse=True)
    lives = true[keys // len(found)] + found[keys % len(found)]
    together = np.bincount(pair, np.concatenate([instant.shares() for instant in instants]))
    ends = np.cumsum([len(instant.rows) for instant in instants])[:-1]
    alignments = np.split((together / (lives - together))[pair], ends)
    matched = np.concatenate(list(map(Comparison.best, instants, alignments)))
    likeness = np.concatenate([instant.likeness for instant in instants])

    def at(threshold: float) -> float:
        hits = np.bincount(pair[matched & (likeness >= threshold - 1e-12)], minlength=len(keys))
        return np.sqrt((hits**2 / (lives - hits)).sum() / (true.sum() + found.sum() - hits.sum()))

    return float(np.mean([at(threshold) for threshold in THRESHOLDS]))
