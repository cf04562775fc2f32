"""The one loop that takes records through the stages to the sinks, live or offline."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from threading import RLock
from typing import Any

from dmct_ros.core.findings import Finding


@dataclass(frozen=True)
class Stage:
    """A step of the work. A sink is one that gives nothing."""

    takes: tuple[str, ...]  # names of records, in the order of `run`'s arguments
    gives: tuple[str, ...]  # likewise, of the tuple that it returns; None gives nothing this time
    run: Callable[..., Any]
    findings: Callable[[], list[Finding]] = list
    finish: Callable[[], tuple] | None = None  # gives what is left at the end of a recording


def sink(run: Callable[..., Any], *takes: str) -> Stage:
    return Stage(takes, (), run)


class Runner:
    def __init__(self, stages: Iterable[Stage] = ()) -> None:
        self.stages = list(stages)  # in the order of their work
        self.lock = RLock()  # held while they work

    def feed(self, **records: Any) -> dict[str, Any]:
        """Run each stage whose records are there. Returns all the records of this instant."""
        with self.lock:
            for stage in self.stages:
                if all(name in records for name in stage.takes):
                    given = stage.run(*(records[name] for name in stage.takes))
                    if stage.gives and given is not None:
                        records.update(zip(stage.gives, given, strict=True))
        return records

    def finish(self) -> None:
        for stage in self.stages:
            if stage.finish:
                self.feed(**dict(zip(stage.gives, stage.finish(), strict=True)))

    def gives(self, name: str) -> bool:
        return any(name in stage.gives for stage in self.stages)

    def findings(self) -> list[Finding]:
        """What is wrong now."""
        return [finding for stage in self.stages for finding in stage.findings()]
