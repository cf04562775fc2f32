"""Gathering the evidence for a calibration, from a recording or from running cameras."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from dmct_ros.calibration.auto.showing import ShowingSearch, Size
from dmct_ros.calibration.auto.walkers import MAX_GAP_S, Tracklets
from dmct_ros.calibration.auto.watching import Watcher, decode
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies
from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.perception.groundpoint.bodies import read_bodies
from dmct_ros.perception.groundpoint.cpu import CpuNetwork
from dmct_ros.perception.groundpoint.exposure import brightened
from dmct_ros.perception.scenery.ignoring import IgnoredRegion
from dmct_ros.site.schema import CameraEntry
from dmct_ros.sources.frames import Frame
from dmct_ros.support.threads import limit_blas_threads

MAX_CAMERAS = 64  # every pair of them is compared
# All are judgements. Evidence is seconds of walking, which count up to double in company.
LOOK_PERIOD = SECOND // 4  # ns
RATE_FRAMES = 4  # before a camera's rate is judged: live, the first wait for the network
IDLE_LOOKS = 12  # with no walker, for each further period between looks: leaves, rain, traffic
MAX_PERIODS, ALERT_PERIODS = 6, 2  # between looks: at most, and while someone may be there
ALERT_LOOKS = 3  # after the last that found someone
MAX_COMPANY_GAIN = 2.0
ENOUGH_S = 60.0  # of evidence from every camera
LAGGARD_PATIENCE = 2.0  # times that from one camera, after which the others are not waited for
SPARSE_S, SPARSE_WAIT_S = 15.0, 180.0  # evidence that will do, this long after the first walker
AMPLE_S = 200.0  # of evidence, past which more changes little
AMPLE_PIXELS = 75e6  # shown to the network for each camera: about 5 processor seconds
BUDGET_CAMERAS = 4  # fewer cameras share the pixels of this many
FULL_S = 600.0  # of evidence, after which a camera's frames are ignored, to bound the memory


class Observer:
    """Keeps numbers about the people, and one background picture for each camera."""

    def __init__(self, entries: dict[str, CameraEntry], model: Model, live: bool = False) -> None:
        """`entries` holds what is known of each camera. `solve` reads it again, so it may
        grow as CameraInfo and TF arrive. The clocks of `live` cameras are never written down."""
        if len(entries) > MAX_CAMERAS:
            raise DmctError(
                f"{len(entries)} cameras are too many at once; calibrate up to {MAX_CAMERAS}"
            )
        self.entries, self.live, self._model = entries, live, model
        self.watchers = {n: Watcher(e.size, self._detect) for n, e in entries.items() if e.size}
        self.tracklets = {name: Tracklets() for name in entries}
        self.evidence = dict.fromkeys(entries, 0.0)  # s
        self.faults: dict[str, str] = {}  # what was wrong with each camera's last bad frame
        self.bad_frames: Counter[str] = Counter()
        self._networks: dict[Size, CpuNetwork] = {}
        self._origin: int | None = None  # ns, the first stamp
        self._last_looks: dict[str, int] = {}  # ns
        self._frames: Counter[str] = Counter()  # that were looked at
        self._least_gaps: dict[str, float] = {}  # s between two looks
        self._waited = dict.fromkeys(entries, 0.0)  # s since each camera's first walker
        limit_blas_threads()

    def add(self, stamp: int, camera: str, frame: Frame) -> None:
        """Give every frame, with its stamp in ns. Most are passed over, and so are bad ones."""
        watcher, last = self.watchers.get(camera), self._last_looks.get(camera)
        periods = _periods(watcher.search) if watcher else 1
        early = last is not None and abs(stamp // LOOK_PERIOD - last // LOOK_PERIOD) < periods
        if early or self.evidence[camera] >= FULL_S:
            return
        try:
            image = decode(camera, frame, watcher.size if watcher else None)
        except DmctError as error:
            self.faults[camera] = str(error)
            self.bad_frames[camera] += 1
            return
        if not watcher:
            watcher = self.watchers[camera] = Watcher(
                (image.shape[1], image.shape[0]), self._detect
            )
        bodies, entry = watcher.look(image), self.entries[camera]
        if bodies and entry.ignore:
            size = entry.size or watcher.size
            warp = np.eye(2, 3) * size[0] / watcher.size[0]
            bodies = IgnoredRegion(entry.ignored(), size, warp).others(bodies)
        self.add_bodies(stamp, camera, bodies)

    def add_bodies(self, stamp: int, camera: str, bodies: Bodies | None) -> None:
        """One look's people, in pixels of the camera's full size."""
        self._origin = stamp if self._origin is None else self._origin
        gap = max(stamp - self._last_looks.get(camera, stamp), 0) / SECOND
        self._last_looks[camera] = stamp
        self._frames[camera] += 1
        self._least_gaps[camera] = min(gap or np.inf, self._least_gaps.get(camera, np.inf))
        if self.evidence[camera]:
            self._waited[camera] += gap
        if bodies is not None:
            walking = self.tracklets[camera].add((stamp - self._origin) / SECOND, bodies)
            self.evidence[camera] += min(gap, MAX_GAP_S) * min(walking**0.5, MAX_COMPANY_GAIN)
            if walking:
                self.watchers[camera].search.note_walker()

    def progress(self) -> float:
        """From 0 to 1, which is enough."""
        least, most = min(self.evidence.values()), max(self.evidence.values())
        sparse = min(most / SPARSE_S, max(self._waited.values()) / SPARSE_WAIT_S)
        return min(max(least / ENOUGH_S, most / (LAGGARD_PATIENCE * ENOUGH_S), sparse), 1.0)

    def enough(self) -> bool:
        return self.progress() >= 1

    def ample(self) -> bool:
        """Whether the rest of a recording, which costs no waiting, is still not worth reading."""
        shown = sum(watcher.pixels_shown for watcher in self.watchers.values())
        budget = AMPLE_PIXELS * max(len(self.entries), BUDGET_CAMERAS)
        busy = max(self.evidence.values())
        return busy >= AMPLE_S or (self.enough() and busy >= ENOUGH_S and shown >= budget)

    def status(self) -> str:
        if not any(self.evidence.values()):
            headline = "waiting for people to walk through the view"
        else:
            headline = f"watching people walk: {self.progress():.0%} of what is needed"
        idle = [name for name, seconds in self.evidence.items() if not seconds]
        return "; ".join([headline, *(f"camera '{name}' {self.lack(name)}" for name in idle)])

    def lack(self, camera: str) -> str:
        """Why a camera has given too little, to follow its name."""
        slow = MAX_GAP_S < self._least_gaps.get(camera, 0) < np.inf
        if slow and self._frames[camera] >= RATE_FRAMES:
            return "gives under one frame a second, too few to follow people"
        if camera in self._last_looks:
            amount = "too few people" if self.evidence[camera] else "nobody"
            return f"has seen {amount} walk"
        if camera in self.faults:
            return f"has given only bad frames ({self.faults[camera]})"
        return "has given no frame"

    def _detect(self, image: np.ndarray) -> Bodies:
        size = image.shape[1], image.shape[0]
        if size not in self._networks:
            with ThreadPoolExecutor(1) as pool:
                self._networks[size] = CpuNetwork(self._model, [size], pool)
        maps = self._networks[size]([brightened(image)])[0]
        return read_bodies(maps, len(image) / maps.shape[1])


def _periods(search: ShowingSearch) -> int:
    """Between two looks. They thin out while things move and nobody walks."""
    alert = search.fruitful and search.fruitless < ALERT_LOOKS
    return min(1 + search.idle // IDLE_LOOKS, ALERT_PERIODS if alert else MAX_PERIODS)
