"""Staged views for the monitors: exact people, drawn as bars on a patterned room."""

from dataclasses import replace

import cv2
import numpy as np
from helpers import bodies_at

from dmct_ros.calibration.poses import nudged
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import View, Views
from dmct_ros.monitoring.agreement import AgreementMonitor
from dmct_ros.monitoring.views import ViewMonitor
from dmct_ros.perception.groundpoint.placing import place_bodies
from dmct_ros.perception.groundpoint.planning import plan_crops
from dmct_ros.settings import Settings

RATE = 4


def pattern(seed=0):
    blobs = np.random.default_rng(seed).normal(120, 30, (24, 32, 1)).repeat(3, axis=2)
    return cv2.resize(blobs, (128, 96), interpolation=cv2.INTER_CUBIC)


ROOM = pattern()


def walkers(time, count=5):
    """On circles about the middle of `corner_site`, at about 1 m/s."""
    radii = np.linspace(1.2, 3.2, count)
    spots = 4 + 4j + radii * np.exp(1j * (time / radii + 2.4 * np.arange(count)))
    return np.column_stack([spots.real, spots.imag])


def nobody(time):
    return np.empty((0, 2))


def misposed(site, change, names=None):
    cameras = (
        nudged(c, np.array(change, float)) if c.name in (names or site.named) else c
        for c in site.cameras
    )
    return replace(site, cameras=tuple(cameras))


def staged(site, seconds, people=walkers, stated=None, height=1.7, noise=2.0, room=None):
    """The crops and the sets of views, for cameras that the `stated` site may have wrong."""
    rng, true = np.random.default_rng(0), plan_crops(site, Settings())
    crops = {name: crop.reposed((stated or site).named[name]) for name, crop in true.items()}

    def view(name, time):
        points, camera = people(time), true[name].scaled
        seen = camera.sees(points)
        heights = np.broadcast_to(height, len(points))[seen]
        bodies = bodies_at(camera, points[seen], heights, error=0.03)
        picture = (room(time) if room else ROOM).copy()
        for ends in np.stack([bodies.grounds, bodies.heads], 1) * (128, 96) / camera.size:
            cv2.line(picture, *ends.astype(int).tolist(), (20, 20, 20), 3)
        picture += noise * rng.standard_normal((96, 128, 1))
        colours, sightings = picture.clip(0, 255), place_bodies(bodies, crops[name].scaled)
        return View(name, None, None, sightings, colours.astype(np.uint8), None, bodies=bodies)

    times = np.arange(0, seconds, 1 / RATE)
    return crops, [Views(round(t * SECOND), tuple(view(n, t) for n in crops)) for t in times]


def edited(sets, name, start, end, edit):
    """`edit` takes a view and the first one of its span, and may return None to remove it."""
    span = [views for views in sets if start <= views.stamp / SECOND < end]
    first = next(view for view in span[0].views if view.camera == name)

    def changed(views):
        found = (edit(view, first) if view.camera == name else view for view in views.views)
        return replace(views, views=tuple(filter(None, found)))

    return [changed(v) if start <= v.stamp / SECOND < end else v for v in sets]


def frozen(view, first):
    return first


class Watched:
    """All that both monitors ever say of some sets, and what they say at the end."""

    def __init__(self, site, crops, sets):
        screening, self.agreement = ViewMonitor(site), AgreementMonitor(site)
        self.said, self.dropped = {}, []
        for views in sets:
            kept = screening.screen(views, crops)
            self.agreement.add(kept)
            self.dropped += [views.stamp / SECOND] * (len(views.views) - len(kept.views))
            self.now = screening.findings() + self.agreement.findings()
            self.said |= {(found.camera, found.subject): found.text for found in self.now}
