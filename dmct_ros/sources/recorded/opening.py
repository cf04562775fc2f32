"""Telling the kinds of SOURCE apart."""

from collections.abc import Iterable
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.site.file import SiteDraft, load_site
from dmct_ros.site.schema import CameraEntry
from dmct_ros.sources.recorded.bag import Bag, open_bag
from dmct_ros.sources.recorded.bag_files import bag_files
from dmct_ros.sources.recorded.datasets import open_benchmark
from dmct_ros.sources.recorded.scene import open_scene, scene_frames
from dmct_ros.sources.recorded.source import Source, Stamped


def open_source(path: Path | str, site_file: Path | str | None = None) -> Source:
    """`site_file` replaces the site that the source holds."""
    path = Path(path)
    if _is_bag(path):
        site_file = Path(site_file or path / "site.yaml")
        if site_file.parent == path and not site_file.exists():
            raise DmctError(f"{path}: a bag does not say which topics to track; give --site")
        return open_bag(path, site_file)
    site = load_site(site_file) if site_file else None
    if (path / "calibrations").is_dir() and not (path / "site.yaml").exists():
        return open_benchmark(path, site)
    return open_scene(path, site)


def open_unposed(path: Path, draft: SiteDraft) -> tuple[dict[str, CameraEntry], Iterable[Stamped]]:
    """The cameras, with any intrinsics that a bag announces, and the frames. No pose is needed."""
    if _is_bag(path):
        bag = Bag(path, draft)
        return bag.calibration().entries, bag.frames()
    return draft.content.cameras, scene_frames(path, draft.content.cameras)


def _is_bag(path: Path) -> bool:
    if path.exists() and bag_files(path):
        return True
    if not path.is_dir():
        raise DmctError(f"{path}: is not a folder or a bag; give a scene, a bag or a data set")
    return False
