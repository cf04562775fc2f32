"""What the nodes share."""

import traceback
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import Field
from rcl_interfaces.msg import SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.parameter import Parameter

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.fusion.device import fusion_on
from dmct_ros.ros.conversions.topics import DEPTH, TOPICS, Pairing, Topic
from dmct_ros.ros.intake.live_site import LiveSite
from dmct_ros.ros.nodes.parameters import declare
from dmct_ros.runtime.runner import Runner, Stage, sink
from dmct_ros.site.file import SiteDraft
from dmct_ros.site.site import Site
from dmct_ros.support.schema import Record, Schema, parse

NAMESPACE = "dmct"


class SiteParameter(Schema):
    site: str = Field(default="", description="Path of the site file.")


class ModelParameter(Schema):
    model: str = Field(default="", description="Folder of a model; empty for the shipped one.")


def declared_site(node: Node) -> SiteDraft:
    path = declare(node, SiteParameter, fixed=True).site
    if not path:
        raise DmctError(
            f"{node.get_name()}: parameter 'site' is not set; give the path of a site.yaml"
        )
    return SiteDraft.read(path)


@dataclass
class Process:
    """What the nodes of one process have in common."""

    endings: ExitStack  # work to stop before ROS does
    values: dict[str, Any] = field(default_factory=dict)  # of parameters, from the command line
    runner: Runner = field(default_factory=Runner)
    fusion: Fusion | None = None
    live_site: LiveSite | None = None
    patience: float = float("inf")  # seconds to wait for CameraInfo and TF


class StageNode(Node):
    RESULTS: tuple[str, ...] = ()  # topics

    def __init__(self, name: str, process: Process) -> None:
        overrides = [Parameter(key, value=value) for key, value in process.values.items()]
        super().__init__(name, namespace=NAMESPACE, parameter_overrides=overrides)
        draft = declared_site(self)
        self.topics = {name: entry.topic for name, entry in draft.content.cameras.items()}
        if process.live_site is None:
            process.live_site = LiveSite(self, draft)
            process.live_site.wait(process.patience)
        self.live_site = process.live_site
        self.site: Site = self.live_site.site()
        self.keep_informed(self)
        self.steady = Clock(clock_type=ClockType.STEADY_TIME)  # runs on while a bag is paused
        self.runner, self.endings, self._process = process.runner, process.endings, process

    def work(self) -> set[str]:
        """What no other process may make too: the topics that the later stages count on."""
        return {self.resolve_topic_name(topic) for topic in self.RESULTS}

    def keep_informed(self, holder: Any) -> None:
        """Replace its `site` when a camera joins."""
        self.live_site.followers.append(partial(setattr, holder, "site"))

    def shared_fusion(self, device: str = "cpu") -> Fusion:
        """One for the process, so that its stages learn the cameras' coverage once."""
        if self._process.fusion is None:
            self._process.fusion = fusion_on(device, self.site)
            self.keep_informed(self._process.fusion.coverage)
        return self._process.fusion

    def open_model(self) -> Model:
        return Model.open(declare(self, ModelParameter, fixed=True).model)

    def tunable(self, kind: type[Record], holders: Callable[[], list]) -> Record:
        """Declare settings whose later changes go to the `settings` of each holder."""
        declared = declare(self, kind, fixed=False)

        def change(parameters: list[Parameter]) -> SetParametersResult:
            ours = {p.name: p.value for p in parameters if p.name in kind.model_fields}
            try:
                for holder in holders() if ours else []:
                    holder.settings = parse(kind, dict(holder.settings) | ours, self.get_name())
            except DmctError as error:
                return SetParametersResult(successful=False, reason=str(error))
            return SetParametersResult(successful=True)

        self.add_on_set_parameters_callback(change)
        return declared

    def run(self, *stages: Stage) -> None:
        """Add stages to the process's runner, and subscribe to what no stage in it gives."""
        lacking = [
            name for name in stages[0].takes if name in TOPICS and not self.runner.gives(name)
        ]

        def feed(*records: Any) -> None:
            self.runner.feed(**dict(zip(lacking, records, strict=True)))

        pairing = Pairing(feed)
        for side, name in enumerate(lacking):
            self.listen(TOPICS[name], partial(pairing.add, side) if len(lacking) > 1 else feed)
        self.runner.stages += stages

    def listen(self, topic: Topic, callback: Callable[[Any], None], depth: int = DEPTH) -> None:
        def receive(message: Any) -> None:
            callback(topic.decode(message))

        self.create_subscription(topic.type, topic.name, partial(self.survive, receive), depth)

    def publish(self, record: str, topic: Topic | None = None) -> None:
        """Publish the runner's records of this name, on their own topic unless told otherwise."""
        topic = topic or TOPICS[record]
        self.publish_as(record, self.create_publisher(topic.type, topic.name, DEPTH), topic.encode)

    def publish_as(self, record: str, publisher: Any, encode: Callable[[Any, Site], Any]) -> None:
        """No message is made while nobody listens."""

        def send(content: Any) -> None:
            if publisher.get_subscription_count():
                publisher.publish(encode(content, self.site))

        self.runner.stages.append(sink(send, record))

    def survive(self, work: Callable[..., None], *arguments: Any) -> None:
        """No input may end a live node."""
        try:
            work(*arguments)
        except DmctError as error:
            self.get_logger().error(str(error), throttle_duration_sec=5)
        except Exception:
            self.get_logger().error(
                f"skipped an input:\n{traceback.format_exc()}", throttle_duration_sec=5
            )
