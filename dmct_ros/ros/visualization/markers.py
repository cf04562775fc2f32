"""Tracks, counts and the site, as RViz markers."""

import math

import numpy as np
from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Point
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker, MarkerArray

from dmct_ros.analytics.counts import Counts
from dmct_ros.core.tracks import Tracks
from dmct_ros.outputs.drawing.trails import Trails, body_of, colour_of
from dmct_ros.ros.conversions.records import header
from dmct_ros.site.camera import Camera, raised
from dmct_ros.site.site import Site

LIFETIME = Duration(sec=3)  # so that nobody is left standing when the cameras stop
GREY = ColorRGBA(r=0.8, g=0.8, b=0.8, a=1.0)
TEAL = ColorRGBA(r=0.2, g=0.85, b=0.85, a=1.0)
PINK = ColorRGBA(r=1.0, g=0.45, b=0.7, a=1.0)


class TrackMarkers:
    def __init__(self, site: Site) -> None:
        self._site, self._trails = site, Trails()
        self._shown: set[tuple[str, int]] = set()
        self.show_site(site)

    def show_site(self, site: Site) -> None:
        fixed = Header(frame_id=site.frame)
        outline = raised(np.array(site.area.exterior.coords), 0).tolist()
        self._fixed = [_line(_marker(fixed, "area", 0, Marker.LINE_STRIP, GREY), outline, 0.03)]
        for number, camera in enumerate(site.cameras):
            x, y, z = camera.position
            frustum = _marker(fixed, "cameras", number, Marker.LINE_LIST, GREY)
            name = _marker(fixed, "camera names", number, Marker.TEXT_VIEW_FACING, GREY)
            self._fixed += [
                _line(frustum, _frustum(camera), 0.02),
                _text(name, camera.name, x, y, z + 0.3),
            ]

    def __call__(self, tracks: Tracks) -> MarkerArray:
        now, people = header(tracks.stamp, self._site.frame), []
        columns = (
            tracks.ids.tolist(),
            tracks.velocities.tolist(),
            tracks.seen.tolist(),
            tracks.kinds,
        )
        for identity, velocity, seen, kind, trail in zip(
            *columns, self._trails(tracks), strict=True
        ):
            people += _person(now, identity, velocity, seen, body_of(kind, self._site), trail)
        # Not DELETEALL, which would take the events node's markers too.
        before, self._shown = self._shown, {(marker.ns, marker.id) for marker in people}
        gone = [
            Marker(header=now, ns=ns, id=number, action=Marker.DELETE)
            for ns, number in before - self._shown
        ]
        return MarkerArray(markers=self._fixed + people + gone)


def count_markers(site: Site, counts: Counts) -> MarkerArray:
    fixed, markers = Header(frame_id=site.frame), []
    for number, (name, zone) in enumerate(site.zones.items()):
        stays, outline = counts.zones[name], raised(np.array(zone.exterior.coords), 0.03).tolist()
        said = (
            f"{name}: {stays.inside} inside\n{stays.entered} visits, {stays.mean_dwell:.0f} s each"
        )
        markers.append(
            _line(_marker(fixed, "zones", number, Marker.LINE_STRIP, TEAL), outline, 0.06)
        )
        label = _marker(fixed, "zone counts", number, Marker.TEXT_VIEW_FACING, TEAL)
        markers.append(_text(label, said, zone.centroid.x, zone.centroid.y, 2.6))
    for number, (name, line) in enumerate(site.lines.items()):
        arrow = _line(
            _marker(fixed, "lines", number, Marker.ARROW, PINK),
            raised(np.array(line.coords), 0.03).tolist(),
            0.06,
        )
        arrow.scale.y, arrow.scale.z = 0.2, 0.3
        said = f"{name}: {counts.lines[name]['left']} left, {counts.lines[name]['right']} right"
        label = _marker(fixed, "line counts", number, Marker.TEXT_VIEW_FACING, PINK)
        markers += [arrow, _text(label, said, line.centroid.x, line.centroid.y, 0.5)]
    return MarkerArray(markers=markers)


def _person(
    now: Header, identity: int, velocity: list, seen: bool, size: tuple, trail: list
) -> list[Marker]:
    red, green, blue = colour_of(identity)
    colour = ColorRGBA(r=red, g=green, b=blue, a=0.85 if seen else 0.35)

    def part(name: str, shape: int) -> Marker:
        marker = _marker(now, name, identity % 2**31, shape, colour)
        marker.lifetime = LIFETIME
        return marker

    (x, y), (vx, vy), (length, width, height) = trail[-1], velocity, size
    body = part("bodies", Marker.CYLINDER if length == width else Marker.CUBE)
    half = math.atan2(vy, vx) / 2
    body.pose.position = Point(x=x, y=y, z=height / 2)
    body.pose.orientation.z, body.pose.orientation.w = math.sin(half), math.cos(half)
    body.scale.x, body.scale.y, body.scale.z = size
    label = _text(part("labels", Marker.TEXT_VIEW_FACING), str(identity), x, y, height + 0.25)
    path = _line(part("trails", Marker.LINE_STRIP), [[*point, 0.02] for point in trail], 0.04)
    if math.hypot(vx, vy) < 0.1:  # an arrow needs a direction
        return [body, label, path]
    arrow = _line(part("velocities", Marker.ARROW), [[x, y, 1.0], [x + vx, y + vy, 1.0]], 0.06)
    arrow.scale.y = 0.14
    return [body, label, path, arrow]


def _marker(when: Header, name: str, number: int, shape: int, colour: ColorRGBA) -> Marker:
    return Marker(header=when, ns=name, id=number, type=shape, color=colour)


def _line(marker: Marker, points: list[list[float]], width: float) -> Marker:
    marker.points, marker.scale.x = [Point(x=x, y=y, z=z) for x, y, z in points], width
    return marker


def _text(marker: Marker, text: str, x: float, y: float, z: float) -> Marker:
    marker.text, marker.pose.position = text, Point(x=float(x), y=float(y), z=float(z))
    marker.scale.x, marker.scale.z = 0.1, 0.3  # the width of a space, and the height
    return marker


def _frustum(camera: Camera) -> list[list[float]]:
    rays = camera.rays(np.array([[0.0, 0], [1, 0], [1, 1], [0, 1]]) * camera.size)
    corners = camera.position + 0.5 * rays / np.linalg.norm(rays, axis=1, keepdims=True)
    apex = np.tile(camera.position, (4, 1))
    return (
        np.stack([apex, corners, corners, np.roll(corners, 1, axis=0)], axis=1)
        .reshape(-1, 3)
        .tolist()
    )
