"""Simulated sightings of simulated crowds, with the faults of a detector.

A person's score is sigmoid(detectability - occlusion and size penalties + noise). False positives
are static, as a post is, or last one frame. The constants are judgements, guided by what the
shipped network does on the benchmark scenes.
"""

from collections.abc import Iterator

import numpy as np
import shapely
from scipy.special import expit

from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies, View, Views
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.perception.groundpoint.bodies import LEAST_SCORE
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.perception.groundpoint.heatmap import view_of
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.settings import GroundPointSettings
from dmct_ros.simulation.crowd import Crowd
from dmct_ros.simulation.room import random_points
from dmct_ros.site.camera import NECK_HEIGHT, Camera, raised
from dmct_ros.site.site import Site

# Random sites
SIDE_RANGE_M, ELONGATION_RANGE = (5, 10), (1, 1.6)
CAMERA_COUNTS = (1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 6, 8)  # each equally likely
MIN_CAMERA_HEIGHT_M, MEAN_EXTRA_HEIGHT_M = 1.8, 1.5
MIN_RANGE, MAX_RANGE, RANGE_PER_M = 0.55, 0.6, 0.2  # sides from the middle; more for a high camera
OVERHEAD_CHANCE, MIN_OVERHEAD_HEIGHT_M = 0.1, 3
DISTANT_CHANCE, DISTANT_FACTORS = 0.25, (1.5, 4)  # a long lens, from afar
AIM_RANGE, AIM_HEIGHT_M = (0.35, 0.65), 0.5  # the range is in shares of the site's sides
IMAGE_SIZE, FOCAL_RANGE_PX, ZOOMS = (960, 600), (600, 1200), (1, 1, 1, 2)
MIN_FOCAL_FACTOR = 0.5  # focal length grows with range, from this

# Episodes
MARGIN_M = 1  # around the area, where people walk too
MAX_STANDING_SHARE = 0.7
DETECTABILITY_RANGE = (0, 1.3)  # logit of a person in plain view
CLUTTER_RANGE = (0.3, 3)  # one-frame false positives in a view

# The detector. Scores and penalties are logits.
CALIBRATION_SIGMA_RANGE_M = (0.02, 0.12)
DETECTABILITY_SIGMA, SCORE_SIGMA = 0.35, 0.25  # between cameras and people; between frames
HIDDEN_NECK_PENALTY, HIDDEN_FEET_PENALTY = 3, 0.4
SIZE_PENALTY, EASY_SIZES_PX = 2, (50, 180)  # for each factor of e outside these sizes
SHIN_HEIGHT_M = 0.3  # where feet count as seen
NECK_SHARE = 0.83  # of a person's height
STATIC_LOGIT, STATIC_MEAN_EXCESS = -1.9, 0.55  # of false positives: the least, and an exponential
TRANSIENT_LOGIT, TRANSIENT_MEAN_EXCESS = -2.0, 0.4
FALSE_HEIGHT_M = (1.6, 0.25)  # mean and deviation
DUPLICATE_CHANCE = 0.15  # of a second peak on one body, for each unit of clutter
DUPLICATE_RANGE_ERROR, DUPLICATE_SIGMA_M = (0.05, 0.15), 0.15  # the first as shares of the range
POINT_SIGMA = 0.02  # of a person's size: the error of their head, and of feet in plain view
HIDDEN_FEET_SIGMA = (0.01, 0.06)  # added across and down, where the feet are hidden
ERROR_DEGREES_OF_FREEDOM = 4  # of a ground point's error, which has heavy tails


def random_site(rng: np.random.Generator) -> Site:
    extent = rng.uniform(*SIDE_RANGE_M) * rng.uniform(*ELONGATION_RANGE, 2)
    cameras = [_random_camera(f"c{n}", extent, rng) for n in range(rng.choice(CAMERA_COUNTS))]
    return Site(tuple(cameras), shapely.box(0, 0, *extent))


def _random_camera(name: str, extent: np.ndarray, rng: np.random.Generator) -> Camera:
    """`extent` is the site's sides, (2,) m."""
    angle = rng.uniform(0, 2 * np.pi)
    height = MIN_CAMERA_HEIGHT_M + rng.exponential(MEAN_EXTRA_HEIGHT_M)
    away = rng.uniform(MIN_RANGE, MAX_RANGE + RANGE_PER_M * height)
    away *= rng.random() > OVERHEAD_CHANCE or height < MIN_OVERHEAD_HEIGHT_M
    away *= rng.uniform(*DISTANT_FACTORS) if rng.random() < DISTANT_CHANCE else 1
    x, y = extent * (0.5 + away * np.array([np.cos(angle), np.sin(angle)]))
    aim_x, aim_y = extent * rng.uniform(*AIM_RANGE, 2)
    focal = rng.uniform(*FOCAL_RANGE_PX) * max(away, MIN_FOCAL_FACTOR) * rng.choice(ZOOMS)
    return Camera.aimed(name, IMAGE_SIZE, focal, (x, y, height), (aim_x, aim_y, AIM_HEIGHT_M))


def episode(
    site: Site, rng: np.random.Generator, people: int, step: float, sets: int
) -> Iterator[tuple[Views, np.ndarray]]:
    """Sets of views `step` seconds apart, each with the people's true positions (n, 2) m."""
    floor = site.area.buffer(MARGIN_M)
    crowd = Crowd(floor, people, rng, standing=MAX_STANDING_SHARE * rng.random() ** 2)
    heights = np.array([appearance.height for appearance in crowd.appearances])
    crops = plan_crops(site, GroundPointSettings()).values()
    detectability, clutter = rng.uniform(*DETECTABILITY_RANGE), rng.uniform(*CLUTTER_RANGE)
    detectors = [_Detector(crop, floor, heights, detectability, clutter, rng) for crop in crops]
    for number in range(sets):
        crowd.advance(step)
        views = tuple(detector.view(crowd.positions) for detector in detectors)
        yield Views(round(number * step * SECOND), views), crowd.positions


class _Detector:
    """One camera's, with its own calibration error, obstacles and static false positives."""

    def __init__(
        self,
        view_crop: ViewCrop,
        floor: shapely.Polygon,
        heights: np.ndarray,  # (n,) m, of the people
        detectability: float,
        clutter: float,
        rng: np.random.Generator,
    ) -> None:
        self._view_crop, self._floor, self._heights, self._rng = view_crop, floor, heights, rng
        self._camera, self._clutter = view_crop.scaled, clutter
        self._calibration_error = rng.normal(0, rng.uniform(*CALIBRATION_SIGMA_RANGE_M), 2)
        own = detectability + rng.normal(0, DETECTABILITY_SIGMA)
        self._detectability = own + rng.normal(0, DETECTABILITY_SIGMA, len(heights))
        self._obstacles = random_points(floor, rng.poisson(1), rng)
        self._static = random_points(floor, rng.poisson(clutter**2 + 2), rng)
        self._static_logits = STATIC_LOGIT + rng.exponential(STATIC_MEAN_EXCESS, len(self._static))

    def view(self, people: np.ndarray) -> View:
        """`people` is (n, 2) m."""
        rng, camera, blockers = self._rng, self._camera, np.vstack([people, self._obstacles])
        necks, feet = (
            visibility(camera, people, blockers, z) for z in (NECK_HEIGHT, SHIN_HEIGHT_M)
        )
        transient = self._transient_false_positives(people)
        transient_logits = TRANSIENT_LOGIT + rng.exponential(TRANSIENT_MEAN_EXCESS, len(transient))
        logits = [self._logits(people, necks, feet), self._static_logits, transient_logits]

        points = np.vstack([people, self._static, transient]) + self._calibration_error
        false = len(points) - len(people)
        scores = expit(np.concatenate(logits) + rng.normal(0, SCORE_SIGMA, len(points)))
        heights = np.concatenate([self._heights, rng.normal(*FALSE_HEIGHT_M, false)])
        bodies = self._measured(points, heights, np.concatenate([feet, rng.random(false)]), scores)
        return view_of(self._view_crop, place_bodies(bodies, camera))

    def _logits(self, people: np.ndarray, necks: np.ndarray, feet: np.ndarray) -> np.ndarray:
        """`necks` and `feet` are visibilities, (n,) 0 to 1."""
        sizes = self._camera.person_size(people)
        return (
            self._detectability
            - HIDDEN_NECK_PENALTY * (1 - np.sqrt(necks))
            - HIDDEN_FEET_PENALTY * (1 - feet)
            - SIZE_PENALTY * np.abs(np.log(sizes / sizes.clip(*EASY_SIZES_PX)))
        )

    def _transient_false_positives(self, people: np.ndarray) -> np.ndarray:
        """(m, 2) m: second peaks on people's bodies, and clutter anywhere."""
        rng = self._rng
        doubled = people[rng.random(len(people)) < DUPLICATE_CHANCE * self._clutter]
        rays = doubled - self._camera.position[:2]
        duplicates = doubled + rays * rng.normal(*DUPLICATE_RANGE_ERROR, (len(rays), 1))
        duplicates = duplicates + rng.normal(0, DUPLICATE_SIGMA_M, rays.shape)
        return np.vstack([duplicates, random_points(self._floor, rng.poisson(self._clutter), rng)])

    def _measured(
        self, points: np.ndarray, heights: np.ndarray, feet: np.ndarray, scores: np.ndarray
    ) -> Bodies:
        """Those whose necks are in the image, with noise on their ground points and heads."""
        rng, camera = self._rng, self._camera
        grounds, heads = camera.project(raised(points, 0)), camera.project(raised(points, heights))
        hidden, sizes = 1 - feet * camera.contains(grounds), camera.person_size(points)
        errors = sizes[:, None] * (POINT_SIGMA + hidden[:, None] * HIDDEN_FEET_SIGMA)
        grounds = grounds + errors * rng.standard_t(ERROR_DEGREES_OF_FREEDOM, grounds.shape)
        heads = heads + POINT_SIGMA * sizes[:, None] * rng.normal(size=heads.shape)
        shown = camera.contains(camera.project(raised(points, NECK_SHARE * heights)))
        kept = shown & np.isfinite(grounds[:, 0]) & (scores > LEAST_SCORE)
        return Bodies(grounds[kept], heads[kept], sizes[kept], errors[kept], scores[kept])
