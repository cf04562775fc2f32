"""Writing a model folder whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import NOTE, OVERHEAD, SIDE_ON, Model, ModelNote
from dmct_ros.support.files import (
    SCRATCH_PREFIX,
    keep_access,
    naming_a_full_disk,
    scratch_folder,
    settle,
)

CHECKPOINTS = {SIDE_ON: "checkpoint.safetensors", OVERHEAD: "overhead_checkpoint.safetensors"}
TEACHER_BOXES = "teacher_boxes.json"  # like the checkpoints, kept only until training ends
NETWORK_FILES = {n: (f"{n}.safetensors", f"{n}.xml", f"{n}.bin") for n in (SIDE_ON, OVERHEAD)}
GLIMPSE_FILES = ("glimpse.xml", "glimpse.bin")
FILES = (
    NOTE,
    *CHECKPOINTS.values(),
    TEACHER_BOXES,
    *chain(*NETWORK_FILES.values()),
    *GLIMPSE_FILES,
)


@contextmanager
def model_folder(out: Path, note: ModelNote) -> Iterator[Model]:
    """Yield a draft that replaces `out`, and any checkpoint there, if the block ends well."""
    out = out.resolve()
    previous = out.with_name(f".{out.name}.dmct-previous")
    _finish_swap(out, previous)  # of a run that was killed
    foreign = (p for p in out.glob("*") if not p.name.startswith(SCRATCH_PREFIX))
    if out.is_file() or any(path.name not in FILES for path in foreign):
        raise DmctError(f"{out}: holds other files than a model's; give a new folder")
    with naming_a_full_disk(out), scratch_folder(out.parent) as scratch:
        draft = scratch / "model"
        draft.mkdir()
        (draft / NOTE).write_text(note.model_dump_json(indent=2) + "\n")
        yield Model(draft, note)
        for path in draft.iterdir():
            keep_access(path, out / path.name)
        settle(draft, out)
        try:
            if out.exists():
                out.rename(previous)
            draft.rename(out)
        finally:
            _finish_swap(out, previous)


def _finish_swap(out: Path, previous: Path) -> None:
    """Drop the previous model if the new one is in place, and otherwise put it back."""
    if previous.exists():
        if out.exists():
            shutil.rmtree(previous)
        else:
            previous.rename(out)


def copy_files(source: Model, target: Model, names: tuple[str, ...]) -> None:
    for name in names:
        shutil.copyfile(source.file(name), target.folder / name)


def copy_ground_points(source: Model, target: Model) -> None:
    for name in (SIDE_ON, OVERHEAD)[: 1 + source.sees_overhead]:
        copy_files(source, target, NETWORK_FILES[name])
