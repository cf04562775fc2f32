"""Emptying the scene when every camera has stopped, since no frame will come to do it."""

from collections.abc import Callable

from dmct_ros.core.time import SECOND
from dmct_ros.core.tracks import Tracks, TrackStates
from dmct_ros.ros.nodes.base import StageNode
from dmct_ros.runtime.runner import sink

# Judgements: a hiccup should end no visit, and nobody should be left standing for long.
MIN_SILENCE_S, MAX_SILENCE_S = 1.0, 9.0
SILENT_INTERVALS = 2.5  # of a slow camera, which are no silence yet
POLL_S = 0.2


class SilenceWatch:
    """It goes by the node's clock, so a paused replay on simulated time loses nobody."""

    def __init__(self, node: StageNode, limit: Callable[[], float]) -> None:
        """`limit` gives the seconds within which the scene must be empty."""
        self._node, self._limit = node, limit
        self._stamp = self._heard = 0  # ns: of the last tracks, and our time when they came
        self._interval, self._anyone = 0.0, False
        node.runner.stages.append(sink(self._note, "states"))
        node.create_timer(POLL_S, lambda: node.survive(self._poll), clock=node.steady)

    def _note(self, states: TrackStates) -> None:
        now = self._node.get_clock().now().nanoseconds
        self._interval = (now - self._heard) / SECOND if self._anyone else 0
        self._stamp, self._heard, self._anyone = states.stamp, now, len(states.ids) > 0

    def _poll(self) -> None:
        if self._anyone and self._silence():  # the lock would make us wait for the network
            with self._node.runner.lock:
                if silence := self._silence():
                    stamp = self._stamp + silence
                    self._node.runner.feed(
                        tracks=Tracks.nobody(stamp), states=TrackStates.nobody(stamp)
                    )

    def _silence(self) -> int:
        """Its length in ns, if it has been too long; else 0."""
        silence = self._node.get_clock().now().nanoseconds - self._heard
        wanted = max(self._limit() - 2 * POLL_S, SILENT_INTERVALS * self._interval, MIN_SILENCE_S)
        return silence if silence > min(wanted, MAX_SILENCE_S) * SECOND else 0
