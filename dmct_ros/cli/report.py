from pathlib import Path
from typing import Annotated

import typer

from dmct_ros.cli.options import Changes, LabelRate, settings_from
from dmct_ros.support.files import replacing


def report(
    tracks: Annotated[list[Path], typer.Argument(help="Tracks files, shown side by side.")],
    site: Annotated[Path, typer.Option(help="The site file, with its zones and lines.")],
    out: Annotated[Path, typer.Option(help="The HTML file to write.")],
    truth: Annotated[
        Path | None, typer.Option(help="Labels to score against, as for `dmct eval`.")
    ] = None,
    rate: LabelRate = None,
    changes: Changes = None,
) -> None:
    """Write one self-contained page of paths, heat maps, counts and scores."""
    from dmct_ros.evaluation.labels import Labels
    from dmct_ros.outputs.report.page import page
    from dmct_ros.site.file import load_floor

    where = load_floor(site)
    labels = Labels.read(truth, where, rate) if truth else None
    text = page(
        where, [Labels.read(path, where, rate) for path in tracks], labels, settings_from(changes)
    )
    with replacing(out) as draft:
        draft.write_text(text, encoding="utf-8")
    print(f"Wrote {out}")
