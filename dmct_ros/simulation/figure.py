"""A jointed figure of capsules that stands, walks or sits."""

from dataclasses import dataclass

import cv2
import numpy as np

from dmct_ros.site.camera import NECK_HEIGHT, PERSON_HEIGHT, Camera

HIP = 0.92  # height on a standing figure of PERSON_HEIGHT
SEAT_DROP = 0.42


@dataclass(frozen=True)
class Looks:
    """Build and clothes. Colours are BGR."""

    height: float
    girth: float
    colours: dict[str, np.ndarray]
    coat: float  # how far the top hangs below the hips
    hair: float
    bag: bool

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Looks":
        def cloth() -> np.ndarray:
            grey = 235 * rng.random() ** 1.7 + 10
            return np.clip(grey + rng.normal(0, rng.choice([6, 20, 60]), 3), 5, 250)

        skin = np.array([150, 175, 225]) * rng.uniform(0.3, 1.05)
        top, trousers = cloth(), cloth()
        colours = {
            "skin": skin,
            "hair": np.array([110, 150, 185]) * (0.08 + rng.random() ** 4),
            "top": top,
            "front": top if rng.random() < 0.6 else cloth(),
            "forearm": top if rng.random() < 0.7 else skin,
            "thigh": trousers,
            "shin": trousers if rng.random() < 0.85 else skin,
            "shoe": cloth(),
            "bag": cloth(),
        }
        height = float(np.clip(rng.normal(PERSON_HEIGHT, 0.09), 1.45, 1.95))
        coat, hair = 0.3 * rng.random() ** 3, 0.25 * rng.random() ** 5
        return cls(height, rng.uniform(0.85, 1.25), colours, coat, hair, rng.random() < 0.25)


@dataclass(frozen=True)
class Figure:
    looks: Looks
    position: np.ndarray
    heading: float
    phase: float = 0.0
    stride: float = 0.0  # from 0, standing, to 1, at a brisk walk
    seated: bool = False

    def landmarks(self) -> np.ndarray:
        """Ground point, neck and top of the head, in the world."""
        drop = SEAT_DROP * self.seated
        return self._place(
            np.array([[0, 0, 0], [0, 0, NECK_HEIGHT - drop], [0, 0, PERSON_HEIGHT - drop]])
        )

    def draw(self, camera: Camera, image: np.ndarray, depth: np.ndarray) -> None:
        """Paint the figure, and its distance from the camera into `depth`."""
        starts, ends, radii, parts = zip(*self._capsules(), strict=True)
        points = self._place(np.stack([starts, ends], axis=1))
        distances = np.linalg.norm(points.mean(axis=1) - camera.position, axis=1)
        pixels = camera.project(points)
        depths = np.maximum((points.mean(axis=1) - camera.position) @ camera.rotation[:, 2], 0.3)
        scale = camera.intrinsics[1] * self.looks.height / PERSON_HEIGHT
        widths = 2 * scale * np.array(radii) / np.sqrt(depths * distances)
        for i in np.argsort(-distances):
            if not np.abs(pixels[i]).max() < 4 * max(camera.size):
                continue
            colour, width = self.looks.colours[parts[i]], widths[i]
            _stroke(depth, pixels[i], width, [distances[i]], cv2.LINE_8)
            _stroke(image, pixels[i], width, (0.75 * colour).tolist(), cv2.LINE_AA)
            _stroke(image, pixels[i] - 0.1 * width, 0.65 * width, colour.tolist(), cv2.LINE_AA)

    def _place(self, points: np.ndarray) -> np.ndarray:
        cos, sin = np.cos(self.heading), np.sin(self.heading)
        turn = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
        return points @ turn * self.looks.height / PERSON_HEIGHT + [*self.position, 0]

    def _capsules(self) -> list[tuple[np.ndarray, np.ndarray, float, str]]:
        """Start, end, radius and part. x is forward, y left."""
        girth, looks = self.looks.girth, self.looks

        def at(x: float, y: float, z: float) -> np.ndarray:
            return np.array([x, y * girth, z - SEAT_DROP * self.seated])

        def hang(start: np.ndarray, length: float, swing: float) -> np.ndarray:
            return start + length * np.array([np.sin(swing), 0, -np.cos(swing)])

        capsules = [
            (at(0.02, 0, 1.6), at(0.035, 0, 1.55), 0.075, "skin"),
            (at(-0.005, 0, 1.62), at(-0.03, 0, 1.6 - looks.hair), 0.082, "hair"),
            (at(0, 0, 1.52), at(0, 0, NECK_HEIGHT), 0.05, "skin"),
            (at(0, -0.15, 1.38), at(0, 0.15, 1.38), 0.07 * girth, "top"),
            (at(0.06, 0, 1.33), at(0.06, 0, 1.0), 0.055, "front"),
        ]
        for side in (-1, 1):
            beat = self.phase + np.pi * (side > 0)
            swing = 0.42 * self.stride * np.sin(beat)
            bend = self.stride * (0.1 + 0.7 * max(np.cos(beat + 0.5), 0))
            if self.seated:
                swing, bend = 1.5, 1.5
            hip, shoulder = at(0, 0.085 * side, HIP), at(0, 0.19 * side, 1.37)
            knee = hang(hip, 0.43, swing)
            ankle = hang(knee, 0.43, swing - bend)
            elbow = hang(shoulder, 0.29, 0.3 if self.seated else -0.8 * swing)
            wrist = hang(elbow, 0.24, 1.5 if self.seated else 0.3 - swing)
            waist = at(0, 0.06 * side, HIP + 0.05 - looks.coat * (not self.seated))
            capsules += [
                (at(0, 0.06 * side, 1.32), waist, 0.11 * girth, "top"),
                (hip, knee, 0.078 * girth, "thigh"),
                (knee, ankle, 0.056 * girth, "shin"),
                (ankle - [0.02, 0, 0.02], ankle + [0.13, 0, -0.025], 0.04, "shoe"),
                (shoulder, elbow, 0.05 * girth, "top"),
                (elbow, wrist, 0.04 * girth, "forearm"),
                (wrist, wrist + 0.25 * (wrist - elbow), 0.035, "skin"),
            ]
        if looks.bag and not self.seated:
            capsules.append((at(-0.18, 0, 1.28), at(-0.18, 0, 1.08), 0.12, "bag"))
        return capsules


def _stroke(image: np.ndarray, ends: np.ndarray, width: float, value: list, style: int) -> None:
    start, end = (ends * 16).astype(int).tolist()
    # OpenCV draws lines about a pixel wider than asked.
    cv2.line(image, start, end, value, max(round(width - 0.7), 1), style, shift=4)
