"""Truth beside a tracker's output, instant by instant."""

from bisect import bisect, bisect_left
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.core.time import MILLISECOND
from dmct_ros.site.site import Site
from dmct_ros.support.tables import UNCONFIRMED_ID

MATCH_TOLERANCE_MS = 1  # stamps this close are one instant: files round their times
MAX_GAP_MS = 1500  # between two rows to interpolate; a judgement that admits a 1 fps camera
MAX_GAP_PERIODS = 4  # the same, in the tracks' usual period; a judgement
USUAL_STEP_PERIODS = 1.25  # a step up to this long has skipped no frame; a judgement
STRAY_SHARE = 0.05  # of shared instants, the most that may differ by chance; a judgement
BOX_SIDE = 1.0  # m: the paper's square around a floor point


@dataclass(frozen=True)
class People:
    ids: np.ndarray  # (n,)
    shapes: np.ndarray  # floor points (n, 2) m, or boxes (n, 4) px as left, top, width, height


Instant = tuple[People, People]  # true, and found
NOBODY = People(np.empty(0, str), np.empty((0, 2)))


def floor_instants(
    truth: Table, tracks: Table, site: Site | None = None, since: float = 0
) -> list[Instant]:
    """WILDTRACK's protocol: only labelled instants count, and only people in the site's area.

    `since` is in seconds. Tracks at other instants than the truth's are interpolated.
    """

    def in_area(people: People) -> People:
        inside = site.inside(people.shapes) if site else slice(None)
        return People(people.ids[inside], people.shapes[inside])

    true, found = _by_millisecond(truth), _by_millisecond(tracks)
    tracked = _Timeline(found, list(true))
    return [
        (in_area(people), in_area(tracked.at(time)))
        for time, people in true.items()
        if time >= since * 1000
    ]


def separate_unconfirmed(ids: np.ndarray) -> np.ndarray:
    """(n,) text. Each row with the id -1 is somebody of whom nothing else is known."""
    rows = np.arange(len(ids)).astype(str)
    return np.where(ids == UNCONFIRMED_ID, np.char.add("unconfirmed ", rows), ids)


def _by_millisecond(table: Table) -> dict[int, People]:
    times = (table.stamps + MILLISECOND // 2) // MILLISECOND
    rounded = Table(times, separate_unconfirmed(table.ids.astype(str)), table.points)
    return {time: People(rows.ids, rows.points) for time, rows in rounded.instants()}


class _Timeline:
    """A tracker's people at any time. Times are in milliseconds.

    A tracks file has no row for an instant at which nobody was found. So where the tracker ran
    at the truth's own instants, a missing one is a miss, and nothing is interpolated.
    """

    def __init__(self, found: dict[int, People], labelled: list[int]) -> None:
        self._found, self._times = found, sorted(found)
        self._period = float(np.median(np.diff(self._times))) if len(found) > 1 else 0
        self._same_instants = self._ran_at(labelled)

    def at(self, time: int) -> People:
        exact = self._exactly_at(time)
        if exact or self._same_instants or not self._times:
            return exact or NOBODY
        later = bisect(self._times, time)
        around = self._times[max(later - 1, 0) : later + 1]
        nearest = min(around, key=lambda other: abs(other - time))
        longest_gap = min(MAX_GAP_MS, MAX_GAP_PERIODS * self._period)
        if len(around) == 2 and around[1] - around[0] <= longest_gap:
            other = sum(around) - nearest
            return _blend(
                self._found[nearest], self._found[other], (time - nearest) / (other - nearest)
            )
        # At either end of a gap, a row stands for half a period.
        reach = min(self._period, MAX_GAP_MS) / 2
        return self._found[nearest] if abs(nearest - time) <= reach else NOBODY

    def _exactly_at(self, time: int) -> People | None:
        near = (time, time - MATCH_TOLERANCE_MS, time + MATCH_TOLERANCE_MS)
        return next((self._found[other] for other in near if other in self._found), None)

    def _ran_at(self, labelled: list[int]) -> bool:
        """Whether the tracks' usual step passes over no labelled instant."""
        passed_over = 0
        for start, end in pairwise(self._times):
            if end - start < USUAL_STEP_PERIODS * self._period:
                first = bisect(labelled, start + MATCH_TOLERANCE_MS)
                passed_over += bisect_left(labelled, end - MATCH_TOLERANCE_MS) > first
        shared = sum(self._exactly_at(time) is not None for time in labelled)
        return passed_over < STRAY_SHARE * shared


def _blend(near: People, far: People, share: float) -> People:
    """The nearer instant's people, each moved `share` of the way to their place in the other."""
    _, here, there = np.intersect1d(near.ids, far.ids, return_indices=True)
    points = near.shapes.astype(float)
    points[here] += share * (far.shapes[there] - points[here])
    return People(near.ids, points)


def as_boxes(people: People) -> People:
    """The paper's 1 m square around each floor point."""
    if people.shapes.shape[1] == 4:
        return people
    sides = np.full(people.shapes.shape, BOX_SIDE)
    return People(people.ids, np.hstack([people.shapes - sides / 2, sides]))


def overlaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(n, m): intersection over union of every pair, from boxes (n, 4) and (m, 4)."""
    a, b = first[:, None], second[None]
    ends = np.minimum(a[..., :2] + a[..., 2:], b[..., :2] + b[..., 2:])
    shared = (ends - np.maximum(a[..., :2], b[..., :2])).clip(0).prod(axis=2)
    return shared / (a[..., 2:].prod(axis=2) + b[..., 2:].prod(axis=2) - shared).clip(1e-12)
