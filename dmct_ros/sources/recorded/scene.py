"""A scene folder: site.yaml, and a folder of images or a video for each camera."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import cv2

from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.site.file import load_site, save_site
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.source import Source, Stamped, image_files, merged
from dmct_ros.support.files import replacing
from dmct_ros.support.progress import progress
from dmct_ros.support.tables import read_table, write_table

IMAGES = (".jpg", ".jpeg", ".png")
VIDEOS = (".mp4", ".mkv", ".avi", ".mov", ".mpg")


def open_scene(folder: Path, site: Site | None) -> Source:
    site = site or load_site(folder / "site.yaml")
    # Frames are looked for only when wanted: a folder of site and truth alone serves `eval`.
    return Source(
        folder,
        site,
        lambda: max(_stream(folder, name)[0] for name in site.named),
        partial(scene_frames, folder, site.named),
        partial(read_table, folder / "truth.csv"),
    )


def scene_frames(folder: Path, cameras: Iterable[str]) -> Iterator[Stamped]:
    return merged([_stream(folder, name)[1]() for name in cameras])


def save_scene(source: Source, folder: Path) -> None:
    if folder.exists():
        raise DmctError(f"{folder}: exists already; give a new name")
    with replacing(folder) as draft:
        for camera in source.site.named:
            (draft / camera).mkdir(parents=True)
        save_site(source.site, draft / "site.yaml")
        write_table(source.truth(), draft / "truth.csv")
        for stamp, camera, frame in progress(
            source.frames(), "Rendering", source.length() * len(source.site.cameras)
        ):
            (draft / camera / f"{stamp}.jpg").write_bytes(
                cv2.imencode(".jpg", pixels(frame))[1].data
            )


def _stream(folder: Path, camera: str) -> tuple[int, Callable[[], Iterator[Stamped]]]:
    for path in sorted(folder.glob(f"{camera}.*")):
        if path.stem == camera and path.suffix.lower() in VIDEOS:
            length = int(_open_video(path).get(cv2.CAP_PROP_FRAME_COUNT))
            return max(length, 1), partial(_video_frames, camera, path)
    images = [
        path
        for path in (folder / camera).glob("*")
        if path.suffix.lower() in IMAGES and not path.name.startswith(".")
    ]
    if not images:
        raise DmctError(
            f"{folder}: has no frames for camera '{camera}'; "
            f"add {camera}/<nanoseconds>.jpg or {camera}.mp4"
        )
    if unstamped := [path for path in images if not path.stem.isdecimal()]:
        raise DmctError(f"{unstamped[0]}: is not named by its time; name it <nanoseconds>.jpg")
    files = {int(path.stem): path for path in images}
    if len(files) > 1 and (max(files) - min(files)) / (len(files) - 1) < SECOND / 1000:
        raise DmctError(
            f"{folder / camera}: its file names mean over 1000 frames a second; "
            "name each image by its time in nanoseconds"
        )
    return len(files), partial(image_files, camera, files)


def _open_video(path: Path) -> cv2.VideoCapture:
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # our one line says it better
    video = cv2.VideoCapture(str(path))
    if not video.isOpened():
        raise DmctError(f"{path}: is not a readable video; copy or encode it again")
    return video


def _video_frames(camera: str, path: Path) -> Iterator[Stamped]:
    video, stamp = _open_video(path), -1
    period = round(SECOND / (video.get(cv2.CAP_PROP_FPS) or 25))
    while (image := video.read()[1]) is not None:
        shown = 1000 * round(video.get(cv2.CAP_PROP_POS_MSEC) * 1000)
        stamp = shown if shown > stamp else stamp + period  # some codecs leave the last ones at 0
        yield stamp, camera, image
