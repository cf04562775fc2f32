from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import TEACHER, FrameRate, ModelOut, Seed, SiteFile
from dmct_ros.errors import DmctError

# Steps of the ground-point and Glimpse networks, where the options give none; judgements
PHOTO_STEPS, RECORDING_STEPS = (10_000, 4000), (1000, 1000)


class Target(str, Enum):
    disc = "disc"
    gaussian = "gaussian"


class Variant(str, Enum):
    glimpse = "t-glimpse"
    glimpse_stack = "t-glimpse-stack"
    cnn = "t-cnn"
    cnn_stack = "t-cnn-stack"


def train(
    sources: Annotated[
        list[Path],
        typer.Argument(
            metavar="SOURCE...",
            help="A labelled recording, or sets of photos with COCO, CrowdHuman or VOC labels.",
        ),
    ],
    out: ModelOut,
    site: SiteFile = None,
    model: Annotated[
        Path | None,
        typer.Option(
            help="The model to start from. Default: shipped for a recording, none for photos."
        ),
    ] = None,
    backbone: Annotated[
        str | None, typer.Option(help="Start from ImageNet with mobilenetv4, resnet18 or dla34.")
    ] = None,
    pretrained: Annotated[
        bool, typer.Option(help="Download the backbone's ImageNet weights.")
    ] = True,
    target: Annotated[
        Target, typer.Option(help="Equal floor discs, or Gaussians in the image.")
    ] = Target.disc,
    glimpse: Annotated[
        Variant, typer.Option(help="Stacked ones fit this site's cameras only.")
    ] = Variant.glimpse,
    steps: Annotated[
        int | None, typer.Option(min=0, help="Default: 1000 for a recording, 10000 for photos.")
    ] = None,
    glimpse_steps: Annotated[
        int | None,
        typer.Option(min=0, help="Default: 1000 for a recording, 4000 for photos. 0 keeps it."),
    ] = None,
    overhead_steps: Annotated[
        int, typer.Option(min=0, help="With photos: of the network for cameras that look down.")
    ] = 0,
    blend: Annotated[
        float, typer.Option(min=0, max=1, help="The share of the starting weights in the result.")
    ] = 0.0,
    incomplete: Annotated[
        list[Path] | None, typer.Option(help="More photos, in which not everyone is labelled.")
    ] = None,
    detector: Annotated[
        str, typer.Option(help="The transformers object detector that completes those.")
    ] = TEACHER,
    rate: FrameRate = None,
    seed: Seed = 0,
) -> None:
    """Train the networks on labels. Run it again to resume after an interruption."""
    from dmct_ros.inference.model import Model
    from dmct_ros.sources.recorded.opening import open_source
    from dmct_ros.training import recipes
    from dmct_ros.training.data.photo_files import holds_photos

    photos = not site and not (sources[0] / "site.yaml").exists() and holds_photos(sources[0])
    if (incomplete or overhead_steps) and not photos:
        raise DmctError(f"{sources[0]}: holds no photos; drop --incomplete and --overhead-steps")
    if steps == 0 and (backbone or not (photos and model)):
        raise DmctError("--steps 0: keeps the network of --model, with photos; give more steps")
    if glimpse_steps == 0 and glimpse is not Variant.glimpse:
        raise DmctError(f"--glimpse {glimpse.value}: has to be trained; drop --glimpse-steps 0")
    usual_steps, usual_glimpse_steps = PHOTO_STEPS if photos else RECORDING_STEPS
    recipe = recipes.Recipe(
        usual_steps if steps is None else steps,
        usual_glimpse_steps if glimpse_steps is None else glimpse_steps,
        seed,
        backbone,
        pretrained,
        discs=target is Target.disc,
        dilated="glimpse" in glimpse.value,
        stacked="stack" in glimpse.value,
        blend=blend,
        overhead_steps=overhead_steps,
    )
    if photos:
        start = Model.open(model) if model else None
        recipes.train_on_photos(sources, start, out, recipe, incomplete or [], detector)
    else:
        recipes.train_on_recording(open_source(sources, site, rate), Model.open(model), out, recipe)
    print(f"Wrote the model. Use it with --model {out}")
