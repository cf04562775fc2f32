"""The paper's Table 1: predict, classify, place, detect, learn."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import cv2
import numpy as np

from dmct_ros.bayes.background import Background
from dmct_ros.bayes.colour_model import ColourModel, moments, slices_of
from dmct_ros.bayes.segmentation import BACKGROUND, FIRST_OBJECT, NEW, Patch, region_of, segment
from dmct_ros.bayes.votes import Votes
from dmct_ros.errors import DmctError
from dmct_ros.groundpoint.planning import plan_framings
from dmct_ros.settings import BayesSettings, GroundPointSettings
from dmct_ros.site.camera import raised
from dmct_ros.site.site import Kind, Site
from dmct_ros.sources.frames import Frame
from dmct_ros.sources.sync import SECOND
from dmct_ros.tracking import motion
from dmct_ros.tracking.tracks import Tracks

SCALING = GroundPointSettings(person_pixels=32, pixel_budget=110_000)
LEAST_VOTES = 0.25  # share of a class's silhouette
LEAST_FILL, LEAST_FILL_OF_WIDE = 0.3, 0.6  # of a new object's box; a group of people is no car
LEAST_SHOWN = 0.14  # of its box, for an object to be seen
PROBATION, LOST, COAST = (
    0.25,
    1.5,
    0.6,
)  # seconds: until reported, until removed, and reported unseen
COLOUR_SECONDS = 1.5
LEARN_EVERY = 0.25  # seconds; models change too slowly to be worth every frame
UPHEAVAL = 0.6  # share of new pixels at which the light, or the camera, has changed
MOST_OBJECTS = 200
_STEPS = np.array([[0, 0], [0.01, 0], [0, 0.01]])


@dataclass
class _Object:
    kind: str
    colours: ColourModel
    state: np.ndarray
    spread: np.ndarray
    identity: int = 0  # until reported
    age: float = 0.0
    absence: float = 0.0
    shown: float = 1.0


class BayesTracker:
    def __init__(
        self, site: Site, settings: BayesSettings, identities: Iterator[int] | None = None
    ) -> None:
        name = settings.camera or site.cameras[0].name
        if name not in site.named:
            raise DmctError(
                f"camera: '{name}' is not in the site; use one of {', '.join(site.named)}"
            )
        self.site, self.settings = site.through(name), settings
        framings = plan_framings(self.site, SCALING)
        if not framings:
            raise DmctError(
                f"camera '{name}' sees none of the area; check its pose, or choose another"
            )
        self.framing = framings[name]
        self._camera, self._ids = self.framing.scaled, identities or count(1)
        self._votes = Votes(self._camera, site)
        self._classes = sorted(site.classes.items(), key=lambda item: -np.prod(item[1].footprint))
        self.reset()

    def reset(self) -> None:
        self._background: Background | None = None
        self._objects: list[_Object] = []
        self._stamp = self._learnt = 0
        self._labels = np.zeros(self._camera.size[::-1], np.int16)
        self._owners: list[_Object] = []  # of the labels

    def update(self, stamp: int, frame: Frame) -> Tracks:
        image, gap = self.framing.cut(frame).astype(np.float32), (stamp - self._stamp) / SECOND
        if self._background is None or gap < 0:
            self.reset()
            self._background, self._learnt, gap = Background(image), stamp, 0
        self._stamp = stamp
        patches = self._predict(image, gap)
        self._labels = segment(self._background.log_likelihood(image), patches)
        self._owners = list(self._objects)
        unexplained = (self._labels == NEW).view(np.uint8)
        if cv2.countNonZero(unexplained) > UPHEAVAL * unexplained.size:
            self.reset()
            return self._report()
        self._correct(patches, gap)
        if stamp - self._learnt >= LEARN_EVERY * SECOND:
            self._learn(image, self._background, patches, (stamp - self._learnt) / SECOND)
            self._learnt = stamp
        self._objects = [o for o in self._objects if o.absence <= (LOST if o.identity else 0)]
        self._detect(image, self._background, unexplained)
        return self._report()

    def segmentation(self) -> np.ndarray:
        """For each pixel of the framed view: 0 for background, -1 for new, else an identity."""
        return np.array([0, -1, *(owner.identity or -1 for owner in self._owners)])[self._labels]

    def _predict(self, image: np.ndarray, gap: float) -> list[Patch]:
        """Sorts the objects from near to far, and drops those that have left the image."""
        if not self._objects:
            return []
        states, spreads = motion.predict(*self._motions(self._objects), gap)
        boxes, slopes = self._boxes(
            states[:, :2], [self.site.classes[o.kind] for o in self._objects]
        )
        deviations = np.sqrt((slopes * (spreads[:, :2, :2] @ slopes)).sum(axis=1) + 1)
        objects, self._objects, patches = self._objects, [], []
        for i in np.argsort(
            np.linalg.norm(states[:, :2] - self._camera.position[:2], axis=1)
        ).tolist():
            objects[i].state, objects[i].spread = states[i], spreads[i]
            if np.isfinite(boxes[i] + deviations[i, 0]).all() and (
                patch := Patch.around(boxes[i], deviations[i], image, objects[i].colours)
            ):
                self._objects.append(objects[i])
                patches.append(patch)
        return patches

    def _correct(self, patches: list[Patch], gap: float) -> None:
        if not patches:
            return
        states, spreads = self._motions(self._objects)
        boxes, slopes = self._boxes(
            states[:, :2], [self.site.classes[o.kind] for o in self._objects]
        )
        found = np.array([patch.box for patch in patches])
        to_floor = np.linalg.inv(slopes + 1e-9 * np.eye(2))
        points = states[:, :2] + ((found - boxes)[:, None, :2] @ to_floor)[:, 0]
        shown = np.array([patch.shown for patch in patches])
        errors = (0.03 * boxes[:, 3] + 0.3) * 0.5 / shown.clip(0.01, 0.5)
        noise = to_floor.transpose(0, 2, 1) @ to_floor * errors[:, None, None] ** 2
        states, spreads = motion.correct(states, spreads, points, noise)
        for thing, patch, state, spread in zip(
            self._objects, patches, states, spreads, strict=True
        ):
            thing.age, thing.shown = thing.age + gap, patch.shown
            if patch.shown >= LEAST_SHOWN:
                thing.state, thing.spread, thing.absence = state, spread, 0
            else:
                thing.absence += gap * (0.5 if patch.covered > 0.25 else 1)

    def _learn(
        self, image: np.ndarray, background: Background, patches: list[Patch], elapsed: float
    ) -> None:
        for label, (thing, patch) in enumerate(
            zip(self._owners, patches, strict=True), start=FIRST_OBJECT
        ):
            own = self._labels[patch.region] == label
            if np.hypot(*thing.state[2:]) < 0.4 and background.clear_ghost(
                image, patch.region, own.view(np.uint8)
            ):
                thing.absence = np.inf
            elif patch.shown >= LEAST_SHOWN and patch.covered < 0.1:
                slices = slices_of(
                    np.arange(len(own)) + patch.region[0].start, patch.box[1], patch.box[3]
                )
                thing.colours.learn(patch.features, slices, own, min(elapsed / COLOUR_SECONDS, 0.5))
        plain, new = ((self._labels == label).view(np.uint8) for label in (BACKGROUND, NEW))
        background.learn(image, min(elapsed / self.settings.background_seconds, 0.5), plain, new)

    def _detect(self, image: np.ndarray, background: Background, unexplained: np.ndarray) -> None:
        votes = self._votes.cast(unexplained)
        for name, kind in self._classes:
            least = LEAST_VOTES * np.mean(kind.footprint) * kind.height
            while (
                votes.sum() >= least
                and (point := self._votes.take_best(votes, kind, least)) is not None
            ):
                self._start(name, point, image, background, unexplained)

    def _start(
        self,
        name: str,
        point: np.ndarray,
        image: np.ndarray,
        background: Background,
        unexplained: np.ndarray,
    ) -> None:
        kind = self.site.classes[name]
        (box,), (slope,) = self._boxes(point[None], [kind])
        if (
            not (box[0] >= 0 and box[0] + box[2] <= image.shape[1])
            or len(self._objects) >= MOST_OBJECTS
        ):
            return  # cut by the border, it could be of any class
        for other in self._objects:
            room = (min(kind.footprint) + min(self.site.classes[other.kind].footprint)) / 2
            if np.linalg.norm(other.state[:2] - point) < room:
                return
        region, around = region_of(box, 0, image.shape), region_of(box, 0.3 * box[2], image.shape)
        mask = unexplained[region] > 0
        if mask.sum() < 8 or mask.mean() < (
            LEAST_FILL_OF_WIDE if max(kind.footprint) > kind.height else LEAST_FILL
        ):
            return
        if not background.clear_ghost(image, around, unexplained[around]):
            slices = slices_of(np.arange(len(mask)) + region[0].start, box[1], box[3])
            to_floor = np.linalg.inv(slope + 1e-9 * np.eye(2))
            (state,), (spread,) = motion.start(
                point[None], to_floor.T @ to_floor * (0.08 * box[3]) ** 2
            )
            self._objects.append(
                _Object(name, ColourModel(moments(image[region]), slices, mask), state, spread)
            )
        unexplained[region] = 0

    def _boxes(self, points: np.ndarray, kinds: list[Kind]) -> tuple[np.ndarray, np.ndarray]:
        """Each object's box, and how its middle moves with the object's x and y."""
        sizes = np.array([[(k.footprint[0] + k.footprint[1]) / 2, k.height] for k in kinds])
        ends = raised(
            points[:, None, None] + _STEPS[:, None].repeat(2, axis=1), sizes[:, None, 1:] * [0, 1]
        )
        pixels = self._camera.project(ends) + 0.5
        middles = pixels.mean(axis=2)
        depths = (ends[:, 0].mean(axis=1) - self._camera.position) @ self._camera.rotation[:, 2]
        widths = sizes[:, :1] * self._camera.intrinsics[1] / depths[:, None]
        extents = np.maximum(np.abs(pixels[:, 0, 0] - pixels[:, 0, 1]), widths * [1, 0.5])
        return np.hstack([middles[:, 0] - extents / 2, extents]), (
            middles[:, 1:] - middles[:, :1]
        ) / _STEPS[1, 0]

    def _motions(self, objects: list[_Object]) -> tuple[np.ndarray, np.ndarray]:
        return np.reshape([o.state for o in objects], (-1, 4)), np.reshape(
            [o.spread for o in objects], (-1, 4, 4)
        )

    def _report(self) -> Tracks:
        for thing in self._objects:
            if not thing.identity and thing.age >= PROBATION:
                thing.identity = next(self._ids)
        present = sorted(
            (o for o in self._objects if o.identity and o.absence <= min(COAST, o.age / 4)),
            key=lambda o: o.identity,
        )
        inside = self.site.inside(self._motions(present)[0][:, :2])
        present = [thing for thing, kept in zip(present, inside, strict=True) if kept]
        states, spreads = self._motions(present)
        ids, shown, ages, absence = np.reshape(
            [(o.identity, o.shown, o.age, o.absence) for o in present], (-1, 4)
        ).T
        kinds = tuple(thing.kind for thing in present)
        return Tracks(
            self._stamp,
            ids.astype(int),
            states[:, :2],
            states[:, 2:],
            spreads,
            np.minimum(2 * shown, 1),
            ages,
            absence == 0,
            kinds,
        )
