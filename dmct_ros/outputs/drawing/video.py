"""Writing pictures as a video that plays at the recording's pace."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.errors import DmctError
from dmct_ros.support.files import replacing

CODECS = {".mp4": "mp4v", ".mkv": "mp4v", ".mov": "mp4v", ".avi": "MJPG"}
SAMPLE = 10  # pictures from which the frame rate is taken


@contextmanager
def video_file(path: Path) -> Iterator[Callable[[int, np.ndarray], None]]:
    """A function that takes each stamp and picture."""
    codec = CODECS.get(path.suffix.lower())
    if not codec:
        raise DmctError(f"{path}: is not a video's name; end it in {', '.join(CODECS)}")
    writer = cv2.VideoWriter()
    first: dict[int, np.ndarray] = {}

    def begin() -> None:
        span = (max(first) - min(first)) / SECOND
        rate = np.clip(round((len(first) - 1) / span, 1) if span else 1, 1, 120)
        size = first[min(first)].shape[1::-1]
        if not writer.open(str(draft), cv2.VideoWriter.fourcc(*codec), float(rate), size):
            raise DmctError(f"{path}: OpenCV cannot encode {codec}; try a name that ends in .avi")
        for picture in first.values():
            writer.write(picture)

    def write(stamp: int, picture: np.ndarray) -> None:
        if writer.isOpened():
            writer.write(picture)
        else:
            first[stamp] = picture
            if len(first) == SAMPLE:
                begin()

    with replacing(path) as draft:
        try:
            yield write
            if not writer.isOpened():
                begin()
        finally:
            writer.release()
