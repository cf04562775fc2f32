"""The times of a folder's frames, from their file names or from a rate."""

import re
from collections import Counter
from datetime import datetime, timezone
from decimal import Decimal
from pathlib import Path

import numpy as np

from dmct_ros.core.time import MILLISECOND, SECOND
from dmct_ros.errors import DmctError
from dmct_ros.support.files import natural_order
from dmct_ros.support.warning import warn_once

# A unit is plausible if it puts the frames this far apart, in ns. Each range is a judgement.
ANY_PERIOD = (MILLISECOND, 3600 * SECOND)
USUAL_PERIOD = (4 * MILLISECOND, np.inf)  # nanoseconds come first, unless they mean over 250 fps
GUESSED_PERIOD = (30 * MILLISECOND, 10 * SECOND)  # smaller steps are more likely frame numbers
UNIX_TIMES = (10**9 * SECOND, 4 * 10**9 * SECOND)  # ns: the years 2001 to 2096
UNITS = {"seconds": SECOND, "milliseconds": MILLISECOND, "microseconds": 1000, "nanoseconds": 1}

_DATE = re.compile(
    r"(?<!\d)(20\d\d)[-_.]?(\d\d)[-_.]?(\d\d)[T _-]?(\d\d)[-_.:h]?(\d\d)[-_.:m]?(\d\d)"
    r"(?:[.,](\d{1,9})|[_-]?(\d{9}|\d{6}|\d{3}))?(?!\d)"
)
_SECONDS_AND_FRACTION = re.compile(r"(?<!\d)(\d{10})[_-](\d{9}|\d{6})(?!\d)")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def frame_times(paths: list[Path], rate: float | None = None) -> dict[int, Path]:
    """Each file by its stamp. `rate`, in frames a second, serves names that give no sure time."""
    paths = list({path.stem: path for path in sorted(paths, key=natural_order)}.values())
    if not rate:
        _refuse_strays(paths)
    folder, names = paths[0].parent, [path.stem for path in paths]
    numbers = _numbers(names)
    stamps = _dates(names) or _sure_times(numbers)
    if stamps and rate:
        warn_once(f"{folder}: its file names give the times, so --rate is not used")
    if not stamps and rate:
        stamps = [round(count * SECOND / rate) for count in _counts(numbers, len(paths))]
    if not stamps:
        stamps = [0] if len(paths) == 1 else _guessed_times(numbers, folder)
    if not stamps:
        raise DmctError(f"{folder}: its file names give no times; give --rate, in frames a second")
    return dict(zip(stamps, paths, strict=True))


def _refuse_strays(paths: list[Path]) -> None:
    """A picture that is named unlike most of the others is probably not a frame."""
    patterns = [_NUMBER.sub("0", path.stem) for path in paths]
    ((usual, count),) = Counter(patterns).most_common(1)
    if len(paths) / 2 < count < len(paths):
        stray = next(path for path, kind in zip(paths, patterns, strict=True) if kind != usual)
        raise DmctError(f"{stray}: is not named by its time as the others are; move it out")


def _dates(names: list[str]) -> list[int]:
    """Taken as UTC. Frames that share a second are spread evenly through it."""
    wholes, fractions = [], []
    for name in names:
        if not (match := _DATE.search(name)):
            return []
        year, month, day, hour, minute, second = map(int, match.groups()[:6])
        try:
            date = datetime(year, month, day, hour, minute, second, tzinfo=timezone.utc)
        except ValueError:
            return []
        wholes.append(int(date.timestamp()) * SECOND)
        fractions.append(int((match[7] or match[8] or "").ljust(9, "0")))
    stamps = [whole + fraction for whole, fraction in zip(wholes, fractions, strict=True)]
    if len(set(stamps)) == len(stamps) and _spaced(stamps, USUAL_PERIOD):
        return stamps
    totals, so_far, stamps = Counter(wholes), Counter[int](), []
    if max(totals.values()) > SECOND / USUAL_PERIOD[0] or len(totals) == 1:
        return []  # the date is the recording's, and a counter follows it
    for whole in wholes:
        stamps.append(whole + so_far[whole] * SECOND // totals[whole])
        so_far[whole] += 1
    return stamps


def _numbers(names: list[str]) -> list[Decimal]:
    """The one number that tells the names apart, if there is one."""
    rows = [_NUMBER.findall(_SECONDS_AND_FRACTION.sub(r"\1.\2", name)) for name in names]
    if len({len(row) for row in rows}) > 1:
        return []
    columns = [list(map(Decimal, column)) for column in zip(*rows, strict=True)]
    distinct = [column for column in columns if len(set(column)) == len(names)]
    return max(distinct, key=max, default=[])  # of a counter and a time, the time is larger


def _sure_times(numbers: list[Decimal]) -> list[int]:
    if not numbers:
        return []
    in_unit = {unit: [int(number * unit) for number in numbers] for unit in UNITS.values()}
    if any(number.as_tuple().exponent for number in numbers):  # only seconds have a fraction
        return in_unit[SECOND] if _spaced(in_unit[SECOND], USUAL_PERIOD) else []
    if _spaced(in_unit[1], USUAL_PERIOD):
        return in_unit[1]
    for stamps in in_unit.values():
        if UNIX_TIMES[0] < stamps[0] < UNIX_TIMES[1] and _spaced(stamps, ANY_PERIOD):
            return stamps
    return in_unit[1] if _spaced(in_unit[1], ANY_PERIOD) else []


def _guessed_times(numbers: list[Decimal], folder: Path) -> list[int]:
    """Numbers such as 0, 40, 80 are most likely milliseconds, but may count frames."""
    for name in ("milliseconds", "microseconds") if numbers else ():
        stamps = [int(number * UNITS[name]) for number in numbers]
        if _spaced(stamps, GUESSED_PERIOD):
            warn_once(f"{folder}: took its file names for {name}; if they are not, give --rate")
            return stamps
    return []


def _counts(numbers: list[Decimal], files: int) -> list[int]:
    """Periods since the first frame. Evenly stepping numbers keep the gaps of missing frames."""
    steps = np.diff([int(number) for number in numbers])
    if len(steps) and steps.min() > 0 and np.median(steps) == np.gcd.reduce(steps):
        return [0, *(np.cumsum(steps) // steps.min()).tolist()]
    return list(range(files))


def _spaced(stamps: list[int], periods: tuple[float, float]) -> bool:
    """A lone frame has no spacing to judge by."""
    steps = np.diff(np.array(sorted(set(stamps)), float))
    fits = max(stamps) < np.iinfo(np.int64).max
    return fits and (not len(steps) or periods[0] <= np.median(steps) <= periods[1])
