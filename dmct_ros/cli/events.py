import logging
from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import AsJson, Changes, LabelRate, settings_from
from dmct_ros.cli.printing import print_tables
from dmct_ros.support.files import replacing


def events(
    tracks: Annotated[Path, typer.Argument(help="A tracks CSV, MOTChallenge text or CAVIAR XML.")],
    site: Annotated[Path, typer.Option(help="The site file, with its zones and lines.")],
    out: Annotated[Path | None, typer.Option(help="A CSV to write, with every event.")] = None,
    rate: LabelRate = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Count entries, exits, crossings and dwell times."""
    from dmct_ros.analytics.borders import unreachable_borders
    from dmct_ros.analytics.counts import Counts
    from dmct_ros.analytics.event_lists import save_events
    from dmct_ros.analytics.events import events_of
    from dmct_ros.evaluation.labels import Labels
    from dmct_ros.site.file import load_floor

    where, settings = load_floor(site), settings_from(changes)
    table = Labels.read(tracks, where, rate).dense()
    where.expect_some(table.points, tracks)
    found = events_of(table, where, settings)
    if out:
        with replacing(out) as draft:
            save_events(found, draft)
    for finding in unreachable_borders(where, settings.margin):
        logging.warning(finding)
    counts = Counts(where, found)
    print_tables({"Zones": counts.zone_rows(), "Lines": counts.line_rows()}, as_json)
