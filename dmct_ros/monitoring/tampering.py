"""Whether a camera is covered, or has been knocked since it started."""

import cv2
import numpy as np

from dmct_ros.core.findings import Finding
from dmct_ros.monitoring.background import Background, Thumbnail
from dmct_ros.monitoring.evidence import Sampler
from dmct_ros.perception.groundpoint.crop import ViewCrop

LOOK_PERIOD_S, CALM_PERIOD_S = 0.9, 1.9  # the second, while nothing is suspected
# Detail below this is blank. Chosen on PETS, Terrace and a dim overhead view.
BLANK_CONTRAST, BLANK_GREY_LEVELS = 0.008, 0.1  # share of the mean brightness, plus a floor
TILES = (14, 10)  # across and down
PLAIN_SHARE = 0.9  # of the tiles; the rest may hold a printed clock
QUIET_SHARE = 0.25  # of the tiles, which change by noise alone
NOISE_MARGIN = 4.0  # times their energy, which noise seldom reaches in any tile
MOST_NOISE = 2.0  # grey levels of detail; a greater change between looks is motion
# These were chosen on Terrace, PETS and simulated rooms.
INTACT_SHARE = 0.9  # of the usual likeness to the background, above which nothing has moved
DISPLACED_GAIN = 0.06  # in likeness, that undoing a displacement must bring
LOST_LIKENESS = 0.2  # below which the picture is of something else
CROWDED_LIKENESS = 0.1  # the same, while people hide some of it
USUAL_RATE = 0.1  # a look, at which the usual likeness follows
LEAST_KNOCK_PX, LEAST_KNOCK_DEGREES = 0.8, 0.5  # of a thumbnail; less is sway
# How long each state must last, in seconds. All are judgements.
SETTLING_S = 2.5  # of one steady picture, before it counts as the background
BLANK_S, DISPLACED_S, LOST_S = 2.5, 3.0, 10.0  # longer than someone takes to pass the lens


class TamperWatch:
    def __init__(self, crop: ViewCrop) -> None:
        self._camera, self._sampler = crop.scaled, Sampler(LOOK_PERIOD_S)
        self._shown = None  # (rows, columns) uint8: 255 where a turned view has pixels
        if crop.camera.upright is not crop.camera:
            white = np.full((*crop.camera.size[::-1], 3), 255, np.uint8)
            self._shown = crop.cut(white)[..., 0].copy()
        self.background: Background | None = None
        self._previous: np.ndarray | None = None  # the last look's detail
        self._plain_scene = False  # people have been seen before a featureless floor or wall
        self._usual = 1.0  # likeness to the background
        self._blank_s = self._displaced_s = self._lost_s = self._degrees = 0.0

    @property
    def blank(self) -> bool:
        return self._blank_s > 0

    def add(self, stamp: int, colours: np.ndarray, shows_people: bool) -> None:
        if not (seconds := self._sampler.step(stamp)):
            return
        if self._sampler.period == CALM_PERIOD_S:
            seconds = LOOK_PERIOD_S  # a fault may have only just begun
        picture = Thumbnail.of(colours, self._shown)
        if self._is_plain(picture):
            self._plain_scene |= shows_people and not self._settled()
            self._blank_s = 0 if shows_people or self._plain_scene else self._blank_s + seconds
        else:
            self._blank_s = 0
            self._compare(picture, seconds, CROWDED_LIKENESS if shows_people else LOST_LIKENESS)
            self._plain_scene &= not self._settled()
        self._previous = picture.detail
        calm = self._settled() and not (self._blank_s or self._displaced_s or self._lost_s)
        self._sampler.period = CALM_PERIOD_S if calm else LOOK_PERIOD_S

    def finding(self) -> Finding | None:
        name = self._camera.name
        if self._blank_s > BLANK_S:
            text = "its picture is blank, so it is left out: its lens is covered, or it faces a "
            return Finding(name, "picture", text + "bare wall or darkness; clear its view")
        if self._displaced_s > DISPLACED_S:
            text = f"its picture has moved by {self._degrees:.1f} degrees, so it has been knocked; "
            return Finding(name, "pose", text + "turn it back, or calibrate it again")
        if self._lost_s > LOST_S:
            text = "its picture no longer shows the scene, so it is covered or has been moved; "
            return Finding(name, "picture", text + "clear its view, or calibrate it again")
        return None

    def _settled(self) -> bool:
        return self.background is not None and self.background.age > SETTLING_S

    def _is_plain(self, picture: Thumbnail) -> bool:
        """Whether hardly a tile has detail beyond noise, which two looks do not share."""
        previous = picture.detail if self._previous is None else self._previous
        noise = _tile_energy(picture.detail - previous, QUIET_SHARE) / 2
        noise = min(NOISE_MARGIN * noise, MOST_NOISE**2)
        signal = _tile_energy(picture.detail, PLAIN_SHARE) - noise
        return signal < (BLANK_CONTRAST * cv2.mean(picture.grey)[0] + BLANK_GREY_LEVELS) ** 2

    def _compare(self, picture: Thumbnail, seconds: float, least: float) -> None:
        """A displaced or lost picture is not learnt, or the fault would become the background."""
        background = self.background = self.background or Background(picture)
        likeness = background.likeness(picture.edges)
        intact = likeness > max(INTACT_SHARE * self._usual, LOST_LIKENESS)
        degrees = 0.0 if intact else self._knock(background, picture.edges, likeness)
        if not degrees and not intact and self._displaced_s:
            # A crowd can spoil one fit, and a knock that is named stays so until it is undone.
            named = self._displaced_s > DISPLACED_S
            self._displaced_s = self._displaced_s if named else max(self._displaced_s - seconds, 0)
        elif not degrees and likeness > least:
            self._displaced_s = self._lost_s = 0
            rate = max(USUAL_RATE, seconds / (background.age + seconds))
            self._usual += rate * (likeness - self._usual)
            background.learn(picture, seconds)
        elif not self._settled():
            self.background = Background(picture)
        elif degrees:
            self._displaced_s, self._lost_s, self._degrees = self._displaced_s + seconds, 0, degrees
        else:
            self._lost_s += seconds

    def _knock(self, background: Background, edges: np.ndarray, likeness: float) -> float:
        """The degrees by which the picture has moved, or 0."""
        moved = background.displacement(edges)
        if moved.likeness > LOST_LIKENESS and moved.pixels < LEAST_KNOCK_PX / 2:
            self._usual = likeness  # it is in place behind a crowd, so spare the next looks a fit
        focal = self._camera.intrinsics[0] * edges.shape[1] / self._camera.size[0]
        degrees = float(np.degrees(np.arctan(moved.pixels / focal)))
        explains = moved.likeness > max(likeness + DISPLACED_GAIN, LOST_LIKENESS)
        large = moved.pixels > LEAST_KNOCK_PX and degrees > LEAST_KNOCK_DEGREES
        return degrees if explains and large else 0.0


def _tile_energy(detail: np.ndarray, share: float) -> float:
    """The mean square that this share of the tiles stay under."""
    squares = detail * detail
    tile = [max(side // tiles, 1) for side, tiles in zip(detail.shape[::-1], TILES, strict=True)]
    energies = np.sort(cv2.resize(cv2.blur(squares, tile), TILES), axis=None)
    return float(energies[int(share * energies.size)])
