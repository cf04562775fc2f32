"""A model folder: the two networks and the note that describes them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from dmct_ros.errors import DmctError
from dmct_ros.support.schema import Schema, parse

SHIPPED = Path(__file__).parent / "weights"
NOTE = "model.json"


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

    def file(self, name: str) -> Path:
        path = self.folder / name
        if not path.is_file():
            raise DmctError(f"{path}: is missing; copy the whole model folder, or make it again")
        return path
