from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import AsJson, Changes, LabelRate, settings_from
from dmct_ros.cli.printing import print_tables
from dmct_ros.support.files import refuse_overwriting, replacing


def events(
    tracks: Annotated[Path, typer.Argument(help="A tracks CSV, MOTChallenge text or CAVIAR XML.")],
    site: Annotated[Path, typer.Option(help="The site file, with its zones and lines.")],
    out: Annotated[Path | None, typer.Option(help="A CSV to write, with every event.")] = None,
    rate: LabelRate = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Count entries, exits, crossings and dwell times."""
    from dmct_ros.analytics.counts import Counts
    from dmct_ros.analytics.event_lists import write_events
    from dmct_ros.analytics.events import events_of
    from dmct_ros.evaluation.labels import Labels
    from dmct_ros.site.file import load_floor

    refuse_overwriting(out, tracks, site)
    where = load_floor(site)
    table = Labels.read(tracks, where, rate).dense()
    where.expect_some(table.points, tracks)
    found = events_of(table, where, settings_from(changes))
    if out:
        with replacing(out) as draft, draft.open("w", newline="", encoding="utf-8") as rows:
            write_events(found, rows)
    counts = Counts(where, found)
    print_tables({"Zones": counts.zone_rows(), "Lines": counts.line_rows()}, as_json)
