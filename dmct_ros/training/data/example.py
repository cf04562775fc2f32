"""A labelled image, as every kind of training data yields it."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from dmct_ros.site.camera import Camera

CROP = 256  # px, a training crop's side
GROUND, NECK, HEAD = range(3)  # the order of a person's landmarks
NECK_SHARE = 0.83  # of the way from ground point to the top of the head
PADDING_GREY = 114  # where a warped image has no pixels
IGNORED_RADIUS = 0.08  # of a person's size, around a neck that may or may not show; a judgement
ALIASING_SCALE = 0.6  # below this, warpAffine alone would alias


@dataclass(frozen=True)
class Example:
    image: np.ndarray  # (h, w, 3) BGR; a cutout has an alpha channel too
    landmarks: np.ndarray  # (people, 3, 2) pixels, in sight or not
    sizes: np.ndarray  # (people,) px that each person's standing height would span, seen side-on
    ground_weights: (
        np.ndarray
    )  # (people,): 1 for a measured ground point, less if guessed, 0 unknown
    # (boxes, 4) px: left, top, right, bottom of regions where the loss does not count
    ignored: np.ndarray = field(default_factory=lambda: np.empty((0, 4)))
    camera: Camera | None = None  # of `image`, where it is known

    def joined(self, other: "Example") -> "Example":
        """Our image and camera, with the labels of both."""
        labels = (
            np.concatenate([getattr(self, name), getattr(other, name)])
            for name in ("landmarks", "sizes", "ground_weights", "ignored")
        )
        landmarks, sizes, ground_weights, ignored = labels
        return Example(self.image, landmarks, sizes, ground_weights, ignored, self.camera)

    def only(self, kept: np.ndarray, unsure: np.ndarray) -> "Example":
        """By masks (people,): keep some, ignore the necks of the unsure, and drop the rest."""
        necks, reach = self.landmarks[unsure, NECK], IGNORED_RADIUS * self.sizes[unsure, None]
        ignored = np.vstack([self.ignored, np.hstack([necks - reach, necks + reach])])
        people = self.landmarks[kept], self.sizes[kept], self.ground_weights[kept]
        return Example(self.image, *people, ignored, self.camera)

    def warped(
        self, matrix: np.ndarray, size: tuple[int, int], border: int = cv2.BORDER_CONSTANT
    ) -> "Example":
        """The example under an affine map (2, 3). The camera no longer holds."""
        linear, shift = matrix[:, :2], matrix[:, 2]
        scale = float(np.linalg.norm(linear[:, 1]))
        image = self.image
        if scale < ALIASING_SCALE:
            image = cv2.blur(image, (int(0.5 / scale) * 2 + 1,) * 2)
        image = cv2.warpAffine(
            image, matrix, size, borderMode=border, borderValue=(PADDING_GREY,) * 3
        )
        corners = self.ignored[:, [[0, 1], [2, 1], [0, 3], [2, 3]]] @ linear.T + shift
        ignored = np.hstack([corners.min(axis=1), corners.max(axis=1)])
        landmarks = self.landmarks @ linear.T + shift
        return Example(image, landmarks, self.sizes * scale, self.ground_weights, ignored)


def upright(ground: np.ndarray, head: np.ndarray) -> np.ndarray:
    """Landmarks (..., 3, 2) px of standing people, from their two ends (..., 2)."""
    return np.stack([ground, ground + NECK_SHARE * (head - ground), head], axis=-2)
