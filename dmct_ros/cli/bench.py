import json
import sys
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import AsJson, Changes, ModelFolder, People, SimulatedSite, settings_from
from dmct_ros.cli.printing import markdown_table

CLIP_VIEWS = 160  # rendered once, then played to and fro
PIPELINE, PEERS = "ms a frame set", "ms a view, or a tracker update"


class Part(str, Enum):
    pipeline = "pipeline"
    peers = "peers"
    growth = "growth"
    footage = "footage"
    bayes = "bayes"
    live = "live"


def bench(
    only: Annotated[list[Part] | None, typer.Option(help="Run only these parts.")] = None,
    cameras: Annotated[int, typer.Option(min=1, max=256, help="Around a 12 m by 9 m room.")] = 8,
    people: People = 20,
    site: SimulatedSite = None,
    rate: Annotated[float, typer.Option(min=1, max=120, help="Frames a second, live.")] = 15.0,
    seconds: Annotated[float, typer.Option(min=1, help="Of the live run.")] = 20.0,
    peers: Annotated[
        Path | None, typer.Option(help="A Python that has ultralytics, nncf, openvino and norfair.")
    ] = None,
    source: Annotated[
        Path | None, typer.Option(help="A recording with a site file, for `footage` and `bayes`.")
    ] = None,
    model: ModelFolder = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Time the stages, the pipeline, the live graph and the peers, on a simulated room."""
    from dmct_ros.bench import comparison, loads, stages
    from dmct_ros.inference.model import Model
    from dmct_ros.simulation.scene import simulate
    from dmct_ros.site.file import load_site
    from dmct_ros.sources.recorded.opening import open_source

    parts, settings, folder = only or list(Part), settings_from(changes), Model.open(model).folder
    where, report = load_site(site) if site else loads.hall(cameras), {}
    if {Part.pipeline, Part.live} & set(parts):
        sets = max(CLIP_VIEWS // len(where.cameras), 3)
        clip = list(simulate(where, people, sets / loads.RATE, loads.RATE).sets())
    if Part.pipeline in parts:
        report[PIPELINE] = stages.time_pipeline(where, clip, folder, settings, 100)
        # Like the peer, we get the better of one set at a time and a stream.
        whole = min(ms for name, ms in report[PIPELINE].items() if name.startswith("whole"))
        report[PEERS] = {"Our whole pipeline": whole / len(where.cameras)}
    if Part.peers in parts:
        others = comparison.time_trackers_and_peers(peers or Path(sys.executable), settings)
        report[PEERS] = report.get(PEERS, {}) | others
        report["times faster than"] = _ratios(report[PEERS])
    if Part.growth in parts:
        growth = stages.time_growth(folder, settings)
        for unit in ("ms", "MB"):
            report[f"{unit} for the later stages"] = {
                name: row[unit] for name, row in growth.items()
            }
    if {Part.footage, Part.bayes} & set(parts):
        film = open_source(source) if source else simulate(loads.hall(1), 6, 10, loads.RATE)
    if Part.footage in parts:
        report["processor ms a view"] = stages.time_footage(film, folder, settings)
    if Part.bayes in parts:
        report["Bayesian tracker, frames a second"] = stages.time_bayes(film, settings)
    if Part.live in parts:
        from dmct_ros.ros.session import ros_session, stay_private

        stay_private()
        with ros_session([]):
            from dmct_ros.ros.tools.bench import time_live

            options = ["--model", str(folder), *(f"--set={change}" for change in changes or [])]
            report["live"] = time_live(where, clip, options, rate, seconds)
    print(json.dumps(report, indent=2) if as_json else _text(report))


def _ratios(times: dict[str, float]) -> dict[str, float]:
    def ours(peer: str) -> str:
        return peer.replace("Norfair", "Our tracker") if "Norfair" in peer else "Our whole pipeline"

    peers = [name for name in times if not name.startswith("Our") and ours(name) in times]
    return {peer: times[peer] / times[ours(peer)] for peer in peers}


def _text(report: dict[str, dict[str, float]]) -> str:
    tables = (
        markdown_table([{"": name, title: value} for name, value in rows.items()], decimals=2)
        if rows
        else "No peer is installed; see --peers."
        for title, rows in report.items()
    )
    return "\n\n".join(tables)
