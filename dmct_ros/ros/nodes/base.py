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
from rclpy.publisher import Publisher

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.ros.conversions.topics import DEPTH, Listeners, Pairing, Topic
from dmct_ros.ros.intake.live_site import LiveSite
from dmct_ros.ros.nodes.parameters import declare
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
    listeners: Listeners = field(default_factory=dict)
    live_site: LiveSite | None = None
    patience: float = float("inf")  # seconds to wait for CameraInfo and TF


class StageNode(Node):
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
        self._process, self.endings = process, process.endings

    def keep_informed(self, holder: Any) -> None:
        """Replace its `site` when a camera joins."""
        self.live_site.followers.append(partial(setattr, holder, "site"))

    def open_model(self) -> Model:
        return Model.open(declare(self, ModelParameter, fixed=True).model)

    def tunable(self, kind: type[Record], stage: Callable[[], Any]) -> Record:
        """Declare settings whose later changes go to the stage."""
        declared = declare(self, kind, fixed=False)

        def change(parameters: list[Parameter]) -> SetParametersResult:
            ours = {p.name: p.value for p in parameters if p.name in kind.model_fields}
            try:
                if ours:
                    stage().settings = parse(kind, dict(stage().settings) | ours, self.get_name())
            except DmctError as error:
                return SetParametersResult(successful=False, reason=str(error))
            return SetParametersResult(successful=True)

        self.add_on_set_parameters_callback(change)
        return declared

    def listen(self, topic: Topic, callback: Callable[[Any], None], depth: int = DEPTH) -> None:
        def receive(message: Any) -> None:
            callback(topic.decode(message))

        if topic in self._process.listeners:
            self._process.listeners[topic].append(partial(self.survive, callback))
        else:
            self.create_subscription(
                topic.type, topic.name, lambda m: self.survive(receive, m), depth
            )

    def listen_to_both(
        self, first: Topic, second: Topic, callback: Callable[[Any, Any], None]
    ) -> None:
        pairing = Pairing(callback)
        self.listen(first, partial(pairing.add, 0))
        self.listen(second, partial(pairing.add, 1))

    def output(self, topic: Topic) -> Callable[[Any], None]:
        """A function that hands a record to this process's listeners, and to any subscribers."""
        followers = self._process.listeners.setdefault(topic, [])
        publisher: Publisher = self.create_publisher(topic.type, topic.name, DEPTH)

        def emit(record: Any) -> None:
            if publisher.get_subscription_count():
                publisher.publish(topic.encode(record, self.site))
            for follower in followers:
                follower(record)

        return emit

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
