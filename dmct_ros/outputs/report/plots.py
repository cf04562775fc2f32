"""The report's figures, each as a PNG."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from scipy.ndimage import gaussian_filter

from dmct_ros.core.events import CROSS_LINE, DIRECTIONS, Event
from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.outputs.drawing.trails import colour_of
from dmct_ros.site.grid import CELL
from dmct_ros.site.site import Site
from dmct_ros.support.tables import UNCONFIRMED_ID

INK, ZONE, LINE = "#555555", "#0b7285", "#c2255c"
MARKERS = "sDpo^v"
MAX_PLOTTED_PLACES = 20  # zones, and lines, that get a plot each; the tables have all
# A path is broken, and time is not counted, across a gap longer than both of these judgements.
MAX_GAP_NS, MAX_GAP_PERIODS = 2 * SECOND, 1.5
# The rest were chosen by eye.
PAGE_WIDTH_IN, DPI = 11, 130
HEAT_BLUR_M = 0.3  # about a body's radius
HEAT_GAMMA = 0.6  # under 1, so that paths show beside places where people wait
MIN_HEAT_SCALE = 1e-3  # s/m², for a floor on which nobody was
MAX_COLUMNS, DWELL_BINS = 3, 10


@dataclass(frozen=True)
class Run:
    name: str
    table: Table
    events: list[Event]


def png(figure: Figure) -> bytes:
    out = io.BytesIO()
    figure.savefig(out, format="png", dpi=DPI, metadata={"Software": None})
    return out.getvalue()


def paths(site: Site, runs: list[Run]) -> Figure:
    figure, panels = _plans(site, runs)
    for axes, run in zip(panels, runs, strict=True):
        rows = run.table[run.table.ids != UNCONFIRMED_ID]  # those are not one person's path
        rows = rows[np.lexsort((rows.stamps, rows.ids))]
        starts = (
            np.flatnonzero((rows.ids[1:] != rows.ids[:-1]) | (np.diff(rows.stamps) > _gap(rows)))
            + 1
        )
        colours = [np.multiply(colour_of(number), 0.8) for number in range(len(starts) + 1)]
        axes.add_collection(
            LineCollection(
                np.split(rows.points, starts), colors=colours, linewidths=0.9, alpha=0.8
            ),
            autolim=False,
        )
    return figure


def heat(site: Site, runs: list[Run]) -> Figure:
    """Seconds spent on each square metre, on one scale for all."""
    maps = []
    for run in runs:
        stamps, instant = np.unique(run.table.stamps, return_inverse=True)
        steps = np.diff(stamps, append=stamps[-1:])
        seconds = np.where(steps > _gap(run.table), 0, steps)[instant] / SECOND
        spent = np.zeros(site.grid.shape)
        np.add.at(spent, site.grid.cells(run.table.points), seconds)
        maps.append(gaussian_filter(spent, HEAT_BLUR_M / CELL) / CELL**2)
    figure, panels = _plans(site, runs)
    (left, bottom), (rows, columns) = site.grid.origin, site.grid.shape
    scale = PowerNorm(HEAT_GAMMA, 0, max(np.max(maps), MIN_HEAT_SCALE))
    for axes, spent in zip(panels, maps, strict=True):
        extent = left, left + columns * CELL, bottom, bottom + rows * CELL
        image = axes.imshow(spent, "YlOrBr", scale, origin="lower", extent=extent)
    figure.colorbar(image, ax=panels, label="seconds a square metre", shrink=0.7)
    return figure


def counts(site: Site, runs: list[Run], start: int, end: int) -> Figure:
    """Head counts of the scene and each zone, and each line's running totals."""
    series = [("People in the scene", {"enter_scene": 1, "leave_scene": -1})]
    series += [
        (f"People in {name}", {f"enter_zone {name}": 1, f"leave_zone {name}": -1})
        for name in list(site.zones)[:MAX_PLOTTED_PLACES]
    ]
    series += [
        (f"Crossings of {name}, to the {way}", {f"{CROSS_LINE} {name} {way}": 1})
        for name in list(site.lines)[:MAX_PLOTTED_PLACES]
        for way in DIRECTIONS
    ]
    figure = Figure((PAGE_WIDTH_IN, 0.6 + 1.6 * len(series)), layout="constrained")
    panels = figure.subplots(len(series), sharex=True, squeeze=False)[:, 0]
    for axes, (title, steps) in zip(panels, series, strict=True):
        for run in runs:
            stamps, changes = np.array(
                [
                    (start, 0),
                    *((e.stamp, steps[e.label]) for e in run.events if e.label in steps),
                    (end, 0),
                ]
            ).T
            axes.step(
                (stamps - start) / SECOND, changes.cumsum(), where="post", label=run.name, alpha=0.8
            )
        axes.set_title(title, loc="left", fontsize=10)
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    panels[-1].set_xlabel("seconds from the start")
    _legend(figure, panels[0].lines, [run.name for run in runs])
    return figure


def dwells(site: Site, runs: list[Run]) -> Figure:
    labels = {"the scene": "leave_scene"}
    labels |= {name: f"leave_zone {name}" for name in list(site.zones)[:MAX_PLOTTED_PLACES]}
    columns = min(len(labels), MAX_COLUMNS)
    rows = -(-len(labels) // columns)
    figure = Figure((PAGE_WIDTH_IN, 0.5 + 2.5 * rows), layout="constrained")
    for number, (name, label) in enumerate(labels.items(), start=1):
        axes = figure.add_subplot(rows, columns, number, xlabel="seconds", ylabel="stays")
        axes.hist(
            [[e.dwell for e in run.events if e.label == label] for run in runs], bins=DWELL_BINS
        )
        axes.set_title(f"Stays in {name}", loc="left", fontsize=10)
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    _legend(figure, [bars[0] for bars in axes.containers], [run.name for run in runs])
    return figure


def event_plot(truth: list[Event], runs: list[Run], start: int) -> Figure:
    """The paper's Figure 9: each sort of event along time, with stars for the truth."""
    lists = [(run.name, run.events, MARKERS[n % len(MARKERS)]) for n, run in enumerate(runs)]
    lists.append(("truth", truth, "*"))
    labels = sorted({event.label for _, events, _ in lists for event in events})
    figure = Figure((PAGE_WIDTH_IN, 1.3 + 0.2 * len(labels) * len(lists)), layout="constrained")
    axes = figure.add_subplot(xlabel="seconds from the start")
    for number, (name, events, marker) in enumerate(lists):
        rows = [
            labels.index(event.label) + 0.8 * ((number + 0.5) / len(lists) - 0.5)
            for event in events
        ]
        axes.scatter(
            [(e.stamp - start) / SECOND for e in events],
            rows,
            50 if marker == "*" else 18,
            marker=marker,
            label=name,
        )
    axes.set_yticks(range(len(labels)), labels)
    axes.set_yticks(np.arange(len(labels)) + 0.5, minor=True)
    axes.grid(which="minor", axis="y")
    axes.invert_yaxis()
    _legend(figure, axes.collections, [name for name, _, _ in lists])
    return figure


def _gap(table: Table) -> float:
    steps = np.diff(np.unique(table.stamps))
    return max(MAX_GAP_NS, MAX_GAP_PERIODS * float(np.median(steps)) if len(steps) else 0)


def _legend(figure: Figure, marks: Iterable[Artist], names: list[str]) -> None:
    figure.legend(marks, names, loc="outside upper right", ncols=4)


def _plans(site: Site, runs: list[Run]) -> tuple[Figure, list[Axes]]:
    """A floor plan for each run."""
    (left, bottom), (rows, columns) = site.grid.origin, site.grid.shape
    across = min(len(runs), MAX_COLUMNS)
    down = -(-len(runs) // across)
    figure = Figure(
        (PAGE_WIDTH_IN, down * (0.8 + min(9.5 / across * rows / columns, 7))), layout="constrained"
    )
    panels = [figure.add_subplot(down, across, number + 1) for number in range(len(runs))]
    tag: dict = {
        "fontsize": 9,
        "zorder": 5,
        "clip_on": True,
        "bbox": {"color": "white", "alpha": 0.8, "pad": 1},
    }
    for axes, run in zip(panels, runs, strict=True):
        axes.set(
            xlim=(left, left + columns * CELL),
            ylim=(bottom, bottom + rows * CELL),
            aspect=1,
            title=run.name,
            xlabel="metres",
        )
        axes.plot(*site.area.exterior.xy, color=INK, linewidth=1)
        for camera in site.cameras:
            axes.plot(*camera.position[:2], "D", color=INK, markersize=5)
        for name, zone in site.zones.items():
            axes.plot(*zone.exterior.xy, color=ZONE, linewidth=2, zorder=4)
            axes.text(
                zone.centroid.x, zone.bounds[3], name, color=ZONE, ha="center", va="bottom", **tag
            )
        for name, line in site.lines.items():
            axes.annotate(
                "",
                line.coords[1],
                line.coords[0],
                arrowprops={"color": LINE, "arrowstyle": "->", "lw": 2},
            )
            axes.text(
                line.coords[0][0], line.coords[0][1], name, color=LINE, ha="center", va="top", **tag
            )
    return figure, panels
