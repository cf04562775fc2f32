"""Remembering how each track looks, and weighing that by the metric that the site has learnt."""

import numpy as np

from dmct_ros.core.detections import Detections
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Views
from dmct_ros.perception.appearance.metric import SiteMetric
from dmct_ros.perception.appearance.stripes import FEATURES, Descriptors, StripeDescriber
from dmct_ros.site.site import Site

# These were chosen on Terrace and PETS.
AVERAGING_S = 15.0  # of clear sight, over which a track's descriptors are averaged
MAX_STEP_S = 0.5  # that one frame counts for
CORRELATION_S = 0.5  # after which a view of someone tells something new
LASTING_NOISE = 0.3  # share of the nuisance's variance that no averaging removes
KNOWN_S = 0.5  # of clear sight, after which a track's mean is learnt from
MAX_LOG_ODDS = 6.0  # that one frame can give
MAX_CONTRARY_LOG_ODDS = 4.0  # less, since the view may be of something in front
SHORTEST_SIGHT_S = 0.03  # a mean of less clear sight than this is mostly noise
FIT_INTERVALS_S = (0.5, 3.0)  # between fits of the metric: at first, and once it has settled
FIT_SLOWING = 1.2  # of each interval over the last


class LearntAppearance:
    """`features` is (tracks, FEATURES + 1): the mean descriptor, and its seconds of clear sight.

    `tracks` and `detections` are indices, in pairs.
    """

    DISTINCTIVE = True  # enough to know someone again with no help from motion

    def __init__(self) -> None:
        self._describer, self._metric = StripeDescriber(), SiteMetric()
        self._fitted, self._fit_interval = -np.inf, FIT_INTERVALS_S[0]  # s

    def describe(self, detections: Detections, views: Views, site: Site) -> Descriptors | None:
        return self._describer(detections, views, site)

    def blank(self, count: int) -> np.ndarray:
        return np.zeros((count, FEATURES + 1))

    def evidence(
        self, features: np.ndarray, tracks: np.ndarray, detections: np.ndarray, seen: Descriptors
    ) -> np.ndarray:
        """Log odds, from appearance alone, that each pair is one person."""
        whiten, clarities = self._metric.whiten, seen.clarities[detections]
        odds = self._metric.log_odds(
            whiten(features[:, :-1])[tracks],
            _noise(features)[tracks],
            whiten(seen.values)[detections],
            1 / (clarities + 1e-9),
        )
        return np.clip(odds, -MAX_CONTRARY_LOG_ODDS, MAX_LOG_ODDS) * clarities

    def track_evidence(self, known: np.ndarray, new: np.ndarray) -> np.ndarray:
        """The same for the features of many tracks (n, ...) against those of one."""
        whiten, new = self._metric.whiten, new[None]
        odds = self._metric.log_odds(
            whiten(known[:, :-1]), _noise(known), whiten(new[:, :-1]), _noise(new)
        )
        return odds * (known[:, -1] > 0) * (new[:, -1] > 0)

    def learn(
        self,
        features: np.ndarray,
        tracks: np.ndarray,
        detections: np.ndarray,
        seen: Descriptors,
        intervals: np.ndarray,
    ) -> None:
        """Take in matched pairs, each of which stands for its `intervals` seconds."""
        steps = np.minimum(intervals, MAX_STEP_S) * seen.clarities[detections]
        residuals, seconds = seen.values[detections] - features[tracks, :-1], features[tracks, -1]
        self._metric.note_residuals(residuals, steps * (seconds >= KNOWN_S))
        features[tracks, :-1] += residuals * (steps / (seconds + steps + 1e-9))[:, None]
        features[tracks, -1] = np.minimum(seconds + steps, AVERAGING_S)

    def merged(self, known: np.ndarray, new: np.ndarray) -> np.ndarray:
        """The features of pairs of tracks that have proved to be one person."""
        seconds = known[:, -1:] + new[:, -1:]
        means = (known[:, :-1] * known[:, -1:] + new[:, :-1] * new[:, -1:]) / (seconds + 1e-9)
        return np.hstack([means, np.minimum(seconds, AVERAGING_S)])

    def note_present(self, features: np.ndarray, confirmed: np.ndarray, stamp: int) -> None:
        """Fits the metric again, if that is due. `confirmed` is (tracks,) bool."""
        if stamp / SECOND - self._fitted >= self._fit_interval:
            self._metric.fit(_known_means(features[confirmed]))
            self._fitted = stamp / SECOND
            self._fit_interval = min(FIT_SLOWING * self._fit_interval, FIT_INTERVALS_S[1])

    def note_ended(self, features: np.ndarray) -> None:
        self._metric.note_people(_known_means(features))


def _known_means(features: np.ndarray) -> np.ndarray:
    return features[features[:, -1] >= KNOWN_S, :-1]


def _noise(features: np.ndarray) -> np.ndarray:
    """The variance of each track's mean, in units of one clear view's."""
    seconds = features[:, -1]
    averaged = LASTING_NOISE + (1 - LASTING_NOISE) * CORRELATION_S / (CORRELATION_S + seconds)
    return averaged + SHORTEST_SIGHT_S / (seconds + 1e-9)
