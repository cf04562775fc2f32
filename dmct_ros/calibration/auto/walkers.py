"""People followed through one camera's pictures, before anything is known of that camera."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from dmct_ros.core.views import Bodies

# Lengths are in body heights, so that they hold at any distance. All are judgements.
HEAD_JITTER = 0.05  # standard deviation of a head's position between two looks
SIZE_JITTER = 0.1  # the same, of the logarithm of a body's size
SPEED_SIGMA = 0.5  # a second, of someone seen once
SPEED_CHANGE_SIGMA = 0.25  # a second, of someone whose velocity is known
LINK_GATE = 9.0  # squared standard deviations
MAX_GAP_S = 1.1  # between two looks at one person; it lets one frame a second through
MIN_TRAVEL = 0.3  # from where they appeared, before someone counts as a walker
MIN_LOOKS = 3  # likewise
MIN_SPEED = 0.12  # a second, below which a walker is standing


@dataclass(frozen=True)
class Walkers:
    """One row for each look at a person who walks, in order of time."""

    times: np.ndarray  # (n,) s, on the camera's own clock
    ids: np.ndarray  # (n,) of the tracklet
    ends: np.ndarray  # (n, 2, 2) px: the ground point, then the top of the head
    velocities: np.ndarray  # (n, 2, 2) px/s, of `ends`
    errors: np.ndarray  # (n, 2) px: standard deviations of the ground point
    sizes: np.ndarray  # (n,) px that each would span standing, seen side-on

    def __len__(self) -> int:
        return len(self.times)

    def __getitem__(self, rows: np.ndarray) -> "Walkers":
        return Walkers(*(column[rows] for column in vars(self).values()))

    def scaled(self, zoom: np.ndarray) -> "Walkers":
        """In a picture (2,) times as wide and high."""
        ends, sizes = (self.ends + 0.5) * zoom - 0.5, self.sizes * zoom[1]
        return Walkers(
            self.times, self.ids, ends, self.velocities * zoom, self.errors * zoom, sizes
        )

    def neighbours(self, seconds: float) -> np.ndarray:
        """For each row, its tracklet's row nearest to this much later. It may be the row itself."""
        spacing = np.ptp(self.times) + 4 * abs(seconds) + 1  # keeps the tracklets apart
        keys = self.ids * spacing + self.times - self.times[0]
        order = np.argsort(keys)
        halfway = (keys[order][1:] + keys[order][:-1]) / 2
        return order[np.searchsorted(halfway, keys + seconds)]


@dataclass
class _Tracklet:
    number: int
    time: float  # s, of the last look
    start: np.ndarray  # (3,) the first state: the head's u and v, and the size, in px
    state: np.ndarray  # (3,) the last
    velocity: np.ndarray  # (2,) px/s, of the head
    hits: int = 1


class Tracklets:
    """Links bodies from look to look by their heads, which stay in sight when feet do not."""

    def __init__(self) -> None:
        self._open: list[_Tracklet] = []
        self._count = 0
        self._walked: set[int] = set()
        self._observations: list[
            np.ndarray
        ] = []  # each (n, 9): time, id, ground, head, errors, size

    def add(self, time: float, bodies: Bodies) -> int:
        """Returns how many of these people are walking."""
        self._open = [t for t in self._open if 0 < time - t.time <= MAX_GAP_S]
        states = np.column_stack([bodies.heads, bodies.sizes])
        links, ids, walking = self._link(time, states), [], 0
        for row, state in enumerate(states):
            if tracklet := links.get(row):
                walking += self._extend(tracklet, time, state)
            else:
                tracklet = _Tracklet(self._count, time, state, state, np.zeros(2))
                self._open.append(tracklet)
                self._count += 1
            ids.append(tracklet.number)
        if ids:
            labels = np.column_stack([np.full(len(ids), time), ids])
            columns = [labels, bodies.grounds, bodies.heads, bodies.errors, bodies.sizes]
            self._observations.append(np.column_stack(columns))
        return walking

    def walkers(self) -> Walkers:
        """Posters, mannequins and people who only sit never travel, and are left out."""
        rows = np.vstack([np.empty((0, 9)), *self._observations])
        rows = rows[np.isin(rows[:, 1], list(self._walked))]
        rows = rows[np.argsort(rows[:, 0], kind="stable")]
        times, ids, ends = rows[:, 0], rows[:, 1].astype(int), rows[:, 2:6].reshape(-1, 2, 2)
        velocities = np.empty_like(ends)
        for number in self._walked:
            own = np.flatnonzero(ids == number)
            velocities[own] = np.gradient(ends[own], times[own], axis=0)
        return Walkers(times, ids, ends, velocities, rows[:, 6:8], rows[:, 8])

    def _link(self, time: float, states: np.ndarray) -> dict[int, _Tracklet]:
        costs = np.empty((len(self._open), len(states)))
        for row, tracklet in enumerate(self._open):
            gap, size = time - tracklet.time, tracklet.state[2]
            drift = gap * (SPEED_CHANGE_SIGMA if tracklet.hits > 1 else SPEED_SIGMA)
            misses = (states[:, :2] - tracklet.state[:2] - gap * tracklet.velocity) / size
            variance = HEAD_JITTER**2 + drift**2
            costs[row] = (misses**2).sum(axis=1) / variance + np.log(variance / HEAD_JITTER**2)
            costs[row] += (np.log(states[:, 2] / size) / SIZE_JITTER) ** 2
        pairs = zip(*linear_sum_assignment(np.minimum(costs, LINK_GATE)), strict=True)
        return {column: self._open[row] for row, column in pairs if costs[row, column] < LINK_GATE}

    def _extend(self, tracklet: _Tracklet, time: float, state: np.ndarray) -> bool:
        """Size counts as a third coordinate: walking at a low camera changes little else."""
        step = (state - tracklet.state) / (time - tracklet.time)
        tracklet.velocity = (tracklet.velocity + step[:2]) / min(tracklet.hits, 2)
        tracklet.time, tracklet.state = time, state
        tracklet.hits += 1
        travel = np.linalg.norm(state - tracklet.start) / state[2]
        if travel >= MIN_TRAVEL and tracklet.hits >= MIN_LOOKS:
            self._walked.add(tracklet.number)
        moving = np.linalg.norm(step) / state[2] >= MIN_SPEED
        return bool(moving and tracklet.number in self._walked)
