"""Calibrating from a recording."""

from collections.abc import Sequence
from pathlib import Path

from dmct_ros.calibration.auto.hints import Hints
from dmct_ros.calibration.auto.observer import Observer
from dmct_ros.calibration.auto.result import AutoCalibration
from dmct_ros.calibration.auto.solve import solve
from dmct_ros.inference.model import Model
from dmct_ros.site.file import SiteDraft
from dmct_ros.sources.recorded.opening import open_unposed
from dmct_ros.support.progress import progress
from dmct_ros.support.threads import prefetch


def calibrate_recording(
    paths: Sequence[Path],
    draft: SiteDraft | None,
    model: Model,
    rate: float | None = None,
    hints: Hints | None = None,
) -> AutoCalibration:
    """Reads only as far as it needs. `rate` is for frames whose names give no time."""
    entries, frames = open_unposed(paths, draft, rate)
    (hints or Hints()).check(entries)
    observer = Observer(entries, model)
    for stamped in progress(prefetch(frames), "Watching people walk"):
        observer.add(*stamped)
        if observer.ample():
            break
    return solve(observer, hints, draft)
