"""A tracked object, and how new ones are found."""

from dataclasses import dataclass

import numpy as np

from dmct_ros.perception.bayes.background import Background
from dmct_ros.perception.bayes.boxes import SLIM_DEPTH_M, boxes_of, spans
from dmct_ros.perception.bayes.colour_model import ColourModel, moments, slices_of
from dmct_ros.perception.bayes.segmentation import region_of
from dmct_ros.perception.bayes.votes import Votes
from dmct_ros.perception.tracking import motion
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Kind, Site

# These were chosen on PETS and CAVIAR.
MIN_PIXELS = 8  # of a new object
GHOST_MARGIN = 0.3  # share of a box's width, around it, in which its outline is judged
BIRTH_SIGMA = 0.08  # share of a box's height: a new object's error
MIN_VOTE_SHARE = 0.25  # share of a class's silhouette
MIN_BIRTH_FILL, MIN_WIDE_BIRTH_FILL = (
    0.3,
    0.68,
)  # of a new object's box; a group of people is no car


@dataclass
class Object:
    name: str
    kind: Kind
    colours: ColourModel
    state: np.ndarray  # (4,): x and y in m, vx and vy in m/s
    covariance: np.ndarray  # (4, 4)
    turn: float  # rad from broadside to the camera
    origin: np.ndarray | None  # (2,) px: its first box's corner, until it has moved away
    identity: int = 0  # until reported
    age: float = 0.0  # s
    absence: float = 0.0  # s for which it was looked for in vain
    shown: float = 1.0  # share of its box that is its own pixels

    def shape(self) -> tuple[float, float, float]:
        return *spans(self.kind, self.turn), self.kind.height

    def holds(self, other: "Object", camera: Camera) -> bool:
        """Whether a smaller object stands within our footprint, and so must be a part of us."""
        sight, offset = (complex(*(self.state[:2] - p[:2])) for p in (camera.position, other.state))
        local = offset * np.exp(-1j * (self.turn + np.angle(sight * 1j)))
        length, width = self.kind.footprint
        within = abs(local.real) < length / 2 and abs(local.imag) < width / 2
        return within and other.kind.area < self.kind.area


class Finder:
    def __init__(self, camera: Camera, site: Site) -> None:
        self._camera, self._votes = camera, Votes(camera, site)
        self.classes = sorted(site.classes.items(), key=lambda item: -item[1].area)

    def find(
        self,
        name: str,
        kind: Kind,
        image: np.ndarray,
        mask: np.ndarray,
        background: Background,
        taken: list[Object],
    ) -> list[Object]:
        """New objects of one class among the masked pixels, which are unmasked as they are used."""
        votes, found = self._votes.cast(mask), list[Object]()
        least = MIN_VOTE_SHARE * sum(kind.footprint) / 2 * kind.height
        while (
            votes.sum() >= least
            and (front := self._votes.take_best(votes, kind, least)) is not None
        ):
            distances = ((np.linalg.norm(o.state[:2] - front), o.kind) for o in taken + found)
            if all(
                apart >= (min(kind.footprint) + min(other.footprint)) / 2
                for apart, other in distances
            ):
                found += self._at(front, name, kind, image, mask, background)
        return found

    def _at(
        self,
        front: np.ndarray,
        name: str,
        kind: Kind,
        image: np.ndarray,
        mask: np.ndarray,
        background: Background,
    ) -> list[Object]:
        away = front - self._camera.position[:2]
        wide = max(kind.footprint) > kind.height
        for turn in (0, np.pi / 2)[: 1 + wide]:
            across, deep = spans(kind, turn)
            behind = max(deep - SLIM_DEPTH_M, 0) / 2  # votes fall at the near side
            point = front + away / np.linalg.norm(away) * behind
            (box,), (slope,) = boxes_of(
                self._camera, point[None], np.array([[across, deep, kind.height]])
            )
            if not (box[0] >= 0 and box[0] + box[2] <= image.shape[1]):
                continue  # cut by the border, it could be of any class
            region = region_of(box, 0, image.shape)
            around = region_of(box, GHOST_MARGIN * box[2], image.shape)
            own = mask[region] > 0
            if own.sum() < MIN_PIXELS or own.mean() < (
                MIN_WIDE_BIRTH_FILL if wide else MIN_BIRTH_FILL
            ):
                continue
            ghost, mask[region] = background.clear_ghost(image, around, mask[around]), 0
            if ghost:
                return []
            slices = slices_of(np.arange(len(own)) + region[0].start, box[1], box[3])
            to_floor = np.linalg.inv(slope)
            (state,), (covariance,) = motion.start(
                point[None], to_floor.T @ to_floor * (BIRTH_SIGMA * box[3]) ** 2
            )
            colours = ColourModel(moments(image[region]), slices, own)
            return [Object(name, kind, colours, state, covariance, turn, box[:2])]
        return []
