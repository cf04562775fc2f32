"""The check that runs before every command, so that none writes over what it must not.

A command takes part by its parameters' names. A path named in OUTPUTS is written, and every
other path is read.
"""

from collections.abc import Callable
from functools import wraps
from pathlib import Path

import typer

OUTPUTS = ("out", "video", "bag", "events", "people", "write_mot", "history")


def guard_commands(app: typer.Typer, group: str = "") -> None:
    for command in app.registered_commands:
        if command.callback:
            name = f"{group} {command.name or command.callback.__name__}".strip()
            command.callback = _guarded(command.callback, name)
    for entry in app.registered_groups:
        if entry.typer_instance:
            guard_commands(entry.typer_instance, str(entry.name))


def _guarded(function: Callable[..., None], command: str) -> Callable[..., None]:
    @wraps(function)
    def run(**arguments: object) -> None:
        paths = [
            (name, path)
            for name, value in arguments.items()
            for path in (value if isinstance(value, list | tuple) else [value])
            if isinstance(path, Path)
        ]
        if outputs := [(name, path) for name, path in paths if name in OUTPUTS]:
            from dmct_ros.cli.overwriting import refuse_losses

            refuse_losses(command, [pair for pair in paths if pair[0] not in OUTPUTS], outputs)
        function(**arguments)

    return run
