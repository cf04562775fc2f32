"""How a recording's frames are spread in time."""

from dataclasses import dataclass

import numpy as np

from dmct_ros.perception.smoothing.dynamics import MAX_GAP_S
from dmct_ros.perception.smoothing.tracklets import STEP_S

USUAL_GAP_STEPS = 1.9  # a gap this short ends no path, however short `memory` is


@dataclass(frozen=True)
class Pace:
    """The recording is cut at its ends, and at each pause that is too long to link across."""

    step: float  # s, as a rule, from one step to the next
    longest_link: float  # s
    since_cut: np.ndarray  # (steps,) s
    until_cut: np.ndarray  # (steps,) s

    @classmethod
    def of(cls, times: np.ndarray, memory: float) -> "Pace":
        """`times` (steps,) s are of each step's first frame set."""
        step = min(float(np.median(np.diff(times))), MAX_GAP_S) if len(times) > 1 else STEP_S
        longest = min(max(memory, USUAL_GAP_STEPS * step), MAX_GAP_S)
        cuts = np.flatnonzero(np.diff(times) > longest)
        takes = np.searchsorted(cuts, np.arange(len(times)))
        firsts, lasts = times[np.append(0, cuts + 1)], times[np.append(cuts, -1)]
        return cls(step, longest, times - firsts[takes], lasts[takes] - times)
