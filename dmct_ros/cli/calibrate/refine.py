from dmct_ros.cli.calibrate.options import Out, camera_entry
from dmct_ros.cli.options import ModelFolder, SiteFile, SourcePath


def refine(source: SourcePath, out: Out, site: SiteFile = None, model: ModelFolder = None) -> None:
    """Mend the poses of cameras that have moved, from a recording of people walking."""
    from dmct_ros.calibration import refine as refining
    from dmct_ros.inference.model import Model
    from dmct_ros.site.file import amend_site, save_site
    from dmct_ros.sources.recorded.opening import open_source

    recording = open_source(source, site)
    corrections, base = refining.refine(recording, Model.open(model)), site or source / "site.yaml"
    if not base.exists():  # a data set has its own calibration files
        save_site(recording.site, base := out)
    amend_site(
        base, {m.camera.name: camera_entry(m.camera, with_lens=False) for m in corrections}, out
    )
    for m in corrections:
        print(
            f"camera '{m.camera.name}': moved {m.metres:.2f} m and turned {m.degrees:.1f} degrees; "
            f"the others confirm {m.after:.0%} of its people, up from {m.before:.0%}"
        )
    print(f"Wrote {out}" if corrections else f"No new pose fits better. Wrote {out} unchanged.")
