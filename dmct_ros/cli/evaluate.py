import json
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dmct_ros.cli.options import AsJson, SiteFile
from dmct_ros.errors import DmctError

if TYPE_CHECKING:
    from dmct_ros.evaluation.instants import Instant


class Match(str, Enum):
    distance = "distance"
    iou = "iou"


def evaluate(
    truth: Annotated[
        Path, typer.Argument(help="A SOURCE with labels, a CSV, or MOTChallenge text.")
    ],
    tracks: Annotated[Path, typer.Argument(help="A tracks CSV, or MOTChallenge text.")],
    site: SiteFile = None,
    since: Annotated[
        float | None,
        typer.Option(help="Skip truth before this time. A data set starts at its test split."),
    ] = None,
    match: Annotated[
        Match, typer.Option(help="By metres, or by the overlap of 1 m squares.")
    ] = Match.distance,
    write_mot: Annotated[
        Path | None, typer.Option(help="A folder for both as MOTChallenge text.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Score tracks against truth."""
    from dmct_ros.evaluation import motchallenge
    from dmct_ros.evaluation.metrics import score, score_line

    boxes = motchallenge.is_motchallenge(truth)
    if boxes and not motchallenge.is_motchallenge(tracks):
        raise DmctError(
            f"{tracks}: is not MOTChallenge text, as {truth} is; give both in one format"
        )
    instants = (
        motchallenge.read_instants(truth, tracks)
        if boxes
        else _on_floor(truth, tracks, site, since)
    )
    figures = score(instants, by_overlap=boxes or match is Match.iou)
    if write_mot:
        motchallenge.write_instants(instants, write_mot)
    print(json.dumps(figures) if as_json else score_line(figures))


def _on_floor(
    truth: Path, tracks: Path, site_file: Path | None, since: float | None
) -> list["Instant"]:
    from dmct_ros.evaluation.instants import floor_instants
    from dmct_ros.site.file import load_site
    from dmct_ros.sources.opening import open_source
    from dmct_ros.tables import read_table

    if truth.is_dir():
        source = open_source(truth, site_file)
        since = source.test_since if since is None else since
        return floor_instants(source.truth(), read_table(tracks), source.site, since)
    site = load_site(site_file) if site_file else None
    return floor_instants(read_table(truth), read_table(tracks), site, since or 0)
