"""How far someone walked and how often they stopped, from positions that jitter."""

from typing import NamedTuple

import numpy as np
from scipy.ndimage import find_objects, gaussian_filter1d, label

# These were chosen against the labelled paths of Terrace and PETS.
SAMPLE_S = 0.1  # positions are resampled to about this interval
WALK_BLUR_S, STOP_BLUR_S = 0.25, 2.0  # over which they are averaged, while walking and stopped
STOP_SPEED_M_PER_S = 0.25  # under which someone is standing
SPEED_WINDOW_S = 2.0  # over which that speed is taken
SHORTEST_STOP_S = 2.0
SHORTEST_MOVE_S = 1.5  # between two stops; anything less is jitter within one
STRIDE_M = 0.5  # distance is counted in strides of at least this length


class Walk(NamedTuple):
    duration: float  # s
    distance: float  # m
    stops: int
    stopped: float  # s


def measure_walk(times: np.ndarray, points: np.ndarray) -> Walk:
    """From one visit's sightings: ascending times (n,) s and points (n, 2) m."""
    duration = float(times[-1] - times[0])
    if not duration:
        return Walk(0.0, 0.0, 0, 0.0)
    grid, interval = np.linspace(times[0], times[-1], int(duration / SAMPLE_S) + 2, retstep=True)
    path = np.column_stack([np.interp(grid, times, axis) for axis in points.T])
    path = _blurred(path, WALK_BLUR_S / interval)
    stops = _stops(path, interval)
    for stop in stops:
        path[stop] = gaussian_filter1d(path[stop], STOP_BLUR_S / interval, axis=0)
    stopped = sum(grid[stop][-1] - grid[stop][0] for stop in stops)
    return Walk(duration, _strides(path), len(stops), float(stopped))


def _blurred(path: np.ndarray, sigma: float) -> np.ndarray:
    """It is mirrored through its ends first, so that a steady walk keeps its length."""
    margin = min(int(4 * sigma) + 1, len(path) - 1)
    longer = np.pad(path, ((margin, margin), (0, 0)), "reflect", reflect_type="odd")
    return gaussian_filter1d(longer, sigma, axis=0)[margin:-margin]


def _stops(path: np.ndarray, interval: float) -> list[slice]:
    """A sample is part of a stop if any window that holds it is slow."""
    window = min(round(SPEED_WINDOW_S / interval), len(path) - 1)
    reach = STOP_SPEED_M_PER_S * window * interval
    moved = np.linalg.norm(path[window:] - path[:-window], axis=1)
    astray = np.linalg.norm(path[window // 2 :][: len(moved)] - path[:-window], axis=1)
    slow = (moved < reach) & (astray < reach)  # someone who turns back has not stood still
    standing = np.convolve(slow, np.ones(window + 1)) > 0
    for move in _runs(~standing):
        inner = move.start > 0 and move.stop < len(path)
        standing[move] = inner and (move.stop - move.start) * interval < SHORTEST_MOVE_S
    return [s for s in _runs(standing) if (s.stop - s.start) * interval >= SHORTEST_STOP_S]


def _runs(flags: np.ndarray) -> list[slice]:
    return [run for (run,) in find_objects(label(flags)[0])]


def _strides(path: np.ndarray) -> float:
    """The length of a path, in metres. One that never gets a stride from its start has none."""
    start, *rest = (path @ [1, 1j]).tolist()
    distance = 0.0
    for point in rest:
        if abs(point - start) >= STRIDE_M:
            distance, start = distance + abs(point - start), point
    return distance + abs(rest[-1] - start) if distance else 0.0
