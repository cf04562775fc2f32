"""Simulated walkers as the network would report them, for `calibrate auto` with no rendering."""

import numpy as np
import shapely
from scipy.spatial.distance import pdist

from dmct_ros.calibration.auto.observer import Observer
from dmct_ros.calibration.auto.unknowns import MEAN_STATURE
from dmct_ros.core.time import SECOND
from dmct_ros.core.views import Bodies
from dmct_ros.perception.fusion.occlusion import visibility
from dmct_ros.simulation.crowd import Crowd
from dmct_ros.site.camera import PERSON_HEIGHT, Camera, raised
from dmct_ros.site.schema import CameraEntry

RATE = 4


def bodies_seen(camera, points, statures, rng, smallest):
    """With heavy-tailed noise, misses, occlusion, and the network's way of straightening people."""
    grounds, heads = camera.project(raised(points, 0)), camera.project(raised(points, statures))
    sizes = camera.person_size(points) * statures / PERSON_HEIGHT
    seen = camera.contains(camera.project(raised(points, 0.83 * statures)))
    seen &= np.isfinite(grounds + heads).all(axis=1) & (sizes > smallest * camera.size[1])
    seen &= rng.random(len(points)) < 0.95 * visibility(camera, points, points, 1.42)
    grounds[:, 0] += np.clip(0.4 * (heads - grounds)[:, 0], -0.1 * sizes, 0.1 * sizes)
    errors = sizes[:, None] * [0.02, 0.03]
    grounds += 0.8 * errors * rng.standard_t(4, grounds.shape)
    heads += 0.015 * sizes[:, None] * rng.normal(size=heads.shape)
    return Bodies(grounds[seen], heads[seen], sizes[seen], errors[seen], np.full(seen.sum(), 0.7))


def observe(
    cameras, floors, people=4, seconds=40, seed=0, clocks=None, known=None, smallest=0.07, **options
):
    """An observer that has watched a crowd on each of the floors. `clocks` are seconds ahead."""
    rng, clocks, known = np.random.default_rng(seed), clocks or {}, known or {}
    entries = {
        c.name: known.get(c.name) or CameraEntry(topic=c.topic, size=c.size) for c in cameras
    }
    observer = Observer(entries, None, **options)
    crowds = [Crowd(floor, people, rng) for floor in floors]
    statures = rng.normal(MEAN_STATURE, 0.07, people * len(floors))
    for step in range(seconds * RATE):
        for crowd in crowds:
            crowd.advance(1 / RATE)
        points = np.vstack([crowd.positions for crowd in crowds])
        for camera in cameras:
            stamp = round((100 + step / RATE + clocks.get(camera.name, 0)) * SECOND)
            bodies = bodies_seen(camera, points, statures, rng, smallest)
            observer.add_bodies(stamp, camera.name, bodies)
    return observer


def chain(count, spacing=5.0):
    """Cameras on alternate walls of a hall, each overlapping its neighbours, and the floor."""
    cameras = []
    for i in range(count):
        x, y = spacing * (i + 0.5), 7.0 if i % 2 else -1.0
        cameras.append(Camera.aimed(f"c{i}", (640, 480), 430, (x, y, 3.2), (x, 3, 0.6)))
    return cameras, shapely.box(0, 0, spacing * count, 6)


def length_error(true_cameras, found_cameras, floor):
    """The share by which nine in ten lengths over 3 m are right, within views and between them."""
    left, bottom, right, top = floor.bounds
    points = np.random.default_rng(0).uniform((left, bottom), (right, top), (300, 2))
    named, pairs = {camera.name: camera for camera in found_cameras}, []
    for camera in true_cameras:
        pixels = camera.project(raised(points, 0))
        seen = camera.contains(pixels)
        pairs.append(np.hstack([points[seen], named[camera.name].to_floor(pixels[seen])]))
    true, found = (pdist(half) for half in np.hsplit(np.vstack(pairs), 2))
    return np.percentile(np.abs(found[true > 3] / true[true > 3] - 1), 90)
