"""Publishing on /diagnostics, and logging each change for those who do not watch it."""

import time
from collections.abc import Callable
from typing import NamedTuple

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue

from dmct_ros.core.findings import Finding
from dmct_ros.ros.nodes.base import StageNode

STARTUP_GRACE_S = 3.0  # in which silence is no news: discovery takes a second or two


class Status(NamedTuple):
    name: str
    level: bytes
    message: str
    values: dict[str, str]


def report_each_second(node: StageNode, statuses: Callable[[], list[Status]]) -> None:
    publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
    started = time.monotonic()
    logged: dict[str, bytes] = {}

    def message_of(status: Status) -> DiagnosticStatus:
        if (
            status.level != logged.get(status.name, DiagnosticStatus.OK)
            and time.monotonic() - started > STARTUP_GRACE_S
        ):
            logged[status.name] = status.level
            if status.level == DiagnosticStatus.OK:
                node.get_logger().info(f"{status.name}: ok again")
            else:
                node.get_logger().warning(f"{status.name}: {status.message}")
        return DiagnosticStatus(
            level=status.level,
            name=f"{node.get_fully_qualified_name().strip('/')}: {status.name}",
            message=status.message,
            hardware_id=status.name,
            values=[KeyValue(key=key, value=value) for key, value in status.values.items()],
        )

    def publish() -> None:
        report = DiagnosticArray(status=list(map(message_of, statuses())))
        report.header.stamp = node.get_clock().now().to_msg()
        if report.status:
            publisher.publish(report)

    node.create_timer(1.0, publish, clock=node.steady)


def report_findings(
    node: StageNode,
    findings: Callable[[], list[Finding]],
    values: Callable[[], dict[str, dict[str, str]]] = dict,
) -> None:
    """A warning for each fault, and "ok" once it has passed. `values` are by status name."""
    known: dict[str, str] = {}

    def statuses() -> list[Status]:
        figures = values()
        found = {" of ".join(filter(None, (f.subject, f.camera))): f for f in findings()}
        wrong = {name for name, finding in found.items() if finding.is_fault}
        for name in found.keys() - wrong - known.keys():
            node.get_logger().info(f"{name}: {found[name].text}")
        known.update(
            dict.fromkeys([*known, *figures], "ok") | {n: f.text for n, f in found.items()}
        )
        return [
            Status(
                name,
                DiagnosticStatus.WARN if name in wrong else DiagnosticStatus.OK,
                text,
                figures.get(name, {}),
            )
            for name, text in known.items()
        ]

    report_each_second(node, statuses)
