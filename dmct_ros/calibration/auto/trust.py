"""How far a calibration can be trusted, in figures and in words."""

import shlex

import numpy as np
from scipy.spatial.distance import pdist

from dmct_ros.calibration.auto import unknowns as u
from dmct_ros.calibration.auto.joining import Group
from dmct_ros.calibration.auto.people import floor_points, spread_over
from dmct_ros.site.camera import Camera

# Judgements, unless they say otherwise.
DRAWS = 40  # of the parameters, from their covariance
PLACES = 30  # in each view, between which lengths are compared
MIN_LENGTH_M = 1.0
PERCENTILE = 90
STATURE_DOUBT = 0.08  # of all lengths, when only people give the scale; Terrace is that far out
MODEL_DOUBT = 0.04  # for floors that are not flat, and lenses that are not centred
STEEP_DOUBT = 0.3  # straight down, where the network shortens people; from a rendered view
STEEP_POWER = 4  # of the sine of the tilt, with which that doubt grows
LOOSE_FOCAL = 0.05  # standard deviation of its log, over which the field of view is worth giving
FEW_LOOKS = 200  # at walkers, under which a longer recording is worth making


def verdict(group: Group, apart: bool) -> list[str]:
    """Lines to print. `apart` says that the site has cameras besides these."""
    names, lines = ", ".join(f"'{view.unknowns.name}'" for view in group.views), []
    if apart and not group.anchored:
        lines.append(
            f"Laid out apart: {names}, sharing nobody with the other cameras. "
            "If the views do overlap, have people walk about in the common part."
        )
    if group.free[:, [*u.LENS, *u.POSE]].any():
        whose, wishes = " there" if apart and not group.anchored else "", _advice(group)
        better = f" To do better, {', or '.join(wishes)}." if wishes else ""
        lines.append(f"Trust lengths{whose} to about {_length_doubt(group):.0%}.{better}")
    return lines


def _is_measured(group: Group) -> bool:
    """Whether something other than people's stature gives the scale."""
    return group.anchored or any(view.unknowns.height for view in group.views)


def _length_doubt(group: Group) -> float:
    """The share by which nine lengths in ten are expected to be right."""
    rng, samples = np.random.default_rng(0), []
    changes = rng.multivariate_normal(np.zeros(group.free.sum()), group.covariance, DRAWS)
    draws = np.tile(group.values, (DRAWS, 1, 1))
    draws[:, group.free] += changes
    for index, view in enumerate(group.views):
        walkers = view.walkers[spread_over(len(view.walkers), PLACES)]
        found, *drawn = (
            pdist(floor_points(view.unknowns, values, walkers))
            for values in (group.values[index], *draws[:, index])
        )
        long = found >= min(MIN_LENGTH_M, np.median(found))
        ratios = np.log((np.array(drawn)[:, long] + 1e-6) / (found[long] + 1e-6))
        if not _is_measured(group):  # the scale's doubt is counted once, below
            ratios -= (draws[:, index, u.STATURE] - group.values[index, u.STATURE])[:, None]
        samples.append(np.abs(ratios).ravel())
    shape = np.percentile(np.concatenate(samples), PERCENTILE)
    steepness = np.mean(np.sin(group.values[:, u.TILT]) ** STEEP_POWER)
    scale = 0.0 if _is_measured(group) else np.hypot(STATURE_DOUBT, STEEP_DOUBT * steepness)
    return float(np.linalg.norm([shape, MODEL_DOUBT, scale]))


def _advice(group: Group) -> list[str]:
    """What would make the lengths better, most useful first."""
    names = [view.unknowns.name for view in group.views]
    wishes = []
    if min(len(view.walkers) for view in group.views) < FEW_LOOKS:
        wishes.append("record for longer, with people walking all over the view")
    if not _is_measured(group):
        wishes.append(f"give one camera's height (--height {shlex.quote(names[0])}=METRES)")
    focal_sigmas = group.sigmas()[:, u.FOCAL]
    if focal_sigmas.max() > LOOSE_FOCAL:
        name = shlex.quote(names[focal_sigmas.argmax()])
        wishes.append(f"give the field of view (--fov {name}=DEGREES)")
    return wishes


def describe(camera: Camera) -> str:
    width, height = camera.size
    left, right = camera.rays(np.array([[-0.5, height / 2], [width - 0.5, height / 2]]))
    fov = np.degrees(np.arctan2(np.linalg.norm(np.cross(left, right)), left @ right))
    across, down, forward = camera.rotation[2]  # the world's up, in the optical frame
    tilt, roll = np.degrees(np.arctan2([-forward, -across], [np.hypot(across, down), -down]))
    return (
        f"{camera.position[2]:.2f} m high, tilted {tilt:.0f} degrees down, rolled {roll:.1f}; "
        f"{fov:.0f} degrees across (focal length {camera.intrinsics[0]:.0f} pixels, "
        f"distortion {(*camera.distortion, 0)[0]:.2f})"
    )
