"""Camera frames, which stay compressed until someone needs their pixels."""

from dataclasses import dataclass, field
from io import BytesIO

import cv2
import numpy as np
from PIL import ExifTags, Image

from dmct_ros.errors import DmctError
from dmct_ros.site.schema import MAX_IMAGE_SIDE
from dmct_ros.sources.bit_depth import IntensityWindow

_FORMATS = ("JPEG", "PNG", "TIFF", "BMP", "PPM", "WEBP")
_QUARTER_TURNS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
_REDUCED = {
    1: cv2.IMREAD_COLOR,
    2: cv2.IMREAD_REDUCED_COLOR_2,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    8: cv2.IMREAD_REDUCED_COLOR_8,
}


@dataclass(frozen=True)
class Compressed:
    data: np.ndarray  # (n,) uint8: the bytes of a JPEG or PNG file
    origin: str  # the file or topic
    exif_turn: bool = False  # whether to turn it as its EXIF tag says
    window: IntensityWindow = field(default_factory=IntensityWindow, compare=False)  # its camera's


@dataclass(frozen=True)
class Broken:
    fault: str  # one line, as for a DmctError


Frame = np.ndarray | Compressed | Broken  # an array is (rows, columns, 3) uint8 BGR


@dataclass(frozen=True)
class FrameSet:
    stamp: int  # capture time in nanoseconds
    frames: dict[str, Frame]  # by camera; some may be absent
    stamps: dict[str, int] = field(default_factory=dict)  # ns, each frame's own; else `stamp`


def pixels(frame: Frame, width: float = MAX_IMAGE_SIDE) -> np.ndarray:
    """The BGR image. A compressed one may come back smaller, down to `width` pixels."""
    if isinstance(frame, np.ndarray):
        return frame
    if isinstance(frame, Broken):
        raise DmctError(frame.fault)
    stored_width = _header(frame).size[1 if frame.exif_turn else 0]
    flags = _REDUCED[max(f for f in _REDUCED if f <= max(stored_width / width, 1))]
    flags |= cv2.IMREAD_ANYDEPTH | (0 if frame.exif_turn else cv2.IMREAD_IGNORE_ORIENTATION)
    try:
        image = cv2.imdecode(frame.data, flags)
    except cv2.error as error:
        raise _unreadable(frame) from error
    if image is None or image.dtype not in (np.uint8, np.uint16):
        raise _unreadable(frame)
    return frame.window(image) if image.dtype == np.uint16 else image


def stored_and_shown_size(frame: Compressed) -> tuple[tuple[int, int], tuple[int, int]]:
    """Width and height as the sensor gave them, and as a viewer that obeys EXIF shows them."""
    header = _header(frame)
    tags = header.getexif() if "exif" in header.info else {}  # else Pillow decodes a PNG to look
    turned = tags.get(ExifTags.Base.Orientation) in _QUARTER_TURNS
    return header.size, header.size[::-1] if turned else header.size


def fits_better(size: tuple[int, int], other: tuple[int, int], calibrated: tuple[int, int]) -> bool:
    """Whether `size` is nearer in shape to the calibrated size than `other` is."""
    misfit = [abs(np.log(w / h * calibrated[1] / calibrated[0])) for w, h in (size, other)]
    return misfit[0] < misfit[1]


def too_large(origin: object) -> DmctError:
    return DmctError(f"{origin}: has a side of over {MAX_IMAGE_SIDE} pixels; lower the resolution")


def _header(frame: Compressed) -> Image.Image:
    try:
        header = Image.open(BytesIO(frame.data.data), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise too_large(frame.origin) from error
    except (OSError, ValueError) as error:
        raise _unreadable(frame) from error
    if max(header.size) > MAX_IMAGE_SIDE:
        raise too_large(frame.origin)
    return header


def _unreadable(frame: Compressed) -> DmctError:
    return DmctError(f"{frame.origin}: is not a whole JPEG or PNG image; check the camera or file")
