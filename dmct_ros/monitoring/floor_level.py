"""The height at which the cameras' rays through people's feet meet. It should be zero.

This needs nobody's stature, and tells a wrong floor from a wrong scale, which leaves it at zero.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from dmct_ros.monitoring.alignment import range_bias
from dmct_ros.monitoring.stature import Figures, Stature, most_alike
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site

MEETING_M = 0.2  # within which two rays to one person's feet pass; chosen on Terrace
SAME_STATURE_M = 0.15  # within which they agree on that person's stature then
LEAST_PARALLAX = 0.8  # m by which two sightings close up, for each metre that the floor rises
LEVEL_WINDOW_M = 0.12  # half the width of the peak that true meetings form
FEWEST_MEETINGS, LEAST_PEAK_SHARE = 25, 0.4  # in the peak; chance meetings lie at every height
LEAST_LEVEL_M = 0.2  # that counts as wrong; Terrace's published calibration has 0.02
SAME_FLOOR_ERROR = 0.035  # share by which a camera's stature may then be off; Terrace has 0.025
MOST_FIGURES = 200  # of one look, as the time is quadratic


def meeting_heights(figures: Mapping[str, Figures], cameras: Mapping[str, Camera]) -> np.ndarray:
    """For each two figures of one look that could be one person, the z at which their feet meet."""
    feet = np.vstack([found.points for found in figures.values()])
    statures = np.concatenate([found.statures for found in figures.values()])
    counts = [len(found.points) for found in figures.values()]
    positions = np.repeat([cameras[name].position for name in figures], counts, axis=0)
    kept = np.flatnonzero(np.isfinite(statures))[:MOST_FIGURES]
    feet, statures, positions = feet[kept], statures[kept], positions[kept]
    # Floor points are complex numbers here.
    points = (feet - range_bias(feet - positions[:, :2])) @ [1, 1j]
    sources, heights = positions[:, :2] @ [1, 1j], positions[:, 2]
    slopes = (sources - points) / heights  # a ray passes points + slopes * z at the height z
    one, other = np.nonzero(np.triu(sources[:, None] != sources))
    apart, closing = points[one] - points[other], slopes[other] - slopes[one]
    ratio = apart / (closing + 1e-9)  # its real part is the best z, and the rest is the miss
    levels, shrinking = ratio.real, statures / heights
    taller = statures[one] - statures[other] - levels * (shrinking[one] - shrinking[other])
    met = (np.abs(ratio.imag * closing) < MEETING_M) & (np.abs(taller) < SAME_STATURE_M)
    below = levels < np.minimum(heights[one], heights[other])
    return levels[met & below & (np.abs(closing) > LEAST_PARALLAX)]


def floor_level(meetings: Iterable[float]) -> float | None:
    """The z of the real floor in the site's frame: the peak of the meetings, if they have one."""
    levels = np.sort(list(meetings))
    if len(levels) < FEWEST_MEETINGS:
        return None
    ends = np.searchsorted(levels, levels + 2 * LEVEL_WINDOW_M)
    start = np.argmax(ends - np.arange(len(levels)))
    peak = levels[start : ends[start]]
    clear = len(peak) >= max(FEWEST_MEETINGS, LEAST_PEAK_SHARE * len(levels))
    return float(peak[len(peak) // 2]) if clear else None


def wrong_floor(site: Site, statures: dict[str, Stature], level: float | None) -> float:
    """The metres by which all cameras' heights are too large, or 0."""
    if level is None or abs(level) < LEAST_LEVEL_M or not statures:
        return 0.0
    # One wrong camera can shift the meetings too, but the cameras then disagree on stature.
    mended = [s.metres * (1 - level / site.named[name].position[2]) for name, s in statures.items()]
    return level if most_alike(mended, SAME_FLOOR_ERROR) else 0.0
