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
from dmct_ros.training.recipes import Recipe, seen_again, tune_glimpse, tune_ground_point

KEPT_ASIDE = 0.15  # the last share of the sets
FEWEST_SETS = 20  # with people in them
FAVOUR = 1.5  # points on the floor that the starting model owes to having helped make the labels


@dataclass(frozen=True)
class Check:
    """F1 in percent, against the model-made labels of the sets kept aside."""

    views: float  # of each view alone
    floor: float  # of the fused detections

    @classmethod
    def of(cls, source: Source, sets: list[LabelledSet], model: Model) -> "Check":
        pipeline, views, floor = Pipeline(source.site, model.folder), np.zeros(2), np.zeros(2)
        for labelled in seen_again(source, sets, model):
            found = pipeline.follow(labelled.views).detections
            sure = found.points[(found.confidences > 0.5) & source.site.inside(found.points)]
            floor += _tally(sure, labelled.points, labelled.doubtful)
            for view in labelled.views.views:
                seen, camera = view.sightings, source.site.named[view.camera]
                sure = seen.points[(seen.scores > 0.3) & source.site.inside(seen.points)]
                views += _tally(
                    sure, labelled.points[camera.sees(labelled.points)], labelled.doubtful
                )
        return cls(200 * views[0] / max(views[1], 1), 200 * floor[0] / max(floor[1], 1))


@dataclass(frozen=True)
class Outcome:
    before: Check
    after: Check

    @property
    def better(self) -> bool:
        return (
            self.after.views > self.before.views and self.after.floor > self.before.floor - FAVOUR
        )


def adapt(source: Source, start: Model, out: Path, detector: str, recipe: Recipe) -> Outcome:
    """Write the tuned model to `out`, or the starting one if tuning did not help."""
    origin = f"model-made labels of {source.path.name}, {recipe}"
    with model_folder(out, recipe.note(start, source, origin)) as draft:
        source.length()  # a bad source should fail before a detector is downloaded
        teacher = GroundPoint(source.site, start, Settings(detector=detector)) if detector else None
        sets = label_recording(source, Pipeline(source.site, start.folder), teacher)
        busy = [number for number, labelled in enumerate(sets) if len(labelled.points)]
        if len(busy) < FEWEST_SETS:
            raise DmctError(
                f"{source.path}: people were tracked in only {len(busy)} frame sets; "
                "record a few minutes of people walking, and check the site file"
            )
        split = busy[round((1 - KEPT_ASIDE) * len(busy))]
        training, aside = sets[:split], sets[split:]
        tune_ground_point(source, training, start, recipe, draft, out)
        tune_glimpse(source, seen_again(source, training, draft), recipe, draft)
        outcome = Outcome(Check.of(source, aside, start), Check.of(source, aside, draft))
        if not outcome.better:
            copy_files(start, draft, (NOTE, *GROUND_POINT_FILES, *GLIMPSE_FILES))
    return outcome


def _tally(found: np.ndarray, people: np.ndarray, doubtful: np.ndarray) -> tuple[int, int]:
    """Matches, and the count of both sides. A find at a doubtful place counts neither way."""
    near = cdist(found, people) <= DETECTED_WITHIN
    rows, columns = linear_sum_assignment(near, maximize=True)
    excused = (cdist(found, doubtful) <= DETECTED_WITHIN).any(axis=1)
    excused[rows[near[rows, columns]]] = False
    return near[rows, columns].sum(), len(found) - excused.sum() + len(people)
