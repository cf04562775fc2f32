"""`dmct train`: both networks, from photos or from a labelled recording."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from dmct_ros.core.time import MILLISECOND, SECOND
from dmct_ros.errors import DmctError
from dmct_ros.inference.model import OVERHEAD, SIDE_ON, Model, ModelNote
from dmct_ros.perception.groundpoint.cuda import load_network
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.groundpoint.network import GroundPointNetwork
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.settings import Settings
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.progress import progress
from dmct_ros.training.checkpoint import Checkpoint
from dmct_ros.training.data.floor_labels import LabelledSet
from dmct_ros.training.data.overhead_crops import OverheadCrops
from dmct_ros.training.data.photo_crops import PhotoCrops
from dmct_ros.training.data.photo_files import read_photos
from dmct_ros.training.data.photos import label
from dmct_ros.training.data.site_crops import SiteCrops
from dmct_ros.training.data.teaching import Tutor, completed
from dmct_ros.training.export import export_ground_point
from dmct_ros.training.fit import Schedule
from dmct_ros.training.folder import (
    CHECKPOINTS,
    GLIMPSE_FILES,
    TEACHER_BOXES,
    copy_files,
    copy_ground_points,
    model_folder,
)
from dmct_ros.training.glimpse import (
    Proposals,
    labelled_proposals,
    simulated_proposals,
    train_glimpse,
)
from dmct_ros.training.ground_point import Crops, train_ground_point

# All of these are judgements.
MAX_VIEWS = 6000  # a longer recording is thinned evenly
FRESH_RATE, TUNING_RATE, GLIMPSE_RATE = 1.5e-3, 4e-4, 4e-3  # peak learning rates
PHOTO_TUNING_RATE = 8e-4  # photos are too varied to overfit
CALIBRATION_CROPS = 128  # that set the ranges of the 8-bit graph
# Glimpse steps for each simulated episode: where those are all its data, and where they are half
STEPS_PER_EPISODE, TUNING_STEPS_PER_EPISODE = 8, 12


@dataclass(frozen=True)
class Recipe:
    steps: int
    glimpse_steps: int
    seed: int = 0
    backbone: str | None = None  # start from its ImageNet weights, not from a model
    pretrained: bool = True
    discs: bool = True  # the perspective-aware target, or else image Gaussians
    dilated: bool = True
    stacked: bool = False
    blend: float = 0.0  # the share of the starting model in the tuned ground-point network
    overhead_steps: int = 0  # of photos; 0 keeps the starting model's overhead network

    def __str__(self) -> str:
        return f"{self.steps} steps, seed {self.seed}"

    def note(self, start: Model | None, source: Source | None, origin: str) -> ModelNote:
        backbone = self.backbone or (start.note if start else ModelNote()).backbone
        cameras = tuple(source.site.named) if source and self.stacked else ()
        return ModelNote(
            backbone=backbone, dilated=self.dilated, stacked_cameras=cameras, origin=origin
        )

    def schedule(self, start: Model | None, tuning_rate: float = TUNING_RATE) -> Schedule:
        if start and not self.backbone:
            return Schedule(self.steps, tuning_rate, self.seed, blend=self.blend)
        return Schedule(self.steps, FRESH_RATE, self.seed, from_scratch=not self.pretrained)

    def network(self, start: Model | None, name: str = SIDE_ON) -> GroundPointNetwork:
        torch.manual_seed(self.seed)
        if start and not self.backbone:
            return load_network(start, name if start.sees_overhead else SIDE_ON)
        return GroundPointNetwork(self.backbone or ModelNote().backbone, self.pretrained)


def train_on_photos(
    sources: list[Path],
    start: Model | None,
    out: Path,
    recipe: Recipe,
    incomplete: Sequence[Path] = (),
    detector: str = "",
) -> None:
    """`detector` finds the people whom the labels of the `incomplete` sources leave out."""
    if recipe.stacked:
        raise DmctError(
            f"{sources[0]}: photos have no cameras to stack; choose an averaged --glimpse"
        )
    photos, partial = (
        [p for s in group for p in read_photos(s)] for group in (sources, incomplete)
    )
    if not any(label(person) for photo in photos for person in photo.people):
        raise DmctError(f"{sources[0]}: has no person; give labels with a category of that name")
    origin = f"{len(photos) + len(partial)} photos and simulated views, {recipe}"
    with model_folder(out, recipe.note(start, None, origin)) as draft:
        photos, decoys = photos + completed(partial, detector, out / TEACHER_BOXES), []
        if start:
            tutor = Tutor(start)
            photos = [tutor.with_landmarks(photo) for photo in progress(photos, "Finding necks")]
            decoys = tutor.decoys(photos)
        crops, schedule = PhotoCrops(photos, decoys), recipe.schedule(start, PHOTO_TUNING_RATE)
        if start and not recipe.backbone:
            copy_ground_points(start, draft)
        if recipe.steps:
            fit_ground_point(recipe.network(start), crops, schedule, draft, out, SIDE_ON)
        if recipe.overhead_steps:
            network = load_network(draft, OVERHEAD if draft.sees_overhead else SIDE_ON)
            decoys = Tutor(draft, OVERHEAD).decoys(photos) if draft.sees_overhead else []
            schedule = Schedule(recipe.overhead_steps, PHOTO_TUNING_RATE, recipe.seed)
            fit_ground_point(network, OverheadCrops(crops, decoys), schedule, draft, out, OVERHEAD)
        if not recipe.glimpse_steps:
            copy_files(start or Model.open(), draft, GLIMPSE_FILES)
            return
        proposals = simulated_proposals(
            None, draft.note, recipe.glimpse_steps // STEPS_PER_EPISODE + 1, recipe.seed
        )
        train_glimpse(
            [proposals], Schedule(recipe.glimpse_steps, GLIMPSE_RATE, recipe.seed), draft.folder
        )


def train_on_recording(source: Source, start: Model, out: Path, recipe: Recipe) -> None:
    target = "floor discs" if recipe.discs else "image Gaussians"
    origin = f"{source.path.resolve().name}'s labels as {target}, {recipe}"
    with model_folder(out, recipe.note(start, source, origin)) as draft:
        sets = true_sets(source, start, end=source.test_since or np.inf)
        tune_ground_point(source, sets, start, recipe, draft, out)
        tune_glimpse(source, with_views_of(source, sets, draft), start, recipe, draft)


def true_sets(
    source: Source, model: Model, start: float = 0, end: float = np.inf
) -> list[LabelledSet]:
    """The source's labelled sets between two times, in seconds."""
    truth = [
        (stamp, rows) for stamp, rows in source.truth().instants() if start <= stamp / SECOND < end
    ]
    truth = truth[:: len(truth) * len(source.site.cameras) // MAX_VIEWS + 1]
    nearby = {stamp // MILLISECOND + off: rows for stamp, rows in truth for off in (-1, 0, 1)}
    wanted = (frames for frames in source.sets() if frames.stamp // MILLISECOND in nearby)
    sets = []
    if truth:
        stage = GroundPoint(source.site, model, Settings())
        for _, views in progress(stage.through(wanted), "Reading labels", len(truth)):
            rows = nearby[views.stamp // MILLISECOND]
            sets.append(LabelledSet(views, rows.ids, rows.points))
    if not sets:
        raise DmctError(
            f"{source.path}: has no labels to train on; add truth.csv, or use `dmct adapt`"
        )
    return sets


def with_views_of(source: Source, sets: list[LabelledSet], model: Model) -> list[LabelledSet]:
    """The same labels, with this model's views."""
    stage = GroundPoint(source.site, model, Settings())
    by_stamp = {labelled.views.stamp: labelled for labelled in sets}
    redetected = progress(stage.through(source.sets_at(by_stamp)), "Detecting again", len(sets))
    return [replace(by_stamp[views.stamp], views=views) for _, views in redetected]


def tune_ground_point(
    source: Source, sets: list[LabelledSet], start: Model, recipe: Recipe, draft: Model, out: Path
) -> None:
    """Each network learns from the cameras that it serves, for their share of the steps."""
    view_crops, served = plan_crops(source.site, Settings()), defaultdict[str, dict](dict)
    for camera, crop in view_crops.items():
        name = SIDE_ON if recipe.backbone else start.network_for(crop.camera.rotation)
        served[name][camera] = crop
    if not recipe.backbone:
        copy_ground_points(start, draft)
    for name, own in served.items():
        network = recipe.network(start, name)
        crops = SiteCrops(source, sets, own, network.stride, recipe.discs)
        steps = max(round(recipe.steps * len(own) / len(view_crops)), 1)
        schedule = replace(recipe.schedule(start), steps=steps)
        fit_ground_point(network, crops, schedule, draft, out, name)


def tune_glimpse(
    source: Source, sets: list[LabelledSet], start: Model, recipe: Recipe, draft: Model
) -> None:
    """Half on simulated crowds at this site: a network errs too little on its own training set."""
    if not recipe.glimpse_steps:
        copy_files(start, draft, GLIMPSE_FILES)
        return
    simulated = simulated_proposals(
        source.site, draft.note, recipe.glimpse_steps // TUNING_STEPS_PER_EPISODE + 1, recipe.seed
    )
    supplies = [real_proposals(source, sets, draft.note), simulated]
    train_glimpse(supplies, Schedule(recipe.glimpse_steps, GLIMPSE_RATE, recipe.seed), draft.folder)


def real_proposals(source: Source, sets: list[LabelledSet], note: ModelNote) -> Proposals:
    return labelled_proposals(
        source.site, note, ((labelled.views, labelled.points) for labelled in sets)
    )


def fit_ground_point(
    network: GroundPointNetwork,
    crops: Crops,
    schedule: Schedule,
    draft: Model,
    out: Path,
    name: str,
) -> None:
    """A checkpoint in `out` lets the same command resume."""
    checkpoint = Checkpoint(
        out / CHECKPOINTS[name], f"{draft.note.backbone} on {draft.note.origin}"
    )
    train_ground_point(network, crops, schedule, checkpoint)
    rng = np.random.default_rng(schedule.seed)
    export_ground_point(
        network, [crops(rng)[0].image for _ in range(CALIBRATION_CROPS)], draft.folder, name
    )
