"""Which differences between descriptors tell people apart on this site.

It is probabilistic linear discriminant analysis (PLDA), with tracks in place of labels:

    descriptor = mean + person + nuisance,    person ~ N(0, between),    nuisance ~ N(0, within)

In the whitened basis `within` is the identity and `between` is diagonal.
"""

from collections import deque

import numpy as np
from scipy.linalg import eigh

from dmct_ros.perception.appearance.stripes import FEATURES, KINDS, STRIPES

# Deviations of brightness, the two colours and contrast, as logarithms, and of height in metres.
# They are round figures near those of Terrace and PETS.
PRIOR_SIGMAS = (0.2, 0.03, 0.06, 0.12, 0.05)  # within a track, until the site's are known
LEAST_SIGMAS = (0.04, 0.008, 0.012, 0.03, 0.02)  # added, since someone still hardly varies
LIGHT_SIGMAS = (0.08, 0.01, 0.03, 0, 0)  # added to all stripes alike
# These were chosen on Terrace and PETS.
PRIOR_PERSON_S = 3.0  # person-seconds that the prior of `within` is worth
MEMORY_PERSON_S = 2000.0  # over which `within` is learnt
PRIOR_RATIO = 2.5  # of `between` to `within`, until the site's people are known
PRIOR_PEOPLE = 8.0  # that this prior is worth
PEOPLE_KEPT = 200  # past tracks from which `between` is learnt
STUDENT_DOF = 10.0  # degrees of freedom: a partly hidden person looks like nobody
NOVELTY_MISFIT = 3.0  # times the usual, past which the tail for one person falls faster...
NOVELTY_DOF = 20.0  # ...by this many degrees of freedom

_KIND = np.append(np.arange(KINDS).repeat(STRIPES), KINDS)  # of each feature
_PRIOR = np.diag(np.square(PRIOR_SIGMAS)[_KIND])
_LEAST = np.diag(np.square(LEAST_SIGMAS)[_KIND]) + np.square(LIGHT_SIGMAS)[_KIND] * (
    _KIND[:, None] == _KIND
)


class SiteMetric:
    def __init__(self) -> None:
        self._scatter, self._seconds = np.zeros((FEATURES, FEATURES)), 0.0
        self._past: deque[np.ndarray] = deque(maxlen=PEOPLE_KEPT)
        self._mean, self._basis = np.zeros(FEATURES), np.eye(FEATURES)
        self._between = np.zeros(FEATURES)

    def note_residuals(self, residuals: np.ndarray, seconds: np.ndarray) -> None:
        """Of descriptors (n, FEATURES) from their tracks' means, each standing for `seconds`."""
        fade = np.exp(-seconds.sum() / MEMORY_PERSON_S)
        self._scatter = fade * self._scatter + (residuals.T * seconds) @ residuals
        self._seconds = fade * self._seconds + seconds.sum()

    def note_people(self, means: np.ndarray) -> None:
        """The mean descriptors (n, FEATURES) of tracks that have ended."""
        self._past.extend(means)

    def fit(self, present: np.ndarray) -> None:
        """`present` (n, FEATURES) are the means of the current tracks. A person counts once."""
        people = np.vstack([present, np.reshape(self._past, (-1, FEATURES))])
        if not len(people):
            return
        self._mean = people.mean(axis=0)
        offsets, seconds = people - self._mean, self._seconds + PRIOR_PERSON_S
        within = (self._scatter + PRIOR_PERSON_S * _PRIOR) / seconds + _LEAST
        # Only what does vary is expected to differ between people: in grey pictures, no colour.
        expected = PRIOR_RATIO * self._scatter / seconds
        between = (offsets.T @ offsets + PRIOR_PEOPLE * expected) / (len(people) - 1 + PRIOR_PEOPLE)
        variances, self._basis = eigh(between, within, check_finite=False)
        self._between = variances.clip(0)

    def whiten(self, descriptors: np.ndarray) -> np.ndarray:
        return (descriptors - self._mean) @ self._basis

    def log_odds(
        self, known: np.ndarray, known_noise: np.ndarray, seen: np.ndarray, seen_noise: np.ndarray
    ) -> np.ndarray:
        """The log likelihood ratio that `seen` is the person `known`, and not just anyone.

        Both are whitened (n, FEATURES). The noises (n,) are variances, in units of `within`.
        """
        gains = self._between / (self._between + known_noise[:, None])
        same = gains * known_noise[:, None] + seen_noise[:, None]
        anyone = self._between + seen_noise[:, None]
        misfit = ((seen - gains * known) ** 2 / same).sum(axis=1)
        rarity = (seen**2 / anyone).sum(axis=1)
        fit = np.log((STUDENT_DOF + rarity) / (STUDENT_DOF + misfit))
        # Someone unlike all who have been seen fits neither, and is then more likely a stranger.
        novelty = NOVELTY_DOF * np.log(np.maximum(misfit / (NOVELTY_MISFIT * FEATURES), 1))
        return ((STUDENT_DOF + FEATURES) * fit + np.log(anyone / same).sum(axis=1) - novelty) / 2
