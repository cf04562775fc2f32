"""Whether each camera's people are where the other cameras have them."""

from collections import deque
from dataclasses import dataclass, field
from itertools import combinations, islice

import numpy as np

from dmct_ros.core.findings import Finding
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import View, Views
from dmct_ros.monitoring.alignment import align, match
from dmct_ros.monitoring.evidence import (
    REFINE,
    SURE_SCORE,
    SeenFloor,
    SetSampler,
    nearest_distances,
)
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site

LOOK_PERIOD_S = 0.24
PAIRS_A_LOOK = 6  # taken in turn, so that the cost does not grow with the cameras
OVERLAP_STEP_M, OVERLAP_POINTS = 0.5, 100  # the floor's lattice: least spacing, and most a side
WALKING_STEP_M = 0.15  # between two looks; chosen on Terrace
MOST_SKEW_S = 0.1  # between two frames' stamps, in which a walker covers about 0.13 m
# These count people whom both cameras could have seen. Terrace gives about ten a second.
FEWEST_PEOPLE, REMEMBERED_PEOPLE, JUDGE_EVERY_PEOPLE = 50, 200, 25
# A pair that has agreed on this many people then rests between looks, to save time.
CALM_PEOPLE, CALM_MISFIT, CALM_PERIOD_S = 70, 0.65, 1.9
SMALL_SAMPLE = 20  # matches, at which the tolerance is wider by √2; chosen on Terrace
LEAST_SHARE = 0.3  # confirmed. Terrace's pairs have over 0.6, and chance gives them about 0.15
LEAST_EXPLAINED = 0.5  # below this share most matches are false, and the offset means little
CLEARING_MISFIT = 0.9  # tolerances; below 1, so that a finding does not flicker


@dataclass(frozen=True)
class Verdict:
    """On one pair of cameras."""

    people: int
    share: float  # of them, whom both cameras put in one place
    explained: float  # the same share, once the offset is taken off
    offset: float  # m
    misfit: float  # tolerances
    disagree: bool


@dataclass
class _Pair:
    cameras: tuple[Camera, Camera]
    comparisons: deque[tuple[int, np.ndarray]] = field(
        default_factory=deque
    )  # people, their matches
    people: int = 0
    unjudged: int = 0
    stamp: int = 0  # ns, of its last turn
    verdict: Verdict | None = None

    def is_resting(self, stamp: int) -> bool:
        verdict = self.verdict
        if not verdict or verdict.disagree or abs(stamp - self.stamp) > CALM_PERIOD_S * SECOND:
            return False
        return verdict.people >= CALM_PEOPLE and verdict.misfit < CALM_MISFIT

    def add(self, first: np.ndarray, second: np.ndarray) -> None:
        people = min(len(first), len(second))
        self.comparisons.append((people, match(first, second)))
        self.people, self.unjudged = self.people + people, self.unjudged + people
        while self.people - self.comparisons[0][0] >= REMEMBERED_PEOPLE:
            self.people -= self.comparisons.popleft()[0]

    def judge(self) -> Verdict:
        matches = np.concatenate([matches for _, matches in self.comparisons])
        found = align(matches, self.cameras)
        misfit = found.misfit * np.sqrt(len(matches) / (len(matches) + SMALL_SAMPLE))
        limit = CLEARING_MISFIT if self.verdict and self.verdict.disagree else 1
        share, explained = found.confirmed / self.people, found.explained / self.people
        disagree = misfit > limit or share < LEAST_SHARE
        self.verdict, self.unjudged = (
            Verdict(self.people, share, explained, found.offset, misfit, disagree),
            0,
        )
        return self.verdict


Verdicts = dict[tuple[str, str], Verdict]


class AgreementMonitor:
    """Compares the cameras in pairs, on walkers, and only on floor where both have seen people."""

    def __init__(self, site: Site) -> None:
        self._site, self._sampler = site, SetSampler(LOOK_PERIOD_S)
        self._pairs = {(a.name, b.name): _Pair((a, b)) for a, b in _overlapping(site)}
        self._turns = deque(self._pairs)
        self._floors = {name: SeenFloor() for name in site.named}
        self._previous: dict[str, np.ndarray] = {}
        self.verdicts: Verdicts = {}  # replaced whole, never changed, for other threads' sake

    def add(self, views: Views) -> None:
        """Detections are not used: a wrong pose doubles them."""
        stamps = {view.camera: view.stamp or views.stamp for view in views.views}
        if len(stamps) < 2 or not self._sampler.is_due(views.stamp, stamps):
            return
        before = self._previous
        self._previous = before | {view.camera: view.sightings.points for view in views.views}
        due = [names for names in self._turns if not self._pairs[names].is_resting(views.stamp)]
        wanted = {name for names in due for name in names}
        walkers = {v.camera: self._walkers(v, before) for v in views.views if v.camera in wanted}
        busy = {name for name, points in walkers.items() if len(points)}
        for names in islice(filter(busy.issuperset, due), PAIRS_A_LOOK):
            self._turns.remove(names)
            self._turns.append(names)
            if abs(stamps[names[0]] - stamps[names[1]]) <= MOST_SKEW_S * SECOND:
                self._pairs[names].stamp = views.stamp
                self._compare(names, walkers[names[0]], walkers[names[1]])

    def shares(self) -> dict[str, float]:
        """Of each camera's recent people, those whom another camera confirms, on average."""
        verdicts = self.verdicts
        return {name: _mean(_own(name, verdicts), "share") for name in self._judged(verdicts)}

    def findings(self) -> list[Finding]:
        """What is wrong now. Any thread may ask."""
        verdicts = self.verdicts
        blamed = self._blamed(verdicts)
        if len(blamed) > max(len(self._judged(verdicts)) // 2, 1):
            text = (
                f"most cameras disagree, and confirm only {_mean(verdicts, 'share'):.0%} of each "
                f"other's people, so their heights or poses are wrong; {REFINE}"
            )
            return [Finding("", "pose", text)]
        return [Finding(name, "pose", _describe(name, own)) for name, own in blamed.items()]

    def _walkers(self, view: View, before: dict[str, np.ndarray]) -> np.ndarray:
        """Someone who sits where the others cannot see them would else count for ever."""
        points = view.sightings.points
        sure = points[(view.sightings.scores > SURE_SCORE) & self._site.inside(points)]
        self._floors[view.camera].add(sure)
        return sure[nearest_distances(sure, before.get(view.camera, points)) > WALKING_STEP_M]

    def _compare(self, names: tuple[str, str], first: np.ndarray, second: np.ndarray) -> None:
        first = first[self._floors[names[1]].contains(first)]
        second = second[self._floors[names[0]].contains(second)]
        if len(first) and len(second):
            pair = self._pairs[names]
            pair.add(first, second)
            if pair.people >= FEWEST_PEOPLE and pair.unjudged >= JUDGE_EVERY_PEOPLE:
                self.verdicts = self.verdicts | {names: pair.judge()}

    def _judged(self, verdicts: Verdicts) -> list[str]:
        judged = {name for names in verdicts for name in names}
        return [name for name in self._site.named if name in judged]

    def _blamed(self, verdicts: Verdicts) -> dict[str, Verdicts]:
        """The fewest cameras that explain the disagreements, each with the verdicts against it."""
        blamed = {}
        while any(verdict.disagree for verdict in verdicts.values()):
            against = {name: self._against(name, verdicts) for name in self._judged(verdicts)}
            # Of two cameras either could have moved: the later one gives way.
            worst = max(reversed(against), key=lambda name: len(against[name]))
            if not against[worst]:
                break
            blamed[worst] = against[worst]
            verdicts = {names: v for names, v in verdicts.items() if worst not in names}
        return blamed

    def _against(self, name: str, verdicts: Verdicts) -> Verdicts:
        """Its disagreements, if they are with most of its partners."""
        own = _own(name, verdicts)
        against = {names: verdict for names, verdict in own.items() if verdict.disagree}
        if len(against) == 1:
            [(names, verdict)] = against.items()
            others = (pair for key, pair in self._pairs.items() if len({*key} & {*names}) == 1)
            if verdict.people < REMEMBERED_PEOPLE and any(pair.people for pair in others):
                return {}  # a third camera may yet tell which of the two it is
        return against if len(against) > len(own) / 2 else {}


def _overlapping(site: Site) -> list[tuple[Camera, Camera]]:
    left, bottom, right, top = site.area.bounds
    step = max(OVERLAP_STEP_M, max(right - left, top - bottom) / OVERLAP_POINTS)
    floor = np.mgrid[left:right:step, bottom:top:step].reshape(2, -1).T
    seen = {camera.name: camera.sees(floor) for camera in site.cameras}
    return [(a, b) for a, b in combinations(site.cameras, 2) if (seen[a.name] & seen[b.name]).any()]


def _own(name: str, verdicts: Verdicts) -> Verdicts:
    return {names: verdict for names, verdict in verdicts.items() if name in names}


def _mean(verdicts: Verdicts, figure: str) -> float:
    return float(np.mean([getattr(verdict, figure) for verdict in verdicts.values()]))


def _describe(name: str, against: Verdicts) -> str:
    witnesses, culprit = "the others confirm", "it"
    if len(against) == 1:
        [other] = {*next(iter(against))} - {name}
        witnesses, culprit = f"camera '{other}' confirms", "one of the two"
    confirmed, offset = f"{_mean(against, 'share'):.0%} of its people", _mean(against, "offset")
    if _mean(against, "explained") < LEAST_EXPLAINED:
        cause = f"{culprit} may have moved, or have a wrong clock"
        return f"{witnesses} only {confirmed}, so {cause}; {REFINE}"
    return (
        f"{witnesses} only {confirmed}, and it places them about {offset:.1f} m off, "
        f"so {culprit} may have moved; {REFINE}"
    )
