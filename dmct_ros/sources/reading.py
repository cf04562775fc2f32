"""Reading a recording ahead of its use, and bearing with its bad frames."""

import logging
from collections import Counter

from dmct_ros.errors import DmctError

HOPELESS = 10  # bad frames from a camera that has given no good one


class Faults:
    """A bad frame is passed over. A camera that has only bad ones is an error."""

    def __init__(self) -> None:
        self._good: set[str] = set()
        self._bad: Counter[str] = Counter()
        self._first: dict[str, str] = {}

    def note(self, good: list[str], faults: dict[str, str]) -> None:
        self._good.update(good)
        for camera, fault in faults.items():
            self._bad[camera] += 1
            self._first.setdefault(camera, fault)
            if self._bad[camera] >= HOPELESS and camera not in self._good:
                raise DmctError(self._first[camera])

    def conclude(self) -> None:
        if hopeless := self._first.keys() - self._good:
            raise DmctError(self._first[min(hopeless)])
        if not self._good:
            raise DmctError("the source has no frame of the area; check its files and the site")
        for camera, fault in self._first.items():
            logging.warning(
                f"went on without {self._bad[camera]} frame(s) of camera '{camera}'. {fault}"
            )
