"""Between the stages' records and ROS messages. Nothing that a later stage reads is rounded.

The results that bags hold too are encoded in outputs/messages.py.
"""

from array import array

import numpy as np
from builtin_interfaces.msg import Time
from geometry_msgs.msg import Point
from nav_msgs.msg import OccupancyGrid
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from dmct_ros import msg
from dmct_ros.core.detections import Detections
from dmct_ros.core.occupancy import Occupancy
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks, TrackStates
from dmct_ros.core.views import Sightings, View, Views
from dmct_ros.site.site import Site
from dmct_ros.sources.messages import stamp_of


def header(stamp: int, frame: str) -> Header:
    return Header(stamp=Time(sec=stamp // SECOND, nanosec=stamp % SECOND), frame_id=frame)


def image_message(image: np.ndarray) -> Image:
    height, width = image.shape[:2]
    encoding = "bgr8" if image.ndim == 3 else "mono8"
    message = Image(height=height, width=width, encoding=encoding, step=image[0].size)
    message.data = array("B")
    message.data.frombytes(np.ascontiguousarray(image).data)
    return message


def views_message(views: Views, site: Site) -> msg.ViewHeatmapArray:
    def one(view: View) -> msg.ViewHeatmap:
        columns = {name: array("d", c.tobytes()) for name, c in vars(view.sightings).items()}
        return msg.ViewHeatmap(
            camera=view.camera,
            heat=image_message(view.heat),
            heat_box=np.array(view.heat_box, np.int32),
            sightings=msg.Sightings(**columns),
            colours=image_message(view.colours),
            colour_box=np.array(view.colour_box, np.int32),
        )

    return msg.ViewHeatmapArray(
        header=header(views.stamp, site.frame), views=list(map(one, views.views))
    )


def views_from(message: msg.ViewHeatmapArray) -> Views:
    def one(view: msg.ViewHeatmap) -> View:
        found, heat, colours = view.sightings, view.heat, view.colours
        count = len(found.scores)
        points = np.reshape(found.points, (count, 2))
        covariances = np.reshape(found.covariances, (count, 2, 2))
        return View(
            view.camera,
            np.frombuffer(heat.data, np.uint8).reshape(heat.height, heat.width),
            tuple(view.heat_box.tolist()),
            Sightings(
                points, covariances, np.reshape(found.heights, count), np.array(found.scores)
            ),
            np.frombuffer(colours.data, np.uint8).reshape(colours.height, colours.width, 3),
            tuple(view.colour_box.tolist()),
        )

    return Views(stamp_of(message), tuple(map(one, message.views)))


def occupancy_from(message: OccupancyGrid) -> Occupancy:
    cells = np.frombuffer(message.data, np.int8).reshape(message.info.height, message.info.width)
    return Occupancy(stamp_of(message), cells)


def detections_message(found: Detections, site: Site) -> msg.PersonDetectionArray:
    people = [
        msg.PersonDetection(
            position=Point(x=x, y=y), covariance=covariance.ravel(), confidence=confidence
        )
        for (x, y), covariance, confidence in zip(
            found.points.tolist(), found.covariances, found.confidences.tolist(), strict=True
        )
    ]
    for person, sighting in found.assignments.tolist():
        people[person].sightings.append(sighting)
    return msg.PersonDetectionArray(header=header(found.stamp, site.frame), detections=people)


def detections_from(message: msg.PersonDetectionArray) -> Detections:
    people = message.detections
    assignments = [
        (number, sighting) for number, p in enumerate(people) for sighting in p.sightings
    ]
    return Detections(
        stamp_of(message),
        np.reshape([(p.position.x, p.position.y) for p in people], (-1, 2)),
        np.reshape([p.covariance for p in people], (-1, 2, 2)),
        np.array([p.confidence for p in people]),
        np.array(assignments, int).reshape(-1, 2),
    )


def tracks_from(message: msg.PersonTrackArray) -> Tracks:
    people = message.tracks
    return Tracks(
        stamp_of(message),
        np.array([p.id for p in people], int),
        np.reshape([(p.position.x, p.position.y) for p in people], (-1, 2)),
        np.reshape([(p.velocity.x, p.velocity.y) for p in people], (-1, 2)),
        np.reshape([p.covariance for p in people], (-1, 4, 4)),
        np.array([p.confidence for p in people]),
        np.array([p.age for p in people]),
        np.array([p.seen for p in people], bool),
        tuple(p.kind for p in people),
    )


def states_from(message: msg.TrackStateArray) -> TrackStates:
    return TrackStates(
        stamp_of(message),
        np.array([track.id for track in message.tracks], int),
        np.reshape([(track.position.x, track.position.y) for track in message.tracks], (-1, 2)),
        np.array([track.state for track in message.tracks], int),
        np.reshape([(track.origin.x, track.origin.y) for track in message.tracks], (-1, 2)),
    )
