"""Truth beside a tracker's output, instant by instant."""

from dataclasses import dataclass

import numpy as np

from dmct_ros.core.table import Table
from dmct_ros.core.time import MILLISECOND
from dmct_ros.site.site import Site


@dataclass(frozen=True)
class People:
    ids: np.ndarray
    shapes: np.ndarray  # floor points (n, 2), or boxes (n, 4) as left, top, width, height


Instant = tuple[People, People]  # true, and found


def floor_instants(
    truth: Table, tracks: Table, site: Site | None = None, since: float = 0
) -> list[Instant]:
    """WILDTRACK's protocol: only labelled instants count, and only people in the site's area."""

    def by_millisecond(table: Table) -> dict[int, People]:
        inside = site.inside(table.points) if site else np.ones(len(table.ids), bool)
        rounded = (table.stamps + MILLISECOND // 2) // MILLISECOND
        marked = Table(rounded, table.ids, table.points, {"inside": inside})
        kept = ((time, rows[rows.extras["inside"]]) for time, rows in marked.instants())
        return {time: People(rows.ids, rows.points) for time, rows in kept}

    found, nobody = by_millisecond(tracks), People(np.empty(0, str), np.empty((0, 2)))
    return [
        (people, found.get(time) or found.get(time - 1) or found.get(time + 1) or nobody)
        for time, people in by_millisecond(truth).items()
        if time >= since * 1000
    ]


def as_boxes(people: People) -> People:
    """The paper's 1 m square around each floor point."""
    if people.shapes.shape[1] == 4:
        return people
    return People(people.ids, np.hstack([people.shapes - 0.5, np.ones_like(people.shapes)]))


def overlaps(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Intersection over union of every pair of boxes."""
    a, b = first[:, None], second[None]
    ends = np.minimum(a[..., :2] + a[..., 2:], b[..., :2] + b[..., 2:])
    shared = (ends - np.maximum(a[..., :2], b[..., :2])).clip(0).prod(axis=2)
    return shared / (a[..., 2:].prod(axis=2) + b[..., 2:].prod(axis=2) - shared).clip(1e-12)
