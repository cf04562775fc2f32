"""CLEAR MOT and identity measures through motmetrics, and HOTA."""

import motmetrics
import numpy as np
from scipy.spatial.distance import cdist

from dmct_ros.errors import DmctError
from dmct_ros.evaluation.hota import Comparison, hota
from dmct_ros.evaluation.instants import Instant, as_boxes, overlaps

DETECTED_WITHIN, TRACKED_WITHIN = 0.5, 1.0  # m, as is usual on WILDTRACK
MIN_IOU = 0.5  # MOTChallenge's
SHARES = {"mota": "mota", "idf1": "idf1", "idp": "idp", "idr": "idr"}
COUNTS = {
    "mt": "mostly_tracked",
    "ml": "mostly_lost",
    "fp": "num_false_positives",
    "fn": "num_misses",
    "switches": "num_switches",
    "fragments": "num_fragmentations",
    "people": "num_unique_objects",
    "truth": "num_objects",
}


def score(instants: list[Instant], by_overlap: bool = False) -> dict[str, float]:
    """Shares are in percent. MOTP is the mean overlap, or 1 less the mean metres of error."""
    if not any(len(true.ids) for true, _ in instants):
        raise DmctError(
            "the truth has nobody in the area at the scored times; check --since and the site"
        )
    accumulator, comparisons, detected = motmetrics.MOTAccumulator(auto_id=True), [], []
    numbers: tuple[dict, dict] = {}, {}
    for instant in instants:
        true, found = (
            np.array([known.setdefault(name, len(known)) for name in people.ids.tolist()], int)
            for known, people in zip(numbers, instant, strict=True)
        )
        if by_overlap:
            errors = 1 - overlaps(*(as_boxes(people).shapes for people in instant))
            tracking = detection = np.where(errors <= 1 - MIN_IOU, errors, np.nan)
        else:
            errors = cdist(*(people.shapes for people in instant))
            tracking = np.where(errors <= TRACKED_WITHIN, errors, np.nan)
            detection = np.where(errors <= DETECTED_WITHIN, errors / DETECTED_WITHIN, np.nan)
        accumulator.update(true, found, tracking)
        detected.append(detection[motmetrics.lap.linear_sum_assignment(detection)])
        comparisons.append(Comparison.of(true, found, 1 - errors))

    wanted = [*SHARES.values(), *COUNTS.values(), "motp", "num_predictions"]
    with np.errstate(invalid="ignore"):
        figures = motmetrics.metrics.create().compute(
            accumulator, metrics=wanted, return_dataframe=False
        )
    errors = np.concatenate(detected)
    shares = {
        "moda": (2 * len(errors) - figures["num_predictions"]) / figures["num_objects"],
        "modp": (1 - errors).sum() / max(len(errors), 1),
        "motp": 1 - figures["motp"],
        **{name: figures[key] for name, key in SHARES.items()},
        "hota": hota(comparisons),
    }
    order = ("moda", "modp", "mota", "motp", "idf1", "idp", "idr", "hota")
    percents = {name: 100 * float(np.nan_to_num(shares[name])) for name in order}
    return percents | {name: int(figures[key]) for name, key in COUNTS.items()}


def score_line(figures: dict[str, float]) -> str:
    return " ".join(
        f"{name}={value}" if name in COUNTS else f"{name}={value:.1f}"
        for name, value in figures.items()
    )
