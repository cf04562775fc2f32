"""Our ROS messages, where colcon has not built them: the first import does, into a cache.

colcon leaves this file out and installs the generated package in its place.
"""

import ctypes
import hashlib
import importlib
import os
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from filelock import FileLock

import dmct_ros
from dmct_ros.errors import DmctError
from dmct_ros.support.resources import SHARE

if TYPE_CHECKING:

    def __getattr__(name: str) -> Any: ...


def _built() -> Path:
    """A prefix that holds the messages, for this Python, NumPy and ROS."""
    sources = [SHARE / "CMakeLists.txt", *sorted(SHARE.glob("msg/*.msg"))]
    ros = distribution("rclpy")
    recipe = [*(path.read_text() for path in sources), np.__version__]
    recipe += [ros.version, str(ros.locate_file(""))]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "dmct_ros")
    prefix = cache / hashlib.sha256("".join(recipe).encode()).hexdigest()[:16]
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "lock"):
        if not prefix.exists():
            print("Building the ROS messages, once.", file=sys.stderr)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                _build(Path(scratch), cache / "build.log").rename(prefix)
    return prefix


def _build(scratch: Path, log: Path) -> Path:
    ros = os.environ.get("AMENT_PREFIX_PATH") or sys.prefix
    tools = f"{Path(sys.executable).parent}:{os.environ.get('PATH', os.defpath)}"
    environment = os.environ | {"AMENT_PREFIX_PATH": ros, "CMAKE_PREFIX_PATH": ros, "PATH": tools}
    options = {
        "MESSAGES_ONLY": "ON",
        "BUILD_TESTING": "OFF",
        "Python3_EXECUTABLE": sys.executable,
        "PYTHON_INSTALL_DIR": "python",
        "CMAKE_INSTALL_PREFIX": scratch / "prefix",
        "CMAKE_INSTALL_RPATH": "$ORIGIN;$ORIGIN/../../lib",
    }
    commands = (
        ["cmake", "-GNinja", str(SHARE), *(f"-D{key}={value}" for key, value in options.items())],
        ["cmake", "--build", ".", "--target", "install"],
    )
    try:
        with log.open("w") as out:
            for command in commands:
                subprocess.run(
                    command, cwd=scratch, env=environment, stdout=out, stderr=out, check=True
                )
    except (OSError, subprocess.CalledProcessError) as error:
        raise DmctError(
            f"{log}: the messages did not build; install g++ and Python's headers (python3-dev)"
        ) from error
    return scratch / "prefix"


def _load(prefix: Path) -> None:
    # ROS opens type supports by bare name, which finds those that are loaded already.
    for library in sorted(prefix.glob("lib/*typesupport*.so")):
        ctypes.CDLL(str(library))
    dmct_ros.__path__.insert(0, str(prefix / "python" / "dmct_ros"))
    del sys.modules[__name__]
    importlib.import_module(__name__)


_load(_built())
