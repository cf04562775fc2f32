"""Frames from serialised sensor_msgs, with no copy of the pixels and no ROS import."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

import cv2
import numpy as np
from rosbags.image import ImageError, image_to_cvimage
from rosbags.image.image import to_cvtype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from dmct_ros.core.time import SECOND
from dmct_ros.sources.bit_depth import IntensityWindow, value_range
from dmct_ros.sources.frames import Broken, Compressed, Frame

IMAGE, COMPRESSED_IMAGE = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
CAMERA_INFO, TRANSFORMS = "sensor_msgs/msg/CameraInfo", "tf2_msgs/msg/TFMessage"
# Drivers use OpenCV's names too: kinect2_bridge does for its grey images.
_MEANINGS = {"8UC1": "mono8", "8UC3": "bgr8", "8UC4": "bgra8", "16UC1": "mono16", "16UC3": "bgr16"}
_SEMI_PLANAR = {"nv12": cv2.COLOR_YUV2BGR_NV12, "nv21": cv2.COLOR_YUV2BGR_NV21}
# ITU-R BT.601 with video levels, as OpenCV takes nv12 to be: B, G and R from Y, U, V and 1.
_YUV_TO_BGR = np.array(
    [[1.164, 2.018, 0, -276.9], [1.164, -0.391, -0.813, 135.5], [1.164, 0, 1.596, -222.9]]
)
_DEPTH_WORDS = re.compile(r"depth|disparity")
_INTENSITY_WORDS = re.compile(r"(?<![a-z])ir(?![a-z])|infra|thermal|amplitude|intensity")
DEPTH_RANGE_MM = (200, 20_000)  # about what depth cameras measure
DEPTH_ROUGHNESS = 0.01  # of the distance, between neighbouring pixels of a surface; a judgement
DEPTH_SMOOTH_SHARE = 0.9  # of the pixels; a judgement, which Terrace's grey pictures stay under

_windows: dict[str, tuple[int, IntensityWindow]] = {}  # each topic's, with its last stamp


@cache
def types(ros1: bool = False) -> Any:
    store = get_typestore(Stores.ROS1_NOETIC if ros1 else Stores.ROS2_JAZZY)
    if TRANSFORMS not in store.types:
        store.register(
            get_types_from_msg("geometry_msgs/TransformStamped[] transforms", TRANSFORMS)
        )
    return store


def deserialise(data: bytes, type_name: str, ros1: bool = False) -> Any:
    store = types(ros1)
    return (
        store.deserialize_ros1(data, type_name) if ros1 else store.deserialize_cdr(data, type_name)
    )


def stamp_of(message: Any) -> int:
    return message.header.stamp.sec * SECOND + message.header.stamp.nanosec


def depth_of(message: Any) -> np.ndarray:
    """(rows, columns) m, and 0 where unknown."""
    depth = _array(message, message.encoding)
    return depth / np.float32(1000) if depth.dtype == np.uint16 else np.nan_to_num(depth, posinf=0)


def frame_of(message: Any, topic: str) -> Frame:
    """From an Image or a CompressedImage."""
    compressed = hasattr(message, "format")
    try:
        if not compressed and (
            len(message.data) < message.height * message.step or not message.height * message.width
        ):
            raise ValueError(f"it has {len(message.data)} bytes")
        if is_depth(message, topic):
            cause, mend = "it is a depth image", "give the camera's colour or infrared topic"
        elif compressed:
            return Compressed(message.data, topic, window=_window(topic, stamp_of(message)))
        else:
            return _bgr(message, topic)
    except (ImageError, ValueError, TypeError, cv2.error) as error:
        cause, mend = str(error).strip().splitlines()[0], "check the driver"
    kind = (
        f"'{message.format}'"
        if compressed
        else f"{message.width}x{message.height} {message.encoding}"
    )
    return Broken(f"{topic}: cannot read a {kind} frame ({cause}); {mend}")


def is_depth(message: Any, topic: str) -> bool:
    """Depth and infrared images share their 16-bit encodings, so the topic's name counts too."""
    compressed = hasattr(message, "format")
    encoding = message.format.partition(";")[0] if compressed else message.encoding
    if encoding in ("32FC1", "64FC1") or (compressed and "compressedDepth" in message.format):
        return True
    if encoding not in ("16UC1", "mono16") or _INTENSITY_WORDS.search(topic.lower()):
        return False
    if _DEPTH_WORDS.search(topic.lower()):
        return True
    return encoding == "16UC1" and not compressed and _looks_like_depth(_array(message, encoding))


def _looks_like_depth(image: np.ndarray) -> bool:
    """Near and far surfaces, in millimetres, with none of a picture's texture."""
    nearest, furthest = value_range(image)
    if not DEPTH_RANGE_MM[0] <= nearest < furthest / 2 or furthest > DEPTH_RANGE_MM[1]:
        return False
    rows = image.astype(np.float32)
    smooth = np.abs(np.diff(rows, 2)) <= DEPTH_ROUGHNESS * rows[:, 1:-1]
    return smooth.mean() > DEPTH_SMOOTH_SHARE


def _window(topic: str, stamp: int) -> IntensityWindow:
    """A recording that starts again gets a new window, and so the same pictures again."""
    last, window = _windows.get(topic, (stamp, None))
    if window is None or stamp < last:
        window = IntensityWindow()
    _windows[topic] = stamp, window
    return window


def _bgr(message: Any, topic: str) -> np.ndarray:
    encoding = _MEANINGS.get(message.encoding, message.encoding)
    if encoding.lower() in _SEMI_PLANAR:
        return cv2.cvtColor(_yuv420_rows(message), _SEMI_PLANAR[encoding.lower()])
    if encoding.lower() == "nv24":
        return cv2.transform(_yuv444_pixels(message), _YUV_TO_BGR)
    if to_cvtype(encoding)[2] == "uint16":
        return _window(topic, stamp_of(message))(_array(message, encoding, "bgr16"))
    return _array(message, encoding, "bgr8")


def _yuv420_rows(message: Any) -> np.ndarray:
    """(1.5 rows, columns): the rows of Y, then half as many of U and V in turn.

    Drivers differ: the colour rows may lie beyond `height` times `step`, or count in either.
    """
    rows, stride = message.height * 3 // 2, message.step
    if len(message.data) < rows * stride:
        if 2 * stride >= 3 * message.width:
            stride = stride * 2 // 3
        elif len(message.data) == message.height * stride:
            rows = message.height
    return _rows(message.data, rows, stride)[:, : message.width]


def _yuv444_pixels(message: Any) -> np.ndarray:
    """(rows, columns, 3), from the rows of Y and then rows twice as long of U and V in turn."""
    height, width, stride = message.height, message.width, message.step
    if len(message.data) < 3 * height * stride:  # `step` counts the colour too
        stride = max(len(message.data) // (3 * height), width)
    luma = _rows(message.data, height, stride)[:, :width]
    chroma = _rows(message.data[height * stride :], height, 2 * stride)[:, : 2 * width]
    return np.dstack([luma, chroma.reshape(height, width, 2)])


def _array(message: Any, encoding: str, wanted: str | None = None) -> np.ndarray:
    """The pixels less any padding of their rows, and perhaps in another encoding."""
    bits, _, _, channels = to_cvtype(encoding)
    used, data = message.width * channels * bits // 8, message.data
    if message.step > used:
        data = np.ascontiguousarray(_rows(data, message.height, message.step)[:, :used])
    return np.asarray(image_to_cvimage(replace(message, encoding=encoding, data=data), wanted))


def _rows(data: np.ndarray, count: int, stride: int) -> np.ndarray:
    if len(data) < count * stride:
        raise ValueError(f"it lacks {count * stride - len(data)} bytes")
    return data[: count * stride].reshape(count, stride)
