"""What CameraInfo and TF add to a site file, live or from a bag. Messages are duck-typed."""

from posixpath import normpath
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.schema import CameraEntry
from dmct_ros.support.schema import parse

DEPTH_TOPICS = ("image_depth_rect", "../aligned_depth_to_color/image_raw")  # Kinect, RealSense
DEEPEST_TREE = 100


def sibling_topic(image_topic: str, name: str) -> str:
    """Where a driver puts camera_info and the like, beside its image."""
    return normpath(f"{image_topic.removesuffix('/compressed')}/../{name}")


class RosCalibration:
    def __init__(self, draft: SiteDraft) -> None:
        self._frame = draft.content.frame
        self.entries = dict(draft.content.cameras)
        self.cameras = draft.stated_cameras()  # in the order that they became known
        self._links: dict[str, tuple[str, Rotation, np.ndarray]] = {}  # to each frame's parent

    def wanted_info(self) -> dict[str, str]:
        """The camera_info topic of each camera that needs one."""
        lacking = (
            item
            for item in self.entries.items()
            if not item[1].intrinsics or not (item[1].position or item[1].frame)
        )
        return {name: sibling_topic(entry.topic, "camera_info") for name, entry in lacking}

    def wants_transforms(self) -> bool:
        return any(not entry.position for entry in self.entries.values())

    def lacks(self) -> dict[str, str]:
        """What each unknown camera still needs."""
        topics = self.wanted_info()
        return {
            name: f"no calibrated CameraInfo on {topics[name]}"
            if name in topics
            else f"no TF from '{self._frame}' to '{entry.frame}'"
            for name, entry in self.entries.items()
            if name not in self.cameras
        }

    def add_info(self, name: str, info: Any) -> None:
        entry, topic = self.entries[name], sibling_topic(self.entries[name].topic, "camera_info")
        rectified = "_rect" in entry.topic.removesuffix("/compressed").rpartition("/")[2]
        values = {} if entry.intrinsics else _lens(info, topic, rectified)
        frame = entry.frame or info.header.frame_id.lstrip("/") or None
        self.entries[name] = parse(
            CameraEntry, entry.model_dump(exclude_unset=True) | values | {"frame": frame}, topic
        )
        self._complete()

    def add_transforms(self, message: Any) -> None:
        for link in message.transforms:
            turn, shift = link.transform.rotation, link.transform.translation
            quaternion = [turn.x, turn.y, turn.z, turn.w]
            if np.linalg.norm(quaternion) > 0.5:
                step = Rotation.from_quat(quaternion), np.array([shift.x, shift.y, shift.z])
                self._links[link.child_frame_id.lstrip("/")] = (
                    link.header.frame_id.lstrip("/"),
                    *step,
                )
        self._complete()

    def _complete(self) -> None:
        for name, entry in self.entries.items():
            if not entry.position and entry.frame and (pose := self._pose(entry.frame)):
                self.entries[name] = entry = entry.model_copy(update=pose)
            camera: Camera | None = entry.camera(name)
            if camera:
                self.cameras.setdefault(name, camera)

    def _pose(self, frame: str) -> dict[str, tuple] | None:
        (root, turn, shift) = self._from_root(frame)
        (site_root, site_turn, site_shift) = self._from_root(self._frame)
        if root != site_root:
            return None
        position = site_turn.inv().apply(shift - site_shift)
        orientation = (site_turn.inv() * turn).as_quat()
        return {"position": tuple(position.tolist()), "orientation": tuple(orientation.tolist())}

    def _from_root(self, frame: str) -> tuple[str, Rotation, np.ndarray]:
        turn, shift = Rotation.identity(), np.zeros(3)
        for _ in range(DEEPEST_TREE):
            if frame not in self._links:
                break
            frame, step_turn, step_shift = self._links[frame]
            turn, shift = step_turn * turn, step_turn.apply(shift) + step_shift
        return frame, turn, shift


def _lens(info: Any, topic: str, rectified: bool) -> dict[str, Any]:
    k, p, d = (
        np.array(getattr(info, name) if hasattr(info, name) else getattr(info, name.upper()))
        for name in "kpd"
    )
    if not k[0]:
        raise DmctError(
            f"{topic}: the camera is not calibrated; calibrate it, "
            "or put intrinsics in the site file"
        )
    fx, fy, cx, cy = p[[0, 5, 2, 6]] if rectified and p[0] else k[[0, 4, 2, 5]]
    across, down, roi = max(info.binning_x, 1), max(info.binning_y, 1), info.roi
    return {
        "size": ((roi.width or info.width) // across, (roi.height or info.height) // down),
        "intrinsics": (
            fx / across,
            fy / down,
            (cx - roi.x_offset) / across,
            (cy - roi.y_offset) / down,
        ),
        "distortion_model": "plumb_bob" if rectified else info.distortion_model or "plumb_bob",
        "distortion": [] if rectified else (d if d[8:].any() else d[:8]).tolist(),
    }
