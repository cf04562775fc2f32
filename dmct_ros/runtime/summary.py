"""What a run saw, and what it found to be wrong."""

from dmct_ros.core.detections import Detections
from dmct_ros.core.events import ENTER_SCENE, Event
from dmct_ros.core.findings import Finding
from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks, TrackStates
from dmct_ros.runtime.runner import Runner, sink


class Summary:
    """Adds itself to the sinks of the runner that watches, and of the one that gives the result.

    They are the same runner, unless the tracks are smoothed.
    """

    def __init__(self, watcher: Runner, result: Runner) -> None:
        self._runner = watcher
        self._sets = self._visits = self._most = self._first = self._last = self._polled = 0
        self._people: set[int] = set()
        self._anyone_confirmed, self._best_confidence = False, 0.0
        # The last word on each camera and subject, with the stamps of the first and the last.
        self._findings: dict[tuple[str, str], tuple[Finding, int, int]] = {}
        result.stages += [
            sink(self._note_tracks, "tracks", "states"),
            sink(self._note_events, "events"),
        ]
        watcher.stages += [
            sink(self._note_time, "tracks"),
            sink(self._note_detections, "detections"),
        ]

    def lines(self) -> list[str]:
        self._poll()
        people = "1 person" if len(self._people) == 1 else f"{len(self._people)} people"
        length = (self._last - self._first) / SECOND
        said = [
            f"{self._sets} frame sets over {length:.0f} s: {people} in "
            f"{self._visits} visit{'s' * (self._visits != 1)}, at most {self._most} at once."
        ]
        for finding, first, last in self._findings.values():
            span = (f"{(stamp - self._first) / SECOND:.0f}" for stamp in (first, last))
            said.append(
                f"{finding} (noticed from {' s to '.join(span)} s)"
                if last < self._last
                else str(finding)
            )
        return said + [self._why_nobody()] * (not self._people)

    def _why_nobody(self) -> str:
        if self._anyone_confirmed:
            return "Everyone who was tracked was outside the area; check the site file's area."
        if self._best_confidence:
            return (
                f"Figures were seen, with a confidence of up to {self._best_confidence:.2f}, but "
                "none stayed above birth_threshold; `dmct check` tests the calibration."
            )
        return (
            "No camera showed a person in the area; `dmct check --out DIR` draws it on each view."
        )

    def _note_time(self, tracks: Tracks) -> None:
        if not self._sets:
            self._first = tracks.stamp
        self._sets, self._last = self._sets + 1, tracks.stamp
        if abs(tracks.stamp - self._polled) >= SECOND:
            self._poll()

    def _note_tracks(self, tracks: Tracks, states: TrackStates) -> None:
        self._people.update(tracks.ids.tolist())
        self._most = max(self._most, len(tracks.ids))
        self._anyone_confirmed |= len(states.ids) > 0

    def _note_detections(self, detections: Detections) -> None:
        if not self._people:
            self._best_confidence = detections.confidences.max(initial=self._best_confidence)

    def _note_events(self, events: list[Event]) -> None:
        self._visits += sum(event.type == ENTER_SCENE for event in events)

    def _poll(self) -> None:
        """A fault that has passed still spoilt some of the recording."""
        self._polled = self._last
        for finding in self._runner.findings():
            key = finding.camera, finding.subject
            first = self._findings[key][1] if key in self._findings else self._last
            self._findings[key] = finding, first, self._last
