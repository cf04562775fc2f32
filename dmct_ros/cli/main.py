"""The `dmct` command. Each subcommand imports its libraries when run, so that --help is quick."""

import typer

from dmct_ros.cli.ablate import ablate
from dmct_ros.cli.adapt import adapt
from dmct_ros.cli.bench import bench
from dmct_ros.cli.demo import demo
from dmct_ros.cli.evaluate import evaluate
from dmct_ros.cli.events import events
from dmct_ros.cli.parameters import parameters
from dmct_ros.cli.play import play
from dmct_ros.cli.report import report
from dmct_ros.cli.simulate import simulate
from dmct_ros.cli.track import track
from dmct_ros.cli.train import train
from dmct_ros.cli.up import up
from dmct_ros.exiting import clean_exit

app = typer.Typer(
    help="Live tracks of people on the floor, from calibrated cameras.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(demo)
for command in (up, play):
    app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(
        command
    )
app.command()(track)
app.command("eval")(evaluate)
for command in (events, report, adapt, train, ablate, simulate, bench, parameters):
    app.command()(command)


def main() -> None:
    with clean_exit():
        app(prog_name="dmct")
