"""A scene: a video or a folder of frames for each camera, and perhaps a site.yaml and truth."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import cv2

from dmct_ros.errors import DmctError
from dmct_ros.site.file import save_site
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import pixels
from dmct_ros.sources.recorded.footage import Footage, find_footage
from dmct_ros.sources.recorded.source import Source, Stamped, merged
from dmct_ros.support.files import replacing
from dmct_ros.support.progress import progress
from dmct_ros.support.tables import read_table, write_table

SITE_NAME, TRUTH_NAME = "site.yaml", "truth.csv"


def open_scene(paths: list[Path], site: Site, rate: float | None = None) -> Source:
    """`paths` is one folder, or each camera's footage. Cameras left out of those are not used."""
    # Frames are looked for only when wanted: a folder of site and truth alone serves `eval`.
    footage = cache(lambda: find_footage(paths, site.named, rate))
    folder, used = paths[0], site
    if len(paths) > 1 or not folder.is_dir():
        folder = folder.parent
        used = replace(site, cameras=tuple(c for c in site.cameras if c.name in footage()))
    return Source(
        paths[0],
        used,
        lambda: max(one.length() for one in footage().values()),
        lambda: scene_frames(footage(), {camera.name: camera.size for camera in used.cameras}),
        lambda: read_table(folder / TRUTH_NAME),
    )


def scene_frames(
    footage: dict[str, Footage], sizes: Mapping[str, tuple[int, int] | None]
) -> Iterator[Stamped]:
    """`sizes` has each camera's calibrated width and height, where they are known."""

    def frames_of(camera: str) -> Iterator[Stamped]:
        return ((stamp, camera, frame) for stamp, frame in footage[camera].frames(sizes[camera]))

    return merged([frames_of(camera) for camera in sizes])


def save_scene(source: Source, folder: Path) -> None:
    if folder.exists():
        raise DmctError(f"{folder}: exists already; give a new name")
    with replacing(folder) as draft:
        for camera in source.site.named:
            (draft / camera).mkdir(parents=True)
        save_site(source.site, draft / SITE_NAME)
        write_table(source.truth(), draft / TRUTH_NAME)
        total = source.length() * len(source.site.cameras)
        for stamp, camera, frame in progress(source.frames(), "Rendering", total):
            _, jpeg = cv2.imencode(".jpg", pixels(frame))
            (draft / camera / f"{stamp}.jpg").write_bytes(jpeg.data)
