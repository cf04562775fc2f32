"""Linking tracklets into paths, by sweeps to and fro through the recording.

At each step a sweep cuts every path into a past and a future, and joins them again by the
assignment that is most probable. That mends breaks and swaps alike. The future of a tracklet is
what the sweep before, which ran the other way, knew as its past, so time is linear.

    log odds of a path = log density of people + log P(its two ends) + sum over its links of
        (log p(motion) + log P(gap) + log odds from colour) - sum of log densities of clutter
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.perception.smoothing import dynamics, priors
from dmct_ros.perception.smoothing.colours import ColourModel
from dmct_ros.perception.tracking import motion
from dmct_ros.perception.tracking.matching import by_assignment
from dmct_ros.settings import TrackerSettings

# These were chosen on Terrace, PETS and WILDTRACK.
SWEEP_GAPS_S = (1.0, 2.0, 4.0, np.inf, np.inf)  # longest link of each sweep: sure ones come first
WEAK_GAP_S = 1.0  # longest link of a path that is probably false
GATE_SLACK_M = 2.0  # beyond `max_speed`, for errors of position
PEOPLE_PER_M2 = 0.05
COLOUR_MEMORY_S = 4.0  # of clear view, after which a path's older colours have faded
ONLINE_LOG_ODDS = 1.0  # for a link that the online tracker made too
NONE = -1  # in place of a tracklet's index
_REVERSAL = np.array([1, 1, -1, -1])  # of a state, when time runs the other way


@dataclass(frozen=True)
class Timeline:
    """The tracklets in the order of one sweep, with what is known of each alone."""

    steps: np.ndarray  # (n,) ascending
    times: np.ndarray  # (n,) s, ascending from step to step
    points: np.ndarray  # (n, 2) m
    noise: np.ndarray  # (n, 2, 2) m²
    online_ids: np.ndarray  # (n,)
    features: np.ndarray  # (n, d) of colour
    looks: np.ndarray  # (n,): how much those count
    clutter: np.ndarray  # (n,) log density of false detections
    starts: np.ndarray  # (n,) log chance that a path starts here
    ends: np.ndarray  # (n,) likewise

    def reversed(self) -> "Timeline":
        back = Timeline(*(column[::-1] for column in vars(self).values()))
        return replace(
            back, steps=-back.steps, times=-back.times, starts=back.ends, ends=back.starts
        )


@dataclass(frozen=True)
class Pasts:
    """What each tracklet's path says, up to and with that tracklet."""

    means: np.ndarray  # (n, 4) m and m/s
    covariances: np.ndarray  # (n, 4, 4)
    scores: np.ndarray  # (n,) log odds, but for the chance of ending
    colours: np.ndarray  # (n, d): a fading sum of features
    looks: np.ndarray  # (n,): the weight of that sum

    def as_futures(self) -> "Pasts":
        """For the sweep in the other direction. It uses up this object."""
        self.means[:] *= _REVERSAL
        self.covariances[:] *= np.outer(_REVERSAL, _REVERSAL)
        return Pasts(*(column[::-1] for column in vars(self).values()))


class Linker:
    def __init__(
        self, colours: ColourModel, settings: TrackerSettings, step: float, longest_gap: float
    ) -> None:
        """`step` and `longest_gap` are in seconds."""
        self._colours, self._settings = colours, settings
        self._step, self._longest_gap = step, longest_gap

    def link(self, line: Timeline) -> tuple[np.ndarray, np.ndarray]:
        """Each tracklet's predecessor, and the log odds of a path that ends with it."""
        before = _online_links(line, self._longest_gap)
        linked = np.flatnonzero(before != NONE)
        missed = line.steps[linked] - line.steps[before[linked]] > 1
        self._miss_share = float(np.clip(missed.sum() / max(len(linked), 1), *priors.MISS_SHARES))
        shortest = priors_gap = max(SWEEP_GAPS_S[0], 2.5 * self._step)
        before[linked[line.times[linked] - line.times[before[linked]] > priors_gap]] = NONE
        if len(SWEEP_GAPS_S) % 2:
            line, before = line.reversed(), _reversed_links(before)
        pasts = self._sweep(line, before, None, 0)
        for gap in SWEEP_GAPS_S:
            line, before = line.reversed(), _reversed_links(before)
            gap = min(max(gap, shortest), self._longest_gap)
            pasts = self._sweep(line, before, pasts.as_futures(), gap)
        return before, pasts.scores + line.ends

    def _sweep(
        self, line: Timeline, before: np.ndarray, futures: Pasts | None, longest: float
    ) -> Pasts:
        """Changes `before`, unless there are no `futures` yet."""
        count = len(before)
        pasts = Pasts(
            *motion.start(line.points, line.noise),
            np.log(PEOPLE_PER_M2) + line.starts - line.clutter,
            line.features * line.looks[:, None].astype(np.float32),
            line.looks.copy(),
        )
        latest, heads = np.maximum.accumulate(line.times), np.empty(0, int)
        weak_gap = min(max(WEAK_GAP_S, 2.5 * self._step), longest)
        for rows in by_step(line.steps):
            if futures:
                now = line.times[rows].min()
                sure = pasts.scores[heads] + line.ends[heads] > 0
                heads = heads[now - line.times[heads] <= np.where(sure, longest, weak_gap)]
                stop = np.searchsorted(latest, now + longest + self._step, side="right")
                tails = rows[0] + np.flatnonzero(before[rows[0] : stop] < rows[0])
                before[tails] = NONE
                sure = futures.scores[tails] + line.starts[tails] > 0
                tails = tails[sure | (line.times[tails] - now <= weak_gap)]
                ours, theirs = self._join(line, pasts, futures, heads, tails, longest)
                before[theirs] = ours
                heads = np.append(heads[~np.isin(heads, before[rows], kind="table")], rows)
            self._extend(line, pasts, rows[before[rows] != NONE], before)
        assert count == len(before)
        return pasts

    def _join(
        self,
        line: Timeline,
        pasts: Pasts,
        futures: Pasts,
        heads: np.ndarray,
        tails: np.ndarray,
        longest: float,
    ) -> tuple[np.ndarray, np.ndarray]:
        """The last tracklets of pasts, and the first of the futures that best continue them."""
        gaps = line.times[tails] - line.times[heads, None]
        reach = GATE_SLACK_M + self._settings.max_speed * gaps
        near = (cdist(line.points[heads], line.points[tails]) <= reach) & (gaps <= longest)
        rows, columns = np.nonzero(near)
        ours, theirs = heads[rows], tails[columns]
        predicted = dynamics.predict(pasts.means[ours], pasts.covariances[ours], gaps[near])
        colour = self._colours.log_odds(
            (pasts.colours[ours], pasts.looks[ours]),
            (futures.colours[theirs], futures.looks[theirs]),
        )
        link = (
            dynamics.meeting_log_density(
                predicted, (futures.means[theirs], futures.covariances[theirs])
            )
            + self._link_log_prior(line, ours, theirs)
            + self._settings.colour_weight * colour
        )
        past, future = pasts.scores[ours], futures.scores[theirs]
        gains = (
            _real_or_false(past + future + link - np.log(PEOPLE_PER_M2))
            - _real_or_false(past + line.ends[ours])
            - _real_or_false(future + line.starts[theirs])
        )
        chosen = by_assignment(rows, columns, -gains, np.zeros(len(heads)))
        return ours[chosen], theirs[chosen]

    def _link_log_prior(self, line: Timeline, ours: np.ndarray, theirs: np.ndarray) -> np.ndarray:
        missed, ids = line.steps[theirs] - line.steps[ours] - 1, line.online_ids[ours]
        agreed = (ids > 0) & (ids == line.online_ids[theirs])
        return (
            priors.gap_log_chances(missed, self._miss_share, self._step) + ONLINE_LOG_ODDS * agreed
        )

    def _extend(self, line: Timeline, pasts: Pasts, rows: np.ndarray, before: np.ndarray) -> None:
        """Gives the tracklets in `rows` the pasts of their predecessors."""
        last = before[rows]
        predicted = dynamics.predict(
            pasts.means[last], pasts.covariances[last], line.times[rows] - line.times[last]
        )
        pasts.means[rows], pasts.covariances[rows], fit = dynamics.observe(
            *predicted, line.points[rows], line.noise[rows]
        )
        link = fit + self._link_log_prior(line, last, rows)
        pasts.scores[rows] = pasts.scores[last] + link - line.clutter[rows]
        kept = np.exp(-line.looks[rows] / COLOUR_MEMORY_S)
        pasts.colours[rows] += kept[:, None] * pasts.colours[last]
        pasts.looks[rows] += kept * pasts.looks[last]


def by_step(steps: np.ndarray) -> list[np.ndarray]:
    """The indices of each step's tracklets."""
    return np.split(np.arange(len(steps)), np.flatnonzero(np.diff(steps)) + 1)


def successors(before: np.ndarray) -> np.ndarray:
    after, linked = np.full(len(before), NONE), np.flatnonzero(before != NONE)
    after[before[linked]] = linked
    return after


def _reversed_links(before: np.ndarray) -> np.ndarray:
    after = successors(before)[::-1]
    return np.where(after == NONE, NONE, len(after) - 1 - after)


def _online_links(line: Timeline, longest: float) -> np.ndarray:
    order = np.argsort(line.online_ids, kind="stable")
    first, second = order[:-1], order[1:]
    same = (line.online_ids[first] == line.online_ids[second]) & (line.online_ids[first] > 0)
    same &= line.steps[first] < line.steps[second]
    same &= line.times[second] - line.times[first] <= longest
    before = np.full(len(order), NONE)
    before[second[same]] = first[same]
    return before


def _real_or_false(log_odds: np.ndarray) -> np.ndarray:
    """The log of the summed odds of both explanations of a path."""
    return np.logaddexp(log_odds, 0)
