"""What one camera contributes to a frame set."""

from dataclasses import dataclass, field

import numpy as np

Box = tuple[int, int, int, int]  # left, top, right, bottom, in the site file's pixels


@dataclass(frozen=True)
class Sightings:
    """People as one camera places them on the floor."""

    points: np.ndarray  # (n, 2)
    covariances: np.ndarray  # (n, 2, 2): long in range and narrow in bearing
    heights: np.ndarray  # of the top of the head
    scores: np.ndarray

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
    camera: str
    heat: np.ndarray  # the ground-point heatmap, 0 to 255
    heat_box: Box  # reaches past the image, to where unseen feet stand
    sightings: Sightings
    colours: np.ndarray  # a small BGR picture
    colour_box: Box


@dataclass(frozen=True)
class Views:
    stamp: int
    views: tuple[View, ...]
    faults: dict[str, str] = field(default_factory=dict)  # why a camera's frame was of no use
