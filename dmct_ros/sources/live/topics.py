"""Which topics are cameras."""

import re
from collections.abc import Mapping, Sequence

from dmct_ros.sources.messages import COMPRESSED_IMAGE, IMAGE

_TRANSPORT = re.compile(r"/compressed$")
_NOT_A_PICTURE = re.compile(
    r"depth|disparity|infra|confidence|(?<![a-z])ir\d?(?![a-z])|/overlay/|/segmentation$|/zstd$",
    re.IGNORECASE,
)
# What follows a camera's namespace: a Kinect's size, or a stream's kind, and the image's variant.
_VARIANT = re.compile(
    r"(/(hd|qhd|sd|color|rgb|mono|raw|rect|resized?|rgb_raw|rgb_gray))*"
    r"/image(_(raw|color|mono|gray|rect|resized?))*$"
)
# Unrectified colour comes first, since calibration from people fits the lens itself.
_WORSE = ("mono|gray", "/sd/", "resize", "rect", "/hd/", "/compressed$", "image_raw")


def camera_topics(types: Mapping[str, Sequence[str]]) -> list[str]:
    """Of topics with their types, the best colour image of each camera."""
    variants: dict[str, list[str]] = {}
    for topic, kinds in types.items():
        if {IMAGE, COMPRESSED_IMAGE} & set(kinds) and not _NOT_A_PICTURE.search(topic):
            variants.setdefault(_VARIANT.sub("", _TRANSPORT.sub("", topic)), []).append(topic)
    return sorted(min(topics, key=_drawbacks) for topics in variants.values())


def _drawbacks(topic: str) -> tuple[list[bool], str]:
    return [bool(re.search(pattern, topic)) for pattern in _WORSE], topic
