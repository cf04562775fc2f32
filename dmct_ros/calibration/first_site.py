"""A site file for a recording that has none, saved beside the results."""

import tempfile
from itertools import count
from pathlib import Path

from dmct_ros.calibration.auto.result import AutoCalibration


def save_beside(calibration: AutoCalibration, result: Path) -> Path:
    """As NAME.site.yaml for NAME.csv. Another file of that name may have been edited, and stays."""
    if result.exists() and not result.is_file():  # such as /dev/stdout
        result = Path("tracks")
    with tempfile.TemporaryDirectory() as scratch:
        calibration.write(draft := Path(scratch, "site.yaml"))
        content = draft.read_bytes()
    for number in count(1):
        path = result.with_name(f"{result.stem}.site{f'-{number}' * (number > 1)}.yaml")
        if not path.exists():
            calibration.write(path)
        if path.is_file() and path.read_bytes() == content:
            break
    return path
