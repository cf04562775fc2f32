"""Starting and ending ROS in a process."""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import version
from pathlib import Path

from dmct_ros.errors import DmctError
from dmct_ros.support.resources import SHARE

PRIVATE_DOMAINS = range(215, 232)  # valid on Linux, and seldom picked by people
KILTED = 9  # rclpy's version; ROS from PyPI sets no ROS_DISTRO
PROFILE = SHARE / "config" / "fastdds.xml"
PROFILE_VARIABLES = ("FASTDDS_DEFAULT_PROFILES_FILE", "FASTRTPS_DEFAULT_PROFILES_FILE")


def stay_private() -> None:
    """Keep this process and its children off the network, and apart from other ROS programs.

    Call it before rclpy is imported, which loads the middleware.
    """
    # Zenoh ignores the discovery range, and joins a router that may lead anywhere.
    if "zenoh" in os.environ.get("RMW_IMPLEMENTATION", ""):
        os.environ["RMW_IMPLEMENTATION"] = "rmw_fastrtps_cpp"
    os.environ.pop("ROS_DISCOVERY_SERVER", None)
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ.pop("ROS_STATIC_PEERS", None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"
    os.environ["ROS_DOMAIN_ID"] = str(PRIVATE_DOMAINS[os.getpid() % len(PRIVATE_DOMAINS)])


@contextmanager
def ros_session(arguments: list[str]) -> Iterator[None]:
    """Signals stay Python's, so that Ctrl-C unwinds the program before ROS goes."""
    try:
        import rclpy
        from rclpy.signals import SignalHandlerOptions
    except ImportError as error:
        raise DmctError(
            "no ROS 2 here; source its setup.bash, or install the `standalone` extra"
        ) from error
    os.environ.setdefault("AMENT_PREFIX_PATH", sys.prefix)
    _allow_large_images()
    try:
        rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
    except RuntimeError as error:
        raise DmctError(f"ROS did not start: {str(error).splitlines()[0]}") from error
    try:
        yield
    finally:
        rclpy.try_shutdown()


def profile_variable() -> str:
    """The name under which this ROS's Fast DDS looks for a profile."""
    renamed = int(version("rclpy").split(".")[0]) >= KILTED
    return PROFILE_VARIABLES[0 if renamed else 1]


@cache
def large_images_advice() -> str:
    """Why raw images may be lost, and the mend. It is empty under another middleware."""
    from rclpy import get_rmw_implementation_identifier

    if "fastrtps" not in get_rmw_implementation_identifier():
        return ""
    return (
        "large raw images overflow the 512 KiB of shared memory that Fast DDS gives a driver, so "
        f"start the driver after: export {profile_variable()}={shlex.quote(str(PROFILE))}"
    )


def _allow_large_images() -> None:
    """Use our Fast DDS profile, unless the user has set up their own transports."""
    theirs = (*PROFILE_VARIABLES, "FASTDDS_BUILTIN_TRANSPORTS")
    if not any(map(os.environ.get, theirs)) and not any(Path().glob("DEFAULT_FAST*_PROFILES.xml")):
        os.environ[profile_variable()] = str(PROFILE)
