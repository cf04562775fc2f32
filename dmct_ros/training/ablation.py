"""`dmct ablate`: the paper's Tables 1 and 3, with rows for the targets and for no Glimpse."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from dmct_ros.core.tracks import as_table
from dmct_ros.evaluation.instants import floor_instants
from dmct_ros.evaluation.metrics import score
from dmct_ros.inference.model import Model
from dmct_ros.inference.openvino_runtime import compile_network, read_network
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.sources.recorded.source import Source
from dmct_ros.training.folder import GLIMPSE_FILES, copy_files, copy_ground_points, model_folder
from dmct_ros.training.glimpse import Proposals
from dmct_ros.training.recipes import (
    Recipe,
    real_proposals,
    true_sets,
    tune_glimpse,
    tune_ground_point,
    with_views_of,
)

VARIANTS = {  # dilated, stacked
    "T-CNN": (False, False),
    "T-CNN Stack": (False, True),
    "T-Glimpse": (True, False),
    "T-Glimpse Stack": (True, True),
}
Row = tuple[str, dict[str, float]]


def ablate(
    train: Source, test: Source, start: Model, out: Path, recipe: Recipe
) -> tuple[list[Row], list[Row]]:
    """The rows of both tables. Each row's model is left in `out`."""
    sets = true_sets(train, start, end=train.test_since or np.inf)
    targets = {}
    for name, discs in (("Floor discs", True), ("Image Gaussians", False)):
        folder = out / _slug(name)
        with model_folder(folder, recipe.note(start, train, f"{name}, {recipe}")) as draft:
            tune_ground_point(train, sets, start, replace(recipe, discs=discs), draft, folder)
            copy_files(start, draft, GLIMPSE_FILES)
        targets[name] = Model.open(folder)

    base = targets["Floor discs"]
    sets, test_sets = with_views_of(train, sets, base), true_sets(test, base, start=test.test_since)
    classifying, tracking = [], []
    for name, (dilated, stacked) in VARIANTS.items():
        variant, folder = replace(recipe, dilated=dilated, stacked=stacked), out / _slug(name)
        with model_folder(folder, variant.note(start, train, name)) as draft:
            copy_ground_points(base, draft)
            tune_glimpse(train, sets, start, variant, draft)
        model = Model.open(folder)
        classifying.append(
            (name, _classification(model, real_proposals(test, test_sets, model.note)))
        )
        tracking.append((name, _tracking(test, model, Settings())))
    tracking.append(("No Glimpse network", _tracking(test, base, Settings(glimpse=False))))
    tracking += _target_rows(test, targets)
    return classifying, tracking


def _target_rows(test: Source, targets: dict[str, Model]) -> Iterator[Row]:
    for name, model in targets.items():
        yield f"{name}, heatmap alone", _tracking(test, model, Settings(cue="ground"))
        yield f"{name}, whole body", _tracking(test, model, Settings())


def _classification(model: Model, proposals: Proposals) -> dict[str, float]:
    """Weighted by class, as in the paper."""
    network = compile_network(read_network(model, "glimpse"))
    predicted, true = network((proposals.patches, proposals.features))[0] > 0, proposals.labels > 0
    counts = np.bincount(2 * true + predicted, minlength=4).reshape(2, 2)
    right, actual, predictions = counts.diagonal(), counts.sum(axis=1), counts.sum(axis=0)
    figures = {
        "Accuracy": np.full(2, right.sum() / counts.sum()),
        "Precision": right / predictions.clip(1),
        "Recall": right / actual.clip(1),
        "F1": 2 * right / (predictions + actual).clip(1),
    }
    return {name: 100 * np.average(values, weights=actual) for name, values in figures.items()}


def _tracking(test: Source, model: Model, settings: Settings) -> dict[str, float]:
    as_in_the_paper = settings.model_copy(update={"appearance": "histograms"})
    pipeline = Pipeline(test.site, model.folder, as_in_the_paper)
    colourless = Tracker(test.site, Settings(colour_weight=0))
    results = [pipeline.follow(views) for _, views in pipeline.ground_point.through(test.sets())]
    runs = {
        "": [result.tracks for result in results],
        " without colour": [
            colourless.update(result.detections, result.views) for result in results
        ],
    }
    row: dict[str, float] = {}
    for suffix, history in runs.items():
        figures = score(floor_instants(test.truth(), as_table(history), test.site, test.test_since))
        names = {"moda": "MODA", "idf1": "IDF1", "switches": "IDs", "mota": "MOTA", "motp": "MOTP"}
        row |= {
            title + suffix: figures[key]
            for key, title in names.items()
            if key != "moda" or not suffix
        }
    return row


def _slug(name: str) -> str:
    return name.lower().replace(" ", "-")
