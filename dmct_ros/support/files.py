"""Writing results so that an interruption never damages an earlier one."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dmct_ros.errors import DmctError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` only if the block ends well."""
    if path.is_dir():
        raise DmctError(f"{path}: is a folder; give a file name")
    if path.is_char_device() or path.is_fifo():  # such as /dev/stdout, which must stay in place
        yield path
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".dmct-", dir=path.parent) as scratch:
        draft = Path(scratch) / path.name
        yield draft
        draft.replace(path)


def refuse_overwriting(out: Path | None, *others: Path | None) -> None:
    if out and out.resolve() in [path.resolve() for path in others if path]:
        raise DmctError(
            f"{out}: is needed for something else here; give the result a file of its own"
        )
