"""From what an observer has seen to a calibration."""

from dataclasses import replace

import numpy as np
import shapely

from dmct_ros.calibration.auto import trust
from dmct_ros.calibration.auto.edges import Edges
from dmct_ros.calibration.auto.floor import lay_out
from dmct_ros.calibration.auto.hints import Hints
from dmct_ros.calibration.auto.joining import join
from dmct_ros.calibration.auto.observer import Observer
from dmct_ros.calibration.auto.result import AutoCalibration
from dmct_ros.calibration.auto.single_view import View, fit_view
from dmct_ros.calibration.auto.unknowns import Unknowns
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.mistakes import pose_mistake

MIN_EVIDENCE_S = 3.0  # of walking: one pass through the view, which priors then complete


def solve(
    observer: Observer, hints: Hints | None = None, draft: SiteDraft | None = None
) -> AutoCalibration:
    """`draft` is the site to be amended, if any. Its area stays if it has a placed camera."""
    hints, entries = hints or Hints(), observer.entries
    hints.check(entries)
    stated = {name: camera for name, entry in entries.items() if (camera := entry.camera(name))}
    seeing = [name for name in entries if observer.evidence[name] >= MIN_EVIDENCE_S]
    unplaced = [name for name in entries if name not in seeing and name not in stated]
    if not seeing or (unplaced and stated.keys() >= set(seeing)):
        name = (unplaced or list(stated))[0]
        raise DmctError(
            f"too few people to calibrate: camera '{name}' {observer.lack(name)}; have someone "
            "walk all over its view for a minute, or use `dmct calibrate points`"
        )
    views = [_view(observer, name, hints) for name in seeing]
    groups = join(views, [fit_view(view) for view in views])

    old_floor = bool(stated) or groups[0].anchored
    corners = draft.content.area if draft and old_floor else None
    cameras, area = lay_out(groups, stated, shapely.Polygon(corners) if corners else None)
    for name in sorted(cameras.keys() - stated.keys()):
        if pose_mistake(cameras[name], area):
            raise DmctError(
                f"camera '{name}': what it saw does not fit people on a flat floor; "
                "give --fov and --height, or use `dmct calibrate points`"
            )
    offsets = {name: seconds for group in groups for name, seconds in group.offsets().items()}
    for name, seconds in offsets.items():
        if not (observer.live or entries[name].url):  # a stream's delay changes at each connection
            cameras[name] = replace(cameras[name], time_offset=seconds)

    lines = [_camera_line(observer, name, cameras.get(name), offsets.get(name)) for name in entries]
    apart = len(groups) > 1 or (old_floor and not groups[0].anchored)
    lines += [line for group in groups for line in trust.verdict(group, apart)]
    lines.append(
        f"The area covers {area.area:.0f} square metres, around where people walked. "
        "Nobody is tracked outside it."
    )
    if draft and not old_floor and (draft.content.zones or draft.content.lines):
        lines.append("The floor's origin is new, so draw the site's zones and lines again.")
    lines += [
        f"Went on without {count} bad frame(s) of camera '{name}'. {observer.faults[name]}"
        for name, count in observer.bad_frames.items()
    ]
    in_order = tuple(cameras[name] for name in entries if name in cameras)
    return AutoCalibration(in_order, area, tuple(unplaced), tuple(lines))


def _view(observer: Observer, name: str, hints: Hints) -> View:
    watcher, entry = observer.watchers[name], observer.entries[name]
    size, turns = entry.size or watcher.size, watcher.search.best.turns
    walkers = observer.tracklets[name].walkers().scaled(np.divide(size, watcher.size))
    background = watcher.background()
    edges = None if background is None else Edges(background, size)
    return View(
        Unknowns(name, size, entry, hints.fov(name), hints.height(name), turns), walkers, edges
    )


def _camera_line(observer: Observer, name: str, camera: Camera | None, offset: float | None) -> str:
    if not camera:
        found = f"is not placed: it {observer.lack(name)}; run this again when people walk there"
    elif observer.entries[name].camera(name):
        found = "kept as it was"
    else:
        found = trust.describe(camera)
    return f"camera '{name}': {found}" + (f"; time offset {offset:+.2f} s" if offset else "")
