"""Bags as a recorder would write them, from a scene."""

from dataclasses import fields

import numpy as np
import shapely
from rosbags import rosbag1, rosbag2

from dmct_ros.sources.frames import pixels
from dmct_ros.sources.messages import types

EPOCH = 1_700_000_000 * 10**9


class Recorder:
    def __init__(self, path, storage):
        self.ros1 = storage == "ros1"
        self.store, self.connections = types(self.ros1), {}
        if self.ros1:
            self.writer = rosbag1.Writer(path)
        else:
            self.writer = rosbag2.Writer(
                path, version=8, storage_plugin=rosbag2.StoragePlugin[storage.upper()]
            )

    def __enter__(self):
        self.writer.open()
        return self

    def __exit__(self, *_):
        self.writer.close()

    def new(self, kind, *values, **named):
        made = self.store.types[kind.replace("/", "/msg/")]
        spelling = {field.name.lower(): field.name for field in fields(made)}
        return made(
            *values, **{spelling[name]: value for name, value in named.items() if name in spelling}
        )

    def header(self, stamp, frame):
        return self.new(
            "std_msgs/Header",
            seq=0,
            stamp=self.new("builtin_interfaces/Time", *divmod(stamp, 10**9)),
            frame_id=frame,
        )

    def write(self, topic, arrival, message):
        kind = message.__msgtype__
        if topic not in self.connections:
            self.connections[topic] = self.writer.add_connection(topic, kind, typestore=self.store)
        serialise = self.store.serialize_ros1 if self.ros1 else self.store.serialize_cdr
        self.writer.write(self.connections[topic], arrival, serialise(message, kind))

    def image(self, stamp, frame, image, encoding="bgr8"):
        data = image.reshape(len(image), -1).view(np.uint8)
        return self.new(
            "sensor_msgs/Image",
            self.header(stamp, frame),
            *image.shape[:2],
            encoding,
            0,
            data.shape[1],
            data.ravel(),
        )

    def info(self, camera, binning=0, roi=(0, 0, 0, 0), model="plumb_bob"):
        return self.new(
            "sensor_msgs/CameraInfo",
            header=self.header(0, f"{camera.name}_optical"),
            width=camera.size[0],
            height=camera.size[1],
            distortion_model=model,
            d=np.array(camera.distortion, float),
            k=camera.matrix.ravel(),
            r=np.eye(3).ravel(),
            p=np.pad(camera.matrix, ((0, 0), (0, 1))).ravel(),
            binning_x=binning,
            binning_y=binning,
            roi=self.new("sensor_msgs/RegionOfInterest", *roi, False),
        )

    def transforms(self, *links):
        def link(parent, child, position, orientation):
            step = (
                self.new("geometry_msgs/Vector3", *position),
                self.new("geometry_msgs/Quaternion", *orientation),
            )
            return self.new(
                "geometry_msgs/TransformStamped",
                self.header(0, parent),
                child,
                self.new("geometry_msgs/Transform", *step),
            )

        return self.new("tf2_msgs/TFMessage", [link(*one) for one in links])


def record(source, path, storage="mcap", stamp_of=lambda camera, stamp: stamp):
    """With CameraInfo, and TF by way of a mount that stands aside from `map`."""
    with Recorder(path, storage) as bag:
        links = [
            ("mount", f"{c.name}_optical", np.subtract(c.position, (1, 2, 0)), c.orientation)
            for c in source.site.cameras
        ]
        bag.write(
            "/tf_static", EPOCH, bag.transforms(("map", "mount", (1, 2, 0), (0, 0, 0, 1)), *links)
        )
        for camera in source.site.cameras:
            bag.write(f"/{camera.name}/camera_info", EPOCH, bag.info(camera))
        for stamp, name, frame in source.frames():
            if name == "east":
                message = bag.image(stamp_of(name, stamp), name, pixels(frame))
            else:
                message = bag.new(
                    "sensor_msgs/CompressedImage",
                    bag.header(stamp_of(name, stamp), name),
                    "jpeg",
                    frame.data,
                )
            bag.write(f"/{name}/image_raw", EPOCH + stamp, message)
    return path


def bare_site(site, path, area=True):
    """A site file that leaves the calibration to CameraInfo and TF."""
    cameras = "".join(f"  {camera.name}: {{topic: {camera.topic}}}\n" for camera in site.cameras)
    path.write_text(
        f"area: {shapely.get_coordinates(site.area)[:-1].tolist()}\n" * area
        + f"cameras:\n{cameras}"
    )
    return path
