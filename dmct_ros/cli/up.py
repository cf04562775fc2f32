from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import (
    Changes,
    Method,
    MethodOption,
    ModelFolder,
    ros_arguments,
    settings_from,
)


def up(
    context: typer.Context,
    site: Annotated[Path, typer.Option(help="The site file.")],
    model: ModelFolder = None,
    method: MethodOption = Method.dmct,
    changes: Changes = None,
) -> None:
    """Run the nodes in one process. Takes --ros-args too."""
    from dmct_ros.ros.programs import GRAPHS, run

    values = settings_from(changes).model_dump(exclude_unset=True) | {"site": str(site)}
    run(
        GRAPHS[method.value],
        ros_arguments(context),
        values | ({"model": str(model)} if model else {}),
    )
