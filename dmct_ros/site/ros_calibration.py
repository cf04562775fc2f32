"""What CameraInfo and TF add to a site file, live or from a bag. Messages are duck-typed."""

from posixpath import normpath
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.rectification import Rectification, intrinsics_in, is_rectified
from dmct_ros.site.schema import CameraEntry
from dmct_ros.support.schema import parse

DEPTH_TOPICS = ("image_depth_rect", "../aligned_depth_to_color/image_raw")  # Kinect, RealSense
MAX_TF_DEPTH = 100  # links; a loop in the tree ends here
# fx, fy, cx, cy in usb_cam's config/camera_info.yaml, which its stock parameters load
USB_CAM_SAMPLE = (438.783367, 437.302876, 305.593336, 243.738352)


def sibling_topic(image_topic: str, name: str) -> str:
    """Where a driver puts camera_info and the like, beside its image."""
    return normpath(f"{image_topic.removesuffix('/compressed')}/../{name}")


def refuse_sample_lens(intrinsics: np.ndarray, origin: object) -> None:
    """`intrinsics` is (4,) px: fx, fy, cx, cy."""
    if np.allclose(intrinsics, USB_CAM_SAMPLE, rtol=0, atol=1e-3):
        raise DmctError(
            f"{origin}: is the sample calibration that comes with usb_cam, and is not of your "
            "camera; calibrate it, or put intrinsics in the site file"
        )


class RosCalibration:
    def __init__(self, draft: SiteDraft) -> None:
        self._frame = draft.content.frame
        self.entries = dict(draft.content.cameras)
        self.cameras = draft.stated_cameras()  # in the order that they became known
        self._links: dict[str, tuple[str, Rotation, np.ndarray]] = {}  # to each frame's parent
        self._rectifications: dict[str, Rectification] = {}  # still to be applied to a pose

    def wanted_info(self) -> dict[str, str]:
        """The camera_info topic of each camera that needs one. A camera by url has none."""
        return {
            name: sibling_topic(entry.topic, "camera_info")
            for name, entry in self.entries.items()
            if entry.topic and not (entry.intrinsics and (entry.position or entry.frame))
        }

    def wants_transforms(self) -> bool:
        return any(not e.position and (e.topic or e.frame) for e in self.entries.values())

    def lacks(self) -> dict[str, str]:
        """What each unknown camera still needs."""
        topics = self.wanted_info()

        def lack(name: str, entry: CameraEntry) -> str:
            if name in topics:
                return f"no calibrated CameraInfo on {topics[name]}"
            if entry.intrinsics and entry.frame:
                return f"no TF from '{self._frame}' to '{entry.frame}'"
            missing = "position and orientation" if entry.intrinsics else "intrinsics"
            return f"no {missing} in the site file, and a url brings no CameraInfo"

        return {name: lack(name, e) for name, e in self.entries.items() if name not in self.cameras}

    def add_info(self, name: str, info: Any) -> None:
        entry, topic = self.entries[name], sibling_topic(self.entries[name].topic, "camera_info")
        if entry.intrinsics and (entry.position or entry.frame):
            return  # drivers repeat it with every frame, and a pose is rectified only once
        rectified = is_rectified(entry.topic)
        rectification = _rectification(info) if rectified else None
        values = {} if entry.intrinsics else _lens(info, topic, rectified, rectification)
        frame = entry.frame or info.header.frame_id.lstrip("/") or None
        self.entries[name] = parse(
            CameraEntry, entry.model_dump(exclude_unset=True) | values | {"frame": frame}, topic
        )
        if rectification and rectification.moves_the_camera():
            self._rectifications[name] = rectification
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
            if entry.position and entry.orientation and name in self._rectifications:
                pose = self._rectifications.pop(name).pose(entry.position, entry.orientation)
                self.entries[name] = entry = entry.model_copy(update=pose)
            if camera := entry.camera(name):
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
        for _ in range(MAX_TF_DEPTH):
            if frame not in self._links:
                break
            frame, step_turn, step_shift = self._links[frame]
            turn, shift = step_turn * turn, step_turn.apply(shift) + step_shift
        return frame, turn, shift


def _field(info: Any, name: str) -> np.ndarray:
    """ROS 1 spells CameraInfo's matrices in capitals."""
    return np.array(getattr(info, name if hasattr(info, name) else name.upper()), float)


def _rectification(info: Any) -> Rectification | None:
    """None where the driver leaves P unset."""
    rotation, projection = _field(info, "r").reshape(3, 3), _field(info, "p").reshape(3, 4)
    stated = np.isfinite([*rotation.flat, *projection.flat]).all() and projection.diagonal().all()
    return Rectification(rotation, projection) if stated else None


def _lens(
    info: Any, topic: str, rectified: bool, rectification: Rectification | None
) -> dict[str, Any]:
    matrix, terms = _field(info, "k").reshape(3, 3), _field(info, "d")
    if not matrix[0, 0]:
        raise DmctError(
            f"{topic}: the camera is not calibrated; calibrate it, "
            "or put intrinsics in the site file"
        )
    refuse_sample_lens(intrinsics_in(matrix), topic)
    fx, fy, cx, cy = intrinsics_in(rectification.projection if rectification else matrix)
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
        "distortion": [] if rectified else (terms if terms[8:].any() else terms[:8]).tolist(),
    }
