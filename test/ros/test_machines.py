"""Two camera machines and a hub, each in a network namespace of this test's own."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, wait_until

HOSTS = {"hub": "", "left": "south,east", "right": "north,ceiling"}
needs_root = pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("ip"), reason="network namespaces need root and iproute2"
)
pytestmark = [needs_root, pytest.mark.slow]


def ip(*arguments):
    return subprocess.check_output(["ip", *arguments], text=True)


@pytest.fixture
def network():
    """The hub's bridge joins the three. Nothing leads out of them."""
    spaces = {host: f"dmct{os.getpid()}{host}" for host in HOSTS}
    if subprocess.run(["ip", "netns", "add", spaces["hub"]], capture_output=True).returncode:
        pytest.skip("this machine does not allow network namespaces")
    try:
        ip("-n", spaces["hub"], "link", "add", "lan", "type", "bridge", "mcast_snooping", "0")
        for number, (host, space) in enumerate(spaces.items(), start=1):
            if host != "hub":
                ip("netns", "add", space)
                peer = "peer", host, "netns", spaces["hub"]
                ip("-n", space, "link", "add", "lan", "type", "veth", *peer)
                ip("-n", spaces["hub"], "link", "set", host, "master", "lan", "up")
            ip("-n", space, "address", "add", f"10.77.0.{number}/24", "dev", "lan")
            ip("-n", space, "link", "set", "lo", "up")
            ip("-n", space, "link", "set", "lan", "up")
        yield spaces
    finally:
        for space in spaces.values():
            subprocess.run(["ip", "netns", "delete", space], capture_output=True)


def test_machines_share_the_cameras_and_one_may_be_lost_for_a_while(network, scene, processes):
    # Shared memory would bypass the network, since the namespaces share one kernel.
    variables = os.environ | {
        "ROS_AUTOMATIC_DISCOVERY_RANGE": "SUBNET",
        "FASTDDS_BUILTIN_TRANSPORTS": "UDPv4",
    }
    machine = sys.executable, ROOT / "test" / "machine.py", scene
    started = {
        host: processes.start(
            "ip", "netns", "exec", network[host], *machine, cameras, env=variables
        )
        for host, cameras in HOSTS.items()
    }

    def await_views(count):
        seen = len(started["hub"].log())
        wait_until(lambda: started["hub"].log()[seen:].count(f"{count} views, tracking") >= 10)

    def received():
        link = json.loads(ip("-n", network["hub"], "-json", "-stats", "link", "show", "left"))[0]
        return link["stats64"]["rx"]["bytes"], started["hub"].log().count("views")

    await_views(4)
    before = received()
    await_views(4)
    size, sets = (after - earlier for after, earlier in zip(received(), before, strict=True))
    assert 20_000 < size / sets < 0.35 * 2 * 640 * 360 * 3
    ip("-n", network["hub"], "link", "set", "right", "nomaster")
    await_views(2)
    ip("-n", network["hub"], "link", "set", "right", "master", "lan")
    await_views(4)
