"""A model folder: the networks and the note that describes them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from dmct_ros.errors import DmctError
from dmct_ros.support.schema import Schema, parse

SHIPPED = Path(__file__).parent / "weights"
NOTE = "model.json"
SIDE_ON, OVERHEAD = "ground_point", "overhead"  # the ground-point networks; the second is optional
OVERHEAD_TILT_SINE = 0.87  # 60 degrees down, from which the overhead network serves; a judgement


class ModelNote(Schema):
    version: Literal[1] = 1
    backbone: str = "mobilenetv4"
    dilated: bool = True  # T-Glimpse, or else T-CNN
    stacked_cameras: tuple[str, ...] = ()  # the views that a stacked Glimpse network needs
    origin: str = ""


@dataclass(frozen=True)
class Model:
    folder: Path
    note: ModelNote

    @classmethod
    def open(cls, folder: Path | str | None = None) -> "Model":
        """The model in `folder`, or the shipped one."""
        folder = Path(folder or SHIPPED).expanduser()
        try:
            content = json.loads((folder / NOTE).read_bytes())
        except (OSError, ValueError) as error:
            raise DmctError(
                f"{folder}: no readable {NOTE}; give a folder made by `dmct adapt` or `dmct train`"
            ) from error
        return cls(folder, parse(ModelNote, content, str(folder / NOTE)))

    @property
    def sees_overhead(self) -> bool:
        return (self.folder / f"{OVERHEAD}.xml").exists()

    def network_for(self, rotation: np.ndarray) -> str:
        """For a camera whose optical axes are the columns of `rotation` (3, 3)."""
        steep = -rotation[2, 2] > OVERHEAD_TILT_SINE
        return OVERHEAD if steep and self.sees_overhead else SIDE_ON

    def file(self, name: str) -> Path:
        path = self.folder / name
        if not path.is_file():
            raise DmctError(f"{path}: is missing; copy the whole model folder, or make it again")
        return path
