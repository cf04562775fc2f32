"""Frames from serialised sensor_msgs, with no copy of the pixels and no ROS import."""

from dataclasses import replace
from functools import cache
from typing import Any

import cv2
import numpy as np
from rosbags.image import ImageError, image_to_cvimage
from rosbags.image.image import to_cvtype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from dmct_ros.core.time import SECOND
from dmct_ros.sources.frames import Broken, Compressed, Frame

IMAGE, COMPRESSED_IMAGE = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"
CAMERA_INFO, TRANSFORMS = "sensor_msgs/msg/CameraInfo", "tf2_msgs/msg/TFMessage"
# Drivers use OpenCV's names too: kinect2_bridge does for its grey images.
_MEANINGS = {"8UC1": "mono8", "8UC3": "bgr8", "8UC4": "bgra8", "16UC1": "mono16"}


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
    """Metres, and 0 where unknown."""
    depth = np.asarray(
        image_to_cvimage(replace(message, data=_unpadded(message, message.encoding)))
    )
    return depth / np.float32(1000) if depth.dtype == np.uint16 else np.nan_to_num(depth, posinf=0)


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
        return Broken(f"{topic}: cannot read a {shape} frame ({cause}); check the driver")


def _unpadded(message: Any, encoding: str) -> np.ndarray:
    bits, _, _, channels = to_cvtype(encoding)
    used = message.width * channels * bits // 8
    if message.step <= used:
        return message.data
    rows = message.data[: message.height * message.step].reshape(message.height, message.step)
    return np.ascontiguousarray(rows[:, :used])
