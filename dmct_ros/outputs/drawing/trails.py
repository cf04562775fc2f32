"""Where each track has been, and its colour."""

import colorsys
from collections import deque

from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks
from dmct_ros.site.site import KINDS, Site

TRAIL_NS, TRAIL_STEP_NS = 5 * SECOND, SECOND // 4  # of a trail, and of its points; by eye
GOLDEN_RATIO, SATURATION = 0.618034, 0.8


def colour_of(identity: int) -> tuple[float, float, float]:
    """RGB from 0 to 1. Steps of the golden ratio keep neighbours apart."""
    return colorsys.hsv_to_rgb(identity * GOLDEN_RATIO % 1, SATURATION, 1.0)


def body_of(kind: str, site: Site) -> tuple[float, float, float]:
    """Length, width and height, in metres."""
    shape = site.classes.get(kind, KINDS["person"])
    return *shape.footprint, shape.height


class Trails:
    def __init__(self) -> None:
        self._trails: dict[int, deque[tuple[int, list[float]]]] = {}

    def __call__(self, tracks: Tracks) -> list[list[list[float]]]:
        """For each track, its recent points, ending with the present one."""
        self._trails = {
            i: t for i, t in self._trails.items() if 0 <= tracks.stamp - t[-1][0] < TRAIL_NS
        }
        paths = []
        for identity, point in zip(tracks.ids.tolist(), tracks.points.tolist(), strict=True):
            trail = self._trails.setdefault(identity, deque(maxlen=TRAIL_NS // TRAIL_STEP_NS))
            if not trail or tracks.stamp - trail[-1][0] >= TRAIL_STEP_NS:
                trail.append((tracks.stamp, point))
            paths.append(
                [*(past for stamp, past in trail if tracks.stamp - stamp < TRAIL_NS), point]
            )
        return paths
