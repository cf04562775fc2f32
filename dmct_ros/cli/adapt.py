from typing import Annotated

import typer

from dmct_ros.cli.options import (
    TEACHER,
    FrameRate,
    GlimpseSteps,
    ModelFolder,
    ModelOut,
    Seed,
    SiteFile,
    SourcePaths,
)


def adapt(
    sources: SourcePaths,
    out: ModelOut,
    site: SiteFile = None,
    rate: FrameRate = None,
    model: ModelFolder = None,
    detector: Annotated[
        str,
        typer.Option(help="A transformers object detector, by hub name or folder; '' for none."),
    ] = TEACHER,
    steps: Annotated[int, typer.Option(min=1, help="Of the ground-point network.")] = 600,
    glimpse_steps: GlimpseSteps = 1000,
    seed: Seed = 0,
) -> None:
    """Fit a model to a site from a recording of it, without labels."""
    from dmct_ros.inference.model import Model
    from dmct_ros.sources.recorded.opening import open_source

    recording, start = open_source(sources, site, rate), Model.open(model)
    from dmct_ros.training import adapt as adaptation
    from dmct_ros.training.recipes import Recipe

    outcome = adaptation.adapt(recording, start, out, detector, Recipe(steps, glimpse_steps, seed))
    print(f"F1 on frames kept aside, against model-made labels: {outcome.before}")
    if outcome.after:
        print(f"After tuning: {outcome.after}")
    if outcome.better:
        print(f"Wrote the tuned model. Use it with --model {out}")
    elif outcome.after:
        print(
            f"Tuning made no clear gain, so {out} holds the starting model, unchanged. "
            "Try a longer recording."
        )
    else:
        print(f"That leaves nothing to gain, so {out} holds the starting model, unchanged.")
