"""From what an observer has seen to a calibration."""

from dataclasses import replace

import numpy as np
import shapely
from shapely.affinity import translate

from dmct_ros.calibration.auto import trust
from dmct_ros.calibration.auto import unknowns as u
from dmct_ros.calibration.auto.edges import Edges
from dmct_ros.calibration.auto.floor import moved, outline, place_apart, walked_floors
from dmct_ros.calibration.auto.hints import Hints
from dmct_ros.calibration.auto.joining import Group, join
from dmct_ros.calibration.auto.observer import Observer
from dmct_ros.calibration.auto.result import AutoCalibration
from dmct_ros.calibration.auto.single_view import View, fit_view
from dmct_ros.errors import DmctError
from dmct_ros.site.camera import Camera
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.site import well_seen_floor
from dmct_ros.sources.offsets import Offset

MIN_EVIDENCE_S = 3.0  # of walking: one pass through the view, which priors then complete
MIN_COVERED = 0.5  # share of an added camera's floor, under which a stated area is extended


def solve(
    observer: Observer, hints: Hints | None = None, draft: SiteDraft | None = None
) -> AutoCalibration:
    """`draft` is the site that will be amended, if any. Its area is kept where that makes sense."""
    hints = hints or Hints()
    hints.check(observer.entries)
    seeing = [name for name, seconds in observer.evidence.items() if seconds >= MIN_EVIDENCE_S]
    stated = {name: c for name, e in observer.entries.items() if (c := e.camera(name))}
    unplaced = [name for name in observer.entries if name not in seeing and name not in stated]
    if not seeing or (unplaced and stated.keys() >= set(seeing)):
        name = (unplaced or list(stated))[0]
        raise DmctError(
            f"too few people to calibrate: camera '{name}' {observer.lack(name)}; have someone "
            "walk all over its view for a minute, or use `dmct calibrate points`"
        )
    views = [_view(observer, name, hints) for name in seeing]
    groups = join(views, [fit_view(view) for view in views])
    stated_area = draft.content.area if draft and (stated or groups[0].anchored) else None
    cameras, area = _lay_out(groups, stated, shapely.Polygon(stated_area) if stated_area else None)
    offsets = {name: s for group in groups for name, s in _offsets(group, seeing).items()}
    for name, seconds in offsets.items():
        if not (
            observer.live and observer.entries[name].url
        ):  # whose delay changes at each connection
            cameras[name] = replace(cameras[name], time_offset=seconds)

    lines = []
    for name in observer.entries:
        if name in unplaced:
            found = (
                f"is not placed: it {observer.lack(name)}; run this again when people walk there"
            )
        else:
            found = "kept as it was" if name in stated else trust.describe(cameras[name])
        clock = f"; time offset {offsets[name]:+.2f} s" if name in offsets else ""
        lines.append(f"camera '{name}': {found}{clock}")
    lines += _verdicts(groups, apart=len(groups) > 1 or bool(stated and not groups[0].anchored))
    lines.append(f"The area covers {area.area:.0f} square metres.")
    if (
        draft
        and not (stated or groups[0].anchored)
        and (draft.content.zones or draft.content.lines)
    ):
        lines.append("The floor's origin is new, so draw the site's zones and lines again.")
    lines += [
        f"Went on without {count} bad frame(s) of camera '{name}'. {observer.faults[name]}"
        for name, count in observer.bad_frames.items()
    ]
    in_order = tuple(cameras[name] for name in observer.entries if name in cameras)
    return AutoCalibration(in_order, area, tuple(unplaced), tuple(lines))


def _view(observer: Observer, name: str, hints: Hints) -> View:
    watcher = observer.watchers[name]
    assert watcher.size
    unknowns = u.Unknowns(
        name, watcher.size, observer.entries[name], hints.fov(name), hints.height(name)
    )
    background = watcher.background()
    edges = None if background is None else Edges(background, watcher.size)
    return View(unknowns, observer.tracklets[name].walkers(), edges)


def _lay_out(
    groups: list[Group], stated: dict[str, Camera], stated_area: shapely.Polygon | None
) -> tuple[dict[str, Camera], shapely.Polygon]:
    """All cameras on one map, and the area. A new map has the area's corner as its origin."""
    cameras, watching = dict(stated), {v.unknowns.name for group in groups for v in group.views}
    idle = [well_seen_floor((camera,)) for name, camera in stated.items() if name not in watching]
    floors = [stated_area] if stated_area else [floor for floor in idle if not floor.is_empty]
    for group in groups:
        rows = zip(group.views, group.values, strict=True)
        own, walked = [view.unknowns.camera(values) for view, values in rows], walked_floors(group)
        floor = outline(list(walked.values()))
        if group.anchored:
            shift = np.zeros(2)
        elif floors:
            shift = place_apart(own, floor, list(cameras.values()), outline(floors))
        else:
            shift = -np.array(floor.bounds[:2])
        for camera in own:
            cameras[camera.name] = moved(camera, shift)
            floor = translate(walked[camera.name], *shift)
            covered = stated_area and (floor & stated_area).area >= MIN_COVERED * floor.area
            if not (covered or (stated_area and camera.name in stated)):
                floors.append(floor)
    return cameras, stated_area if floors == [stated_area] else outline(floors)


def _offsets(group: Group, order: list[str]) -> dict[str, float]:
    """s to add to the stamps of those cameras whose clocks clearly differ from the first one's."""
    names = [view.unknowns.name for view in group.views]
    errors = trust.sigmas(group)[:, u.CLOCK]
    stated = [view.unknowns.entry.time_offset is not None for view in group.views]
    first = min(range(len(names)), key=lambda i: order.index(names[i]))
    clocks = group.values[:, u.CLOCK] - (0 if any(stated) else group.values[first, u.CLOCK])
    return {
        name: round(float(seconds), 2)
        for name, seconds, error, given in zip(names, clocks, errors, stated, strict=True)
        if not given and Offset(seconds, error).differs_from(0)
    }


def _verdicts(groups: list[Group], apart: bool) -> list[str]:
    lines = []
    for group in groups:
        names = ", ".join(f"'{view.unknowns.name}'" for view in group.views)
        if apart and not group.anchored:
            subject = f"Cameras {names} share" if len(group.views) > 1 else f"Camera {names} shares"
            lines.append(
                f"{subject} nobody with the others, and so is laid out apart from them. "
                "If the views do overlap, have people walk through the common part."
            )
        if group.free[:, [*u.LENS, *u.POSE]].any():
            doubt, wishes = trust.length_doubt(group), trust.advice(group)
            lines.append(
                f"Trust lengths{f' seen by {names}' * apart} to about {doubt:.0%}."
                + f" To do better, {', or '.join(wishes)}." * bool(wishes)
            )
    return lines
