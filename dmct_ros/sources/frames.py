"""Camera frames, which stay compressed until someone needs their pixels."""

from dataclasses import dataclass, field
from io import BytesIO

import cv2
import numpy as np
from PIL import Image

from dmct_ros.errors import DmctError
from dmct_ros.site.schema import MAX_IMAGE_SIDE

_FORMATS = ("JPEG", "PNG", "TIFF")  # those of image_transport
_REDUCED = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}


@dataclass(frozen=True)
class Compressed:
    data: np.ndarray  # the bytes of a JPEG or PNG file
    origin: str  # the file or topic


@dataclass(frozen=True)
class Broken:
    fault: str


Frame = np.ndarray | Compressed | Broken  # an array is BGR


@dataclass(frozen=True)
class FrameSet:
    stamp: int  # capture time in nanoseconds
    frames: dict[str, Frame]  # by camera; some may be absent
    stamps: dict[str, int] = field(default_factory=dict)  # ns, each frame's own; else `stamp`


def pixels(frame: Frame, width: float = MAX_IMAGE_SIDE) -> np.ndarray:
    """The BGR image. A compressed one may come back smaller, down to `width`."""
    if isinstance(frame, np.ndarray):
        return frame
    if isinstance(frame, Broken):
        raise DmctError(frame.fault)
    try:
        size = Image.open(BytesIO(frame.data.data), formats=_FORMATS).size  # from its header
        if max(size) > MAX_IMAGE_SIDE:
            raise Image.DecompressionBombError
        reduced = _REDUCED[max(f for f in _REDUCED if f <= max(size[0] / width, 1))]
        # Calibration describes the sensor's rows, however the camera was turned.
        image = cv2.imdecode(frame.data, reduced | cv2.IMREAD_IGNORE_ORIENTATION)
    except Image.DecompressionBombError as error:
        raise DmctError(
            f"{frame.origin}: has a side of over {MAX_IMAGE_SIDE} pixels; lower the resolution"
        ) from error
    except (OSError, ValueError, cv2.error):
        image = None
    if image is None:
        raise DmctError(
            f"{frame.origin}: is not a whole JPEG or PNG image; check the camera or file"
        )
    return image
