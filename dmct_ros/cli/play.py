from typing import Annotated

import typer

from dmct_ros.cli.options import SiteFile, SourcePath, ros_arguments


def play(
    context: typer.Context,
    source: SourcePath,
    site: SiteFile = None,
    rate: Annotated[
        float, typer.Option(min=0.01, help="Speed, as a multiple of the recording's.")
    ] = 1.0,
    loop: Annotated[bool, typer.Option("--loop", help="Start again at the end.")] = False,
    wait: Annotated[
        float, typer.Option(min=0, help="Most seconds to wait for subscribers.")
    ] = 15.0,
) -> None:
    """Publish a recording on its camera topics, with its own stamps."""
    import logging

    from dmct_ros.errors import DmctError
    from dmct_ros.ros.session import ros_session
    from dmct_ros.sources.recorded.opening import open_source
    from dmct_ros.support.progress import progress

    recording = open_source(source, site)
    total = recording.length() * len(recording.site.cameras)
    with ros_session(ros_arguments(context)):
        from dmct_ros.ros.nodes.player import Player, paced

        player = Player(recording.site)
        for name in (camera.name for camera in recording.site.cameras if camera.url):
            logging.warning(
                f"camera '{name}' has a url, so it is played on {player.site.named[name].topic}; "
                "to track that, give the nodes a site file with this topic in place of the url"
            )
        if not player.await_listeners(wait):
            logging.warning("nobody subscribes to the cameras; playing anyway")
        while True:
            for stamped in progress(paced(recording.aligned_frames(), rate), "Playing", total):
                try:
                    player.send(*stamped)
                except DmctError as error:
                    logging.warning(error)
            if not loop:
                break
        player.finish()
