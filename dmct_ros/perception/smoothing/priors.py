"""What is likely before any link is made: where paths end, false detections, and misses."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy.spatial import cKDTree

from dmct_ros.core.geometry import determinants, inverses, mahalanobis
from dmct_ros.perception.smoothing.dynamics import student_log_density
from dmct_ros.perception.smoothing.tracklets import Tracklets
from dmct_ros.site.site import Site

# These were chosen on Terrace, PETS and WILDTRACK.
EDGE_M = 1.0  # from the edge of the area or of the cameras' views, where people come and go
EDGE_END_RATE, INNER_END_RATE = 0.1, 0.005  # paths that end, each second, at it and away from it
CUT_S, CUT_POWER = 1.0, 4  # how the chance of an end falls with the time from a cut in the frames
CLUTTER_DENSITY_PER_M2 = 0.06  # of false detections whose confidence is a half
MIN_CLUTTER_DENSITY_PER_M2 = 0.002  # however confident they are
RECURRENCE_M, RECURRENCE_S = 0.4, 20.0  # within which false detections recur
DOUBTFUL_CONFIDENCE = 0.5  # under which a detection may be one of those, though it was tracked
DUPLICATES_PER_DOUBT = 1.5  # of one person, times 1 less the duplicate's confidence
MIN_DOUBT = 0.05
DUPLICATE_REACH_M = 2.5
MISS_SHARES = (0.03, 0.5)  # least and most chance that someone is missed in the next step
ABSENCE_SCALE_S = 1.0  # within which half of the missed are seen again
BATCH = 20_000  # tracklets at once, which bounds the memory
_AROUND = EDGE_M * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])


def at_edge_of_area(points: np.ndarray, site: Site) -> np.ndarray:
    """Which points (n, 2) m are near the area's edge, or outside it."""
    return ~shapely.intersects_xy(site.area.buffer(-EDGE_M), *points.T)


def at_edge_of_view(points: np.ndarray, site: Site) -> np.ndarray:
    """Which points (n, 2) m are near floor that no camera sees. None is, with no cameras."""
    edge = np.zeros(len(points), bool)
    for offset in _AROUND if site.cameras else []:
        edge |= ~np.any([camera.sees(points + offset) for camera in site.cameras], axis=0)
    return edge


def end_log_chances(edge: np.ndarray, from_cut: np.ndarray, step: float) -> np.ndarray:
    """That a path ends with each tracklet, which is `from_cut` (n,) s from a cut in the frames."""
    rates = np.where(edge, EDGE_END_RATE, INNER_END_RATE)
    return np.log(np.maximum(-np.expm1(-rates * step), (1 + from_cut / CUT_S) ** -CUT_POWER))


def clutter_log_densities(tracklets: Tracklets, step: float) -> np.ndarray:
    """Of false detections like each one, in each square metre and step."""
    odds_against = (1 / (tracklets.confidences + 1e-6) - 1).clip(0)
    densities = MIN_CLUTTER_DENSITY_PER_M2 + CLUTTER_DENSITY_PER_M2 * odds_against
    densities += _recurring_densities(tracklets, step)
    cuts = np.searchsorted(tracklets.steps, tracklets.steps[BATCH::BATCH])
    for rows in np.split(np.arange(len(tracklets)), cuts):
        densities[rows] += _duplicate_densities(tracklets, rows)
    return np.log(densities)


def _recurring_densities(tracklets: Tracklets, step: float) -> np.ndarray:
    """Of the detections that the online tracker left, time after time, in one place."""
    left, densities = tracklets.online_ids == 0, np.zeros(len(tracklets))
    doubtful = left | (tracklets.confidences < DOUBTFUL_CONFIDENCE)
    places = np.column_stack([tracklets.points / RECURRENCE_M, tracklets.times / RECURRENCE_S])
    near = cKDTree(places[left]).query_ball_point(places[doubtful], 1, np.inf, return_length=True)
    others = near - left[doubtful]
    span = np.clip(np.ptp(tracklets.times), step, RECURRENCE_S)
    # A fixture recurs as precisely as it is placed, so it fits no better as a still person.
    spread = 2 * np.pi * np.sqrt(determinants(tracklets.covariances[doubtful]))  # m²
    densities[doubtful] = others * step / span / np.minimum(spread, (2 * RECURRENCE_M) ** 2)
    return densities


def _duplicate_densities(tracklets: Tracklets, rows: np.ndarray) -> np.ndarray:
    """Of second, weaker detections of someone who was detected in the same step."""
    points, confidences = tracklets.points[rows], tracklets.confidences[rows]
    places = np.column_stack([points, tracklets.steps[rows] * 2 * DUPLICATE_REACH_M])
    pairs = cKDTree(places).query_pairs(DUPLICATE_REACH_M, output_type="ndarray")
    order = np.argsort(confidences[pairs], axis=1, kind="stable")
    weak, strong = np.take_along_axis(pairs, order, axis=1).T
    spread = tracklets.covariances[rows[weak]] + tracklets.covariances[rows[strong]]
    distances = mahalanobis(points[weak] - points[strong], inverses(spread))
    densities = np.exp(student_log_density(distances, determinants(spread), 2))
    doubt = (1 - confidences[weak]).clip(MIN_DOUBT)
    return np.bincount(weak, DUPLICATES_PER_DOUBT * doubt * densities, len(rows))


@dataclass(frozen=True)
class Misses:
    """How long people go undetected. Whoever has been missed for long will be for longer."""

    share: float  # of sightings, after which the next step has none
    step: float  # s

    @classmethod
    def of(cls, missed: np.ndarray, step: float) -> "Misses":
        """From the steps (n,) that each link of the online tracks passes over."""
        share = np.count_nonzero(missed) / max(len(missed), 1)
        return cls(float(np.clip(share, *MISS_SHARES)), step)

    def chance_of_lasting(self, seconds: float | np.ndarray) -> float | np.ndarray:
        return self.share / (1 + seconds / ABSENCE_SCALE_S)

    def log_chances(self, missed: np.ndarray) -> np.ndarray:
        """That someone is next detected after just so many missed steps (n,)."""
        reached = np.where(missed, self.chance_of_lasting(np.abs(missed - 1) * self.step), 1)
        return np.log(reached - self.chance_of_lasting(missed * self.step))
