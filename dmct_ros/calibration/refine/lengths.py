"""Mending a floor height or a scale, from how tall people appear and where rays meet."""

from dataclasses import dataclass, replace

import numpy as np

from dmct_ros.calibration.refine.footage import Footage
from dmct_ros.monitoring.floor_level import LEAST_LEVEL_M, floor_level, meeting_heights, wrong_floor
from dmct_ros.monitoring.stature import Stature, StatureGauge, most_alike
from dmct_ros.site.camera import PERSON_HEIGHT, Camera

SIGMAS = 2.0  # fewer than a finding needs, so that whatever is named is also mended
STATED_ERROR = 0.02  # share by which people may differ from a stated stature; a judgement
# Share of a lone camera's people that a new scale must bring into the area, beyond what a new
# height does. Chosen on PETS and Terrace.
INSIDE_GAIN = 0.1


@dataclass(frozen=True)
class Correction:
    cameras: tuple[Camera, ...]  # in their new poses
    text: str  # what was measured, and what was done


class Lengths:
    def __init__(self, footage: Footage, stature: float | None) -> None:
        """`stature` is the people's median in metres, if the user knows it."""
        self._site, self._stated = footage.site, stature
        gauges = {name: StatureGauge(remembered=None) for name in footage.crops}
        observations = [
            {name: gauges[name].add(found, footage.crops[name].scaled) for name, found in bodies}
            for bodies in (seen[1].items() for seen in footage.observations)
        ]
        measured = {name: gauge.stature() for name, gauge in gauges.items()}
        self.statures = {name: s for name, s in measured.items() if s and s.settled}
        self._level = floor_level(
            z for f in observations for z in meeting_heights(f, self._site.named)
        )
        self._feet = {
            name: np.vstack(
                [np.empty((0, 2)), *(f[name].points for f in observations if name in f)]
            )
            for name in gauges
        }

    def floor(self) -> Correction | None:
        """Every camera lowered or raised alike."""
        if not (excess := wrong_floor(self._site, self.statures, self._level)):
            return None
        cameras = tuple(_at_height(c, c.position[2] - excess) for c in self._site.cameras)
        return Correction(cameras, f"every camera's height was {_change(excess)}")

    def scale(self) -> Correction | None:
        """Every position scaled about the origin, where the cameras agree on the floor."""
        odd = [stature.metres for stature in self._odd().values()]
        if self._level is None or abs(self._level) >= LEAST_LEVEL_M:
            return None
        if len(odd) <= len(self.statures) / 2 or not most_alike(odd):
            return None
        return self._scaled(float(np.median(odd)))

    def heights(self, names: set[str]) -> list[Correction]:
        """Of these cameras, which no other can vouch for, each by its own people."""
        odd = {name: stature for name, stature in self._odd().items() if name in names}
        return [self._height(self._site.named[name], s.metres) for name, s in odd.items()]

    def _odd(self) -> dict[str, Stature]:
        if self._stated:
            ratios = {name: s.metres / self._stated for name, s in self.statures.items()}
            return {n: self.statures[n] for n, r in ratios.items() if abs(r - 1) > STATED_ERROR}
        return {n: s for n, s in self.statures.items() if s.is_odd(self._site.named[n], SIGMAS)}

    def _factor(self, metres: float) -> float:
        return (self._stated or PERSON_HEIGHT) / metres

    def _scaled(self, metres: float) -> Correction:
        factor = self._factor(metres)
        cameras = tuple(
            replace(c, position=(factor * x, factor * y, factor * z))
            for c in self._site.cameras
            for x, y, z in [c.position]
        )
        text = (
            f"people appeared {metres:.2f} m tall, so every position was scaled by {factor:.3f}; "
            "the area, zones and lines were not, so check them"
        )
        return Correction(cameras, text)

    def _height(self, camera: Camera, metres: float) -> Correction:
        factor, feet, foot = self._factor(metres), self._feet[camera.name], camera.position[:2]
        if len(self._site.cameras) == 1:
            # A new height and a new scale differ only in where they put people.
            lowered, scaled = map(self._site.inside, (foot + factor * (feet - foot), factor * feet))
            if scaled.mean() > lowered.mean() + INSIDE_GAIN:
                return self._scaled(metres)
        excess = camera.position[2] * (1 - factor)
        text = f"people appeared {metres:.2f} m tall, so its height was {_change(excess)}"
        mended = _at_height(camera, factor * camera.position[2])
        return Correction((mended,), f"camera '{camera.name}': {text}")


def _at_height(camera: Camera, z: float) -> Camera:
    return replace(camera, position=(*camera.position[:2], z))


def _change(excess: float) -> str:
    return f"{'lowered' if excess > 0 else 'raised'} by {abs(excess):.2f} m"
