"""What is likely before any link is made: where paths end, false detections, and misses."""

import numpy as np
import shapely
from scipy.spatial import cKDTree

from dmct_ros.core.geometry import determinants, inverses, mahalanobis
from dmct_ros.perception.smoothing.dynamics import student_log_density
from dmct_ros.perception.smoothing.tracklets import Tracklets
from dmct_ros.site.site import Site

# These were chosen on Terrace, PETS and WILDTRACK.
EDGE_M = 1.0  # from the edge of the area or of the cameras' views, where people come and go
EDGE_END_RATE, INNER_END_RATE = 0.3, 0.005  # paths that end, each second, at and away from it
CUT_S = 1.0  # of the recording's start and end, within which any path may end
CLUTTER_DENSITY_PER_M2 = 0.03  # of false detections whose confidence is a half
MIN_CLUTTER_DENSITY_PER_M2 = 0.002  # however confident they are
HAUNT_M, HAUNT_S = 0.4, 20.0  # within which false detections recur
ECHO_CHANCE, ECHO_REACH_M, MIN_DOUBT = 1.0, 2.5, 0.05
MISS_SHARES = (0.03, 0.5)  # least and most chance that someone is missed in the next step
ABSENCE_SCALE_S = 1.0  # within which half of the missed are seen again
_AROUND = EDGE_M * np.array([[1, 0], [0, 1], [-1, 0], [0, -1]])


def at_edge(points: np.ndarray, site: Site) -> np.ndarray:
    """Which points (n, 2) m are near floor that is outside the area, or that no camera sees."""
    edge = ~shapely.intersects_xy(site.area.buffer(-EDGE_M), *points.T)
    for offset in _AROUND if site.cameras else []:
        edge |= ~np.any([camera.sees(points + offset) for camera in site.cameras], axis=0)
    return edge


def end_log_chances(edge: np.ndarray, to_cut: np.ndarray, step: float) -> np.ndarray:
    """That a path ends with each tracklet, `to_cut` (n,) s before the frames stop."""
    rates = np.where(edge, EDGE_END_RATE, INNER_END_RATE)
    return np.log(np.maximum(-np.expm1(-rates * step), (1 + to_cut / CUT_S) ** -4))


def clutter_log_densities(tracklets: Tracklets, step: float) -> np.ndarray:
    """Of false detections like each one. They are denser where the online tracker left many."""
    odds_against = (1 / (tracklets.confidences + 1e-6) - 1).clip(0)
    densities = MIN_CLUTTER_DENSITY_PER_M2 + CLUTTER_DENSITY_PER_M2 * odds_against
    left = np.flatnonzero(tracklets.online_ids == 0)
    places = np.column_stack([tracklets.points[left] / HAUNT_M, tracklets.times[left] / HAUNT_S])
    others = cKDTree(places).query_ball_point(places, 1, p=np.inf, return_length=True) - 1
    span = np.clip(np.ptp(tracklets.times), step, HAUNT_S)
    densities[left] += others * step / span / (2 * HAUNT_M) ** 2
    return np.log(densities + _echo_densities(tracklets))


def _echo_densities(tracklets: Tracklets) -> np.ndarray:
    """Of second, weaker detections of someone who was detected in the same step."""
    places = np.column_stack([tracklets.points, tracklets.steps * 2 * ECHO_REACH_M])
    pairs = cKDTree(places).query_pairs(ECHO_REACH_M, output_type="ndarray")
    order = np.argsort(tracklets.confidences[pairs], axis=1, kind="stable")
    weak, strong = np.take_along_axis(pairs, order, axis=1).T
    spread = tracklets.covariances[weak] + tracklets.covariances[strong]
    distances = mahalanobis(tracklets.points[weak] - tracklets.points[strong], inverses(spread))
    densities = np.exp(student_log_density(distances, determinants(spread), 2))
    doubt = (1 - tracklets.confidences[weak]).clip(MIN_DOUBT)
    return np.bincount(weak, ECHO_CHANCE * doubt * densities, len(tracklets))


def gap_log_chances(missed: np.ndarray, miss_share: float, step: float) -> np.ndarray:
    """That someone is next detected after just so many missed steps (n,)."""
    still_missed = 1 / (1 + np.maximum([missed - 1, missed], 0) * step / ABSENCE_SCALE_S)
    return np.log(
        np.where(missed, miss_share * (still_missed[0] - still_missed[1]), 1 - miss_share)
    )
