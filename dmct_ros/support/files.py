"""Writing results so that neither an interruption nor a full disk damages an earlier one."""

import errno
import fcntl
import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dmct_ros.errors import DmctError

SCRATCH_PREFIX = ".dmct-"
LOCK_NAME = ".dmct-lock"  # in each scratch folder, and locked for as long as its process lives
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def replacing(path: Path, mode: int | None = None) -> Iterator[Path]:
    """Yield a draft's path. The draft becomes `path` only if the block ends well.

    The result keeps an earlier file's owner and permissions. `mode` sets the permissions instead.
    """
    if path.is_dir():
        raise DmctError(f"{path}: is a folder; give a file name")
    if path.is_char_device() or path.is_fifo():  # such as /dev/stdout, which must stay in place
        with naming_a_full_disk(path):
            yield path
        return
    target = path.resolve()
    with naming_a_full_disk(path), scratch_folder(target.parent) as scratch:
        draft = scratch / target.name
        yield draft
        settle(draft, target)
        if mode is not None:
            draft.chmod(mode)
        draft.replace(target)


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A folder that only its owner can enter. Those that killed runs left in `parent` go first."""
    parent.mkdir(parents=True, exist_ok=True)
    _clear_abandoned(parent)
    try:
        scratch = Path(tempfile.mkdtemp(prefix=SCRATCH_PREFIX, dir=parent))
    except PermissionError as error:
        raise DmctError(f"{parent}: you may not write there; choose another folder") from error
    try:
        # The lock takes its name only once it is held, so no other run ever finds it free.
        with (scratch / "unlocked").open("wb") as lock:
            with suppress(OSError):  # a file system without locks lets nobody clear it either
                fcntl.flock(lock, fcntl.LOCK_EX)
            Path(lock.name).rename(scratch / LOCK_NAME)
            yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def settle(draft: Path, earlier: Path) -> None:
    """Put a draft file or folder wholly on the disk, with the owner and mode of `earlier`."""
    for part in [*draft.rglob("*"), draft] if draft.is_dir() else [draft]:
        descriptor = os.open(part, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    # Some libraries hide a failed write. If there is no room for one more byte, theirs failed.
    (draft.parent / LOCK_NAME).write_bytes(b"\n")
    keep_access(draft, earlier)


def keep_access(draft: Path, earlier: Path) -> None:
    """Give a draft the owner, group and mode of what it will replace, as far as we may."""
    if earlier.exists():
        status = earlier.stat()
        for owner, group in ((-1, status.st_gid), (status.st_uid, -1)):
            with suppress(OSError):  # only root may give a file away
                os.chown(draft, owner, group)
        with suppress(PermissionError):  # FAT has no modes
            shutil.copymode(earlier, draft)


@contextmanager
def naming_a_full_disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        cause = os.strerror(error.errno).lower()
        raise DmctError(f"{path}: {cause}; free some space, or write to another disk") from error


def natural_order(path: Path) -> list[str]:
    """A sort key by which bag_2 comes before bag_10."""
    return [part.zfill(20) for part in re.split(r"(\d+)", path.name)]


def _clear_abandoned(parent: Path) -> None:
    for lock_path in parent.glob(f"{SCRATCH_PREFIX}*/{LOCK_NAME}"):
        with suppress(OSError), lock_path.open("r+b") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # fails while its process lives
            shutil.rmtree(lock_path.parent)
