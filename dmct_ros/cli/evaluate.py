import json
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import AsJson, Changes, LabelRate, SiteFile, settings_from
from dmct_ros.cli.printing import print_tables
from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError


class Match(str, Enum):
    distance = "distance"
    iou = "iou"


def evaluate(
    truth: Annotated[
        Path,
        typer.Argument(
            help="A labelled SOURCE, a CSV, MOTChallenge text, CAVIAR XML or a list of events."
        ),
    ],
    tracks: Annotated[
        Path, typer.Argument(help="A tracks CSV, MOTChallenge text or a list of events.")
    ],
    site: SiteFile = None,
    since: Annotated[
        float | None,
        typer.Option(help="Skip what is before this time. A data set starts at its test split."),
    ] = None,
    match: Annotated[
        Match, typer.Option(help="By metres, or by the overlap of 1 m squares.")
    ] = Match.distance,
    write_mot: Annotated[
        Path | None, typer.Option(help="A folder for both as MOTChallenge text.")
    ] = None,
    events: Annotated[bool, typer.Option("--events", help="Use the event metric instead.")] = False,
    seconds: Annotated[float, typer.Option(min=0.01, help="Time error that fails an event.")] = 5.0,
    metres: Annotated[
        float, typer.Option(min=0.01, help="Place error that fails an event.")
    ] = 12.0,
    rate: LabelRate = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Score tracks against truth."""
    from dmct_ros.evaluation import motchallenge
    from dmct_ros.evaluation.events import EventMetric
    from dmct_ros.evaluation.instants import floor_instants
    from dmct_ros.evaluation.labels import Labels
    from dmct_ros.site.file import load_floor
    from dmct_ros.sources.recorded.opening import has_site, open_source

    where, start = load_floor(site) if site else None, since or 0
    if truth.is_dir() and (site or has_site(truth)):
        source = open_source(truth, site)
        where, start = source.site, source.test_since if since is None else since
    if events:
        if not where:
            raise DmctError("--events needs the area, zones and lines; give --site")
        labels, settings = Labels.read(truth, where, rate), settings_from(changes)
        found = labels.comparable(Labels.read(tracks, where, rate).events(where, settings))
        lists = (
            [e for e in listed if e.stamp >= start * SECOND]
            for listed in (labels.events(where, settings), found)
        )
        by_type, by_object = EventMetric(seconds, metres).tables(*lists)
        print_tables({"Events": by_type, "Objects": by_object}, as_json, decimals=2)
        return

    from dmct_ros.evaluation.metrics import score, score_line

    boxes = motchallenge.is_motchallenge(truth) and motchallenge.is_motchallenge(tracks)
    if boxes:
        instants = motchallenge.read_instants(truth, tracks)
    else:
        true, tracked = (Labels.read(path, where, rate).dense() for path in (truth, tracks))
        instants = floor_instants(true, tracked, where, start)
    figures = score(instants, by_overlap=boxes or match is Match.iou)
    if write_mot:
        motchallenge.write_instants(instants, write_mot)
    print(json.dumps(figures) if as_json else score_line(figures))
