"""What people's apparent heights and places say of the site's calibration."""

from collections import deque

import numpy as np

from dmct_ros.core.findings import Finding
from dmct_ros.core.views import Views
from dmct_ros.monitoring.evidence import REFINE, SURE_SCORE, Sampler, SetSampler
from dmct_ros.monitoring.floor_level import LEAST_LEVEL_M, floor_level, meeting_heights, wrong_floor
from dmct_ros.monitoring.stature import Figures, Stature, StatureGauge, most_alike
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.site.camera import PERSON_HEIGHT, Camera
from dmct_ros.site.site import Site

LOOK_PERIOD_S, JUDGE_PERIOD_S = 0.45, 1.0
CALM_PERIOD_S = 3.0  # between looks, once every camera has been found sound
REMEMBERED_MEETINGS = 400
FEWEST_LOST = 40  # walking figures in a row, none of them of use, before that is a finding
OTHER_PEOPLE_SHARE = 0.1  # change in a sound camera's stature that means new people; a judgement


class HeightWatch:
    def __init__(self, site: Site) -> None:
        self._site, self._gauges = site, {name: StatureGauge() for name in site.named}
        self._looking, self._judging = SetSampler(LOOK_PERIOD_S), Sampler(JUDGE_PERIOD_S)
        self._meetings: deque[float] = deque(maxlen=REMEMBERED_MEETINGS)
        self._discarded = dict.fromkeys(site.named, 0)  # figures since one was last kept
        self._outside: int | None = 0  # figures so far; None once anyone has been in the area
        self._sound: dict[str, float] = {}  # m: each camera's first stature that was not odd
        self.findings: list[Finding] = []

    def add(self, views: Views, crops: dict[str, ViewCrop]) -> None:
        if not self._looking.is_due(views.stamp, [view.camera for view in views.views]):
            return
        figures: dict[str, Figures] = {}
        for view in views.views:
            name = view.camera
            if view.bodies is None:
                continue
            figures[name] = self._gauges[name].add(view.bodies, crops[name].scaled)
            kept = view.sightings.points[view.sightings.scores > SURE_SCORE / 2]
            seen = len(figures[name].points)
            self._discarded[name] = 0 if len(kept) else self._discarded[name] + seen
            if self._outside is not None and len(kept):
                self._outside = None if self._site.inside(kept).any() else self._outside + seen
        if sum(len(found.points) > 0 for found in figures.values()) > 1:
            self._meetings.extend(meeting_heights(figures, self._site.named))
        if self._judging.step(views.stamp):
            self.findings = self._judge()

    def _judge(self) -> list[Finding]:
        statures = {name: s for name, gauge in self._gauges.items() if (s := gauge.stature())}
        for name, stature in statures.items():
            if stature.settled and not stature.is_odd(self._site.named[name]):
                self._sound.setdefault(name, stature.metres)
        # A height cannot change without a knock, which the picture shows. So if a sound camera's
        # people change, they are a class of children, or on a screen.
        statures = {
            name: stature
            for name, stature in statures.items()
            if abs(stature.metres / self._sound.get(name, stature.metres) - 1) < OTHER_PEOPLE_SHARE
        }
        level = floor_level(self._meetings)
        found = _height_findings(self._site, statures, level)
        sound = len(self._sound) == len(self._gauges) and self._outside is None and not found
        calm = sound and (level is not None or len(self._gauges) == 1)
        self._looking.period = CALM_PERIOD_S if calm else LOOK_PERIOD_S
        explained = {finding.camera for finding in found} | self._sound.keys()
        if "" in explained:
            return found
        for name, count in self._discarded.items():
            if count >= FEWEST_LOST and name not in explained:
                text = (
                    "it sees people, but all are discarded, as its pose gives them impossible "
                    "heights or places; check its height and tilt with `dmct check --out`"
                )
                found.append(Finding(name, "height", text))
        if (self._outside or 0) >= FEWEST_LOST:
            text = (
                "people are seen, but all outside the area, so none is reported; "
                "check the area and the poses with `dmct check --out`"
            )
            found.append(Finding("", "area", text))
        return found


def _height_findings(
    site: Site, statures: dict[str, Stature], level: float | None
) -> list[Finding]:
    """The site's finding if the cameras share one error, and else each odd camera's."""
    odd = {name: s for name, s in statures.items() if s.is_odd(site.named[name])}
    if not any(stature.settled for stature in statures.values()):
        return []
    metres = float(np.median([stature.metres for stature in statures.values()]))
    if excess := wrong_floor(site, statures, level):
        cause = f"the cameras' heights are probably {_too(excess)}"
    elif len(odd) <= len(statures) / 2 or not most_alike([s.metres for s in odd.values()]):
        return [_camera_finding(site.named[name], s) for name, s in odd.items() if s.settled]
    elif level is not None and abs(level) < LEAST_LEVEL_M:
        scale = metres / PERSON_HEIGHT - 1
        cause = f"the cameras' heights and all other lengths are probably {_too(scale, '.0%')}"
        cause = f"{_hedged(cause, metres)}, as the cameras agree on the floor"
    else:
        excess = float(np.median([s.excess(site.named[name]) for name, s in odd.items()]))
        cause = _hedged(f"the cameras' heights are probably {_too(excess)}", metres)
    return [Finding("", "height", f"people appear {metres:.1f} m tall; {cause}; {REFINE}")]


def _camera_finding(camera: Camera, stature: Stature) -> Finding:
    cause = f"its height is probably {_too(stature.excess(camera))}, or its tilt is wrong"
    text = f"people appear {stature.metres:.1f} m tall; {_hedged(cause, stature.metres)}; {REFINE}"
    return Finding(camera.name, "height", text)


def _too(excess: float, style: str = "") -> str:
    amount = format(abs(excess), style) if style else f"{abs(excess):.1f} m"
    return f"{amount} too {'large' if excess > 0 else 'small'}"


def _hedged(cause: str, metres: float) -> str:
    return f"unless they are all children, {cause}" if metres < PERSON_HEIGHT else cause
