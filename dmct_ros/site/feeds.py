"""Cameras from the URLs and topics that a user types."""

import re
from collections import Counter
from pathlib import Path

from dmct_ros.site.file import SiteDraft
from dmct_ros.site.schema import SiteFile
from dmct_ros.support.schema import parse
from dmct_ros.support.urls import redacted

_PLAIN = re.compile(r"[\w.-]+")
_ADDRESS = re.compile(r"[\d.]+|localhost")


def with_feeds(feeds: list[str], path: Path, base: SiteDraft | None = None) -> SiteDraft:
    """`base`, or a new site at `path`, with an unposed camera for each feed that it lacks."""
    content = base.content.model_dump(exclude_unset=True) if base else {"cameras": {}}
    cameras, new = content["cameras"], unknown_feeds(feeds, base)
    for feed, name in zip(new, _names(new), strict=True):
        taken = (f"{name}_{number}" for number in range(2, len(cameras) + 3))
        free = next(n for n in (name, *taken) if n not in cameras)
        cameras[free] = {"url" if _is_url(feed) else "topic": feed}
    return SiteDraft(path, parse(SiteFile, content, "the cameras given"))


def unknown_feeds(feeds: list[str], site: SiteDraft | None) -> list[str]:
    """Those of which the site has no camera. A password may have changed, or be a variable."""
    entries = site.content.cameras.values() if site else []
    known = {_address(entry.url or entry.topic) for entry in entries}
    return [feed for feed in dict.fromkeys(feeds) if _address(feed) not in known]


def _is_url(feed: str) -> bool:
    return "://" in feed or feed.startswith(("/dev/video", "/dev/v4l/"))


def _address(feed: str) -> str:
    """The feed less its scheme, user and password."""
    return redacted(feed).rpartition("@")[2].rpartition("://")[2].strip("/")


def _names(feeds: list[str]) -> list[str]:
    """For each feed, the first of its words that no other feed has."""
    words = list(map(_words, feeds))
    uses = Counter(word for own in words for word in set(own))
    return [next((word for word in own if uses[word] == 1), own[0]) for own in words]


def _words(feed: str) -> list[str]:
    """Likely names: a host before its path, unless it is only a number."""
    host, *path = _address(feed).removeprefix("dev/").partition("?")[0].split("/")
    host = host.partition(":")[0]
    words = [*path[::-1], host] if _ADDRESS.fullmatch(host) else [host, *path]
    return [word for word in words if _PLAIN.fullmatch(word) and word.strip(".")] or ["camera"]
