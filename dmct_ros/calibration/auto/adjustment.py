"""Robust least squares over cameras' parameters, by Levenberg-Marquardt.

SciPy's solver has one loss for all residuals, and differentiates them all for each parameter.
Here each term has its own loss and touches one or two cameras, so that a step takes linear time.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

# All are judgements.
DIFFERENCE_STEP = 1e-3  # in each parameter's unit; well over the error of undistortion
UNSEEN_RESIDUAL = 30.0  # standard deviations, for a point that falls behind a camera
FIRST_DAMPING, DAMPING_FACTOR, DAMPING_TRIES = 1e-4, 8.0, 7
RIDGE = 1e-2  # holds still a parameter that nothing depends on
CONVERGED = 0.02  # fall in cost, which is a negative log likelihood

Loss = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]  # squares to costs and their slopes


def cauchy(squares: np.ndarray, scale: float = 2.4) -> tuple[np.ndarray, np.ndarray]:
    """The usual scale keeps 95% of the efficiency of least squares on Gaussian noise."""
    return scale**2 * np.log1p(squares / scale**2), 1 / (1 + squares / scale**2)


def pseudo_huber(squares: np.ndarray, scale: float = 2.0) -> tuple[np.ndarray, np.ndarray]:
    """Convex, for priors: it yields to strong evidence, but never lets a parameter go."""
    roots = np.sqrt(1 + squares / scale**2)
    return 2 * scale**2 * (roots - 1), 1 / roots


def welsch(squares: np.ndarray, scale: float = 2.0) -> tuple[np.ndarray, np.ndarray]:
    """Bounded, for evidence that is mostly outliers."""
    slopes = np.exp(-squares / scale**2)
    return scale**2 * (1 - slopes), slopes


@dataclass(frozen=True)
class Term:
    cameras: tuple[int, ...]  # rows of the parameters
    residuals: Callable[..., np.ndarray]  # of those rows, in standard deviations
    depends: list[int]  # the columns that matter to it
    weight: float = 1.0  # under 1 where residuals share their errors
    loss: Loss = cauchy

    def evaluate(self, rows: np.ndarray) -> np.ndarray:
        residuals = self.residuals(*rows)
        return np.where(np.isfinite(residuals), residuals, UNSEEN_RESIDUAL)


def total_cost(terms: list[Term], values: np.ndarray) -> float:
    costs = (t.weight * t.loss(t.evaluate(values[list(t.cameras)]) ** 2)[0].sum() for t in terms)
    return float(sum(costs)) / 2


def adjust(terms: list[Term], values: np.ndarray, free: np.ndarray, steps: int) -> np.ndarray:
    """The (cameras, parameters) `values` that cost least, changing only the `free` ones."""
    cost, damping = total_cost(terms, values), FIRST_DAMPING
    for _ in range(steps):
        hessian, gradient = _normal_equations(terms, values, free)
        for _ in range(DAMPING_TRIES):
            tried = values.copy()
            tried[free] -= np.linalg.solve(hessian + damping * np.diag(np.diag(hessian)), gradient)
            if (gain := cost - total_cost(terms, tried)) > 0:
                values, cost, damping = tried, cost - gain, damping / DAMPING_FACTOR
                break
            damping = max(damping, FIRST_DAMPING) * DAMPING_FACTOR
        if not gain > CONVERGED:
            break
    return values


def covariance(terms: list[Term], values: np.ndarray, free: np.ndarray) -> np.ndarray:
    """Of `values[free]`."""
    return np.linalg.inv(_normal_equations(terms, values, free)[0])


def _normal_equations(
    terms: list[Term], values: np.ndarray, free: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    slots = np.cumsum(free).reshape(free.shape) - 1
    hessian, gradient = RIDGE * np.eye(free.sum()), np.zeros(free.sum())
    for term in terms:
        rows = values[list(term.cameras)]
        varied = [(i, p) for i, c in enumerate(term.cameras) for p in term.depends if free[c, p]]
        residuals = term.evaluate(rows)
        jacobian = np.empty((len(varied), len(residuals)))
        for number, place in enumerate(varied):
            nudged = rows.copy()
            nudged[place] += DIFFERENCE_STEP
            change = term.evaluate(nudged) - residuals
            # A jump is a point that has passed out of sight, not a slope.
            jacobian[number] = np.where(np.abs(change) < 1, change, 0) / DIFFERENCE_STEP
        weighted = jacobian * term.weight * term.loss(residuals**2)[1]
        own = [slots[term.cameras[i], p] for i, p in varied]
        hessian[np.ix_(own, own)] += weighted @ jacobian.T
        gradient[own] += weighted @ residuals
    return hessian, gradient
