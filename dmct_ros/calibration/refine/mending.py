"""The order of the corrections: the floor, the scale, single poses, and then lone cameras."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from dmct_ros.calibration.refine.footage import Footage
from dmct_ros.calibration.refine.lengths import Correction, Lengths
from dmct_ros.calibration.refine.pose import PoseCorrection, fit_pose
from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.monitoring.agreement import AgreementMonitor
from dmct_ros.sources.recorded.source import Source
from dmct_ros.support.progress import progress

FEWEST_SETS = 20
# These four were chosen on Terrace, whose good pairs reach 0.65 tolerances.
CLEAR_GAIN = 0.1  # share of a camera's people that a new pose wins over, to be kept outright
MISFIT_LIMIT = 0.78  # tolerances; a smaller gain must bring the camera from above this to below
BETTER_OF_TWO = 2.5  # times the second camera's gain that the first of two must have
SMALLER_OF_TWO_M = 0.45  # or the metres by which it must move less


def refine(source: Source, model: Model, stature: float | None = None) -> list[Correction]:
    """In the order made. A camera that none of them names stays exactly as it is."""
    footage = Footage.watch(source, source.site, model)
    if len(footage.observations) < FEWEST_SETS:
        raise DmctError(
            f"{source.path}: people were seen in only {len(footage.observations)} frame sets; "
            "record a minute of walking"
        )
    corrections = []
    for mend in (Lengths.floor, Lengths.scale):
        if correction := mend(Lengths(footage, stature)):
            corrections.append(correction)
            # Crops that were planned for wrong lengths may have cut heads off.
            footage = Footage.watch(source, footage.reposed(*correction.cameras).site, model)
    for fit in _new_poses(footage, model):
        corrections.append(Correction((fit.camera,), _describe(fit)))
        footage = footage.reposed(fit.camera)
    alone = footage.crops.keys() - _misfits(footage).keys()
    return corrections + Lengths(footage, stature).heights(alone)


def _new_poses(footage: Footage, model: Model) -> Iterator[PoseCorrection]:
    """Worst first. Most cameras must be right, or nothing says which are."""
    for _ in range(len(footage.crops) // 2):
        fits = [fit_pose(name, footage, model) for name in progress(footage.crops, "Fitting")]
        best = _likelier(*fits) if len(fits) == 2 else max(fits, key=lambda fit: fit.gain)
        mended = footage.reposed(best.camera)
        if best.gain < CLEAR_GAIN:
            before, after = (_misfits(f).get(best.camera.name, 0) for f in (footage, mended))
            if not (best.gain > 0 and before > MISFIT_LIMIT > after):
                return
        yield best
        footage = mended


def _likelier(first: PoseCorrection, second: PoseCorrection) -> PoseCorrection:
    """Of two cameras either could have moved. The second gives way, unless the fits differ."""
    better = first.gain > BETTER_OF_TWO * second.gain
    smaller = first.metres + SMALLER_OF_TWO_M < second.metres
    return first if first.gain > CLEAR_GAIN and (better or smaller) else second


def _misfits(footage: Footage) -> dict[str, float]:
    """For each camera that shares people with another, its usual misfit in tolerances."""
    monitor, misfits = AgreementMonitor(footage.site), defaultdict(list)
    for views in footage.views():
        monitor.add(views)
        for names, verdict in monitor.verdicts.items():
            for name in names:
                misfits[name].append(verdict.misfit)
    return {name: float(np.median(values)) for name, values in misfits.items()}


def _describe(fit: PoseCorrection) -> str:
    return (
        f"camera '{fit.camera.name}': moved {fit.metres:.2f} m and turned {fit.degrees:.1f} "
        f"degrees; the others confirm {fit.after:.0%} of its people, up from {fit.before:.0%}"
    )
