"""The appearance of people who have been gone for long. It is held in memory only."""

import numpy as np

from dmct_ros.core.time import SECOND

CAPACITY = 2000  # people; a judgement, since among more hardly anyone's clothes are unique


class Gallery:
    """When it is full, those who came into it first make room."""

    def __init__(self, no_features: np.ndarray) -> None:
        self.ids = np.empty(0, int)
        self.features = no_features  # (n, ...), as the appearance model has them
        self._last_seen = np.empty(0)  # (n,) s
        self._oldest = np.inf  # s: the least of those

    def add(self, ids: np.ndarray, features: np.ndarray, last_seen: np.ndarray) -> None:
        self.ids = np.concatenate([self.ids, ids])
        self.features = np.concatenate([self.features, features])
        self._last_seen = np.concatenate([self._last_seen, last_seen])
        self._keep(np.s_[-CAPACITY:])

    def take(self, identity: int) -> np.ndarray:
        """The features (1, ...) of someone who is back, and so leaves the gallery."""
        features = self.features[self.ids == identity]
        self._keep(self.ids != identity)
        return features

    def expire(self, stamp: int, memory: float) -> None:
        """Forget those who were last seen over `memory` seconds ago."""
        if self._oldest < (limit := stamp / SECOND - memory):
            self._keep(self._last_seen >= limit)

    def _keep(self, rows: np.ndarray | slice) -> None:
        self.ids, self.features = self.ids[rows], self.features[rows]
        self._last_seen = self._last_seen[rows]
        self._oldest = self._last_seen.min(initial=np.inf)
