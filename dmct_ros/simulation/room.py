"""A furnished room, and its picture and depth from any camera."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from dmct_ros.site.camera import Camera

# All of these were chosen by eye.
TEXELS_PER_M = 32
TEXTURE_SIDE = 256  # texels
WALL_HEIGHT_M = 12.0
PIECES_PER_M2, MAX_PIECES = 0.06, 40  # of furniture
SIZE_JITTER = (0.9, 1.1)  # factors on a piece's sides
FACE_BRIGHTNESS = np.array([0.7, 0.85, 1.0], np.float32)  # of faces normal to x, y and z
LENS_BLUR_PX = 0.7
TILES_PER_SIDE = (4, 8, 16, 32)  # of a texture
# In grey levels: a surface's brightness, and the deviations of its tint, tiles and grain
BRIGHTNESS_RANGE, TINT_SIGMA, GRAIN_SIGMA = (70, 215), 14, 2
TILE_SIGMAS, TILE_SIGMA_CHANCES = (3, 8, 35), (0.5, 0.35, 0.15)
JOINT_BRIGHTNESS = (0.75, 1)  # of the lines between tiles
# Length, width and height, in metres: a desk, a shelf, a cabinet, a stool and a post.
FURNITURE = np.array(
    [[1.4, 0.7, 0.75], [1.6, 0.4, 1.3], [0.6, 0.5, 1.0], [0.4, 0.4, 0.5], [0.12, 0.12, 2.2]]
)


@dataclass(frozen=True)
class Room:
    walls: np.ndarray  # (2, 3) m: lowest and highest corner
    furniture: np.ndarray  # (n, 2, 3) m: the same for each piece
    textures: np.ndarray  # (2 + n, side, side, 3) BGR: for the floor, the walls and each piece

    @classmethod
    def random(
        cls,
        area: shapely.Polygon,
        cameras: list[Camera],
        rng: np.random.Generator,
        pieces_per_m2: float = PIECES_PER_M2,
    ) -> "Room":
        """A room around the area and the cameras, with furniture standing in the area."""
        corners = np.vstack([np.reshape(area.bounds, (2, 2)), [c.position[:2] for c in cameras]])
        ceiling = max(WALL_HEIGHT_M, *(camera.position[2] + 1 for camera in cameras))
        walls = np.array([[*corners.min(axis=0) - 1, 0], [*corners.max(axis=0) + 1, ceiling]])
        count = min(round(area.area * pieces_per_m2), MAX_PIECES)
        sizes = FURNITURE[np.arange(count) % len(FURNITURE)] * rng.uniform(*SIZE_JITTER, (count, 3))
        sizes[:, :2] = rng.permuted(sizes[:, :2], axis=1)
        low = np.column_stack([random_points(area, count, rng) - sizes[:, :2] / 2, np.zeros(count)])
        textures = np.stack([_texture(rng) for _ in range(count + 2)])
        return cls(walls, np.stack([low, low + sizes], axis=1), textures)

    def render(self, camera: Camera) -> tuple[np.ndarray, np.ndarray]:
        """The empty room's image (h, w, 3), and each pixel's distance (h, w) m, by ray casting."""
        rays = camera.rays(camera.pixel_grid()).astype(np.float32)
        rays /= np.linalg.norm(rays, axis=2, keepdims=True)
        inverse = np.moveaxis(1 / np.where(rays == 0, 1e-9, rays), 2, 0).copy()

        def slab_distances(box: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            """(3, h, w) m along each ray, to the nearer and further of each pair of faces."""
            low, high = (box - camera.position).astype(np.float32)[..., None, None] * inverse
            return np.minimum(low, high), np.maximum(low, high)

        exits = slab_distances(self.walls)[1]
        depth, face = exits.min(axis=0), exits.argmin(axis=0)
        surface = (face != 2).astype(int)
        for number, piece in enumerate(self.furniture, start=2):
            entries, exits = slab_distances(piece)
            entry = entries.max(axis=0)
            hit = (entry > 0) & (entry < exits.min(axis=0)) & (entry < depth)
            depth[hit], face[hit], surface[hit] = entry[hit], entries[:, hit].argmax(axis=0), number
        texel = np.floor((camera.position + rays * depth[..., None]) * TEXELS_PER_M)
        x, y, z = np.moveaxis(texel.astype(int) % TEXTURE_SIDE, 2, 0)
        colour = self.textures[surface, np.where(face == 2, y, z), np.where(face == 0, y, x)]
        lit = colour * FACE_BRIGHTNESS[face, None]
        return cv2.GaussianBlur(lit.astype(np.uint8), (3, 3), LENS_BLUR_PX), depth


def random_points(area: shapely.Polygon, count: int, rng: np.random.Generator) -> np.ndarray:
    """(count, 2) m, uniform over the area."""
    points = np.empty((0, 2))
    while len(points) < count:
        tried = rng.uniform(area.bounds[:2], area.bounds[2:], (4 * count, 2))
        points = np.vstack([points, tried[shapely.contains_xy(area, *tried.T)]])
    return points[:count]


def _texture(rng: np.random.Generator) -> np.ndarray:
    """Tiles, planks or rows of goods."""
    rows, columns = rng.choice(TILES_PER_SIDE, 2)
    variety = rng.choice(TILE_SIGMAS, p=TILE_SIGMA_CHANCES)
    colour = rng.uniform(*BRIGHTNESS_RANGE) + rng.normal(0, TINT_SIGMA, 3)
    tiles = colour + rng.normal(0, variety, (rows, columns, 1))
    tiles = tiles + rng.normal(0, variety / 2, (rows, columns, 3))
    texture = tiles.repeat(TEXTURE_SIDE // rows, 0).repeat(TEXTURE_SIDE // columns, 1)
    joint = rng.uniform(*JOINT_BRIGHTNESS)
    texture[:: TEXTURE_SIDE // rows] *= joint
    texture[:, :: TEXTURE_SIDE // columns] *= joint
    grain = rng.normal(0, GRAIN_SIGMA, (TEXTURE_SIDE, TEXTURE_SIDE, 1))
    return np.clip(texture + grain, 0, 255).astype("u1")
