import logging
import os
from contextlib import suppress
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
from dmct_ros.errors import DmctError


def up(
    context: typer.Context,
    feeds: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[URL or TOPIC]...", help="The cameras, if there is no site file yet."
        ),
    ] = None,
    site: Annotated[
        Path | None,
        typer.Option(help="The site file, made if it is not there. Default: site.yaml."),
    ] = None,
    model: ModelFolder = None,
    method: MethodOption = Method.dmct,
    changes: Changes = None,
) -> None:
    """Track live, in one process. With no site file, it calibrates first. Takes --ros-args too."""
    from dmct_ros.ros.programs import GRAPHS, run

    words, path = feeds or [], (site or Path("site.yaml")).expanduser()
    # The parser leaves the options that it does not know among the feeds.
    split = next((n for n, word in enumerate(words) if word.startswith("-")), len(words))
    feeds, context.args = words[:split], words[split:]
    arguments = ros_arguments(context)
    values = settings_from(changes).model_dump(exclude_unset=True) | {"site": str(path)}
    with suppress(KeyboardInterrupt):
        if not path.exists():
            _make_site(path, feeds, model, arguments, named=site is not None)
        elif feeds:
            _expect_feeds(path, feeds)
        run(GRAPHS[method.value], arguments, values | ({"model": str(model)} if model else {}))


def _make_site(
    path: Path, feeds: list[str], model: Path | None, arguments: list[str], named: bool
) -> None:
    from dmct_ros.inference.model import Model
    from dmct_ros.ros.session import ros_session

    opened, folder = Model.open(model), next(p for p in path.absolute().parents if p.exists())
    if not os.access(folder, os.W_OK):  # better said now than after a minute's walk
        raise DmctError(f"{path}: cannot be written; give another with --site")
    with ros_session(arguments):
        from dmct_ros.ros.tools.first_run import make_site

        make_site(path, feeds, opened, named)


def _expect_feeds(path: Path, feeds: list[str]) -> None:
    from dmct_ros.site.feeds import unknown_feeds
    from dmct_ros.site.file import SiteDraft
    from dmct_ros.support.urls import redacted

    unknown = unknown_feeds(feeds, SiteDraft.read(path))
    mend = f"`dmct calibrate auto --live CAMERA --out {path}` adds one"
    if len(unknown) == len(set(feeds)):
        raise DmctError(
            f"{path}: exists, and has none of these cameras; give a new file with --site, or {mend}"
        )
    for feed in unknown:
        logging.warning(f"{redacted(feed)}: is not in {path}, so it is not used; {mend}")
