"""What walking people say about cameras.

The model: a person is a vertical stick on the floor, who keeps one stature and roughly one pace.
Positions and statures have a closed form for given cameras, so only cameras are ever searched.
"""

from dataclasses import dataclass

import numpy as np

from dmct_ros.calibration.auto import unknowns as u
from dmct_ros.calibration.auto.adjustment import Term
from dmct_ros.calibration.auto.showing import shown_axes
from dmct_ros.calibration.auto.unknowns import Unknowns
from dmct_ros.calibration.auto.walkers import Walkers
from dmct_ros.core.geometry import inverses
from dmct_ros.perception.groundpoint.placing import HEAD_SIGMA
from dmct_ros.site.camera import Camera, raised

STATURE_SIGMA = 0.06  # of the mean, between people; 0.04 to 0.06 on Terrace and PETS
# Statures above the floor, of the network's ground point; a walker often has one foot in the air.
# Terrace's cameras put people about 0.1 m too far away, which is 0.03 m in height.
FOOT_CLEARANCE = 0.017
# The rest are judgements.
PIXEL_SIGMA = 0.7  # px, however small the person
CUT_OFF_FACTOR = 3.0  # on the error of an end that lies outside the picture
MAX_BIASED_LEAN = 0.3  # rad; the network is assumed to report any further lean in full
SIZE_SIGMA = 0.08  # of the mean log ratio of the network's sizes to the model's
MAX_LOOKS, MAX_MATCHES = 1500, 250  # that are used, of one camera and of a pair
INDEPENDENT_LOOKS = 200  # that any number of them are worth, since they share the network's bias
STRIDE_S = 1.5  # over which a pace is measured
MIN_STRIDE_S = 1.1  # where a tracklet ends sooner
MIN_PACE = 0.3  # statures a second
MIN_STRAIGHTNESS = 0.93  # of a stride: its chord over its two halves
STRIDE_SIGMA, PACE_SIGMA = 0.13, 0.2  # of log speed: within one walker, and between walkers
MAX_STRIDES, INDEPENDENT_STRIDES = 750, 150  # as for looks
STRIDE_OVERLAP = 2.0  # successive strides share their steps, so this many count as one
VIEW_STATURE_SIGMA = 0.02  # log ratio of two cameras' mean statures, when they share their people

_GEOMETRY = [*u.LENS, u.TILT, u.ROLL, u.HEIGHT, u.STATURE, u.LEAN_GAIN, u.LEAN_BIAS]


@dataclass(frozen=True)
class Seen:
    """Some people through one camera."""

    camera: Camera
    ends: np.ndarray  # (n, 2, 2) px: ground point and head, free of the network's bias
    sigmas: np.ndarray  # (n, 2, 2) px
    sizes: np.ndarray  # (n,) px
    stature: float  # m, their mean. All lengths scale with it, so that no residual favours a scale

    @classmethod
    def of(
        cls, unknowns: Unknowns, values: np.ndarray, walkers: Walkers, ahead: np.ndarray | float = 0
    ) -> "Seen":
        """`ahead` is the seconds by which each is carried forward."""
        camera = unknowns.camera(values)
        ends = walkers.ends + walkers.velocities * np.reshape(ahead, (-1, 1, 1))
        ends[:, 0] += _unreported_lean(camera, values, ends, shown_axes(unknowns.turns))
        sigmas = np.empty_like(ends)
        sigmas[:, 0], sigmas[:, 1] = walkers.errors, HEAD_SIGMA * walkers.sizes[:, None]
        sigmas[~camera.contains(walkers.ends)] *= CUT_OFF_FACTOR
        return cls(
            camera, ends, np.hypot(sigmas, PIXEL_SIGMA), walkers.sizes, np.exp(values[u.STATURE])
        )

    def normal_equations(self) -> tuple[np.ndarray, np.ndarray]:
        """A and b, (n, 3, 3) and (n, 3), such that A (x, y, stature) = b fits both rays best."""
        axes, plane = self.camera.rotation.T, self.camera.undistort(self.ends)
        metres = self.sigmas * self.stature / self.sizes[:, None, None]
        normals = ((axes[:2] - plane[..., None] * axes[2]) / metres[..., None]).reshape(-1, 4, 3)
        offsets = normals @ self.camera.position
        offsets[:, :2] -= normals[:, :2, 2] * FOOT_CLEARANCE * self.stature
        normals[:, :2, 2] = 0  # the ground point's height is known
        return normals.transpose(0, 2, 1) @ normals, np.einsum("nij,ni->nj", normals, offsets)

    def residuals(self, points: np.ndarray, statures: np.ndarray) -> np.ndarray:
        sticks = np.stack(
            [raised(points, FOOT_CLEARANCE * self.stature), raised(points, statures)], axis=1
        )
        return ((self.camera.project(sticks) - self.ends) / self.sigmas).ravel()


def _unreported_lean(
    camera: Camera, values: np.ndarray, ends: np.ndarray, axes: np.ndarray
) -> np.ndarray:
    """(n, 2) px to add to the ground points. `axes` are those of the picture as it was shown.

    The network learnt from photos, where people stand straight, so it puts feet too nearly under
    heads. Left alone, that makes focal lengths a fifth too long.
    """
    middles = (ends.mean(axis=1) - camera.intrinsics[2:]) / camera.intrinsics[:2]
    up = camera.rotation[2]
    across, along = axes @ (middles * up[2] - up[:2]).T  # the way down, in the picture
    lean = np.arctan2(across, np.abs(along))
    hidden = (1 - values[u.LEAN_GAIN]) * MAX_BIASED_LEAN * np.tanh(lean / MAX_BIASED_LEAN)
    lengths = ((ends[:, 0] - ends[:, 1]) @ axes[1]).clip(0)
    return np.outer((hidden - values[u.LEAN_BIAS]) * lengths, axes[0])


def triangulate(views: list[Seen], ids: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Floor points (n, 2) and statures (n,), in m. Rows of one id share one stature."""
    mean = np.mean([view.stature for view in views])
    equations = (view.normal_equations() for view in views)
    a, b = (np.sum(parts, axis=0) for parts in zip(*equations, strict=True))
    # Eliminating x and y leaves point = base - slope * stature.
    covariances = inverses(a[:, :2, :2] + 1e-9 * np.eye(2))
    base, slope = (np.einsum("nij,nj->ni", covariances, v) for v in (b[:, :2], a[:, :2, 2]))
    information = a[:, 2, 2] - (a[:, 2, :2] * slope).sum(axis=1)
    evidence = b[:, 2] - (a[:, 2, :2] * base).sum(axis=1)
    prior = 1 / (STATURE_SIGMA * mean) ** 2
    statures = (np.bincount(ids, evidence) + prior * mean) / (np.bincount(ids, information) + prior)
    return base - slope * statures[ids, None], statures[ids]


def floor_points(unknowns: Unknowns, values: np.ndarray, walkers: Walkers) -> np.ndarray:
    """(n, 2) m."""
    seen = Seen.of(unknowns, values, walkers)
    return triangulate([seen], walkers.ids)[0]


def spread_over(count: int, most: int) -> np.ndarray:
    """Up to `most` of `count` rows, evenly."""
    return np.linspace(0, count - 1, min(count, most)).astype(int)


def _stick_residuals(views: list[Seen], ids: np.ndarray) -> tuple[np.ndarray, ...]:
    """Reprojection errors and each walker's departure from the mean stature; points; statures."""
    points, statures = triangulate(views, ids)
    mean = np.mean([view.stature for view in views])
    departures = (statures[np.unique(ids, return_index=True)[1]] / mean - 1) / STATURE_SIGMA
    residuals = np.concatenate([*(view.residuals(points, statures) for view in views), departures])
    return residuals, points, statures


def stature_term(index: int, unknowns: Unknowns, walkers: Walkers) -> Term:
    """How people shrink with distance gives the horizon, and how they lean gives the zenith."""
    walkers = walkers[spread_over(len(walkers), MAX_LOOKS)]
    weight = min(INDEPENDENT_LOOKS / len(walkers), 1.0)

    def residuals(values: np.ndarray) -> np.ndarray:
        seen = Seen.of(unknowns, values, walkers)
        errors, points, statures = _stick_residuals([seen], walkers.ids)
        # From overhead, only the network's guess of size says how far away people are.
        distances = np.linalg.norm(raised(points, statures / 2) - seen.camera.position, axis=1)
        sizes = seen.camera.intrinsics[1] * np.abs(statures) / distances
        misfit = np.tanh(np.log(sizes / walkers.sizes)).mean() / SIZE_SIGMA
        return np.append(errors, misfit / np.sqrt(weight))

    return Term((index,), residuals, _GEOMETRY, weight)


def pace_terms(index: int, unknowns: Unknowns, values: np.ndarray, walkers: Walkers) -> list[Term]:
    """People walk as fast away from a camera as across it, which gives the focal length.

    `values` is a first fit, by which straight and steady strides are chosen.
    """
    points = floor_points(unknowns, values, walkers) / np.exp(values[u.STATURE])
    before, after = walkers.neighbours(-STRIDE_S / 2), walkers.neighbours(STRIDE_S / 2)
    seconds = walkers.times[after] - walkers.times[before]
    chords, first, second = (
        np.linalg.norm(points[i] - points[j], axis=1)
        for i, j in ((after, before), (slice(None), before), (after, slice(None)))
    )
    steady = (seconds > MIN_STRIDE_S) & (chords > MIN_PACE * seconds)
    strides = np.flatnonzero(steady & (chords > MIN_STRAIGHTNESS * (first + second)))
    if not len(strides):
        return []
    strides = strides[spread_over(len(strides), MAX_STRIDES)]
    both, seconds = walkers[np.append(before[strides], after[strides])], seconds[strides]
    _, who, counts = np.unique(walkers.ids[strides], return_inverse=True, return_counts=True)
    # Taking this share of a walker's mean from their strides leaves independent errors.
    shares = 1 - STRIDE_SIGMA / np.sqrt(STRIDE_SIGMA**2 + counts * PACE_SIGMA**2)

    def residuals(values: np.ndarray) -> np.ndarray:
        starts, ends = np.split(floor_points(unknowns, values, both), 2)
        paces = np.log(np.linalg.norm(ends - starts, axis=1) / seconds + 1e-9)
        paces -= values[u.STATURE] + values[u.PACE]
        return (paces - (shares * np.bincount(who, paces) / counts)[who]) / STRIDE_SIGMA

    weight = min(INDEPENDENT_STRIDES / len(strides), 1 / STRIDE_OVERLAP)
    return [Term((index,), residuals, [*_GEOMETRY, u.PACE], weight)]


def match_term(
    indices: tuple[int, int], unknowns: tuple[Unknowns, Unknowns], first: Walkers, second: Walkers
) -> Term:
    """Two cameras' rays meet in one stick. Row by row, `first` and `second` are one person."""
    rows = spread_over(len(first), MAX_MATCHES)
    first, second = first[rows], second[rows]

    def residuals(one: np.ndarray, other: np.ndarray) -> np.ndarray:
        ahead = first.times + one[u.CLOCK] - second.times - other[u.CLOCK]
        views = [
            Seen.of(unknowns[0], one, first, -ahead / 2),
            Seen.of(unknowns[1], other, second, ahead / 2),
        ]
        unequal = (one[u.STATURE] - other[u.STATURE]) / VIEW_STATURE_SIGMA
        return np.append(_stick_residuals(views, first.ids)[0], unequal)

    weight = min(INDEPENDENT_LOOKS / len(rows), 1.0)
    return Term(indices, residuals, [*_GEOMETRY, u.X, u.Y, u.PAN, u.CLOCK], weight)
