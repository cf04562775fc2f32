"""Paths as links: for each tracklet, the index of the one before it on its path."""

import numpy as np

NONE = -1  # in place of an index, at a path's end


def by_step(steps: np.ndarray) -> list[np.ndarray]:
    """The indices of each step's tracklets, from their ascending steps (n,)."""
    return np.split(np.arange(len(steps)), np.flatnonzero(np.diff(steps)) + 1)


def by_path(before: np.ndarray, steps: np.ndarray) -> list[np.ndarray]:
    """The indices of each path's tracklets. The paths are in order of their start."""
    firsts = np.arange(len(before))
    for rows in by_step(steps):
        linked = rows[before[rows] != NONE]
        firsts[linked] = firsts[before[linked]]
    order = np.argsort(firsts, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(firsts[order])) + 1)


def by_identity(ids: np.ndarray, steps: np.ndarray) -> np.ndarray:
    """The links that join the tracklets of each identity but 0."""
    order = np.argsort(ids, kind="stable")
    first, second = order[:-1], order[1:]
    same = (ids[first] == ids[second]) & (ids[first] > 0) & (steps[first] < steps[second])
    before = np.full(len(ids), NONE)
    before[second[same]] = first[same]
    return before


def successors(before: np.ndarray) -> np.ndarray:
    after, linked = np.full(len(before), NONE), np.flatnonzero(before != NONE)
    after[before[linked]] = linked
    return after


def reversed_links(before: np.ndarray) -> np.ndarray:
    """The same paths, with the tracklets in the opposite order."""
    after = successors(before)[::-1]
    return np.where(after == NONE, NONE, len(after) - 1 - after)
