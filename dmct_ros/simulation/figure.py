"""A jointed figure of capsules that stands, walks or sits.

Its proportions, gait and colours were chosen by eye. Lengths are metres on a figure of
PERSON_HEIGHT, and angles are radians from hanging straight down.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.site.camera import NECK_HEIGHT, PERSON_HEIGHT, Camera

HIP_HEIGHT_M = 0.92
SEAT_DROP_M = 0.42  # by which sitting lowers the trunk
THIGH_M, SHIN_M, UPPER_ARM_M, FOREARM_M = 0.43, 0.43, 0.29, 0.24
HIP_SWING_RAD = 0.42  # to each side, at a brisk walk
SEATED_BEND_RAD = 1.5  # of hips, knees and elbows
HEIGHT_SIGMA_M, HEIGHT_RANGE_M = 0.09, (1.45, 1.95)
GIRTH_RANGE = (0.85, 1.25)
# The chances of a plain top, long sleeves, long trousers and a bag
PLAIN_TOP, LONG_SLEEVES, LONG_TROUSERS, BAG = 0.6, 0.7, 0.85, 0.25
RIM_SHADE = 0.75  # of a capsule's colour, at its edge
HIGHLIGHT_WIDTH, HIGHLIGHT_SHIFT = 0.65, 0.1  # of a capsule's width
MIN_DEPTH_M = 0.3  # nearer capsules are drawn no wider
MAX_OVERSHOOT = 4  # image sides; a capsule that reaches further out is not drawn
LINE_EXCESS_PX = 0.7  # OpenCV draws lines this much wider than asked


@dataclass(frozen=True)
class Appearance:
    """Build and clothes. Colours are BGR."""

    height: float  # m
    girth: float  # 1 for an average build
    colours: dict[str, np.ndarray]  # (3,) for each part
    coat: float  # m that the top hangs below the hips
    hair: float  # m that it hangs down the back
    bag: bool

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Appearance":
        def cloth() -> np.ndarray:
            grey = 235 * rng.random() ** 1.7 + 10
            return np.clip(grey + rng.normal(0, rng.choice([6, 20, 60]), 3), 5, 250)

        skin = np.array([150, 175, 225]) * rng.uniform(0.3, 1.05)
        top, trousers = cloth(), cloth()
        colours = {
            "skin": skin,
            "hair": np.array([110, 150, 185]) * (0.08 + rng.random() ** 4),
            "top": top,
            "front": top if rng.random() < PLAIN_TOP else cloth(),
            "forearm": top if rng.random() < LONG_SLEEVES else skin,
            "thigh": trousers,
            "shin": trousers if rng.random() < LONG_TROUSERS else skin,
            "shoe": cloth(),
            "bag": cloth(),
        }
        height = float(np.clip(rng.normal(PERSON_HEIGHT, HEIGHT_SIGMA_M), *HEIGHT_RANGE_M))
        coat, hair = 0.3 * rng.random() ** 3, 0.25 * rng.random() ** 5
        return cls(height, rng.uniform(*GIRTH_RANGE), colours, coat, hair, rng.random() < BAG)


@dataclass(frozen=True)
class Figure:
    appearance: Appearance
    position: np.ndarray  # (2,) m
    heading: float  # rad, from x
    phase: float = 0.0  # rad, of the gait cycle
    stride: float = 0.0  # from 0, standing, to 1, at a brisk walk
    seated: bool = False
    stoop: float = 0.0  # m forward for each metre above the hips
    elbows: tuple[float, float] = (0.0, 0.0)  # rad by which each is bent further

    def landmarks(self) -> np.ndarray:
        """(3, 3) m: ground point, neck and top of the head, in the world."""
        drop = SEAT_DROP_M * self.seated
        return self._place(
            np.array([[0, 0, 0], [0, 0, NECK_HEIGHT - drop], [0, 0, PERSON_HEIGHT - drop]])
        )

    def draw(self, camera: Camera, image: np.ndarray, depth: np.ndarray) -> None:
        """Paint the figure, and its distance from the camera into `depth`."""
        points, radii, parts = self.capsules()
        distances = np.linalg.norm(points.mean(axis=1) - camera.position, axis=1)
        pixels = camera.project(points)
        depths = np.maximum(
            (points.mean(axis=1) - camera.position) @ camera.rotation[:, 2], MIN_DEPTH_M
        )
        scale = camera.intrinsics[1] * self.appearance.height / PERSON_HEIGHT
        widths = 2 * scale * radii / np.sqrt(depths * distances)
        for i in np.argsort(-distances):
            if not np.abs(pixels[i]).max() < MAX_OVERSHOOT * max(camera.size):
                continue
            colour, width = self.appearance.colours[parts[i]], widths[i]
            _stroke(depth, pixels[i], width, [distances[i]], cv2.LINE_8)
            _stroke(image, pixels[i], width, (RIM_SHADE * colour).tolist(), cv2.LINE_AA)
            highlight = pixels[i] - HIGHLIGHT_SHIFT * width
            _stroke(image, highlight, HIGHLIGHT_WIDTH * width, colour.tolist(), cv2.LINE_AA)

    def capsules(self) -> tuple[np.ndarray, np.ndarray, tuple[str, ...]]:
        """Their ends (n, 2, 3) m in the world, their radii (n,) m, and the part that each is of."""
        starts, ends, radii, parts = zip(*self._capsules(), strict=True)
        return self._place(np.stack([starts, ends], axis=1)), np.array(radii), parts

    def _place(self, points: np.ndarray) -> np.ndarray:
        above_hips = np.maximum(points[..., 2:] - HIP_HEIGHT_M + SEAT_DROP_M * self.seated, 0)
        points = points + above_hips * (self.stoop, 0, 0)
        cos, sin = np.cos(self.heading), np.sin(self.heading)
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        return points @ turn * self.appearance.height / PERSON_HEIGHT + [*self.position, 0]

    def _capsules(self) -> list[tuple[np.ndarray, np.ndarray, float, str]]:
        """Start (3,) m, end (3,) m, radius in m, and part. x is forward, y left."""
        girth, appearance = self.appearance.girth, self.appearance

        def at(x: float, y: float, z: float) -> np.ndarray:
            return np.array([x, y * girth, z - SEAT_DROP_M * self.seated])

        def hang(start: np.ndarray, length: float, swing: float) -> np.ndarray:
            return start + length * np.array([np.sin(swing), 0, -np.cos(swing)])

        capsules = [
            (at(0.02, 0, 1.6), at(0.035, 0, 1.55), 0.075, "skin"),
            (at(-0.005, 0, 1.62), at(-0.03, 0, 1.6 - appearance.hair), 0.082, "hair"),
            (at(0, 0, 1.52), at(0, 0, NECK_HEIGHT), 0.05, "skin"),
            (at(0, -0.15, 1.38), at(0, 0.15, 1.38), 0.07 * girth, "top"),
            (at(0.06, 0, 1.33), at(0.06, 0, 1.0), 0.055, "front"),
        ]
        for side in (-1, 1):
            leg_phase = self.phase + np.pi * (side > 0)
            swing = HIP_SWING_RAD * self.stride * np.sin(leg_phase)
            bend = self.stride * (0.1 + 0.7 * max(np.cos(leg_phase + 0.5), 0))
            if self.seated:
                swing = bend = SEATED_BEND_RAD
            hip, shoulder = at(0, 0.085 * side, HIP_HEIGHT_M), at(0, 0.19 * side, 1.37)
            knee = hang(hip, THIGH_M, swing)
            ankle = hang(knee, SHIN_M, swing - bend)
            elbow = hang(shoulder, UPPER_ARM_M, 0.3 if self.seated else -0.8 * swing)
            forearm = SEATED_BEND_RAD if self.seated else 0.3 - swing + self.elbows[side > 0]
            wrist = hang(elbow, FOREARM_M, forearm)
            waist = at(0, 0.06 * side, HIP_HEIGHT_M + 0.05 - appearance.coat * (not self.seated))
            capsules += [
                (at(0, 0.06 * side, 1.32), waist, 0.11 * girth, "top"),
                (hip, knee, 0.078 * girth, "thigh"),
                (knee, ankle, 0.056 * girth, "shin"),
                (ankle - [0.02, 0, 0.02], ankle + [0.13, 0, -0.025], 0.04, "shoe"),
                (shoulder, elbow, 0.05 * girth, "top"),
                (elbow, wrist, 0.04 * girth, "forearm"),
                (wrist, wrist + 0.25 * (wrist - elbow), 0.035, "skin"),
            ]
        if appearance.bag and not self.seated:
            capsules.append((at(-0.18, 0, 1.28), at(-0.18, 0, 1.08), 0.12, "bag"))
        return capsules


def _stroke(image: np.ndarray, ends: np.ndarray, width: float, value: list, style: int) -> None:
    start, end = (ends * 16).astype(int).tolist()
    cv2.line(image, start, end, value, max(round(width - LINE_EXCESS_PX), 1), style, shift=4)
