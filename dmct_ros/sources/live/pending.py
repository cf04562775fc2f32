"""A live frame, whose pixels are converted only if it is used."""

from collections.abc import Callable
from dataclasses import dataclass

from dmct_ros.sources.frames import Frame


@dataclass(frozen=True)
class PendingFrame:
    stamp: int  # ns
    size: int  # bytes that it holds meanwhile
    load: Callable[[], Frame]
