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

LABEL_ERROR = 0.13  # metres
GATE = 9  # squared Mahalanobis distance within which a sighting is of a labelled person


@dataclass(frozen=True)
class LabelledSet:
    views: Views  # as an earlier model saw the set
    ids: np.ndarray
    points: np.ndarray
    doubtful: np.ndarray = field(default_factory=lambda: np.empty((0, 2)))  # perhaps people


def pair_up(points: np.ndarray, sightings: Sightings) -> tuple[np.ndarray, np.ndarray]:
    """Indices of people, and of the sighting of each."""
    offsets = points[:, None] - sightings.points
    precisions = inverses(sightings.covariances + LABEL_ERROR**2 * np.eye(2))
    distances = np.einsum("psi,sij,psj->ps", offsets, precisions, offsets)
    worth = np.maximum(GATE - distances, 0) * sightings.scores
    people, seen = linear_sum_assignment(worth, maximize=True)
    return people[worth[people, seen] > 0], seen[worth[people, seen] > 0]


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
    heights: dict,
    site: Site,
) -> Example:
    """`camera` is that of `image`, and `sightings` are an earlier model's in it."""
    points = labelled.points.copy()
    tall = np.array([heights.get(identity, PERSON_HEIGHT) for identity in labelled.ids])
    people, seen = pair_up(points, sightings)
    # Labels and calibration are coarser than a neck is wide. A sighting's bearing is not.
    origin = np.array(camera.position[:2])
    rays = sightings.points[seen] - origin
    ranges = np.linalg.norm(points[people] - origin, axis=1, keepdims=True)
    points[people] = origin + rays * (ranges / np.linalg.norm(rays, axis=1)[:, None].clip(0.1))
    own = sightings.heights[seen]
    seated = np.abs(own - tall[people]) > 0.3
    tall[people] = np.where(seated, own, (own + tall[people]) / 2)
    clear = visibility(camera, points, points)
    kept = clear > 0.35
    kept[people] |= sightings.scores[seen] > 0.2

    outsiders = ~site.inside(sightings.points) & (sightings.scores > 0.2)
    outsiders[seen] = False
    others = np.vstack([labelled.doubtful, sightings.points[outsiders]])
    points = np.vstack([points, others])
    tall = np.concatenate(
        [tall, np.full(len(labelled.doubtful), PERSON_HEIGHT), sightings.heights[outsiders]]
    )
    kept = np.pad(kept, (0, len(others)))
    unsure = np.pad(clear > 0.05, (0, len(others)), constant_values=True)
    landmarks = camera.project(
        raised(points[:, None].repeat(3, axis=1), tall[:, None] * [0, NECK_SHARE, 1])
    )
    near = (np.abs(landmarks) < 3 * max(camera.size)).all(axis=(1, 2))
    sizes = camera.person_size(points) * np.maximum(tall, 1.5) / PERSON_HEIGHT
    example = Example(image, landmarks, sizes, np.ones(len(points)), camera=camera)
    return example.only(kept & near, ~kept & unsure & near)
