from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import GlimpseSteps, ModelFolder, Seed
from dmct_ros.cli.printing import print_tables


def ablate(
    train: Annotated[Path, typer.Argument(help="A labelled SOURCE to train on.")],
    test: Annotated[
        Path, typer.Argument(help="A labelled SOURCE, with the same cameras, to score on.")
    ],
    out: Annotated[Path, typer.Option(help="A folder for the variants' models.")],
    model: ModelFolder = None,
    steps: Annotated[int, typer.Option(min=1, help="Of each ground-point network.")] = 300,
    glimpse_steps: GlimpseSteps = 1000,
    seed: Seed = 0,
) -> None:
    """Train and score the paper's variants: its Tables 1 and 3."""
    from dmct_ros.inference.model import Model
    from dmct_ros.sources.recorded.opening import open_source

    sources, start = (open_source(train), open_source(test)), Model.open(model)
    from dmct_ros.training import ablation
    from dmct_ros.training.recipes import Recipe

    tables = ablation.ablate(*sources, start, out, Recipe(steps, glimpse_steps, seed))
    titles = "Table 1: classifying proposals", "Table 3: tracking"
    named = ([{"Variant": name} | row for name, row in rows] for rows in tables)
    print_tables(dict(zip(titles, named, strict=True)), as_json=False)
