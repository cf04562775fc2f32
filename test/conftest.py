import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from helpers import DATA, DMCT, ROOT, Processes, interrupt

os.environ |= {
    "ROS_AUTOMATIC_DISCOVERY_RANGE": "LOCALHOST",
    "ROS_DOMAIN_ID": str(60 + os.getpid() % 40),
    "ROS_PYTHON_CHECK_FIELDS": "1",
}
os.environ.setdefault("AMENT_PREFIX_PATH", sys.prefix)


LIVE = ROOT / "test" / "ros"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Live tests mostly wait, so one worker runs them in turn while another does the rest."""
    items.sort(key=lambda item: item.path.parent != LIVE)
    for item in items:
        item.add_marker(
            pytest.mark.xdist_group("live" if item.path.parent == LIVE else item.path.stem)
        )


def pytest_runtest_setup(item):
    """A live graph drops frames if it is kept waiting, so the other tests give way to it."""
    if "PYTEST_XDIST_WORKER" in os.environ and item.path.parent != LIVE:
        for thread in psutil.Process().threads():
            with suppress(ProcessLookupError):
                os.setpriority(os.PRIO_PROCESS, thread.id, 19)


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip(f"real footage is not at {DATA}; set DMCT_DATA")
    return DATA


@pytest.fixture(scope="session")
def scene(tmp_path_factory) -> Path:
    """A short simulated scene folder of the demo's room."""
    from dmct_ros.simulation.scene import demo_site, simulate
    from dmct_ros.sources.recorded.scene import save_scene

    folder = tmp_path_factory.mktemp("scenes") / "room"
    save_scene(simulate(demo_site(), people=5, seconds=8, rate=4, seed=1), folder)
    return folder


@pytest.fixture(autouse=True)
def ros_home(tmp_path_factory, monkeypatch):
    """Each test's nodes count identities from 1, and log to a folder of their own."""
    monkeypatch.setenv("ROS_HOME", str(tmp_path_factory.mktemp("ros")))


@pytest.fixture
def processes(tmp_path):
    with Processes(tmp_path) as started:
        yield started


@pytest.fixture
def node():
    """A node in the test's own process, to talk to those under test."""
    import rclpy

    from dmct_ros.ros.session import ros_session

    with ros_session([]):
        probe = rclpy.create_node("probe")
        yield probe
        probe.destroy_node()


@pytest.fixture
def rig(scene, node, processes):
    """Four cameras, and a graph that is tracking through them."""
    from rig import Rig

    graph, rig = processes.start(*DMCT, "up", "--site", scene / "site.yaml"), Rig(node, scene)
    rig.await_views(4)
    yield rig
    interrupt(graph)


@pytest.fixture(scope="session")
def workspace(tmp_path_factory):
    """A colcon workspace, and the environment that sourcing it gives."""
    folder, ros = tmp_path_factory.mktemp("workspace"), os.environ["AMENT_PREFIX_PATH"]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    environment = os.environ | {"CMAKE_PREFIX_PATH": ros, "PATH": path}
    build = ["colcon", "build", "--paths", ROOT, "--cmake-args", "-GNinja", "-DBUILD_TESTING=OFF"]
    subprocess.run(build, cwd=folder, env=environment, check=True)
    sourced = subprocess.check_output(
        ["bash", "-c", ". install/setup.bash && env -0"], cwd=folder, env=environment, text=True
    )
    return folder / "install" / "dmct_ros", dict(
        line.split("=", 1) for line in sourced.split("\0") if line
    )
