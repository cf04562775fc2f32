"""How long a new track may go unreported, while a better look settles who it is.

People often come into view cut off by the picture's edge, and are known only a second later.
But whatever they cross before they are reported is not counted, and counts come first.
"""

import numpy as np
import shapely

from dmct_ros.perception.fusion.coverage import Coverage
from dmct_ros.perception.tracking.table import TrackTable

SHORT_WAIT_S = 0.8  # of its age; a visit's start is traced back by a little more than this
LONG_WAIT_S = 1.8  # so that someone who returns has their identity within two seconds
LOOKAHEAD_S = 0.7  # of its path, each way, that must be clear; a judgement


def may_wait_long(tracks: TrackTable, row: int, coverage: Coverage) -> bool:
    """Not if it is about to leave, nor if its path meets a line or the border of a zone."""
    if tracks.ages[row] >= LONG_WAIT_S:
        return False
    site, step = coverage.site, LOOKAHEAD_S * tracks.means[row, 2:]
    ends = np.array([tracks.points[row], tracks.points[row] + step])
    now, soon = site.inside(ends) & coverage.in_view(ends)
    if now and not soon:
        return False
    path = shapely.LineString([tracks.origins[row] - step, *ends])
    borders = [*site.lines.values(), *(zone.boundary for zone in site.zones.values())]
    return not any(path.intersects(border) for border in borders)
