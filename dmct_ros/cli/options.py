"""Arguments that several commands share."""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dmct_ros.errors import DmctError

if TYPE_CHECKING:
    from dmct_ros.settings import Settings

TEACHER = "facebook/detr-resnet-50"  # the large detector that labels for training


class Method(str, Enum):
    dmct = "dmct"
    bayes = "bayes"


SourcePath = Annotated[
    Path, typer.Argument(metavar="SOURCE", help="A video, a bag, a scene folder or a data set.")
]
SourcePaths = Annotated[
    list[Path],
    typer.Argument(metavar="SOURCE...", help="Videos, folders of frames, a scene or a bag."),
]
SiteFile = Annotated[Path | None, typer.Option(help="A site file, in place of the source's own.")]
ModelFolder = Annotated[
    Path | None, typer.Option(help="A model folder, in place of the shipped one.")
]
Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="NAME=VALUE", help="Change a parameter; `dmct parameters` lists them."
    ),
]
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
SimulatedSite = Annotated[
    Path | None, typer.Option(help="A site file, in place of the demo's room.")
]
People = Annotated[int, typer.Option(min=1, max=1000, help="How many walk about.")]
Seconds = Annotated[float, typer.Option(min=0.1, max=86_400, help="How long.")]
ModelOut = Annotated[Path, typer.Option(help="The model folder to write.")]
GlimpseSteps = Annotated[int, typer.Option(min=1, help="Of the Glimpse network.")]
MethodOption = Annotated[
    Method, typer.Option(help="The networks, or the one-camera Bayesian tracker.")
]
LabelRate = Annotated[
    float | None, typer.Option(min=0.01, help="Frames a second of MOTChallenge or CAVIAR labels.")
]
FrameRate = Annotated[
    float | None,
    typer.Option(min=0.01, max=1000, help="Frames a second, where file names give no time."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def settings_from(changes: list[str] | None) -> "Settings":
    from dmct_ros.settings import Settings
    from dmct_ros.support.schema import parse

    if bare := [change for change in changes or [] if "=" not in change]:
        raise DmctError(f"--set {bare[0]}: has no value; write NAME=VALUE")
    return parse(Settings, dict(change.split("=", 1) for change in changes or []), "--set")


def ros_arguments(context: typer.Context) -> list[str]:
    if context.args and context.args[0] != "--ros-args":
        raise DmctError(f"{context.args[0]}: is not an option of this command; see --help")
    return ["dmct", *context.args]
