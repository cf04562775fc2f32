"""Past each stated limit comes one line, without first filling the memory."""

import json
import resource
import shutil
import struct
import subprocess
import zlib

import pytest
from helpers import DMCT
from ruamel.yaml import YAML

pytestmark = pytest.mark.slow
CAP = 1 << 30  # bytes


def capped(*arguments):
    """The one line with which a command fails, in a process of limited memory."""
    result = subprocess.run(
        [*DMCT, *map(str, arguments)],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP, CAP)),
    )
    assert (result.returncode, len(result.stderr.splitlines())) == (1, 1), result.stderr
    return result.stderr


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda c: {"cameras": {f"c{n}": c for n in range(257)}}, "at most 256"),
        (lambda c: {"cameras": {"c": c | {"size": [10**5, 10**5]}}}, "8192"),
        (lambda c: {"area": [[0, 0], [1e6, 0], [0, 1e6]]}, "160,000 square metres"),
        (lambda c: {"lines": {f"l{n}": [[0, 0], [1, 1]] for n in range(1001)}}, "at most 1000"),
    ],
    ids=["cameras", "image", "cells", "lines"],
)
def test_a_site_that_is_too_large(scene, tmp_path, change, said):
    site = YAML(typ="safe").load(scene / "site.yaml")
    (tmp_path / "s.yaml").write_text(json.dumps(site | change(site["cameras"]["east"])))
    assert said in capped(
        "track", scene, "--site", tmp_path / "s.yaml", "--out", tmp_path / "t.csv"
    )


def test_a_site_that_multiplies_itself_by_aliases(tmp_path):
    zones = "".join(f"  z{n}: *outline\n" for n in range(999))
    (tmp_path / "s.yaml").write_text(f"area: &outline [&p [0, 0]{', *p' * 9999}]\nzones:\n{zones}")
    assert "repeat" in capped("check", "--site", tmp_path / "s.yaml")


def test_a_small_file_of_a_huge_image(scene, tmp_path):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    size = b"IHDR" + struct.pack(">IIBBBBB", 30_000, 30_000, 1, 0, 0, 0, 0)
    rows = b"IDAT" + zlib.compress(bytes(30_000 * 3751), 1)
    copy = shutil.copytree(scene, tmp_path / "scene")
    for path in (copy / "east").iterdir():
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(size) + chunk(rows) + chunk(b"IEND"))
    assert "over 8192 pixels" in capped("track", copy, "--out", tmp_path / "t.csv")


@pytest.mark.parametrize(("people", "said"), [(10_001, "limit is 10000"), (9000, "square metre")])
def test_too_many_people(scene, tmp_path, people, said):
    (tmp_path / "d.csv").write_text("time,x,y\n" + "1,2,2\n" * people + "2,2,2\n" * people)
    files = "--site", scene / "site.yaml", "--out", tmp_path / "t.csv"
    assert said in capped("track", "--detections", tmp_path / "d.csv", *files)
