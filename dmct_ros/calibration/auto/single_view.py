"""One camera's lens, height, tilt and roll, from its own pictures alone."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from dmct_ros.calibration.auto import unknowns as u
from dmct_ros.calibration.auto.adjustment import Term, adjust, pseudo_huber, total_cost
from dmct_ros.calibration.auto.edges import Edges
from dmct_ros.calibration.auto.people import pace_terms, spread_over, stature_term
from dmct_ros.calibration.auto.unknowns import Unknowns
from dmct_ros.calibration.auto.walkers import Walkers
from dmct_ros.site.mistakes import MAX_HEIGHT

# Where the searches start. All are judgements.
TILTS = np.radians([-10, 0, 5, 10, 15, 20, 27, 35, 45, 60, 75, 90])
FOCAL_STEPS = np.linspace(-0.9, 0.9, 19)  # log, from the fit to people alone
HORIZON_STEPS = np.linspace(-0.06, 0.06, 5)  # of the picture's longer side, likewise
MIN_HEIGHT = 0.2  # m
COARSE_LOOKS = 150
STARTS = 3  # focal lengths that are followed up
STEPS = 20


@dataclass(frozen=True)
class View:
    """A camera, and all that it has seen."""

    unknowns: Unknowns
    walkers: Walkers
    edges: Edges | None

    def terms(self, index: int, values: np.ndarray) -> list[Term]:
        """`values` is a first fit."""
        return [
            *_people_terms(index, self.unknowns, self.walkers),
            *pace_terms(index, self.unknowns, values, self.walkers),
            *([self.edges.term(index, self.unknowns)] if self.edges else []),
        ]


def fit_view(view: View) -> np.ndarray:
    """The camera's parameters. Unless its pose is known, it stands at the origin, facing +y."""
    unknowns = view.unknowns
    free = unknowns.free()[None]
    free[:, [u.X, u.Y, u.PAN, u.CLOCK]] = False
    coarse = _people_terms(0, unknowns, view.walkers[spread_over(len(view.walkers), COARSE_LOOKS)])
    starts = (_level_start(unknowns, view.walkers, tilt) for tilt in TILTS)
    values = adjust(coarse, min(starts, key=lambda start: total_cost(coarse, start)), free, STEPS)
    terms = view.terms(0, values[0])
    if not view.edges:
        return adjust(terms, values, free, STEPS)[0]
    values = adjust(terms[:-1], values, free, STEPS)
    fits = [adjust(terms, start, free, STEPS) for start in _edge_starts(view, terms, values[0])]
    return min(fits, key=lambda fit: total_cost(terms, fit))[0]


def _people_terms(index: int, unknowns: Unknowns, walkers: Walkers) -> list[Term]:
    priors = Term((index,), unknowns.prior_residuals, list(u.PRIORS), loss=pseudo_huber)
    return [priors, stature_term(index, unknowns, walkers)]


def _level_start(unknowns: Unknowns, walkers: Walkers, tilt: float) -> np.ndarray:
    """(1, parameters) with this tilt, and the height at which people have the usual stature."""
    values = unknowns.start()
    values[u.TILT] = tilt
    rays = unknowns.camera(values).rays(walkers.ends)
    feet, heads = (rays[..., 2] / (np.linalg.norm(rays[..., :2], axis=2) + 1e-9)).T  # slopes
    height = u.MEAN_STATURE * np.median(feet / (feet - heads + 1e-9))
    values[u.HEIGHT] = np.log(np.clip(height, MIN_HEIGHT, MAX_HEIGHT))
    return values[None]


def _edge_starts(view: View, terms: list[Term], values: np.ndarray) -> list[np.ndarray]:
    """Edges have many false minima, so focal lengths are scanned, near the people's horizon."""
    assert view.edges
    unknowns, free = view.unknowns, view.unknowns.free()
    focal = unknowns.camera(values).intrinsics[1] / max(unknowns.size)
    priors_and_edges, scanned = [terms[0], terms[-1]], []
    for zoom, shift in product(FOCAL_STEPS if free[u.FOCAL] else [0.0], HORIZON_STEPS):
        start = values.copy()
        start[u.FOCAL] += zoom
        rise = focal * np.sin(values[u.TILT]) + shift
        start[u.TILT] = np.arctan2(rise, focal * np.exp(zoom) * np.cos(values[u.TILT]))
        start[u.WALLS] = view.edges.best_walls(unknowns, start)
        scanned.append((total_cost(priors_and_edges, start[None]), zoom, start))
    chosen: dict[float, np.ndarray] = {}
    for _, zoom, start in sorted(scanned, key=lambda each: each[0]):
        if all(abs(zoom - other) > 1.5 * np.diff(FOCAL_STEPS)[0] for other in chosen):
            chosen[zoom] = start
    unmoved = values.copy()
    unmoved[u.WALLS] = view.edges.best_walls(unknowns, values)
    return [start[None] for start in [unmoved, *list(chosen.values())[:STARTS]]]
