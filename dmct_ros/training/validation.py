"""Whether a tuned model is measurably better, by model-made labels that it did not train on."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from dmct_ros.evaluation.metrics import TRACKED_WITHIN
from dmct_ros.inference.model import Model
from dmct_ros.pipeline import Pipeline
from dmct_ros.sources.recorded.source import Source
from dmct_ros.training.data.floor_labels import LabelledSet
from dmct_ros.training.recipes import with_views_of

# All of these are judgements. A tuned model also learns the labels' mistakes, so a gain of a few
# points against them means nothing: on Terrace it went with a loss against the truth.
MIN_SIGHTING_SCORE = 0.3  # of those that are scored
FLOOR_GAIN, CAMERA_GAIN = 5.0, 25.0  # points of F1
FEWEST_MENDED = 15  # errors fewer or people more, so that a gain is not chance
FLOOR_ALLOWANCE, CHANCE_ERRORS = (
    0.5,
    3,
)  # points, or errors, that a camera's gain may cost the floor


@dataclass(frozen=True)
class Tally:
    matches: int = 0
    errors: int = 0  # misses and false detections

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.matches + other.matches, self.errors + other.errors)

    @property
    def f1(self) -> float:
        """In percent."""
        return 100 - 100 * self.errors / max(2 * self.matches + self.errors, 1)

    def beats(self, other: "Tally", points: float) -> bool:
        mended = max(other.errors - self.errors, self.matches - other.matches)
        return self.f1 - other.f1 >= points and mended >= FEWEST_MENDED


@dataclass(frozen=True)
class Validation:
    floor: Tally  # of the tracks, which are what users get
    cameras: dict[str, Tally]  # of each view alone

    @classmethod
    def of(cls, source: Source, sets: list[LabelledSet], model: Model) -> "Validation":
        site, pipeline = source.site, Pipeline(source.site, model.folder)
        floor, cameras = Tally(), defaultdict[str, Tally](Tally)
        for labelled in with_views_of(source, sets, model):
            people = labelled.points[site.inside(labelled.points)]
            ignored = np.vstack([labelled.ignored, labelled.points[~site.inside(labelled.points)]])
            floor += _tally(pipeline.follow(labelled.views).tracks.points, people, ignored)
            for view in labelled.views.views:
                seen, shown = view.sightings, people[site.named[view.camera].sees(people)]
                sure = (seen.scores > MIN_SIGHTING_SCORE) & site.inside(seen.points)
                cameras[view.camera] += _tally(seen.points[sure], shown, ignored)
        return cls(floor, dict(cameras))

    def beats(self, other: "Validation") -> bool:
        """By much on the floor, or by far through one camera at no cost to the floor."""
        mended = any(self.cameras[name].beats(t, CAMERA_GAIN) for name, t in other.cameras.items())
        harmless = self.floor.f1 > other.floor.f1 - FLOOR_ALLOWANCE
        harmless |= self.floor.errors - other.floor.errors <= CHANCE_ERRORS
        return self.floor.beats(other.floor, FLOOR_GAIN) or (mended and harmless)

    def can_be_beaten(self) -> bool:
        return Validation(Tally(), dict.fromkeys(self.cameras, Tally())).beats(self)

    def __str__(self) -> str:
        name, worst = min(self.cameras.items(), key=lambda item: item[1].f1)
        return f"{self.floor.f1:.1f} on the floor, and {worst.f1:.1f} through camera '{name}'"


def _tally(found: np.ndarray, people: np.ndarray, ignored: np.ndarray) -> Tally:
    """From points (n, 2) m. What is found at an ignored place does not count.

    The match is wide, because the labels' ranges are no surer than the model's.
    """
    near = cdist(found, people) <= TRACKED_WITHIN
    rows, columns = linear_sum_assignment(near, maximize=True)
    uncounted = (cdist(found, ignored) <= TRACKED_WITHIN).any(axis=1)
    uncounted[rows[near[rows, columns]]] = False
    matches = int(near[rows, columns].sum())
    return Tally(matches, len(found) - int(uncounted.sum()) + len(people) - 2 * matches)
