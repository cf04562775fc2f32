"""One frame that PyAV has decoded, from a file or a stream, as an upright BGR image."""

import av
import numpy as np
from av.sidedata.sidedata import SideDataContainer

from dmct_ros.sources.bit_depth import IntensityWindow


def upright_bgr(frame: av.VideoFrame, window: IntensityWindow | None = None) -> np.ndarray:
    """(rows, columns, 3) uint8, turned as players show it."""
    image = stored_bgr(frame, window)
    (a, b), (c, d) = _display_matrix(frame)
    if abs(b) > abs(a):
        image, across, down = image.swapaxes(0, 1), c, b
    else:
        across, down = a, d
    return np.ascontiguousarray(image[:: -1 if down < 0 else 1, :: -1 if across < 0 else 1])


def stored_bgr(frame: av.VideoFrame, window: IntensityWindow | None = None) -> np.ndarray:
    """(rows, columns, 3) uint8, whatever its rotation tag. `window` serves 16-bit grey video."""
    if window and frame.format.name.startswith("gray16"):
        return np.dstack([window(frame.to_ndarray(format="gray16le"))] * 3)
    return np.ascontiguousarray(frame.to_ndarray(format="bgr24"))


def _display_matrix(frame: av.VideoFrame) -> np.ndarray:
    """(2, 2), at any scale: a player shows the stored pixel (x, y) at (x, y) times this."""
    # frame.side_data would make a reference cycle, which holds the pixels until a collection.
    tag = SideDataContainer(frame).get("DISPLAYMATRIX")  # type: ignore[call-arg]
    return np.eye(2) if tag is None else np.frombuffer(bytes(tag), np.int32).reshape(3, 3)[:2, :2]
