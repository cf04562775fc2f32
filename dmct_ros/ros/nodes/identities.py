"""Numbers for tracks that a restarted node never gives out again."""

import os
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from filelock import FileLock

from dmct_ros.support.files import replacing

BLOCK = 1000  # identities reserved at a time, so that the file is seldom written


def lasting_identities(namespace: str) -> Iterator[int]:
    """Counts on from earlier runs in this ROS domain and namespace, through a file in ROS_HOME."""
    home = Path(os.environ.get("ROS_HOME") or Path.home() / ".ros", "dmct_ros")
    home.mkdir(parents=True, exist_ok=True)
    path = home / f"next_id_{os.environ.get('ROS_DOMAIN_ID') or 0}{namespace.replace('/', '.')}"

    def reserve() -> range:
        with FileLock(f"{path}.lock"), replacing(path) as draft:
            stored = path.read_text().strip() if path.exists() else ""
            first = int(stored) if stored.isdecimal() else 1
            draft.write_text(f"{first + BLOCK}\n")
        return range(first, first + BLOCK)

    return chain(reserve(), chain.from_iterable(iter(reserve, None)))
