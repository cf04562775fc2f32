"""Which outputs would destroy something: an input, another output, or part of a source or model.

Files are compared by device and inode, so a link or another spelling makes no difference.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.evaluation.motchallenge import FILE_NAMES as MOT_FILES
from dmct_ros.inference.model import NOTE, SHIPPED
from dmct_ros.site.file import SiteDraft
from dmct_ros.sources.recorded.bag_files import METADATA_NAME, SUFFIXES, bag_files
from dmct_ros.sources.recorded.footage import COVERAGE_PICTURE, IMAGES, images_in, is_check_picture
from dmct_ros.sources.recorded.scene import SITE_NAME, TRUTH_NAME
from dmct_ros.sources.recorded.video import VIDEOS, is_result_video
from dmct_ros.training.folder import FILES as MODEL_FILES

# What a command writes into a folder that may hold other things. Any other folder goes whole.
WRITTEN_INTO = {
    "eval": MOT_FILES,
    "check": (COVERAGE_PICTURE, "view-*.png"),
    "ablate": (f"*/{NOTE}",),
}
BOARD_COMMAND = "calibrate print"  # the one `calibrate` command whose --out is not a site file
SOURCE_DEPTH = 3  # levels; the deepest source has Image_subsets/C1/00000000.png
TRACKS_HEADER = b"time,id,x,y,vx,vy,"
LABEL_COLUMNS = {"time", "id", "x", "y", "z", "confidence", "camera", "u", "v"}
HEAD_BYTES = 200  # enough for a CSV's header
PNG_MAGIC = b"\x89PNG"

Argument = tuple[str, Path]  # a parameter's name, and its path


def refuse_losses(command: str, inputs: list[Argument], outputs: list[Argument]) -> None:
    outputs = [(name, p) for name, p in outputs if not (p.is_char_device() or p.is_fifo())]
    # `new/../site.yaml` does not exist as it is spelt, and yet is where a draft would go.
    outputs = [(name, p.resolve() if ".." in p.parts else p) for name, p in outputs]
    for (name, path), (other_name, other) in permutations(outputs, 2):
        if _same(path, other) or _folded(path).is_relative_to(_folded(other)):
            raise _refusal(path, name, f"is written by {_option(other_name)} too")
    amends_site = command.startswith("calibrate") and command != BOARD_COMMAND
    read = [path.expanduser() for name, path in inputs if not (amends_site and name == "site")]
    for name, output in outputs:
        is_folder = output.is_dir() or command in WRITTEN_INTO
        for target in _written_into(output, command) if is_folder else [output]:
            if loss := _loss_of_input(target, read, amends_site) or _loss_by_place(target, read):
                raise _refusal(target, name, loss)
        if not is_folder:
            for spelling in (output, output.resolve()):
                if loss := _loss_by_kind(spelling, name, command, amends_site):
                    raise _refusal(output, name, loss)


def _refusal(path: Path, parameter: str, loss: str) -> DmctError:
    return DmctError(f"{path}: {loss}; give {_option(parameter)} a name of its own")


def _option(parameter: str) -> str:
    return f"--{parameter.replace('_', '-')}"


def _written_into(folder: Path, command: str) -> list[Path]:
    if command not in WRITTEN_INTO:
        return [folder, *(path for path in folder.iterdir() if path.is_file())]
    names = WRITTEN_INTO[command]
    return [
        path for name in names for path in (folder.glob(name) if "*" in name else [folder / name])
    ]


def _loss_of_input(target: Path, inputs: list[Path], amends_site: bool) -> str | None:
    """Everything in an input folder is kept, except earlier results and a site to be amended."""
    for path in [*inputs, SHIPPED]:
        if _same(target, path):
            return "is read by this command"
        if path.is_dir() and target.is_file():
            for part in _same_within(path, target):
                amended = amends_site and (part.name == SITE_NAME or _site_cameras(part))
                if (path / NOTE).exists() or not (amended or _is_result(part)):
                    return f"is part of {path}"
    return None


def _loss_by_place(target: Path, inputs: list[Path]) -> str | None:
    """Places where even a new file would change a source."""
    for place in (target.absolute(), target.resolve()):
        if place.is_relative_to(SHIPPED.resolve()):
            return "is in the shipped model"
        folder, suffix = place.parent, place.suffix.lower()
        if suffix in VIDEOS and place.stem in _site_cameras(folder / SITE_NAME):
            return f"is the video of camera '{place.stem}'"
        if folder.name in _site_cameras(folder.parent / SITE_NAME) and any(images_in(folder)):
            return f"is among the frames of camera '{folder.name}'"
        for source in filter(Path.is_dir, inputs):
            shadows_frames = suffix in VIDEOS and _holds_only_frames(place.with_suffix(""))
            read_by_name = place.name == TRUTH_NAME or suffix in IMAGES or _is_bag_part(place)
            if (
                _same(folder, source)
                and (shadows_frames or read_by_name)
                and not is_check_picture(place)
            ):
                return f"would be read as part of {source}"
            if _holds_only_frames(folder) and any(_same_within(source, folder)):
                return f"is among the frames of {source}"
    return None


def _loss_by_kind(path: Path, parameter: str, command: str, amends_site: bool) -> str | None:
    """Files that no result of this kind may replace, whether or not this command reads them."""
    if not path.is_file() or not path.stat().st_size:
        return None
    suffix = path.suffix.lower()
    if _is_bag_part(path):
        return "is part of a bag"
    if path.name in MODEL_FILES and path.with_name(NOTE).exists():
        return "is part of a model"
    if path.name == TRUTH_NAME and (path.with_name(SITE_NAME).exists() or bag_files(path.parent)):
        return "is a recording's truth"
    if not amends_site and (path.name == SITE_NAME or _site_cameras(path)):
        return "is a site file"
    if command == BOARD_COMMAND:
        if not _head(path).startswith(PNG_MAGIC):
            return "exists, and is not a PNG"
        return "is a frame" if path.stem.isdecimal() else None
    if suffix in IMAGES or (suffix in VIDEOS and parameter != "video"):
        return "is a picture or a video"
    return None


def _is_result(path: Path) -> bool:
    """Whether one of our commands wrote it, as far as its name and first line show."""
    suffix = path.suffix.lower()
    if path.name == TRUTH_NAME:
        return False
    if path.name in MOT_FILES and all(path.with_name(name).exists() for name in MOT_FILES):
        return True
    if path.name in MODEL_FILES or suffix == ".html" or is_check_picture(path):
        return True
    if suffix in VIDEOS:
        return is_result_video(path)
    head = _head(path)
    columns = set(re.findall(r"[a-z_]+", head.partition(b"\n")[0].decode(errors="ignore").lower()))
    labels = head and (not columns or ("x" in columns and columns <= LABEL_COLUMNS))
    return head.startswith(TRACKS_HEADER) or (suffix == ".csv" and not labels)


def _is_bag_part(path: Path) -> bool:
    if path.name == METADATA_NAME:
        return path.parent.is_dir() and bool(bag_files(path.parent))
    return path.name.lower().removesuffix("-wal").endswith(SUFFIXES)


def _holds_only_frames(folder: Path) -> bool:
    shown = (path for path in folder.glob("*") if not path.name.startswith("."))
    return any(images_in(folder)) and all(path.suffix.lower() in IMAGES for path in shown)


def _site_cameras(path: Path) -> list[str]:
    """Empty if it is not a site file."""
    with suppress(DmctError, OSError):
        if path.suffix.lower() in (".yaml", ".yml"):
            return list(SiteDraft.read(path).content.cameras)
    return []


def _same_within(folder: Path, target: Path, depth: int = SOURCE_DEPTH) -> Iterator[Path]:
    """The names that `target` has in a folder, also by way of links."""
    wanted = target.stat()
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):  # a broken link
                if os.path.samestat(entry.stat(), wanted):
                    yield Path(entry)
                elif depth > 1 and entry.is_dir():
                    yield from _same_within(Path(entry), target, depth - 1)


def _same(first: Path, second: Path) -> bool:
    return first.exists() and second.exists() and first.samefile(second)


def _folded(path: Path) -> Path:
    """Some disks ignore letter case, and a file that is not yet there cannot show that."""
    return Path(str(path.resolve()).casefold())


def _head(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)
