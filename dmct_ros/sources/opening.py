"""Telling the kinds of SOURCE apart."""

from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.site.file import load_site
from dmct_ros.sources.benchmarks import open_benchmark
from dmct_ros.sources.scene import open_scene
from dmct_ros.sources.source import Source


def open_source(path: Path | str, site_file: Path | str | None = None) -> Source:
    """`site_file` replaces the site that the source holds."""
    path = Path(path)
    if not path.is_dir():
        raise DmctError(f"{path}: is not a folder; give a scene, WILDTRACK or MultiviewX folder")
    site = load_site(site_file) if site_file else None
    if (path / "calibrations").is_dir() and not (path / "site.yaml").exists():
        return open_benchmark(path, site)
    return open_scene(path, site)
