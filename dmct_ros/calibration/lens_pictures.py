"""The pictures of a lens calibration: image files, folders of them, or videos."""

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np

from dmct_ros.errors import DmctError
from dmct_ros.sources.frames import Compressed, pixels
from dmct_ros.sources.recorded.footage import IMAGES
from dmct_ros.sources.recorded.video import VideoFile, is_video

MAX_PICTURES = 80  # of each video, and of the image files; more add time and little accuracy


def read_pictures(paths: list[Path]) -> Iterator[np.ndarray]:
    """BGR images, spread evenly over what is there."""
    files = [file for path in paths for file in _files(path)]
    images = [file for file in files if file.suffix.lower() in IMAGES]
    for image in images[:: _stride(len(images))]:
        yield pixels(Compressed(np.fromfile(image, np.uint8), str(image)))
    for video in (VideoFile(file) for file in files if file.suffix.lower() not in IMAGES):
        for _, frame in islice(video.frames(), 0, None, _stride(video.length())):
            yield pixels(frame)


def _files(path: Path) -> list[Path]:
    inside = sorted(path.glob("[!.]*")) if path.is_dir() else [path]
    if files := [f for f in inside if f.is_file() and (f.suffix.lower() in IMAGES or is_video(f))]:
        return files
    raise DmctError(f"{path}: holds no pictures; give image files, or a video")


def _stride(count: int) -> int:
    return max(math.ceil(count / MAX_PICTURES), 1)
