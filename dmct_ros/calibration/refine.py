"""Mending poses from people walking: each camera is fitted to where the others have them."""

from dataclasses import dataclass, replace
from itertools import islice

import numpy as np
from scipy.optimize import least_squares, linear_sum_assignment
from scipy.spatial.transform import Rotation

from dmct_ros.calibration.poses import misses, nudged
from dmct_ros.core.views import Bodies, Sightings, Views
from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.groundpoint.heatmap import view_of
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.progress import progress

MOST_SETS, SPACING = 250, 0.3  # and seconds between them
FEWEST_PAIRS = 60
GATES = (0.9, 0.7, 0.5, 0.35, 0.25, 0.18, 0.12, 0.12)  # of a person's size, as the fit tightens
AGREED = 0.11  # of a person's size
GAIN = 0.1  # share of a camera's people that a new pose must win over, on sets it was not fitted to
STIFFNESS = np.array([1, 1, 2, 10, 10, 10])  # against a change, for each metre and radian

Seen = list[tuple[int, dict[str, Bodies]]]


@dataclass(frozen=True)
class PoseCorrection:
    camera: Camera
    before: float  # share of its people that the other cameras confirm
    after: float
    metres: float
    degrees: float


def refine(source: Source, model: Model) -> list[PoseCorrection]:
    """The cameras that needed a new pose, worst first. The others stay exactly as they are."""
    site = source.site
    if len(site.cameras) < 2:
        raise DmctError(f"{source.path}: refining compares cameras, and the site has only one")
    # The whole image, since a camera that has moved was cropped for the wrong place.
    stage = GroundPoint(replace(site, area=site.area.buffer(2)), model, Settings())
    looks = ((frames.stamp, stage.bodies(frames)) for frames in source.spaced_sets(SPACING))
    busy = (
        look
        for look in looks
        if sum((bodies.scores > 0.4).any() for bodies in look[1].values()) > 1
    )
    seen, view_crops = list(progress(islice(busy, MOST_SETS), "Watching")), dict(stage.view_crops)
    if len(seen) < 20:
        raise DmctError(
            f"{source.path}: two cameras saw people in only {len(seen)} frame sets; "
            "record a minute of walking"
        )
    corrections = []
    for _ in range(max(len(view_crops) // 2, 1)):  # most must be right, or nothing says which are
        tried = [
            _mend(name, site, view_crops, seen, model) for name in progress(view_crops, "Fitting")
        ]
        # Of two cameras either could have moved: the later one gives way.
        best = max(
            reversed(tried),
            key=lambda m: (m.after - m.before) if len(tried) > 2 else m.after - m.before > GAIN,
        )
        if best.after - best.before < GAIN:
            break
        corrections.append(best)
        view_crops[best.camera.name] = view_crops[best.camera.name].reposed(best.camera)
    return corrections


def _mend(
    name: str, site: Site, view_crops: dict[str, ViewCrop], seen: Seen, model: Model
) -> PoseCorrection:
    others = {other: view_crop for other, view_crop in view_crops.items() if other != name}
    own = [(stamp, bodies) for stamp, bodies in seen if name in bodies]
    references = _people(
        replace(site, cameras=tuple(f.camera for f in others.values())), others, own, model
    )
    sets = [(people, bodies[name]) for people, (_, bodies) in zip(references, own, strict=True)]
    fitting, checking = (
        [s for n, s in enumerate(sets) if (n // 5 % 3 == 2) == aside] for aside in (False, True)
    )
    start = camera = view_crops[name].scaled
    change = np.zeros(6)
    for gate in GATES:
        points, pixels, errors = _pairs(camera, fitting, gate)
        if len(points) < FEWEST_PAIRS:
            break
        change = _fit(start, change, points, pixels, errors)
        camera = nudged(start, change)
    people = max(sum((bodies.scores > 0.4).sum() for _, bodies in checking), 1)
    before, after = (len(_pairs(c, checking, AGREED)[0]) / people for c in (start, camera))
    degrees = np.degrees(Rotation.from_rotvec(change[3:]).magnitude())
    return PoseCorrection(
        nudged(view_crops[name].camera, change),
        before,
        after,
        float(np.linalg.norm(change[:3])),
        degrees,
    )


def _fit(
    start: Camera, change: np.ndarray, points: np.ndarray, pixels: np.ndarray, errors: np.ndarray
) -> np.ndarray:
    def residuals(values: np.ndarray) -> np.ndarray:
        return np.append(misses(nudged(start, values), points, pixels) / errors, STIFFNESS * values)

    return least_squares(residuals, change, loss="cauchy", f_scale=1.5).x


def _people(
    site: Site, view_crops: dict[str, ViewCrop], seen: Seen, model: Model
) -> list[np.ndarray]:
    """For each set, the ground points and heads (n, 2, 3) of the people that these cameras find."""
    fusion, found = Fusion(site), []
    glimpse = Glimpse(fusion, model, Settings())
    for stamp, bodies in seen:
        present = [name for name in view_crops if name in bodies]
        placed = {name: place_bodies(bodies[name], view_crops[name].scaled) for name in present}
        views = Views(stamp, tuple(view_of(view_crops[name], placed[name]) for name in present))
        detections = glimpse(fusion(views), views)
        detections = detections.where(detections.confidences > 0.6)
        person, sighting = detections.assignments.T
        counts = np.bincount(person, minlength=len(detections.points))
        heights = Sightings.join(list(placed.values())).heights[sighting]
        heights = np.bincount(person, heights, len(counts)) / counts.clip(1)
        ends = np.stack([raised(detections.points, 0), raised(detections.points, heights)], axis=1)
        found.append(ends[counts >= min(len(view_crops), 2)])
    return found


def _pairs(
    camera: Camera, sets: list[tuple[np.ndarray, Bodies]], gate: float
) -> tuple[np.ndarray, ...]:
    """World points, pixels and their errors, each (n, 2, ...), of people paired with bodies."""
    found = [(np.empty((0, 2, 3)), np.empty((0, 2, 2)), np.empty((0, 2, 2)))]
    for people, bodies in sets:
        sure = bodies.scores > 0.4
        ends, sizes = np.stack([bodies.grounds, bodies.heads], axis=1)[sure], bodies.sizes[sure]
        apart = np.linalg.norm(misses(camera, people[:, None], ends), axis=3).mean(axis=2) / sizes
        person, body = linear_sum_assignment(np.minimum(apart, gate))
        person, body = person[apart[person, body] < gate], body[apart[person, body] < gate]
        errors = 0.04 * sizes[body, None, None] * np.ones((1, 2, 2))
        errors[:, 0] = np.hypot(errors[:, 0], bodies.errors[sure][body])
        found.append((people[person], ends[body], errors))
    return tuple(map(np.concatenate, zip(*found, strict=True)))
