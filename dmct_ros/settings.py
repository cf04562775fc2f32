"""Every option, defined once. Node parameters and `--set` derive from these."""

from typing import Literal

from pydantic import Field

from dmct_ros.support.schema import Schema


class SyncSettings(Schema):
    slop: float = Field(
        default=0.1, gt=0, le=2, description="Most seconds between the stamps of one frame set."
    )
    deadline: float = Field(
        default=0.15, gt=0, le=10, description="Seconds that a frame waits for the other cameras."
    )


class DeviceSettings(Schema):
    device: Literal["auto", "cpu", "cuda"] = Field(
        default="auto",
        description="auto runs the network on a GPU if torch has one; cuda fuses there too.",
    )


class GroundPointSettings(DeviceSettings):
    detector: str = Field(
        default="",
        description="A transformers object detector, by hub name or folder, to use instead.",
    )
    cue: Literal["body", "ground"] = Field(
        default="body",
        description="Place people by their whole body, or by the paper's heatmap alone.",
    )
    background: bool = Field(
        default=True,
        description="Back weak figures that move, and drop those that never arrived or moved.",
    )
    attention: bool = Field(
        default=True,
        description="Run the network only on views that change, and ten times a second at most.",
    )
    person_pixels: int = Field(
        default=60,
        ge=32,
        le=256,
        description="Views are scaled so that distant people are this tall.",
    )
    pixel_budget: int = Field(
        default=600_000,
        ge=50_000,
        le=50_000_000,
        description="Pixels that the views share, where they overlap enough.",
    )


class GlimpseSettings(Schema):
    proposal_threshold: float = Field(
        default=0.05,
        ge=0.01,
        le=1,
        description="Least occupancy of a local maximum that is proposed.",
    )
    detection_threshold: float = Field(
        default=0.1, ge=0, le=1, description="Least confidence of a detection."
    )
    glimpse: bool = Field(
        default=True,
        description="Classify with the Glimpse network, or else by the views' agreement.",
    )


class TrackerSettings(Schema):
    birth_threshold: float = Field(
        default=0.75, ge=0, le=1, description="Confidence at which a new person is reported."
    )
    max_speed: float = Field(
        default=3.0, gt=0, le=20, description="Metres a second; sets how far a track can reach."
    )
    coast: float = Field(
        default=0.6,
        ge=0,
        le=30,
        description="Seconds that a missed person is still reported, if in plain view.",
    )
    memory: float = Field(
        default=10.0,
        ge=0,
        le=86_400,
        description="Seconds that a lost person can regain their identity.",
    )
    colour_weight: float = Field(
        default=1.0, ge=0, le=10, description="Weight of colour against position; 0 ignores colour."
    )
    appearance: Literal["learnt", "histograms"] = Field(
        default="learnt",
        description="Features that the site learns while it runs, or the paper's plain histograms.",
    )
    solver: Literal["assignment", "flow"] = Field(
        default="assignment", description="The paper's min-cost flow, or its faster equal."
    )


class BayesSettings(Schema):
    camera: str = Field(
        default="", description="The Bayesian tracker's camera; empty for the site's first."
    )
    background_seconds: float = Field(
        default=8.0,
        ge=0.5,
        le=3600,
        description="Time over which the Bayesian tracker's background adapts.",
    )


class EventSettings(Schema):
    margin: float = Field(
        default=0.25, ge=0, le=5, description="Metres past a border at which a crossing is certain."
    )
    patience: float = Field(
        default=10.0,
        ge=0,
        le=600,
        description="Seconds that someone may be unseen in the area before they have left.",
    )
    shortest_visit: float = Field(
        default=0.5, ge=0, le=600, description="Seconds that a track must last to cause any event."
    )


class Settings(
    EventSettings,
    BayesSettings,
    TrackerSettings,
    GlimpseSettings,
    GroundPointSettings,
    SyncSettings,
):
    """The whole pipeline's."""
