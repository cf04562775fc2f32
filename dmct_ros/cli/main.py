"""The `dmct` command. Each subcommand imports its libraries when run, so that --help is quick."""

from contextlib import nullcontext

import typer

from dmct_ros.cli.ablate import ablate
from dmct_ros.cli.adapt import adapt
from dmct_ros.cli.bench import bench
from dmct_ros.cli.calibrate.auto import auto
from dmct_ros.cli.calibrate.board import board, print_board
from dmct_ros.cli.calibrate.imports import import_files
from dmct_ros.cli.calibrate.lens import lens
from dmct_ros.cli.calibrate.points import points
from dmct_ros.cli.calibrate.refine import refine
from dmct_ros.cli.check import check
from dmct_ros.cli.demo import demo
from dmct_ros.cli.evaluate import evaluate
from dmct_ros.cli.events import events
from dmct_ros.cli.guard import guard_commands
from dmct_ros.cli.parameters import parameters
from dmct_ros.cli.play import play
from dmct_ros.cli.report import report
from dmct_ros.cli.simulate import simulate
from dmct_ros.cli.track import track
from dmct_ros.cli.train import train
from dmct_ros.cli.up import up
from dmct_ros.support.exiting import borrowed_process, clean_exit

app = typer.Typer(
    help="Live tracks of people on the floor, from ordinary cameras.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
calibrate = typer.Typer(
    help="Make or mend a site file.", no_args_is_help=True, rich_markup_mode=None
)
calibrate.command()(auto)
calibrate.command("import")(import_files)
calibrate.command()(lens)
calibrate.command()(points)
calibrate.command()(board)
calibrate.command("print")(print_board)
calibrate.command()(refine)

WITH_ROS_ARGS = {"allow_extra_args": True, "ignore_unknown_options": True}

app.command()(demo)
app.command(context_settings=WITH_ROS_ARGS)(up)
app.command(context_settings=WITH_ROS_ARGS)(play)
app.command()(track)
app.add_typer(calibrate, name="calibrate")
app.command()(check)
app.command("eval")(evaluate)
app.command()(events)
app.command()(report)
app.command()(adapt)
app.command()(train)
app.command()(ablate)
app.command()(simulate)
app.command()(bench)
app.command()(parameters)
guard_commands(app)


def main(arguments: list[str] | None = None) -> None:
    """Run the command line, or `arguments` inside a larger program. Both end in SystemExit."""
    # A process of our own keeps ignoring a second Ctrl-C while the interpreter shuts down.
    with nullcontext() if arguments is None else borrowed_process(), clean_exit():
        app(arguments, prog_name="dmct")
