"""Cameras by topic and by URL, from the plain reader up to the whole graph."""

import os
import re
import shlex
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from helpers import DMCT, corner_site, interrupt, listen, wait_until
from rig import Rig
from scipy.spatial.distance import cdist
from sensor_msgs.msg import CompressedImage, Image
from servers import PASSWORD, MjpegCamera, RtspCamera, RtspServer, needs_mediamtx

from dmct_ros.core.time import SECOND
from dmct_ros.ros.conversions.records import tracks_from
from dmct_ros.ros.intake.cameras import Cameras, colour_topics
from dmct_ros.ros.nodes.player import Player
from dmct_ros.site.file import save_site
from dmct_ros.site.schema import CameraEntry
from dmct_ros.sources.messages import stamp_of

pytestmark = pytest.mark.slow


def test_the_graphs_colour_cameras_are_listed_once(node):
    node.create_publisher(Image, "/door/image_raw", 1)
    node.create_publisher(CompressedImage, "/door/image_raw/compressed", 1)
    node.create_subscription(Image, "/unpublished/image_raw", print, 1)
    wait_until(lambda: node.count_publishers("/door/image_raw/compressed"), node)
    assert colour_topics(node) == ["/door/image_raw"]


def test_a_driver_on_stock_settings_is_told_the_line_that_mends_it(node, processes):
    stock = {name: value for name, value in os.environ.items() if not name.startswith("FAST")}
    driver, frames = (sys.executable, Path(__file__).with_name("driver.py")), []
    entries = {name: CameraEntry(topic=f"/{name}") for name in ("stock", "mended")}
    with closing(Cameras(node, entries, lambda *found: frames.append(found))) as cameras:
        processes.start(*driver, "/stock", env=stock)
        wait_until(lambda: "512 KiB" in cameras.silence("stock"), node)
        variable, profile = re.search(r"export (\w+)=(.+)", cameras.silence("stock")).groups()
        processes.start(*driver, "/mended", env=stock | {variable: shlex.split(profile)[0]})
        wait_until(lambda: sum(camera == "mended" for camera, _, _ in frames) >= 20, node)
        assert not cameras.fault("mended")
    mended = [frame for camera, _, frame in frames if camera == "mended"]
    assert mended[-1].load().shape == (720, 1280, 3)


@needs_mediamtx
def test_a_site_may_mix_urls_and_topics(scene, node, processes, tmp_path, monkeypatch):
    monkeypatch.setenv("GATE_PASSWORD", PASSWORD)
    rig, server, site = Rig(node, scene), RtspServer(processes), tmp_path / "site.yaml"
    with MjpegCamera(rig.images["north"]) as north:
        urls = {"south": server.url("south"), "north": north.url("${GATE_PASSWORD}")}
        cameras = (replace(camera, url=urls.get(camera.name, "")) for camera in rig.site.cameras)
        save_site(replace(rig.site, cameras=tuple(cameras)), site)
        for name in urls:
            del rig.messages[name]
        graph = processes.start(*DMCT, "up", "--site", site)
        rig.await_views(3)
        away = rig.await_status("camera south", DiagnosticStatus.ERROR, "404 Not Found")
        assert away.message.startswith(server.url("south", "***"))
        with closing(RtspCamera(server, "south", lambda n: rig.images["south"], "h265")):
            rig.await_views(4)
            misses = cdist(rig.truth, tracks_from(rig.tracks[-1]).points).min(axis=1)
            assert (misses < 0.3).sum() >= len(rig.truth) - 1  # one is half hidden
        rig.await_views(3)
        interrupt(graph)
        check = processes.start(*DMCT, "check", "--live", "--site", site, "--seconds", 3)
        wait_until(lambda: check.poll() is not None, node)
    assert f"camera 'south': {server.url('south', '***')}: cannot be read" in check.log()
    assert "camera 'north': ok" in check.log()
    assert "s3cr" not in graph.log() + check.log() + str(rig.reports)


def test_a_camera_with_a_url_is_played_under_its_name_and_on_its_own_clock(node):
    site = corner_site(1)
    camera = replace(site.cameras[0], topic="", url="/dev/video-absent", time_offset=2)
    player = Player(replace(site, cameras=(camera,)))
    images = listen(node, Image, "/c0/image_raw")
    assert player.await_listeners(20)
    player.send(5 * SECOND, "c0", np.zeros((4, 4, 3), np.uint8))
    wait_until(lambda: images, node)
    assert stamp_of(images[0]) == 3 * SECOND
    assert not player.site.cameras[0].url


def test_a_private_session_stays_off_a_zenoh_network(processes):
    environment = os.environ | {"RMW_IMPLEMENTATION": "rmw_zenoh_cpp"}
    script = (
        "from dmct_ros.ros.session import stay_private; stay_private(); "
        "import rclpy; print(rclpy.get_rmw_implementation_identifier())"
    )
    process = processes.start(sys.executable, "-c", script, env=environment)
    assert (process.wait(60), process.log()) == (0, "rmw_fastrtps_cpp\n")
