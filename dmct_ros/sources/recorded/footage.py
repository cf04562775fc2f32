"""Each camera's footage, a video or a folder of frames, and finding it among a user's files."""

import glob
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from dmct_ros.errors import DmctError
from dmct_ros.sources.bit_depth import IntensityWindow
from dmct_ros.sources.frames import Compressed, Frame, fits_better, stored_and_shown_size
from dmct_ros.sources.recorded.frame_times import frame_times
from dmct_ros.sources.recorded.video import VideoFile, is_result_video, is_video
from dmct_ros.support.files import natural_order

IMAGES = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".bmp", ".pgm", ".ppm", ".webp")
COVERAGE_PICTURE = "coverage.png"  # `dmct check` draws it, beside a view-NAME.png for each camera


class FrameFolder:
    def __init__(self, path: Path, rate: float | None) -> None:
        self.path, self._rate = path, rate

    @cached_property
    def _files(self) -> dict[int, Path]:
        return frame_times(list(images_in(self.path)), self._rate)

    def length(self) -> int:
        return len(self._files)

    def size(self) -> tuple[int, int]:
        """Width and height, as viewers show it."""
        faults = []
        for path in self._files.values():
            try:
                return stored_and_shown_size(_read(path))[1]
            except DmctError as error:
                faults.append(error)
        raise faults[0]

    def frames(self, calibrated: tuple[int, int] | None = None) -> Iterator[tuple[int, Frame]]:
        """A calibration describes the sensor's rows, so EXIF counts only where those do not fit."""
        window = IntensityWindow()
        for stamp, path in sorted(self._files.items()):
            frame = _read(path)
            yield stamp, replace(frame, exif_turn=_needs_turning(frame, calibrated), window=window)


Footage = VideoFile | FrameFolder


def find_footage(
    paths: list[Path], cameras: Collection[str] = (), rate: float | None = None
) -> dict[str, Footage]:
    """By camera name. Without `cameras`, each video or folder of frames is a camera.

    A folder must hold all of `cameras`. Videos given one by one may be only some of them.
    """
    if len(paths) == 1 and paths[0].is_dir():
        found = _in_scene(paths[0], cameras) if cameras else _discover(paths[0])
    else:
        found = _named(paths, cameras)
    return {
        name: FrameFolder(path, rate) if path.is_dir() else VideoFile(path)
        for name, path in found.items()
    }


def images_in(folder: Path) -> Iterator[Path]:
    return (
        path
        for path in folder.glob("*")
        if path.suffix.lower() in IMAGES
        and not path.name.startswith(".")
        and not is_check_picture(path)
    )


def is_check_picture(path: Path) -> bool:
    beside_coverage = path.match("view-*.png") and path.with_name(COVERAGE_PICTURE).exists()
    return path.name == COVERAGE_PICTURE or beside_coverage


def _discover(folder: Path) -> dict[str, Path]:
    entries = sorted((p for p in folder.iterdir() if not p.name.startswith(".")), key=natural_order)
    found = {path.name: path for path in entries if path.is_dir() and any(images_in(path))}
    for path in reversed(entries):  # of two videos with one name, the first counts
        if path.suffix.lower() not in IMAGES and is_video(path) and not is_result_video(path):
            found[path.stem] = path
    if not found and any(images_in(folder)):
        return {folder.resolve().name: folder}
    if not found:
        raise DmctError(f"{folder}: has no video, frames or bag; give a folder that has")
    return dict(sorted(found.items(), key=lambda item: natural_order(item[1])))


def _in_scene(folder: Path, cameras: Collection[str]) -> dict[str, Path]:
    found = {name: path for name in cameras if (path := _of_camera(folder / name))}
    if len(cameras) == 1 and not found:
        with suppress(DmctError):
            if len(only := _discover(folder)) == 1:
                return dict(zip(cameras, only.values(), strict=True))
    if missing := [name for name in cameras if name not in found]:
        raise DmctError(
            f"{folder}: has no frames for camera '{missing[0]}'; "
            f"add {missing[0]}/<nanoseconds>.jpg or {missing[0]}.mp4"
        )
    return found


def _of_camera(stem: Path) -> Path | None:
    for path in sorted(stem.parent.glob(f"{glob.escape(stem.name)}.*")):
        if path.stem == stem.name and is_video(path):
            return path
    return stem if any(images_in(stem)) else None


def _named(paths: list[Path], cameras: Collection[str]) -> dict[str, Path]:
    for path in paths:
        if not (any(images_in(path)) if path.is_dir() else is_video(path)):
            raise DmctError(
                f"{path}: is not a folder of frames, a video or a bag; give one of those"
            )
    names = [path.resolve().name if path.is_dir() else path.stem for path in paths]
    if len(set(names)) < len(names):  # such as door/video.mp4 and hall/video.mp4
        names = [path.absolute().parent.name for path in paths]
    if len(set(names)) < len(names):
        raise DmctError(f"{paths[-1]}: two cameras would have one name; rename their files")
    if len(paths) == len(cameras) == 1:
        names = list(cameras)
    for name, path in zip(names, paths, strict=True):
        if cameras and name not in cameras:
            raise DmctError(
                f"{path}: the site has no camera '{name}'; "
                f"name the file after one of {', '.join(cameras)}"
            )
    return dict(zip(names, paths, strict=True))


def _read(path: Path) -> Compressed:
    return Compressed(np.fromfile(path, np.uint8), str(path))


def _needs_turning(frame: Compressed, calibrated: tuple[int, int] | None) -> bool:
    try:
        stored, shown = stored_and_shown_size(frame)
    except DmctError:  # whoever needs its pixels will report it
        return False
    return fits_better(shown, stored, calibrated or shown)
