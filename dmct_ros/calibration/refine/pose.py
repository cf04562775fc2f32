"""Fitting one camera's pose to where the other cameras have its people."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import least_squares, linear_sum_assignment

from dmct_ros.calibration.poses import nudged, reprojection_errors
from dmct_ros.calibration.refine.footage import Footage
from dmct_ros.core.geometry import sum_by
from dmct_ros.core.views import Bodies, Sightings
from dmct_ros.inference.model import Model
from dmct_ros.monitoring.alignment import range_bias
from dmct_ros.monitoring.evidence import SURE_SCORE
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera, raised

# All were chosen on Terrace.
LEAST_CONFIDENCE = 0.6  # of a detection that serves as a reference
FEWEST_PAIRS = 60
GATES = (0.9, 0.7, 0.5, 0.35, 0.25, 0.18, 0.12, 0.12)  # of a person's size, as the fit tightens
CONFIRMING_GATE = 0.11  # of a person's size
REFERENCE_ERROR = 0.04  # of a person's size
CAUCHY_SCALE = 1.5  # standard deviations
STIFFNESS = np.array([1, 1, 2, 10, 10, 10])  # against a change, for each metre and radian
RUN_SETS, HELD_OUT_EVERY = 5, 3  # every third run of five sets is kept from the fit, to judge it

Sets = list[tuple[np.ndarray, Bodies]]  # the others' feet and heads (n, 2, 3) m, and its own people


@dataclass(frozen=True)
class PoseCorrection:
    camera: Camera
    before: float  # share of its people that the others confirm, in sets that were not fitted to
    after: float
    metres: float
    degrees: float

    @property
    def gain(self) -> float:
        return self.after - self.before


def fit_pose(name: str, footage: Footage, model: Model) -> PoseCorrection:
    others, start = footage.without(name), footage.crops[name].scaled
    own = [bodies[name] for _, bodies in others.observations]
    sets = list(zip(_references(others, start, model), own, strict=True))
    held = [n // RUN_SETS % HELD_OUT_EVERY == HELD_OUT_EVERY - 1 for n in range(len(sets))]
    fitting = [one for one, aside in zip(sets, held, strict=True) if not aside]
    checking = [one for one, aside in zip(sets, held, strict=True) if aside]
    change = np.zeros(6)  # metres, and a rotation vector
    for gate in GATES:
        points, pixels, errors = _pairs(nudged(start, change), fitting, gate)
        if len(points) < FEWEST_PAIRS:
            break
        change = _fit(start, change, points, pixels, errors)
    return PoseCorrection(
        nudged(footage.crops[name].camera, change),
        _confirmed_share(start, checking),
        _confirmed_share(nudged(start, change), checking),
        float(np.linalg.norm(change[:3])),
        float(np.degrees(np.linalg.norm(change[3:]))),
    )


def _references(others: Footage, camera: Camera, model: Model) -> list[np.ndarray]:
    """For each set, the others' feet and heads (n, 2, 3), as `camera` should see them."""
    fusion, found = Fusion(others.site), []
    glimpse = Glimpse(fusion, model, Settings())
    for views in others.views():
        detections = glimpse(fusion(views), views)
        detections = detections.where(detections.confidences > LEAST_CONFIDENCE)
        points, (person, sighting) = detections.points, detections.assignments.T
        sightings = Sightings.join([view.sightings for view in views.views])
        sources = [
            others.site.named[v.camera].position for v in views.views for _ in v.sightings.scores
        ]
        biases = range_bias(sightings.points - np.reshape(sources, (-1, 3))[:, :2])
        counts = np.bincount(person, minlength=len(points))
        rows = np.column_stack([biases, sightings.heights])[sighting]
        means = sum_by(person, rows, len(points)) / counts.clip(1)[:, None]
        points = points - means[:, :2] + range_bias(points - camera.position[:2])
        ends = np.stack([raised(points, 0), raised(points, means[:, 2])], axis=1)
        found.append(ends[counts >= min(len(others.crops), 2)])
    return found


def _fit(
    start: Camera, change: np.ndarray, points: np.ndarray, pixels: np.ndarray, errors: np.ndarray
) -> np.ndarray:
    """Robust least squares on the reprojection errors, with a weak pull to the stated pose."""

    def residuals(values: np.ndarray) -> np.ndarray:
        return np.append(
            reprojection_errors(nudged(start, values), points, pixels) / errors, STIFFNESS * values
        )

    return least_squares(residuals, change, loss="cauchy", f_scale=CAUCHY_SCALE).x


def _confirmed_share(camera: Camera, sets: Sets) -> float:
    people = sum((bodies.scores > SURE_SCORE).sum() for _, bodies in sets)
    return len(_pairs(camera, sets, CONFIRMING_GATE)[0]) / max(people, 1)


def _pairs(camera: Camera, sets: Sets, gate: float) -> tuple[np.ndarray, ...]:
    """World points, pixels and their errors, each (n, 2, ...), of people paired with bodies."""
    found = [(np.empty((0, 2, 3)), np.empty((0, 2, 2)), np.empty((0, 2, 2)))]
    for people, bodies in sets:
        sure = bodies.scores > SURE_SCORE
        ends, sizes = np.stack([bodies.grounds, bodies.heads], axis=1)[sure], bodies.sizes[sure]
        apart = (
            np.linalg.norm(reprojection_errors(camera, people[:, None], ends), axis=3).mean(axis=2)
            / sizes
        )
        person, body = linear_sum_assignment(np.minimum(apart, gate))
        person, body = person[apart[person, body] < gate], body[apart[person, body] < gate]
        errors = REFERENCE_ERROR * sizes[body, None, None] * np.ones((1, 2, 2))
        errors[:, 0] = np.hypot(errors[:, 0], bodies.errors[sure][body])
        found.append((people[person], ends[body], errors))
    return tuple(map(np.concatenate, zip(*found, strict=True)))
