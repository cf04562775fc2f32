"""`dmct adapt`: fitting the networks to a site without labels."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from dmct_ros.errors import DmctError
from dmct_ros.evaluation.metrics import DETECTED_WITHIN
from dmct_ros.inference.model import NOTE, Model
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.sources.recorded.source import Source
from dmct_ros.training.data.floor_labels import LabelledSet
from dmct_ros.training.data.pseudo_labels import label_recording
from dmct_ros.training.folder import GLIMPSE_FILES, GROUND_POINT_FILES, copy_files, model_folder
from dmct_ros.training.recipes import Recipe, tune_glimpse, tune_ground_point, with_views_of

# All of these are judgements.
VALIDATION_SHARE = 0.15  # the last share of the sets
MIN_SETS = 20  # with people in them
FLOOR_F1_ALLOWANCE = 1.5  # points that the starting model owes to having helped make the labels
MIN_CONFIDENCE, MIN_SIGHTING_SCORE = 0.5, 0.3  # of the detections and sightings that are scored


@dataclass(frozen=True)
class Validation:
    """F1 in percent, against the model-made labels of the held-out sets."""

    views: float  # of each view alone
    floor: float  # of the fused detections

    @classmethod
    def of(cls, source: Source, sets: list[LabelledSet], model: Model) -> "Validation":
        pipeline, views, floor = Pipeline(source.site, model.folder), np.zeros(2), np.zeros(2)
        for labelled in with_views_of(source, sets, model):
            found = pipeline.follow(labelled.views).detections
            confident = found.points[
                (found.confidences > MIN_CONFIDENCE) & source.site.inside(found.points)
            ]
            floor += _f1_counts(confident, labelled.points, labelled.ignored)
            for view in labelled.views.views:
                seen, camera = view.sightings, source.site.named[view.camera]
                confident = seen.points[
                    (seen.scores > MIN_SIGHTING_SCORE) & source.site.inside(seen.points)
                ]
                views += _f1_counts(
                    confident, labelled.points[camera.sees(labelled.points)], labelled.ignored
                )
        return cls(200 * views[0] / max(views[1], 1), 200 * floor[0] / max(floor[1], 1))


@dataclass(frozen=True)
class Outcome:
    before: Validation
    after: Validation

    @property
    def better(self) -> bool:
        return (
            self.after.views > self.before.views
            and self.after.floor > self.before.floor - FLOOR_F1_ALLOWANCE
        )


def adapt(source: Source, start: Model, out: Path, detector: str, recipe: Recipe) -> Outcome:
    """Write the tuned model to `out`, or the starting one if tuning did not help."""
    origin = f"model-made labels of {source.path.name}, {recipe}"
    with model_folder(out, recipe.note(start, source, origin)) as draft:
        source.length()  # a bad source should fail before a detector is downloaded
        teacher = GroundPoint(source.site, start, Settings(detector=detector)) if detector else None
        sets = label_recording(source, Pipeline(source.site, start.folder), teacher)
        busy = [number for number, labelled in enumerate(sets) if len(labelled.points)]
        if len(busy) < MIN_SETS:
            raise DmctError(
                f"{source.path}: people were tracked in only {len(busy)} frame sets; "
                "record a few minutes of people walking, and check the site file"
            )
        split = busy[round((1 - VALIDATION_SHARE) * len(busy))]
        training, held_out = sets[:split], sets[split:]
        tune_ground_point(source, training, start, recipe, draft, out)
        tune_glimpse(source, with_views_of(source, training, draft), start, recipe, draft)
        outcome = Outcome(
            Validation.of(source, held_out, start), Validation.of(source, held_out, draft)
        )
        if not outcome.better:
            copy_files(start, draft, (NOTE, *GROUND_POINT_FILES, *GLIMPSE_FILES))
    return outcome


def _f1_counts(found: np.ndarray, people: np.ndarray, ignored: np.ndarray) -> tuple[int, int]:
    """Matches, and the count of both sides, from points (n, 2) m. Ignored places do not count."""
    near = cdist(found, people) <= DETECTED_WITHIN
    rows, columns = linear_sum_assignment(near, maximize=True)
    uncounted = (cdist(found, ignored) <= DETECTED_WITHIN).any(axis=1)
    uncounted[rows[near[rows, columns]]] = False
    return near[rows, columns].sum(), len(found) - uncounted.sum() + len(people)
