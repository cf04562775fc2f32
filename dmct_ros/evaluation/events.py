"""Roth's event metric: Eq. 3, matched in order of time for each type."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from operator import itemgetter
from typing import Any

import numpy as np

from dmct_ros.core.events import Event
from dmct_ros.core.time import SECOND

Pair = tuple[Event, Event]  # true, and found


@dataclass(frozen=True)
class EventMetric:
    """An error of `seconds`, or one of `metres`, fails a match on its own."""

    seconds: float = 5.0
    metres: float = 12.0

    def distance(self, true: Event, found: Event) -> float:
        """In metres: min(time error * metres / seconds + place error, metres)."""
        late, apart = _errors(true, found)
        return min(
            self.metres / self.seconds * late + (0 if math.isnan(apart) else apart), self.metres
        )

    def match(self, true: list[Event], found: list[Event]) -> list[Pair]:
        """The order-keeping pairs of least total distance, where two left unpaired cost the most.

        Both lists are in order of time, so each event meets only a window of the other list.
        """
        stamps, reach = [event.stamp for event in found], round(self.seconds * SECOND)
        best: list[tuple[float, Any]] = [(0, None)]  # saving and chain of pairs, within found[:j]
        for event in true:
            low = bisect_left(stamps, event.stamp - reach)
            high = bisect_right(stamps, event.stamp + reach)
            best += [best[-1]] * (high + 1 - len(best))
            diagonal = best[low]
            for j in range(low, high):
                saving = self.metres - self.distance(event, found[j])
                paired = diagonal[0] + saving, ((event, found[j]), diagonal[1])
                diagonal = best[j + 1]
                best[j + 1] = max(diagonal, best[j], paired, key=itemgetter(0))
        pairs, chain = [], best[-1][1]
        while chain:
            pair, chain = chain
            pairs.append(pair)
        return pairs[::-1]

    def tables(self, true: list[Event], found: list[Event]) -> tuple[list[dict], list[dict]]:
        """The paper's Table 3, by type, and its Tables 4 to 6, by true object."""
        groups: dict[str, tuple[list[Event], list[Event]]] = defaultdict(lambda: ([], []))
        for side, events in enumerate((true, found)):
            for event in sorted(events, key=lambda event: (event.stamp, event.x, event.y)):
                groups[event.label][side].append(event)
        by_type, partners = [], defaultdict(list)
        for label, (ours, theirs) in sorted(groups.items()):
            pairs = self.match(ours, theirs)
            errors = np.ma.masked_invalid(np.reshape([_errors(*pair) for pair in pairs], (-1, 2)))
            late, apart = errors.mean(axis=0).tolist() if pairs else (None, None)
            counts = {
                "TP": len(pairs),
                "FN": len(ours) - len(pairs),
                "FP": len(theirs) - len(pairs),
            }
            by_type.append(
                {"event": label, **counts, "time error (s)": late, "place error (m)": apart}
            )
            for event, partner in pairs:
                partners[event.id].append(partner.id)
        by_object = [
            {
                "object": name,
                "found": len(partners[name]),
                "of": total,
                "share (%)": 100 * len(partners[name]) / total,
                "identities": len(set(partners[name])),
            }
            for name, total in Counter(event.id for event in true if event.id).items()
        ]
        return by_type, by_object


def as_listed(found: list[Event], listed: list[Event]) -> list[Event]:
    """The found events of those sorts that a typed list has, in no more detail than it gives."""
    sorts = {(e.type, e.name.lower(), e.direction): e for e in listed}
    sorts |= {
        (kind, name, way): e
        for (kind, name, given), e in sorts.items()
        if given
        for way in ("left", "right")
    }
    kept = []
    for event in found:
        keys = [
            (event.type, name, way)
            for name in (event.name.lower(), "")
            for way in (event.direction, "")
        ]
        if key := next((key for key in keys if key in sorts), None):
            kept.append(replace(event, name=sorts[key].name, direction=key[2]))
    return kept


def _errors(true: Event, found: Event) -> tuple[float, float]:
    return abs(true.stamp - found.stamp) / SECOND, math.hypot(true.x - found.x, true.y - found.y)
