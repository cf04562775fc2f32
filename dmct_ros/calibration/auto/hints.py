"""What a user knows of the cameras, short of a calibration."""

from dataclasses import dataclass, field

from dmct_ros.errors import DmctError
from dmct_ros.site.mistakes import MAX_HEIGHT
from dmct_ros.site.schema import CameraEntry

FOV_RANGE = (2.0, 140.0)  # degrees; a wider lens needs a fisheye model
HEIGHT_RANGE = (0.1, MAX_HEIGHT)  # m
EVERY_CAMERA = ""


@dataclass(frozen=True)
class Hints:
    fovs: dict[str, float] = field(default_factory=dict)  # degrees across, by name or EVERY_CAMERA
    heights: dict[str, float] = field(default_factory=dict)  # m above the floor, likewise

    @classmethod
    def parse(cls, fovs: list[str] | None, heights: list[str] | None) -> "Hints":
        """From the values of --fov and --height, each NUMBER or CAMERA=NUMBER."""
        return cls(
            dict(_parse("--fov", text, FOV_RANGE, "degrees") for text in fovs or []),
            dict(_parse("--height", text, HEIGHT_RANGE, "metres") for text in heights or []),
        )

    def fov(self, camera: str) -> float | None:
        return self.fovs.get(camera, self.fovs.get(EVERY_CAMERA))

    def height(self, camera: str) -> float | None:
        return self.heights.get(camera, self.heights.get(EVERY_CAMERA))

    def check(self, entries: dict[str, CameraEntry]) -> None:
        """Refuses a hint that would have no effect. Call it before waiting for people."""
        if EVERY_CAMERA in self.heights and len(entries) > 1:
            raise DmctError("--height: there are several cameras; write CAMERA=METRES")
        for option, given, key in (
            ("--fov", self.fovs, "intrinsics"),
            ("--height", self.heights, "position"),
        ):
            for name in given:
                if name and name not in entries:
                    raise DmctError(
                        f"{option}: there is no camera '{name}'; give one of {', '.join(entries)}"
                    )
                meant = [name] if name else list(entries)
                if all(getattr(entries[each], key) for each in meant):
                    raise DmctError(
                        f"{option}: camera '{meant[0]}' has its {key} already, which is "
                        "kept; to start afresh, remove that from the site file or give a new --out"
                    )


def _parse(option: str, text: str, limits: tuple[float, float], unit: str) -> tuple[str, float]:
    name, _, number = text.rpartition("=")
    try:
        value = float(number)
    except ValueError:
        raise DmctError(f"{option} {text}: has no number; write CAMERA={unit.upper()}") from None
    if not limits[0] <= value <= limits[1]:
        raise DmctError(f"{option} {text}: give {unit}, from {limits[0]:g} to {limits[1]:g}")
    return name, value
