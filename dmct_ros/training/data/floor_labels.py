"""From people on the floor to a labelled example of each view."""

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import linear_sum_assignment

from dmct_ros.core.geometry import inverses
from dmct_ros.core.views import Sightings, Views
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.site.camera import PERSON_HEIGHT, Camera, raised
from dmct_ros.site.site import Site
from dmct_ros.training.data.example import NECK_SHARE, Example

# All of these are judgements.
LABEL_SIGMA_M = 0.13
GATE = 9  # squared Mahalanobis distance within which a sighting is of a labelled person
SEATED_HEIGHT_CHANGE_M = 0.3  # from a person's usual height
MIN_STANDING_HEIGHT_M = 1.5  # anyone lower is taken to be seated, and keeps an adult's size
MIN_VISIBILITY, MIN_VISIBILITY_TO_IGNORE = 0.35, 0.05
MIN_SIGHTING_SCORE = 0.2
MIN_RANGE_M = 0.1  # under a camera, a bearing means nothing
MAX_OVERSHOOT = 3  # image sides, beyond which a landmark is dropped


@dataclass(frozen=True)
class LabelledSet:
    views: Views  # as an earlier model saw the set
    ids: np.ndarray  # (n,)
    points: np.ndarray  # (n, 2) m
    # (m, 2) m: perhaps people, and so neither right nor wrong
    ignored: np.ndarray = field(default_factory=lambda: np.empty((0, 2)))


def pair_up(points: np.ndarray, sightings: Sightings) -> tuple[np.ndarray, np.ndarray]:
    """Indices of people at `points` (n, 2) m, and of the sighting of each."""
    offsets = points[:, None] - sightings.points
    precisions = inverses(sightings.covariances + LABEL_SIGMA_M**2 * np.eye(2))
    distances = np.einsum("psi,sij,psj->ps", offsets, precisions, offsets)
    gains = np.maximum(GATE - distances, 0) * sightings.scores
    people, seen = linear_sum_assignment(gains, maximize=True)
    return people[gains[people, seen] > 0], seen[gains[people, seen] > 0]


def heights_of(sets: list[LabelledSet]) -> dict[object, float]:
    """Floor labels give no heights, but the sightings of each person do."""
    measured = defaultdict(list)
    for labelled in sets:
        for view in labelled.views.views:
            for person, seen in zip(*pair_up(labelled.points, view.sightings), strict=True):
                measured[labelled.ids[person]].append(view.sightings.heights[seen])
    return {identity: float(np.median(heights)) for identity, heights in measured.items()}


def view_example(
    image: np.ndarray,
    camera: Camera,
    sightings: Sightings,
    labelled: LabelledSet,
    heights: dict,  # m, by identity
    site: Site,
) -> Example:
    """`camera` is that of `image`, and `sightings` are an earlier model's in it."""
    points = labelled.points.copy()
    statures = np.array([heights.get(identity, PERSON_HEIGHT) for identity in labelled.ids])
    people, seen = pair_up(points, sightings)
    # Labels and calibration are coarser than a neck is wide. A sighting's bearing is not.
    origin = np.array(camera.position[:2])
    rays = sightings.points[seen] - origin
    ranges = np.linalg.norm(points[people] - origin, axis=1, keepdims=True)
    points[people] = origin + rays * (
        ranges / np.linalg.norm(rays, axis=1)[:, None].clip(MIN_RANGE_M)
    )
    own = sightings.heights[seen]
    seated = np.abs(own - statures[people]) > SEATED_HEIGHT_CHANGE_M
    statures[people] = np.where(seated, own, (own + statures[people]) / 2)
    visible = visibility(camera, points, points)
    kept = visible > MIN_VISIBILITY
    kept[people] |= sightings.scores[seen] > MIN_SIGHTING_SCORE

    outsiders = ~site.inside(sightings.points) & (sightings.scores > MIN_SIGHTING_SCORE)
    outsiders[seen] = False
    others = np.vstack([labelled.ignored, sightings.points[outsiders]])
    points = np.vstack([points, others])
    statures = np.concatenate(
        [statures, np.full(len(labelled.ignored), PERSON_HEIGHT), sightings.heights[outsiders]]
    )
    kept = np.pad(kept, (0, len(others)))
    unsure = np.pad(visible > MIN_VISIBILITY_TO_IGNORE, (0, len(others)), constant_values=True)
    landmarks = camera.project(
        raised(points[:, None].repeat(3, axis=1), statures[:, None] * [0, NECK_SHARE, 1])
    )
    near = (np.abs(landmarks) < MAX_OVERSHOOT * max(camera.size)).all(axis=(1, 2))
    sizes = camera.person_size(points) * np.maximum(statures, MIN_STANDING_HEIGHT_M) / PERSON_HEIGHT
    example = Example(image, landmarks, sizes, np.ones(len(points)), camera=camera)
    return example.only(kept & near, ~kept & unsure & near)
