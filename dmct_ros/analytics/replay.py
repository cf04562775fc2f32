"""The visits in a table of tracks, be they ours or another tracker's."""

import logging
from collections.abc import Iterator

import numpy as np
from scipy.ndimage import median_filter

from dmct_ros.analytics.relinking import Relinker
from dmct_ros.analytics.visits import DECIMALS, Visits
from dmct_ros.core.events import ARRIVAL, DEPARTURE, INSIDE, Waypoint
from dmct_ros.core.table import Table
from dmct_ros.core.time import SECOND
from dmct_ros.settings import EventSettings
from dmct_ros.site.site import Site
from dmct_ros.support.tables import UNCONFIRMED_ID

END_COLUMNS = tuple(f"{role}_{axis}" for role in (ARRIVAL, DEPARTURE) for axis in "xy")
VISIT_COLUMNS = ("seen", *END_COLUMNS)  # of our tracks CSV, from which its visits are known
# Judgements: a flicker is short, and labels made by hand may be seconds apart.
FLICKER_S = 0.1  # a jump that lasts no longer is smoothed away
SLOWEST_FLICKER_S = 0.5  # between rows; further apart, a jump may be a real walk
LONE_ROW_PERIODS = 3  # a row with no other of its identity this near is a flicker
PATIENCE_PERIODS = 1.5  # least `patience`, for labels that are far apart


def waypoints_of(tracks: Table, site: Site, settings: EventSettings) -> Iterator[list[Waypoint]]:
    """In batches. Our own visits are kept, unless the area has shrunk or `patience` is given."""
    if set(VISIT_COLUMNS) <= tracks.extras.keys():
        inside = site.area.buffer(10.0**-DECIMALS)
        same_area = Site((), inside).inside(tracks.points).all()
        if same_area and "patience" not in settings.model_fields_set:
            return _as_written(tracks[tracks.extras["seen"] > 0])
    return _relinked(tracks, site, settings)


def _as_written(tracks: Table) -> Iterator[list[Waypoint]]:
    visiting: dict[str, Waypoint] = {}
    for stamp, rows in tracks.instants():
        batch = []
        values = np.column_stack([rows.points, *(rows.extras[name] for name in END_COLUMNS)])
        known = np.isfinite(values[:, 2:]).reshape(-1, 2, 2).all(axis=2)
        for identity, row, (starts, ends) in zip(
            rows.ids.tolist(), values.tolist(), known.tolist(), strict=True
        ):
            here = Waypoint(INSIDE, stamp, identity, *row[:2])
            if starts and identity in visiting:  # rows have been taken out of the file
                batch.append(visiting.pop(identity)._replace(role=DEPARTURE))
            if identity not in visiting:
                batch.append(Waypoint(ARRIVAL, stamp, identity, *(row[2:4] if starts else row[:2])))
            batch.append(here)
            visiting[identity] = here
            if ends:
                batch.append(Waypoint(DEPARTURE, stamp, identity, *row[4:]))
                del visiting[identity]
        yield batch


def _relinked(tracks: Table, site: Site, settings: EventSettings) -> Iterator[list[Waypoint]]:
    instants = np.unique(tracks.stamps)
    period = float(np.median(np.diff(instants))) / SECOND if len(instants) > 1 else np.inf
    patience = max(settings.patience, PATIENCE_PERIODS * period)
    settings = settings.model_copy(update={"patience": patience})
    relinker, visits = Relinker(site, settings), Visits(site, settings)
    if nameless := int((tracks.ids == UNCONFIRMED_ID).sum()):
        logging.warning(f"{nameless} rows have the id -1, which is no identity, and are left out")
    named = _steadied(tracks[tracks.ids != UNCONFIRMED_ID], period)
    for stamp, rows in named.instants():
        for states in relinker.update(stamp, rows.ids.tolist(), rows.points):
            yield visits.update(states)
    if len(named.ids):
        for states in relinker.finish(int(instants[-1]), period):
            yield visits.update(states)
    yield visits.finish()


def _steadied(tracks: Table, period: float) -> Table:
    """Less the flickers of a table whose instants are `period` seconds apart."""
    if period > SLOWEST_FLICKER_S:
        return tracks
    tracks = tracks[np.lexsort((tracks.stamps, tracks.ids))]
    gaps = np.diff(tracks.stamps) > max(LONE_ROW_PERIODS * period, SLOWEST_FLICKER_S) * SECOND
    runs = np.split(
        np.arange(len(tracks.ids)), np.flatnonzero(gaps | (tracks.ids[1:] != tracks.ids[:-1])) + 1
    )
    width, kept = 2 * max(round(FLICKER_S / period), 1) + 1, np.ones(len(tracks.ids), bool)
    for run in runs:
        kept[run] = len(run) > 1
        if len(run) > 2:
            tracks.points[run] = median_filter(tracks.points[run], (width, 1), mode="nearest")
    # A person whom the tracker reports seldom, but always so, is no flicker.
    _, person = np.unique(tracks.ids, return_inverse=True)
    seldom = (np.bincount(person, ~kept) > LONE_ROW_PERIODS) & (np.bincount(person, kept) == 0)
    return tracks[kept | seldom[person]]
