from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import ModelFolder, People, Seconds, Seed, SimulatedSite


def demo(
    site: SimulatedSite = None,
    video: Annotated[Path, typer.Option(help="The video to write.")] = Path("demo.mp4"),
    people: People = 7,
    seconds: Seconds = 20.0,
    seed: Seed = 0,
    model: ModelFolder = None,
) -> None:
    """Send simulated cameras through the live ROS graph, score it, and write a video."""
    from dmct_ros.core.tracks import as_table
    from dmct_ros.evaluation.instants import floor_instants
    from dmct_ros.evaluation.metrics import score, score_line
    from dmct_ros.inference.model import Model
    from dmct_ros.outputs.drawing.picture import Picture
    from dmct_ros.outputs.drawing.video import video_file
    from dmct_ros.ros.session import ros_session, stay_private
    from dmct_ros.simulation.scene import RATE, demo_site, simulate
    from dmct_ros.site.file import load_site
    from dmct_ros.support.progress import progress

    options = ["--model", str(Model.open(model).folder)]
    scene = simulate(load_site(site) if site else demo_site(), people, seconds, RATE, seed)
    draw, results = Picture(scene.site), []
    stay_private()
    with video_file(video) as write, ros_session([]):
        from dmct_ros.ros.nodes.player import Player
        from dmct_ros.ros.tools.demo import Echo
        from dmct_ros.ros.tools.graph import running_graph

        player = Player(scene.site)
        echo = Echo(player)
        with running_graph(player, options):
            for frames, occupancy, tracks in progress(echo(scene), "Tracking live", scene.length()):
                write(frames.stamp, draw(frames, occupancy, tracks))
                results.append(tracks)
    figures = score(floor_instants(scene.truth(), as_table(results), scene.site))
    print(f"Simulated scene, {len(results)} of {scene.length()} frame sets: {score_line(figures)}")
    print(f"Wrote {video}")
