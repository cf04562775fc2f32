"""A labelled image, as every kind of training data yields it."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from dmct_ros.site.camera import Camera

CROP = 256
GROUND, NECK, HEAD = range(3)  # the order of a person's landmarks
NECK_SHARE = 0.83  # of the way from ground point to the top of the head


@dataclass(frozen=True)
class Example:
    image: np.ndarray
    landmarks: np.ndarray  # (people, 3, 2) pixels, in sight or not
    sizes: np.ndarray  # pixels that each person's standing height would span, seen side-on
    trust: np.ndarray  # in each ground point: 1 measured, less if guessed, 0 unknown
    ignored: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))  # boxes with no verdict
    camera: Camera | None = None  # of `image`, where it is known

    def joined(self, other: "Example") -> "Example":
        """Our image and camera, with the labels of both."""
        labels = (
            np.concatenate([getattr(self, name), getattr(other, name)])
            for name in ("landmarks", "sizes", "trust", "ignored")
        )
        landmarks, sizes, trust, ignored = labels
        return Example(self.image, landmarks, sizes, trust, ignored, self.camera)

    def only(self, kept: np.ndarray, unsure: np.ndarray) -> "Example":
        """Keep some people, pass no verdict around the necks of others, and drop the rest."""
        necks, reach = self.landmarks[unsure, NECK], 0.08 * self.sizes[unsure, None]
        ignored = np.vstack([self.ignored, np.hstack([necks - reach, necks + reach])])
        people = self.landmarks[kept], self.sizes[kept], self.trust[kept]
        return Example(self.image, *people, ignored, self.camera)

    def warped(self, matrix: np.ndarray, size: tuple[int, int]) -> "Example":
        """The example under an affine map. The camera no longer holds."""
        linear, shift = matrix[:, :2], matrix[:, 2]
        scale = float(np.linalg.norm(linear[:, 1]))
        image = self.image
        if scale < 0.6:  # warpAffine alone would alias
            image = cv2.blur(image, (int(0.5 / scale) * 2 + 1,) * 2)
        image = cv2.warpAffine(image, matrix, size, borderValue=(114, 114, 114))
        corners = self.ignored[:, [[0, 1], [2, 1], [0, 3], [2, 3]]] @ linear.T + shift
        ignored = np.hstack([corners.min(axis=1), corners.max(axis=1)])
        landmarks = self.landmarks @ linear.T + shift
        return Example(image, landmarks, self.sizes * scale, self.trust, ignored)


def upright(ground: np.ndarray, head: np.ndarray) -> np.ndarray:
    """Landmarks of standing people, from their two ends."""
    return np.stack([ground, ground + NECK_SHARE * (head - ground), head], axis=-2)
