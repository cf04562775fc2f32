"""The pip install. colcon uses CMakeLists.txt instead."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py

PACKAGE = ElementTree.parse("package.xml").getroot()
ROS_WHEELS = """
    ament-cmake ament-cmake-include-directories ament-cmake-python ament-cmake-ros-core
    ament-package diagnostic-msgs nav-msgs rosidl-core-generators rosidl-default-generators
    sensor-msgs std-srvs visualization-msgs
"""


class BuildWithShare(build_py):
    """Carries what the first run needs to build the messages, and the configuration files."""

    def run(self) -> None:
        super().run()
        share = Path(self.build_lib, "dmct_ros", "share")
        for folder in ("config", "msg"):
            shutil.copytree(folder, share / folder, dirs_exist_ok=True)
        for file in ("CMakeLists.txt", "package.xml"):
            shutil.copy(file, share)


setup(
    name="dmct-ros",
    version=PACKAGE.findtext("version"),
    description=PACKAGE.findtext("description"),
    license=PACKAGE.findtext("license"),
    python_requires=">=3.10",
    packages=find_packages(include=["dmct_ros*"]),
    package_data={"dmct_ros": ["inference/weights/*", "py.typed"]},
    cmdclass={"build_py": BuildWithShare},
    entry_points={"console_scripts": ["dmct = dmct_ros.cli.main:main"]},
    install_requires=[
        "av>=17",
        "filelock",
        "matplotlib>=3.7",
        "mcap>=1.1",
        "motmetrics>=1.4",
        "networkx>=2.8",
        "numpy>=1.26",
        "opencv-python-headless>=4.6,<5",
        # Humble's, Jazzy's and Kilted's cv_bridge break under NumPy 2, which OpenCV 4.12 needs.
        "numpy<2; python_version < '3.13'",
        "opencv-python-headless<4.12; python_version < '3.13'",
        "openvino>=2026.0",
        "pillow",
        "psutil",
        "pydantic>=2.5",
        "rich",
        "rosbags>=0.11",
        "rosbags-image>=0.10",
        "ruamel.yaml",
        "scipy>=1.11",
        "shapely>=2",
        "threadpoolctl>=3.5",
        "tomli",
        "typer>=0.12",
        "zstandard",
    ],
    extras_require={
        # ROS 2 Kilted from PyPI. Never install this beside a real ROS.
        "standalone": [
            "ros-rclpy[fastrtps]==9.1.2",
            *(f"ros-{name}" for name in ROS_WHEELS.split()),
            "catkin_pkg",
            "cmake>=3.21,<4",
            "ninja",
        ],
        "train": [
            "nncf>=3",
            "safetensors",
            "timm>=1.0.7",
            "torch>=2.4",
            "transformers>=4.40",
        ],
        "test": [
            "colcon-common-extensions",
            "mypy",
            "pytest",
            "pytest-xdist>=3.8",
            "pyyaml",
            "ruff",
            "types-psutil",
        ],
    },
)
