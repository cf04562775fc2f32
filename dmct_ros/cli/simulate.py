from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import People, Seconds, Seed, SimulatedSite


def simulate(
    out: Annotated[Path, typer.Option(help="The scene folder to make.")],
    site: SimulatedSite = None,
    people: People = 7,
    seconds: Seconds = 20.0,
    rate: Annotated[float, typer.Option(min=0.1, max=120, help="Frames a second.")] = 10.0,
    seed: Seed = 0,
) -> None:
    """Render walking figures through a site's cameras, as a scene folder with truth."""
    from dmct_ros.simulation import scene
    from dmct_ros.site.file import load_site
    from dmct_ros.sources.recorded.scene import save_scene

    save_scene(
        scene.simulate(load_site(site) if site else scene.demo_site(), people, seconds, rate, seed),
        out,
    )
    print(f"Wrote {out}")
