"""`dmct adapt`: fitting the networks to a site without labels."""

from dataclasses import dataclass
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import NOTE, Model
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.pipeline import Pipeline
from dmct_ros.settings import Settings
from dmct_ros.sources.recorded.source import Source
from dmct_ros.training.data.pseudo_labels import label_recording
from dmct_ros.training.folder import GLIMPSE_FILES, copy_files, copy_ground_points, model_folder
from dmct_ros.training.recipes import Recipe, tune_glimpse, tune_ground_point, with_views_of
from dmct_ros.training.validation import Validation

# All of these are judgements.
VALIDATION_SHARE = 0.25  # the last share of the sets
MIN_SETS = 20  # with people in them


@dataclass(frozen=True)
class Outcome:
    before: Validation
    after: Validation | None  # None if the starting model left nothing to gain

    @property
    def better(self) -> bool:
        return bool(self.after and self.after.beats(self.before))


def adapt(source: Source, start: Model, out: Path, detector: str, recipe: Recipe) -> Outcome:
    """Write the tuned model to `out`, if it is measurably better, and else the starting one."""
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
        outcome = Outcome(Validation.of(source, held_out, start), None)
        if outcome.before.can_be_beaten():
            tune_ground_point(source, training, start, recipe, draft, out)
            tune_glimpse(source, with_views_of(source, training, draft), start, recipe, draft)
            outcome = Outcome(outcome.before, Validation.of(source, held_out, draft))
        if not outcome.better:
            copy_ground_points(start, draft)
            copy_files(start, draft, (NOTE, *GLIMPSE_FILES))
    return outcome
