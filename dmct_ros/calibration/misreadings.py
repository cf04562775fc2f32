"""Trying the usual mistakes in a pose on footage, where geometry alone cannot tell."""

from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from dmct_ros.core.views import Views
from dmct_ros.inference.model import Model
from dmct_ros.monitoring.evidence import SURE_SCORE, SetSampler
from dmct_ros.perception.groundpoint.detector import GroundPoint
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera
from dmct_ros.site.mistakes import guesses
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import FrameSet

# All are judgements.
TRIAL_SETS, TRIAL_SPACING_S = 12, 1.0
GAIN, FEWEST_PEOPLE = 3, 5  # a corrected pose must find so many times as many, and at least these


class Misreadings:
    """A misordered quaternion may pass for a camera that hangs upside down, but finds nobody."""

    def __init__(self, site: Site) -> None:
        self._site, self._sampler = site, SetSampler(TRIAL_SPACING_S)
        self._guesses = {c.name: found for c in site.cameras if (found := guesses(c, site.area))}
        self._trials: deque[tuple[FrameSet, Views]] = deque(maxlen=TRIAL_SETS)

    def add(self, frames: FrameSet, views: Views) -> None:
        names = self._guesses.keys() & frames.frames.keys()
        if self._sampler.is_due(frames.stamp, names):
            kept = FrameSet(frames.stamp, {name: frames.frames[name] for name in names})
            self._trials.append((kept, views))

    def mistakes(self, model: Path | None) -> dict[str, str]:
        """By camera. One that has found about a person a frame is above suspicion."""
        found = {}
        for name, guessed in self._guesses.items():
            stated = self._people(name, (views for _, views in self._trials))
            if stated < len(self._trials):
                counts = {mistake: self._tried(guess, model) for mistake, guess in guessed.items()}
                best = max(counts, key=counts.__getitem__)
                if counts[best] >= max(FEWEST_PEOPLE, GAIN * stated):
                    found[name] = best
        return found

    def _tried(self, camera: Camera, model: Path | None) -> int:
        alone, name = replace(self._site, cameras=(camera,)), camera.name
        if not plan_crops(alone, Settings()):
            return 0
        stage = GroundPoint(alone, Model.open(model), Settings())
        own = (frames for frames, _ in self._trials if name in frames.frames)
        return self._people(name, (stage(FrameSet(s.stamp, {name: s.frames[name]})) for s in own))

    def _people(self, name: str, sets: Iterable[Views]) -> int:
        seen = (view.sightings for views in sets for view in views.views if view.camera == name)
        return sum(int(self._site.inside(s.points[s.scores > SURE_SCORE]).sum()) for s in seen)
