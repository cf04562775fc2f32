"""How each camera, and the pipeline, is doing: /diagnostics."""

import time
from collections import deque
from dataclasses import dataclass, field

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue

from dmct_ros.nodes.base import StageNode
from dmct_ros.sources.sync import SECOND

RECENT = 3.0  # seconds for which a fault is reported, and over which rates are taken


@dataclass
class _Stream:
    arrivals: deque[float] = field(default_factory=lambda: deque(maxlen=200))
    delay: float = 0.0
    late: int = 0
    spoilt: int = 0
    fault: str = ""
    fault_time: float = -RECENT
    silence: str = ""  # why, if nothing arrives

    def blame(self, fault: str) -> None:
        self.fault, self.fault_time = fault, time.monotonic()

    def rate(self) -> float:
        recent = [when for when in tuple(self.arrivals) if time.monotonic() - when < RECENT]
        return (len(recent) - 1) / (recent[-1] - recent[0] + 1e-9) if len(recent) > 1 else 0.0


class Health:
    def __init__(self, node: StageNode) -> None:
        self._node = node
        self._cameras = {camera.name: _Stream() for camera in node.site.cameras}
        self._sets = _Stream(silence="no frame sets; see each camera's status")
        self._logged: dict[str, str] = {}
        self._started = time.monotonic()
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        node.create_timer(1.0, self._publish, clock=node.steady)

    def publishers(self, camera: str, types: list[str], usable: bool) -> None:
        topic = self._node.site.named[camera].topic
        if usable:
            silence = f"{topic} has a publisher but no frames; check the driver and the network"
        elif types:
            silence = f"{topic} carries {types[0]}; give an Image or CompressedImage topic"
        else:
            silence = f"nobody publishes {topic}; start the driver, or mend the site file"
        self._cameras[camera].silence = silence

    def arrived(self, camera: str, stamp: int) -> None:
        self._note(self._cameras[camera], stamp)

    def late(self, camera: str, count: int) -> None:
        stream = self._cameras[camera]
        if count > stream.late:
            stream.late = count
            stream.blame(
                "frames come after their set has closed; check the stamps, or raise 'deadline'"
            )

    def spoilt(self, camera: str, fault: str) -> None:
        self._cameras[camera].spoilt += 1
        self._cameras[camera].blame(fault)

    def tracked(self, stamp: int) -> None:
        self._note(self._sets, stamp)

    def overloaded(self) -> None:
        self._sets.late += 1
        self._sets.blame(
            "overloaded, so the oldest sets are dropped; lower the rate or 'person_pixels'"
        )

    def _note(self, stream: _Stream, stamp: int) -> None:
        stream.arrivals.append(time.monotonic())
        stream.delay = (self._node.get_clock().now().nanoseconds - stamp) / SECOND

    def _publish(self) -> None:
        streams = {f"camera {name}": stream for name, stream in self._cameras.items()}
        report = DiagnosticArray(
            status=[self._status(*item) for item in [*streams.items(), ("pipeline", self._sets)]]
        )
        report.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(report)

    def _status(self, name: str, stream: _Stream) -> DiagnosticStatus:
        now, level, message = time.monotonic(), DiagnosticStatus.OK, "ok"
        if not stream.arrivals or now - stream.arrivals[-1] > RECENT:
            level, message = DiagnosticStatus.ERROR, stream.silence
        elif now - stream.fault_time < RECENT:
            level, message = DiagnosticStatus.WARN, stream.fault
        if message != self._logged.get(name, "ok") and now - self._started > RECENT:
            self._logged[name] = message
            if level == DiagnosticStatus.OK:
                self._node.get_logger().info(f"{name}: ok again")
            else:
                self._node.get_logger().warning(f"{name}: {message}")
        figures = {
            "rate": f"{stream.rate():.1f}",
            "delay": f"{stream.delay:.3f}",
            "drops": str(stream.late + stream.spoilt),
        }
        values = [KeyValue(key=key, value=value) for key, value in figures.items()]
        place = self._node.get_namespace().strip("/")
        return DiagnosticStatus(
            level=level, name=f"{place}: {name}", message=message, hardware_id=name, values=values
        )
