"""The report's HTML. It has no script, and loads nothing."""

from base64 import b64encode
from html import escape

import matplotlib
from matplotlib.figure import Figure

from dmct_ros.analytics.counts import Counts
from dmct_ros.core.time import SECOND
from dmct_ros.evaluation.events import EventMetric
from dmct_ros.evaluation.instants import floor_instants
from dmct_ros.evaluation.labels import Labels
from dmct_ros.evaluation.metrics import score
from dmct_ros.outputs.report import plots
from dmct_ros.outputs.report.plots import Run
from dmct_ros.settings import EventSettings
from dmct_ros.site.site import Site
from dmct_ros.support.tables import cell

PLOT_STYLE: dict = {
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}
HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Tracks report</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #222 }
body { max-width: 1100px; margin: 2em auto; padding: 0 1em }
h2 { border-top: 1px solid #ccc; padding-top: .7em; margin-top: 1.5em }
img { max-width: 100% }
.tables { display: flex; flex-wrap: wrap; gap: 1em 3em; align-items: start;
  overflow-x: auto; margin: 1em 0 }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
caption { font-weight: 600; text-align: left }
th, td { padding: .15em .6em; text-align: right; border-bottom: 1px solid #e4e4e4 }
th:first-child, td:first-child { text-align: left; padding-left: 0 }
</style>"""


def page(site: Site, tracks: list[Labels], truth: Labels | None, settings: EventSettings) -> str:
    def run(name: str, labels: Labels) -> Run:
        table = labels.dense()
        site.expect_some(table.points, labels.path)
        return Run(name, table[site.inside(table.points)], labels.events(site, settings))

    unique = len({labels.path.stem for labels in tracks}) == len(tracks)
    trackers = [run(labels.path.stem if unique else str(labels.path), labels) for labels in tracks]
    runs = trackers + ([run("truth", truth)] if truth and truth.table is not None else [])
    spans = [
        (int(r.table.stamps.min()), int(r.table.stamps.max())) for r in runs if len(r.table.ids)
    ] or [(0, 0)]
    start, end = min(first for first, _ in spans), max(last for _, last in spans)
    counts = {r.name: Counts(site, r.events) for r in runs}
    zones = _together({name: c.zone_rows() for name, c in counts.items()})
    lines = _together({name: c.line_rows() for name, c in counts.items()})
    with matplotlib.rc_context(PLOT_STYLE):
        parts = [
            HEAD,
            "<h1>Tracks report</h1>",
            f"<p>{(end - start) / SECOND:.0f} seconds over {site.area.area:.0f} m².</p>",
            "<h2>Counts</h2>",
            _tables({"Zones": zones}),
            _tables({"Lines, looking along each arrow": lines}),
            _figure("Paths", plots.paths(site, runs)),
            _figure("Where time was spent", plots.heat(site, runs)),
            _figure("Counts over time", plots.counts(site, runs, start, end)),
            _figure("Dwell times", plots.dwells(site, runs)),
            *(_scores(site, trackers, truth, settings, start) if truth else []),
        ]
    return "\n".join(parts) + "\n</html>\n"


def _scores(
    site: Site, runs: list[Run], truth: Labels, settings: EventSettings, start: int
) -> list[str]:
    true, parts = truth.events(site, settings), []
    if truth.table is not None:
        figures = {run.name: score(floor_instants(truth.table, run.table, site)) for run in runs}
        rows = [
            {"tracks": name} | {key.upper(): value for key, value in row.items()}
            for name, row in figures.items()
        ]
        parts += ["<h2>Frame by frame, against the truth</h2>", _tables({"": rows})]
    runs = [Run(run.name, run.table, truth.comparable(run.events)) for run in runs]
    tables = {run.name: EventMetric().tables(true, run.events) for run in runs}
    return [
        *parts,
        _figure("Events, against the truth", plots.event_plot(true, runs, start)),
        _tables({name: by_type for name, (by_type, _) in tables.items()}, decimals=2),
        _tables({name: by_object for name, (_, by_object) in tables.items()}),
    ]


def _together(tables: dict[str, list[dict]]) -> list[dict]:
    """One table, with the runs' rows for each place next to each other."""
    groups = zip(*tables.values(), strict=True)
    return [
        dict(list(row.items())[:1]) | {"tracks": name} | row
        for group in groups
        for name, row in zip(tables, group, strict=True)
    ]


def _tables(tables: dict[str, list[dict]], decimals: int = 1) -> str:
    def line(tag: str, values: list) -> str:
        cells = "".join(f"<{tag}>{escape(cell(value, decimals))}</{tag}>" for value in values)
        return f"<tr>{cells}</tr>"

    def table(caption: str, rows: list[dict]) -> str:
        body = "".join(line("td", list(row.values())) for row in rows)
        return (
            f"<table><caption>{escape(caption)}</caption>{line('th', list(rows[0]))}{body}</table>"
        )

    return (
        f'<div class="tables">{"".join(table(*item) for item in tables.items() if item[1])}</div>'
    )


def _figure(title: str, figure: Figure) -> str:
    data = b64encode(plots.png(figure)).decode()
    return f'<h2>{title}</h2><img alt="{title}" src="data:image/png;base64,{data}">'
