"""Telling the kinds of SOURCE apart."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from dmct_ros.core.table import Table
from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft, load_site
from dmct_ros.site.schema import CameraEntry, default_topic, entry_of
from dmct_ros.sources.recorded.bag import Bag, open_bag
from dmct_ros.sources.recorded.bag_cameras import discover_cameras
from dmct_ros.sources.recorded.bag_files import bag_files
from dmct_ros.sources.recorded.datasets import open_benchmark
from dmct_ros.sources.recorded.footage import find_footage
from dmct_ros.sources.recorded.scene import SITE_NAME, TRUTH_NAME, open_scene, scene_frames
from dmct_ros.sources.recorded.source import Source, Stamped
from dmct_ros.support.schema import parse
from dmct_ros.support.tables import read_table

Paths = Path | str | Sequence[Path | str]  # several are each one camera's video or frames


def open_source(
    paths: Paths, site_file: Path | str | None = None, rate: float | None = None
) -> Source:
    """`site_file` replaces the source's own. `rate` is for frames whose names give no time."""
    given = _existing(paths)
    if not site_file and not has_site(given):
        lack = "a bag does not say which topics to track" if _is_bag(given) else "has no site file"
        raise DmctError(f"{given[0]}: {lack}; give --site, or make one with `dmct calibrate auto`")
    if _is_data_set(given):
        return open_benchmark(given[0], load_site(site_file) if site_file else None)
    site_file = Path(site_file or given[0] / SITE_NAME)
    if _is_bag(given):
        return open_bag(given[0], site_file)
    return open_scene(given, load_site(site_file), rate)


def open_unposed(
    paths: Paths, draft: SiteDraft | None, rate: float | None = None
) -> tuple[dict[str, CameraEntry], Iterable[Stamped]]:
    """The cameras, with all that is known of them, and one pass of their frames.

    No pose is needed. With no draft, the cameras are those that the source holds.
    """
    given = _existing(paths)
    if _is_bag(given):
        bag = Bag(given[0], draft or discover_cameras(given[0]))
        return bag.calibration().entries if draft else bag.draft.content.cameras, bag.frames()
    if _is_data_set(given):
        source = open_benchmark(given[0], None)
        known = {camera.name: entry_of(camera) for camera in source.site.cameras}
        entries = {name: parse(CameraEntry, entry, name) for name, entry in known.items()}
        return entries | (draft.content.cameras if draft else {}), source.frames()
    stated = draft.content.cameras if draft else {}
    footage, entries = find_footage(given, stated, rate), {}
    for name, one in footage.items():
        entry = stated.get(name) or CameraEntry(topic=default_topic(name))
        values = entry.model_dump(exclude_unset=True) | {"size": entry.size or one.size()}
        entries[name] = parse(CameraEntry, values, str(one.path))
    return entries, scene_frames(footage, {name: entry.size for name, entry in entries.items()})


def read_truth(folder: Path) -> Table:
    """A labelled source's truth, which needs no site."""
    if _is_data_set([folder]):
        return open_benchmark(folder, None).truth()
    return read_table(folder / TRUTH_NAME)


def has_site(paths: Paths) -> bool:
    """Whether the source can be tracked without a site file from elsewhere."""
    given = _existing(paths)
    return _is_data_set(given) or (len(given) == 1 and (given[0] / SITE_NAME).exists())


def _existing(paths: Paths) -> list[Path]:
    given = [Path(paths)] if isinstance(paths, Path | str) else [Path(path) for path in paths]
    for path in given:
        if not path.exists():
            raise DmctError(
                f"{path}: is not a folder or a file; give a video, a scene, a bag or a data set"
            )
    return given


def _is_bag(paths: list[Path]) -> bool:
    bags = [path for path in paths if bag_files(path)]
    if bags and len(paths) > 1:
        raise DmctError(f"{bags[0]}: a bag must be the only source; give its folder alone")
    return bool(bags)


def _is_data_set(paths: list[Path]) -> bool:
    folder = paths[0]
    published = (folder / "calibrations").is_dir() and not (folder / SITE_NAME).exists()
    return len(paths) == 1 and published and not bag_files(folder)
