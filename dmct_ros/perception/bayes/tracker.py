"""The paper's Table 1: predict, classify, place, detect, learn."""

import math
from collections.abc import Iterator
from itertools import compress, count

import cv2
import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import COASTING, LOST, SEEN, Tracks, TrackStates
from dmct_ros.errors import DmctError
from dmct_ros.perception.bayes.background import Background
from dmct_ros.perception.bayes.boxes import boxes_of
from dmct_ros.perception.bayes.colour_model import slices_of
from dmct_ros.perception.bayes.objects import Finder, Object
from dmct_ros.perception.bayes.segmentation import (
    BACKGROUND,
    FIRST_OBJECT,
    NEW,
    Patch,
    region_of,
    segment,
)
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.perception.scenery.ignoring import IgnoredRegion
from dmct_ros.perception.tracking import motion
from dmct_ros.settings import BayesSettings, GroundPointSettings
from dmct_ros.site.camera import raised
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Frame
from dmct_ros.support.threads import limit_blas_threads

# These were chosen on PETS and CAVIAR.
SCALING = GroundPointSettings(person_pixels=32, pixel_budget=110_000)
MIN_FILL = 0.14  # share of its box that must be its own pixels, for an object to be seen
FULL_FILL = 0.5  # share at which it is seen as well as can be
NOISE_FILL = 0.01  # least share by which its position's error is scaled
POSITION_SIGMA, POSITION_SIGMA_PX = 0.03, 0.3  # the first is a share of the box's height
CONFIRM_S = 0.25  # until an object is reported
COAST_S, MEMORY_S = 0.6, 1.5  # unseen, until it is no longer reported and until it is removed
COAST_AGE_SHARE = 0.25  # of its age, for which a young object is predicted
LONGEST_GAP_S = 3.0  # between frames, that an object outlives
OCCLUDED_SHARE, OCCLUDED_EXPOSURE = 0.25, 0.5  # covered by this much, absence counts at this rate
CLEAR_SHARE = 0.1  # covered by less, its colours are learnt
COLOUR_AVERAGING_S = 1.5
LEARN_INTERVAL_S = 0.25  # models change too slowly to be worth every frame
MAX_LEARNING_RATE = 0.5  # share of a model that one frame may replace
STATIC_LEVELS = 12.0  # by which the pixels of something at rest change in that interval
GHOST_CHECK_AGE_S = 0.5  # after which something that appeared, and has not moved, may be a ghost
SCENE_CHANGE_SHARE = 0.6  # of new pixels, at which the light or the camera has changed
HEADING_SPEED = 1.0  # m/s at which motion tells which way a car points
PART_MARGIN, PART_SHARE = 0.1, 0.7  # an object is part of a box, so widened, that holds this much
MAX_OBJECTS = 200


class BayesTracker:
    def __init__(
        self, site: Site, settings: BayesSettings, identities: Iterator[int] | None = None
    ) -> None:
        limit_blas_threads()
        name = settings.camera or site.cameras[0].name
        if name not in site.named:
            raise DmctError(
                f"camera: '{name}' is not in the site; use one of {', '.join(site.named)}"
            )
        self.site, self.settings = site.through(name), settings
        view_crops = plan_crops(self.site, SCALING)
        if not view_crops:
            raise DmctError(
                f"camera '{name}' sees none of the area; check its pose, or choose another"
            )
        self.view_crop = view_crops[name]
        self._camera, self._ids = self.view_crop.scaled, identities or count(1)
        self._finder = Finder(self._camera, site)
        polygons = site.ignored.get(name)
        self._ignored = IgnoredRegion.of(polygons, self.view_crop) if polygons else None
        self.reset()

    def reset(self) -> None:
        self._background: Background | None = None
        self._objects: list[Object] = []
        self._stamp = self._learnt = 0
        self.states = TrackStates.nobody(0)  # as of the last update
        self._labels = np.zeros(self._camera.size[::-1], np.int16)
        self._owners: list[Object] = []  # of the labels

    def update(self, stamp: int, frame: Frame) -> Tracks:
        return self.follow(stamp, self.view_crop.cut(frame))

    def follow(self, stamp: int, crop: np.ndarray) -> Tracks:
        """`crop` is the BGR image that `view_crop` cuts from a frame."""
        image, gap = crop.astype(np.float32), (stamp - self._stamp) / SECOND
        if self._background is None or gap < 0:
            self.reset()
            self._background, self._learnt, gap = Background(image), stamp, 0
            self._earlier = image
        if gap > LONGEST_GAP_S:  # whoever is there now need not be who was
            self._objects = []
        self._stamp = stamp
        patches, slopes = self._predict(image, gap)
        self._labels = segment(self._background.log_likelihood(image), patches)
        self._owners = list(self._objects)
        unexplained = (self._labels == NEW).view(np.uint8)
        if cv2.countNonZero(unexplained) > SCENE_CHANGE_SHARE * unexplained.size:
            self.reset()
            return self._report()
        self._correct(patches, slopes, gap)
        learning = stamp - self._learnt >= LEARN_INTERVAL_S * SECOND
        if learning:
            self._learn(image, self._background, patches, (stamp - self._learnt) / SECOND)
            self._learnt, self._earlier = stamp, image
        self._objects = [o for o in self._objects if o.absence <= (MEMORY_S if o.identity else 0)]
        self._detect(image, self._background, unexplained, learning)
        if self._ignored:
            feet = self._camera.project(raised(self._motions(self._objects)[0][:, :2], 0))
            self._objects = list(compress(self._objects, ~self._ignored.holds(feet)))
        return self._report()

    def segmentation(self) -> np.ndarray:
        """For each pixel of the framed view: 0 for background, -1 for new, else an identity."""
        return np.array([0, -1, *(owner.identity or -1 for owner in self._owners)])[self._labels]

    def _predict(self, image: np.ndarray, gap: float) -> tuple[list[Patch], np.ndarray]:
        """Sorts the objects from near to far, and drops those that have left the image."""
        if not self._objects:
            return [], np.empty((0, 2, 2))
        states, covariances = motion.predict(*self._motions(self._objects), gap)
        for target, state, covariance in zip(self._objects, states, covariances, strict=True):
            target.state, target.covariance = state, covariance
        boxes, slopes = self._boxes(self._objects)
        deviations = np.sqrt((slopes * (covariances[:, :2, :2] @ slopes)).sum(axis=1) + 1)
        distances = np.linalg.norm(states[:, :2] - self._camera.position[:2], axis=1)
        visible = np.isfinite(boxes + deviations[:, :1]).all(axis=1)
        patches = {}
        for i in np.argsort(distances).tolist():
            colours = self._objects[i].colours
            if visible[i] and (patch := Patch.around(boxes[i], deviations[i], image, colours)):
                patches[i] = patch
        self._objects = [self._objects[i] for i in patches]
        return list(patches.values()), slopes[list(patches)]

    def _correct(self, patches: list[Patch], slopes: np.ndarray, gap: float) -> None:
        if not patches:
            return
        states, covariances = self._motions(self._objects)
        moves = np.array([patch.move for patch in patches])
        heights, shown = np.array([(patch.box[3], patch.shown) for patch in patches]).T
        to_floor = np.linalg.inv(slopes)
        points = states[:, :2] + (moves[:, None] @ to_floor)[:, 0]
        errors = (
            (POSITION_SIGMA * heights + POSITION_SIGMA_PX)
            * FULL_FILL
            / shown.clip(NOISE_FILL, FULL_FILL)
        )
        noise = to_floor.transpose(0, 2, 1) @ to_floor * errors[:, None, None] ** 2
        states, covariances = motion.correct(states, covariances, points, noise)
        for target, patch, state, covariance in zip(
            self._objects, patches, states, covariances, strict=True
        ):
            target.age, target.shown = target.age + gap, patch.shown
            if patch.shown >= MIN_FILL:
                target.state, target.covariance, target.absence = state, covariance, 0
                if math.hypot(*state[2:]) > HEADING_SPEED:
                    sight = state[:2] - self._camera.position[:2]
                    target.turn = math.atan2(state[3], state[2]) - math.atan2(sight[0], -sight[1])
            else:
                target.absence += gap * (OCCLUDED_EXPOSURE if patch.covered > OCCLUDED_SHARE else 1)

    def _learn(
        self, image: np.ndarray, background: Background, patches: list[Patch], elapsed: float
    ) -> None:
        for label, (target, patch) in enumerate(
            zip(self._owners, patches, strict=True), start=FIRST_OBJECT
        ):
            own = self._labels[patch.region] == label
            if target.origin is not None and math.dist(patch.box[:2], target.origin) > patch.box[2]:
                target.origin = None
            mask, suspect = (
                own.view(np.uint8),
                target.origin is not None and target.age > GHOST_CHECK_AGE_S,
            )
            change = cv2.absdiff(image[patch.region], self._earlier[patch.region])
            still = max(cv2.mean(change, mask)) < STATIC_LEVELS
            if still and background.clear_ghost(image, patch.region, mask, suspect):
                target.absence = np.inf
            elif patch.shown >= MIN_FILL and patch.covered < CLEAR_SHARE:
                slices = slices_of(
                    np.arange(len(own)) + patch.region[0].start, patch.box[1], patch.box[3]
                )
                target.colours.learn(
                    patch.features,
                    slices,
                    own,
                    min(elapsed / COLOUR_AVERAGING_S, MAX_LEARNING_RATE),
                )
        plain, new = ((self._labels == label).view(np.uint8) for label in (BACKGROUND, NEW))
        background.learn(
            image, min(elapsed / self.settings.background_seconds, MAX_LEARNING_RATE), plain, new
        )

    def _detect(
        self, image: np.ndarray, background: Background, unexplained: np.ndarray, learning: bool
    ) -> None:
        """Largest class first. A car shows bit by bit, so it may take over smaller objects."""
        *larger, smallest = self._finder.classes
        for name, kind in larger if learning else []:
            smaller = [o.kind.area < kind.area for o in self._owners]
            mask = np.array([False, True, *smaller], np.uint8)[self._labels]
            rivals = [o for o in self._objects if o.kind.area >= kind.area]
            for part in self._objects:
                if any(rival.holds(part, self._camera) for rival in rivals):
                    part.absence = np.inf
            if found := self._finder.find(name, kind, image, mask, background, rivals):
                covered = np.zeros(mask.shape, bool)
                for box in self._boxes(found)[0]:
                    covered[region_of(box, PART_MARGIN * box[2], mask.shape)] = True
                for label, part in enumerate(self._owners, start=FIRST_OBJECT):
                    own = self._labels == label
                    if (
                        smaller[label - FIRST_OBJECT]
                        and covered[own].sum() > PART_SHARE * own.sum()
                    ):
                        part.absence = np.inf
                unexplained[covered], self._objects = 0, self._objects + found
        if len(self._objects) < MAX_OBJECTS:
            self._objects += self._finder.find(
                *smallest, image, unexplained, background, self._objects
            )

    def _boxes(self, objects: list[Object]) -> tuple[np.ndarray, np.ndarray]:
        points, shapes = [o.state[:2] for o in objects], [o.shape() for o in objects]
        return boxes_of(self._camera, np.array(points), np.array(shapes))

    def _motions(self, objects: list[Object]) -> tuple[np.ndarray, np.ndarray]:
        states, covariances = [o.state for o in objects], [o.covariance for o in objects]
        return np.reshape(states, (-1, 4)), np.reshape(covariances, (-1, 4, 4))

    def _report(self) -> Tracks:
        for target in self._objects:
            if not target.identity and target.age >= CONFIRM_S:
                target.identity = next(self._ids)
        confirmed = sorted((o for o in self._objects if o.identity), key=lambda o: o.identity)
        points = self._motions(confirmed)[0][:, :2]
        life = np.array([_state_of(target) for target in confirmed], int)
        self.states = TrackStates(
            self._stamp, np.array([o.identity for o in confirmed], int), points, life
        )
        present = list(compress(confirmed, (life != LOST) & self.site.inside(points)))
        states, covariances = self._motions(present)
        ids, shown, ages, absence = np.reshape(
            [(o.identity, o.shown, o.age, o.absence) for o in present], (-1, 4)
        ).T
        kinds = tuple(target.name for target in present)
        motions, confidences = (
            (states[:, :2], states[:, 2:], covariances),
            np.minimum(shown / FULL_FILL, 1),
        )
        return Tracks(
            self._stamp, ids.astype(int), *motions, confidences, ages, absence == 0, kinds
        )


def _state_of(target: Object) -> int:
    if not target.absence:
        return SEEN
    return COASTING if target.absence <= min(COAST_S, COAST_AGE_SHARE * target.age) else LOST
