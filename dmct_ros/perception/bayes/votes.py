"""New objects: unexplained pixels vote, column by column, for where something stands."""

import cv2
import numpy as np

from dmct_ros.site.camera import PERSON_HEIGHT, Camera
from dmct_ros.site.site import Kind, Site

CELL = 0.25  # m: half a person's footprint
_GAP = np.ones((3, 1), np.uint8)


class Votes:
    def __init__(self, camera: Camera, site: Site) -> None:
        self._origin = np.array(site.grid.origin)
        self._floor = camera.to_floor(camera.pixel_grid())
        self._shape = site.grid.cells_at(CELL)
        index = np.nan_to_num((self._floor - self._origin) // CELL, nan=-1)
        inside = ((index >= 0) & (index < self._shape[::-1])).all(axis=2)
        self._cells = np.where(inside, index @ (1, self._shape[1]), 0).astype(int).T
        # A vote is the square metres that a pixel covers of something upright at that place.
        self._areas = np.where(inside, (PERSON_HEIGHT / camera.person_size(self._floor)) ** 2, 0).T

    def cast(self, unexplained: np.ndarray) -> np.ndarray:
        """Each run of pixels down a column gives all its votes to the floor under its lowest."""
        runs = cv2.morphologyEx(unexplained, cv2.MORPH_CLOSE, _GAP)
        columns = cv2.copyMakeBorder(cv2.transpose(runs), 0, 0, 1, 1, cv2.BORDER_CONSTANT)
        edges = np.flatnonzero(columns[:, 1:] != columns[:, :-1])
        column, end = np.divmod(edges[1::2], len(runs) + 1)
        weights = (edges[1::2] - edges[::2]) * self._areas[column, end - 1]
        votes = np.bincount(self._cells[column, end - 1], weights, self._shape[0] * self._shape[1])
        return votes.reshape(self._shape).astype(np.float32)

    def take_best(self, votes: np.ndarray, kind: Kind, least: float) -> np.ndarray | None:
        """The middle of the footprint with most votes, if it has enough. Its votes are removed."""
        reach = max(round(np.mean(kind.footprint) / CELL / 2), 1) + 1
        totals = cv2.boxFilter(
            votes, -1, (2 * reach + 1,) * 2, normalize=False, borderType=cv2.BORDER_CONSTANT
        )
        _, most, _, (column, row) = cv2.minMaxLoc(totals)
        if most < least:
            return None
        top, left = max(row - reach, 0), max(column - reach, 0)
        window = votes[top : row + reach + 1, left : column + reach + 1]
        sums = cv2.moments(window)
        window[:] = 0
        middle = np.array([left + sums["m10"] / sums["m00"], top + sums["m01"] / sums["m00"]])
        return self._origin + (middle + 0.5) * CELL
