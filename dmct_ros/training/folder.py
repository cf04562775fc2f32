"""Writing a model folder whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import NOTE, Model, ModelNote

CHECKPOINT = "checkpoint.safetensors"
GROUND_POINT_FILES = ("ground_point.safetensors", "ground_point.xml", "ground_point.bin")
GLIMPSE_FILES = ("glimpse.xml", "glimpse.bin")
FILES = (NOTE, CHECKPOINT, *GROUND_POINT_FILES, *GLIMPSE_FILES)


@contextmanager
def model_folder(out: Path, note: ModelNote) -> Iterator[Model]:
    """Yield a draft that replaces `out`, and any checkpoint there, if the block ends well."""
    out = out.resolve()
    foreign = (p for p in out.glob("*") if p.name not in FILES and not p.name.startswith(".dmct-"))
    if out.is_file() or any(foreign):
        raise DmctError(f"{out}: holds other files than a model's; give a new folder")
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".dmct-", dir=out.parent) as scratch:
        draft, old = Path(scratch, "new"), Path(scratch, "old")
        draft.mkdir()
        (draft / NOTE).write_text(note.model_dump_json(indent=2) + "\n")
        yield Model(draft, note)
        try:
            if out.exists():
                out.rename(old)
            draft.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def copy_files(source: Model, target: Model, names: tuple[str, ...]) -> None:
    for name in names:
        shutil.copyfile(source.file(name), target.folder / name)
