"""Frames from serialised sensor_msgs, with no copy of the pixels and no ROS import."""

from dataclasses import replace
from functools import cache
from typing import Any

import cv2
import numpy as np
from rosbags.image import ImageError, image_to_cvimage
from rosbags.image.image import to_cvtype
from rosbags.typesys import Stores, get_typestore

from dmct_ros.errors import DmctError
from dmct_ros.sources.frames import Compressed, Frame

IMAGE, COMPRESSED_IMAGE = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
# Drivers use OpenCV's names too: kinect2_bridge does for its grey images.
_MEANINGS = {"8UC1": "mono8", "8UC3": "bgr8", "8UC4": "bgra8", "16UC1": "mono16"}


@cache
def _types() -> Any:
    return get_typestore(Stores.ROS2_JAZZY)


def deserialise(data: bytes, type_name: str) -> Any:
    return _types().deserialize_cdr(data, type_name)


def frame_of(message: Any, topic: str) -> Frame:
    if hasattr(message, "format"):
        return Compressed(message.data, topic)
    encoding = _MEANINGS.get(message.encoding, message.encoding)
    try:
        if len(message.data) < message.height * message.step or not message.height * message.width:
            raise ValueError(f"it has {len(message.data)} bytes")
        data = _unpadded(message, encoding)
        return np.asarray(image_to_cvimage(replace(message, encoding=encoding, data=data), "bgr8"))
    except (ImageError, ValueError, TypeError, cv2.error) as error:
        shape = f"{message.width}x{message.height} {message.encoding}"
        cause = str(error).strip().splitlines()[0]
        raise DmctError(
            f"{topic}: cannot read a {shape} frame ({cause}); check the driver"
        ) from error


def _unpadded(message: Any, encoding: str) -> np.ndarray:
    bits, _, _, channels = to_cvtype(encoding)
    used = message.width * channels * bits // 8
    if message.step <= used:
        return message.data
    rows = message.data[: message.height * message.step].reshape(message.height, message.step)
    return np.ascontiguousarray(rows[:, :used])
