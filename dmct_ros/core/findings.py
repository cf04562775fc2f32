"""Something, usually a fault, that the product has noticed while running."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    camera: str  # empty if it concerns the whole site
    subject: str  # such as "pose", "picture" or "clock"; diagnostics name it "SUBJECT of CAMERA"
    text: str  # what was measured, and the mend
    is_fault: bool = True  # or else only worth knowing

    def __str__(self) -> str:
        return f"camera '{self.camera}': {self.text}" if self.camera else self.text
