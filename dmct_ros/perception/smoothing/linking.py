"""Linking tracklets into paths, by sweeps to and fro through the recording.

At each step a sweep cuts every path into a past and a future, and joins them again by the
assignment that is most probable. That mends breaks and swaps alike. The future of a tracklet is
what the sweep before, which ran the other way, knew as its past, so the time taken is linear.

    log odds of a path = log density of people + log P(its two ends)
        + sum over its links of (log p(motion) + log P(gap) + log odds from colour)
        - sum over its tracklets of the log density of false detections
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.perception.smoothing import dynamics, links, priors
from dmct_ros.perception.smoothing.colours import ColourModel
from dmct_ros.perception.smoothing.links import NONE
from dmct_ros.perception.smoothing.pace import Pace
from dmct_ros.perception.smoothing.timeline import Timeline
from dmct_ros.perception.tracking import motion
from dmct_ros.perception.tracking.matching import by_assignment
from dmct_ros.settings import TrackerSettings
from dmct_ros.support.progress import progress

# These were chosen on Terrace, PETS and WILDTRACK.
# The longest link of each sweep. The count is even, so that the last sweep runs forwards.
SWEEP_GAPS_S = (0, 0, 1, 2, 4, np.inf, np.inf, np.inf)
NEXT_STEPS = 1.6  # any sweep may link this far, to reach the next step
WEAK_GAP_S, WEAK_GAP_STEPS = 1.0, 2.5  # the more of which is a probably false path's longest link
RETURN_S = 3.0  # out of the scene, after which only the online tracker may know someone again
GATE_SLACK_M = 2.0  # beyond `max_speed`, for errors of position
PEOPLE_PER_M2 = 0.05
COLOUR_MEMORY_SAMPLES = 8.0  # after which a path's older colours have faded
ONLINE_LOG_ODDS = 1.0  # for a link that the online tracker made too
_REVERSAL = np.array([1, 1, -1, -1])  # of a state, when time runs the other way


@dataclass(frozen=True)
class Pasts:
    """What each tracklet's path says, up to and with that tracklet."""

    means: np.ndarray  # (n, 4) m and m/s
    covariances: np.ndarray  # (n, 4, 4)
    scores: np.ndarray  # (n,) log odds, without colour and the chance of ending
    colours: np.ndarray  # (n, d): a fading sum of features
    sample_counts: np.ndarray  # (n,): the weight of that sum

    @classmethod
    def alone(cls, line: Timeline) -> "Pasts":
        return cls(
            *motion.start(line.points, line.noise),
            np.log(PEOPLE_PER_M2) + line.starts - line.clutter,
            line.features * line.sample_counts[:, None].astype(np.float32),
            line.sample_counts.copy(),
        )

    def as_futures(self) -> "Pasts":
        """For the sweep in the other direction. To save memory, it uses up this object."""
        self.means[:] *= _REVERSAL
        self.covariances[:] *= np.outer(_REVERSAL, _REVERSAL)
        return Pasts(*(column[::-1] for column in vars(self).values()))


def link(
    line: Timeline, colours: ColourModel, pace: Pace, settings: TrackerSettings
) -> tuple[np.ndarray, np.ndarray]:
    """Each tracklet's predecessor, and the log odds of a path that ends with it.

    It starts from the online tracks. Short links come first, since they are the surest.
    """
    before = links.by_identity(line.online_ids, line.steps)
    misses = priors.Misses.of((line.steps - line.steps[before])[before != NONE] - 1, pace.step)
    before[line.times - line.times[before] > NEXT_STEPS * pace.step] = NONE
    pasts = _Sweep(line, before, misses, pace, SWEEP_GAPS_S[0]).follow()
    for longest in progress(SWEEP_GAPS_S, "Linking"):
        line, before, futures = line.reversed(), links.reversed_links(before), pasts.as_futures()
        pasts = _Sweep(line, before, misses, pace, longest).relink(futures, colours, settings)
    return before, pasts.scores + line.ends


class _Sweep:
    """A head is the last tracklet of a path's past, and a tail is the first of a future."""

    def __init__(
        self, line: Timeline, before: np.ndarray, misses: priors.Misses, pace: Pace, longest: float
    ) -> None:
        """It changes the links in `before`, and makes none that is over `longest` seconds."""
        self._longest = min(max(longest, NEXT_STEPS * pace.step), pace.longest_link)
        self._step = pace.step
        self._weak_longest = min(max(WEAK_GAP_S, WEAK_GAP_STEPS * pace.step), self._longest)
        if self._longest < pace.longest_link:  # a path may seem to end because of a longer gap
            gap = np.log(misses.chance_of_lasting(self._longest))
            line = replace(line, starts=line.starts.clip(gap), ends=line.ends.clip(gap))
        self._line, self._before, self._misses = line, before, misses
        self._pasts, self._latest = Pasts.alone(line), np.maximum.accumulate(line.times)

    def follow(self) -> Pasts:
        """The pasts along the links as they are."""
        for rows in links.by_step(self._line.steps):
            self._extend(rows)
        return self._pasts

    def relink(self, futures: Pasts, colours: ColourModel, settings: TrackerSettings) -> Pasts:
        line, heads = self._line, np.empty(0, int)
        for rows in links.by_step(line.steps):
            now = line.times[rows].min()
            heads = self._within_reach(heads, self._pasts.scores[heads] + line.ends[heads], now)
            tails = self._cut(rows)
            tails = self._within_reach(tails, futures.scores[tails] + line.starts[tails], now)
            near = np.nonzero(self._gate(heads, tails, settings.max_speed))
            ours, theirs = heads[near[0]], tails[near[1]]
            colour = settings.colour_weight * colours.log_odds(
                (self._pasts.colours[ours], self._pasts.sample_counts[ours]),
                (futures.colours[theirs], futures.sample_counts[theirs]),
            )
            gains = self._gains(ours, theirs, futures, colour)
            chosen = by_assignment(near[0], near[1], -gains, np.zeros(len(heads)))
            self._before[theirs[chosen]] = ours[chosen]
            self._extend(rows)
            heads = np.append(heads[(heads[:, None] != self._before[rows]).all(axis=1)], rows)
        return self._pasts

    def _cut(self, rows: np.ndarray) -> np.ndarray:
        """Undoes each link from before this step to it or beyond it, and returns the tails."""
        first, horizon = rows[0], self._latest[rows[-1]] + self._longest + self._step
        stop = np.searchsorted(self._latest, horizon, side="right")
        tails = first + np.flatnonzero(self._before[first:stop] < first)
        self._before[tails] = NONE
        return tails

    def _within_reach(self, ends: np.ndarray, log_odds: np.ndarray, now: float) -> np.ndarray:
        """Of these heads or tails. Leaving out far weak ones saves most of the work."""
        reach = np.where(log_odds > 0, self._longest, self._weak_longest)
        return ends[np.abs(self._line.times[ends] - now) <= reach]

    def _gate(self, heads: np.ndarray, tails: np.ndarray, max_speed: float) -> np.ndarray:
        """(heads, tails): which may be linked."""
        line = self._line
        gaps = line.times[tails] - line.times[heads, None]
        near = cdist(line.points[heads], line.points[tails]) <= GATE_SLACK_M + max_speed * gaps
        returning = (gaps > RETURN_S) & line.exits[heads, None] & line.exits[tails]
        returning &= line.steps[tails] - line.steps[heads, None] > 1
        return near & (gaps <= self._longest) & ~returning

    def _gains(
        self, heads: np.ndarray, tails: np.ndarray, futures: Pasts, colour: np.ndarray
    ) -> np.ndarray:
        """For each pair, the log odds of one path against two."""
        line, past, future = self._line, self._pasts.scores[heads], futures.scores[tails]
        meeting = dynamics.meeting_log_density(
            self._predicted(heads, tails), (futures.means[tails], futures.covariances[tails])
        )
        # The model is of walkers, so the faster someone runs, the more the online link counts.
        trust = np.maximum(
            *map(dynamics.agility_at, (self._pasts.means[heads], futures.means[tails]))
        )
        link = meeting + self._link_log_prior(heads, tails, trust) + colour
        return (
            _real_or_false(past + link + future - np.log(PEOPLE_PER_M2))
            - _real_or_false(past + line.ends[heads])
            - _real_or_false(future + line.starts[tails])
        )

    def _extend(self, rows: np.ndarray) -> None:
        """Gives one step's tracklets the pasts of their predecessors."""
        line, pasts, rows = self._line, self._pasts, rows[self._before[rows] != NONE]
        heads = self._before[rows]
        pasts.means[rows], pasts.covariances[rows], fit = dynamics.observe(
            *self._predicted(heads, rows), line.points[rows], line.noise[rows]
        )
        link = fit + self._link_log_prior(heads, rows)
        pasts.scores[rows] = pasts.scores[heads] + link - line.clutter[rows]
        kept = np.exp(-line.sample_counts[rows] / COLOUR_MEMORY_SAMPLES)
        pasts.colours[rows] += kept[:, None] * pasts.colours[heads]
        pasts.sample_counts[rows] += kept * pasts.sample_counts[heads]

    def _predicted(self, heads: np.ndarray, tails: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        gaps = self._line.times[tails] - self._line.times[heads]
        means, covariances = self._pasts.means[heads], self._pasts.covariances[heads]
        return dynamics.predict(means, covariances, gaps, dynamics.agility_at(means))

    def _link_log_prior(
        self, heads: np.ndarray, tails: np.ndarray, trust: np.ndarray | float = 1
    ) -> np.ndarray:
        steps, ids = self._line.steps, self._line.online_ids
        agreed = trust * ((ids[heads] > 0) & (ids[heads] == ids[tails]))
        return self._misses.log_chances(steps[tails] - steps[heads] - 1) + ONLINE_LOG_ODDS * agreed


def _real_or_false(log_odds: np.ndarray) -> np.ndarray:
    """The log of the summed odds of the two explanations of a path."""
    return np.logaddexp(log_odds, 0)
