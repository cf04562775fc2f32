"""What one camera contributes to a frame set."""

from dataclasses import dataclass, field

import numpy as np

Box = tuple[int, int, int, int]  # left, top, right, bottom, in pixels of the upright camera


@dataclass(frozen=True)
class Bodies:
    """People in the pixels of a view's crop. No pose has touched them."""

    grounds: np.ndarray  # (n, 2) px: the floor between the feet, perhaps outside the image
    heads: np.ndarray  # (n, 2) px: the top of the head
    sizes: np.ndarray  # (n,) px that each would span standing, seen side-on
    errors: np.ndarray  # (n, 2) px: standard deviations of `grounds`
    scores: np.ndarray  # (n,) 0 to 1

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: np.ndarray) -> "Bodies":
        return Bodies(*(column[rows] for column in vars(self).values()))


@dataclass(frozen=True)
class Sightings:
    """People as one camera places them on the floor."""

    points: np.ndarray  # (n, 2) m
    covariances: np.ndarray  # (n, 2, 2) m²: long in range and narrow in bearing
    heights: np.ndarray  # (n,) m, of the top of the head
    scores: np.ndarray  # (n,) 0 to 1

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, rows: np.ndarray) -> "Sightings":
        return Sightings(*(column[rows] for column in vars(self).values()))

    @classmethod
    def join(cls, parts: list["Sightings"]) -> "Sightings":
        none = cls(np.empty((0, 2)), np.empty((0, 2, 2)), np.empty(0), np.empty(0))
        columns = zip(*(vars(part).values() for part in [none, *parts]), strict=True)
        return cls(*map(np.concatenate, columns))


@dataclass(frozen=True)
class View:
    """One examined frame. It says nothing of the floor outside `heat_box`."""

    camera: str
    heat: np.ndarray  # (rows, columns) uint8: the ground-point heatmap, 0 to 255
    heat_box: Box  # reaches past the image, to where unseen feet stand
    sightings: Sightings
    colours: np.ndarray  # (rows, columns, 3) uint8 BGR: the crop at half size
    colour_box: Box
    stamp: int | None = None  # ns, the frame's own; None where only the set's is known
    bodies: Bodies | None = None  # before any was ruled out; these stay in their own process


@dataclass(frozen=True)
class Views:
    stamp: int  # ns
    views: tuple[View, ...]  # a camera that is absent here has said nothing, not "nobody"
    faults: dict[str, str] = field(default_factory=dict)  # why a camera's frame was of no use
