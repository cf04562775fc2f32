"""Simulated figures that look more like people: rounded, lit, creased and in real cloth.

From above a person is little more than a head and shoulders, so shading is most of the evidence.
Everything here was chosen by eye.
"""

from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from dmct_ros.simulation.figure import MIN_DEPTH_M, Appearance, Figure
from dmct_ros.site.camera import Camera, raised

GIRTH_RANGE, HEAD_GROWTH_RANGE = (0.95, 1.5), (1.1, 1.5)  # coats and hair add to both
STOOP_RANGE, BENT_ELBOW_CHANCE, MAX_ELBOW_RAD = (0.0, 0.2), 0.3, 1.8
BALD_CHANCE, HAT_CHANCE, REAL_CLOTH_CHANCE, ONE_COLOUR_CHANCE = 0.08, 0.15, 0.6, 0.5
CLOTH_SIDE_M = 0.35  # that a patch of cloth covers
BLEND_M = 0.018  # over which neighbouring capsules merge
CREASE_M, CREASE_DEPTH_RANGE_M = 0.06, (0.001, 0.007)
AMBIENT_RANGE, SHEEN_RANGE, SHEEN_EXPONENT = (0.35, 0.8), (0, 70), 12
HOLLOW_M, HOLLOW_SHADE_PER_M = 0.1, 1.6  # parts that lie below their surroundings are darker
SHADOW_LENGTH_RANGE_M, SHADOW_WIDTH_M, SHADOW_DARKNESS_RANGE = (0.2, 2.0), 0.22, (0.0, 0.6)
SHADOW_BLUR_RANGE_PX = (1, 6)
DIM_FLOOR_CHANCE, DIM_FLOOR_RANGE = 0.35, (0.25, 0.7)  # ceiling lamps light heads more than floors


@dataclass(frozen=True)
class ShadedFigure(Figure):
    cloth: np.ndarray | None = None  # (h, w, 3) BGR: a patch from a photo, for the top
    seed: int = 0  # of its creases and light

    @classmethod
    def of(cls, figure: Figure, cloths: list[np.ndarray], rng: np.random.Generator) -> Figure:
        real = cloths and rng.random() < REAL_CLOTH_CHANCE
        bends = rng.uniform(0, MAX_ELBOW_RAD, 2) * (rng.random(2) < BENT_ELBOW_CHANCE)
        changes: dict[str, Any] = {
            "appearance": _dressed(figure.appearance, rng),
            "stoop": rng.uniform(*STOOP_RANGE),
            "elbows": tuple(bends),
            "cloth": cloths[rng.integers(len(cloths))] if real else None,
            "seed": int(rng.integers(2**31)),
        }
        return cls(**vars(figure) | changes)

    def draw(self, camera: Camera, image: np.ndarray, depth: np.ndarray) -> None:
        rng = np.random.default_rng(self.seed)
        distance = float(np.linalg.norm(self.landmarks()[1] - camera.position))
        density = camera.intrinsics[1] / max(distance, MIN_DEPTH_M)  # px/m
        surface, parts, names = self._surface(camera, rng)
        left, top, width, height = cv2.boundingRect((parts >= 0).view(np.uint8))
        if min(width, height) < 2:
            return
        box = np.s_[top : top + height, left : left + width]
        surface, parts = surface[box], parts[box]
        shown = parts >= 0
        colours = np.array([self.appearance.colours[name] for name in names], np.float32)[parts]
        if self.cloth is not None:
            scale = CLOTH_SIDE_M * density / len(self.cloth)
            turn = cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), scale)
            cloth = cv2.warpAffine(self.cloth, turn, (width, height), borderMode=cv2.BORDER_REFLECT)
            same = [self.appearance.colours[n] is self.appearance.colours["top"] for n in names]
            clothed = np.array(same)[parts]
            colours[clothed] = cloth[clothed]
        light, sheen = _lighting(surface, shown, density, rng)
        sheen *= np.isin(names, ("hair", "skin"))[parts]
        lit = np.clip(colours * light[..., None] + sheen[..., None], 0, 255)
        image[box][shown], depth[box][shown] = lit[shown], surface[shown]

    def _surface(
        self, camera: Camera, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, tuple[str, ...]]:
        """Each pixel's distance (h, w) m and capsule (h, w; -1 for none), and their parts."""
        ends, radii, names = self.capsules()
        radii[:2] *= rng.uniform(*HEAD_GROWTH_RANGE)
        pixels, distances = camera.project(ends), np.linalg.norm(ends - camera.position, axis=2)
        depths = np.maximum((ends - camera.position) @ camera.rotation[:, 2], MIN_DEPTH_M)
        widths = camera.intrinsics[1] * radii[:, None] / np.sqrt(depths * distances)  # px
        surface = np.full(camera.size[::-1], np.inf, np.float32)
        parts = np.full(surface.shape, -1, np.int8)
        for number in np.flatnonzero(np.isfinite(pixels).all(axis=(1, 2))):
            (start, end), reach = pixels[number], widths[number].max() + 1
            bounds = np.minimum(start, end) - reach, np.maximum(start, end) + reach + 1
            (left, top), (right, bottom) = np.clip(bounds, 0, camera.size).astype(int)
            x, y = np.arange(left, right) - start[0], np.arange(top, bottom)[:, None] - start[1]
            across, down = end - start
            along = ((x * across + y * down) / (across**2 + down**2 + 1e-6)).clip(0, 1)
            width = widths[number, 0] + along * (widths[number, 1] - widths[number, 0])
            inside = 1 - ((x - along * across) ** 2 + (y - along * down) ** 2) / width**2
            axis = distances[number, 0] + along * (distances[number, 1] - distances[number, 0])
            skin = axis - radii[number] * np.sqrt(inside.clip(0))
            box = np.s_[top:bottom, left:right]
            nearer = (inside > 0) & (skin < surface[box])
            surface[box][nearer], parts[box][nearer] = skin[nearer], number
        return surface, parts, names


def with_shadows(
    camera: Camera, image: np.ndarray, positions: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """The image, with a soft shadow on the floor from each of the positions (n, 2) m."""
    way = rng.uniform(*SHADOW_LENGTH_RANGE_M) * np.exp(2j * np.pi * rng.random())
    side = 1j * SHADOW_WIDTH_M * way / abs(way)
    outline = np.array([side / 2, way * 0.8 + side, way, way * 0.8 - side, -side / 2])
    corners = camera.project(raised(positions[:, None] + outline.view(float).reshape(-1, 2), 0))
    floor = rng.uniform(*DIM_FLOOR_RANGE) if rng.random() < DIM_FLOOR_CHANCE else 1
    shade = np.full(image.shape[:2], floor, np.float32)
    darkness = rng.uniform(*SHADOW_DARKNESS_RANGE)
    for shadow in corners[(np.abs(corners) < 4 * max(camera.size)).all(axis=(1, 2))]:
        cv2.fillConvexPoly(shade, shadow.astype(np.int32), [floor * (1 - darkness)])
    soft = cv2.GaussianBlur(shade, (0, 0), rng.uniform(*SHADOW_BLUR_RANGE_PX))
    return (image * soft[..., None]).astype(np.uint8)


def _dressed(plain: Appearance, rng: np.random.Generator) -> Appearance:
    colours, chance = dict(plain.colours), rng.random()
    if chance < BALD_CHANCE + HAT_CHANCE:
        colours["hair"] = colours["skin" if chance < BALD_CHANCE else "bag"]
    if rng.random() < ONE_COLOUR_CHANCE:
        colours["front"] = colours["top"]
    return replace(plain, colours=colours, girth=rng.uniform(*GIRTH_RANGE))


def _lighting(
    surface: np.ndarray, shown: np.ndarray, density: float, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Lambert's factor on each colour, and the sheen to add; both (h, w). `density` is px/m."""

    def smoothed(metres: float) -> np.ndarray:
        sigma, mask = max(metres * density, 0.5), shown.astype(np.float32)
        total = cv2.GaussianBlur(np.where(shown, surface, 0), (0, 0), sigma)
        return total / (cv2.GaussianBlur(mask, (0, 0), sigma) + 1e-6)

    height, width = shown.shape
    knots = np.ceil(np.array(shown.shape) / (CREASE_M * density)).astype(int) + 1
    creases = rng.normal(0, rng.uniform(*CREASE_DEPTH_RANGE_M), knots).astype(np.float32)
    bumps = smoothed(BLEND_M) + cv2.resize(creases, (width, height), interpolation=cv2.INTER_CUBIC)
    down, across = (slope.clip(-2, 2) for slope in np.gradient(bumps * density))
    lamp = np.append(rng.normal(0, 0.6, 2), 1)
    facing = (across * lamp[0] + down * lamp[1] + 1) / np.sqrt(across**2 + down**2 + 1)
    facing = (facing / np.linalg.norm(lamp)).clip(0, 1)
    hollow = (np.where(shown, surface, 0) - smoothed(HOLLOW_M)).clip(0) * HOLLOW_SHADE_PER_M
    ambient = rng.uniform(*AMBIENT_RANGE)
    light = (ambient + (1.1 - ambient) * facing) * (1 - hollow.clip(0, 0.5))
    return light, rng.uniform(*SHEEN_RANGE) * facing**SHEEN_EXPONENT
