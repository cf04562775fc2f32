"""Deciding who a newly confirmed track is: someone lost, someone in the gallery, or someone new.

    odds(known person) = likelihood ratio of appearance * (odds of continuing + odds of returning)

The odds of continuing come from motion. Those of returning hold anywhere, and are shared among all
who are away, so the more there are, the closer the likeness must be. An identity is settled
before the track is first reported, because a change would count as a second visit.
"""

from collections.abc import Iterator

import numpy as np

from dmct_ros.core.time import SECOND
from dmct_ros.perception.appearance.learnt import LearntAppearance
from dmct_ros.perception.appearance.model import HistogramAppearance
from dmct_ros.perception.fusion.coverage import Coverage
from dmct_ros.perception.tracking.costs import FOLLOW_S
from dmct_ros.perception.tracking.gallery import Gallery
from dmct_ros.perception.tracking.recovery import (
    Entrances,
    continuation_log_odds,
    displaced_pairs,
    predecessors,
)
from dmct_ros.perception.tracking.table import TrackTable
from dmct_ros.perception.tracking.waiting import SHORT_WAIT_S, may_wait_long
from dmct_ros.settings import TrackerSettings

Appearance = LearntAppearance | HistogramAppearance

# These were chosen on Terrace and PETS.
RETURN_LOG_ODDS = -1.0  # that a newcomer has been here before; low, as a wrong identity is worse
CROWD_EXPONENT = 1.5  # of the number away; 1 would let too many chance likenesses through
FEW_AWAY = 3  # added to the number away, since the metric knows little after so few
# Someone who steps out from behind a thing is sampled with it, and so looks unlike themselves.
CONTRARY_LOG_ODDS, CONTRARY_SHARE = 5.0, 0.2  # past the first, unlikeness counts by the second
DUPLICATE_LOG_ODDS = -4.0  # from appearance, above which two tracks in one place are one person
RIVAL_LOG_ODDS = 3.0  # by which the best must lead the others
DOUBT_LOG_ODDS = 2.0  # within which of even odds a track waits for a better look
HOPELESS_LOG_ODDS = -15.0  # of someone long away, below which a first look is trusted

_STRANGER = 0  # in place of an identity


class Recogniser:
    def __init__(
        self, appearance: Appearance, coverage: Coverage, fresh_ids: Iterator[int]
    ) -> None:
        self._appearance, self._coverage, self._fresh_ids = appearance, coverage, fresh_ids
        self._gallery, self._entrances = Gallery(appearance.blank(0)), Entrances(coverage)

    def remember(self, ended: TrackTable, stamp: int) -> None:
        """Keep the appearance of tracks that have left the table."""
        ended = ended.where(ended.ids > 0)
        if len(ended):
            self._appearance.note_ended(ended.appearance_features)
            self._gallery.add(ended.ids, ended.appearance_features, stamp / SECOND - ended.unseen)

    def identify(
        self, tracks: TrackTable, rows: np.ndarray, settings: TrackerSettings
    ) -> TrackTable:
        """Names those of `rows` that are not in doubt, and drops the tracks that they continue."""
        claims = {row: self._claim(tracks, row, settings) for row in rows.tolist()}
        decided = {row: claim for row, claim in claims.items() if claim}
        continued, taken = np.zeros(len(tracks), bool), set()
        for row in sorted(decided, key=lambda row: -decided[row][1]):
            identity = decided[row][0]
            if identity == _STRANGER:
                tracks.ids[row] = next(self._fresh_ids)
                self._entrances.note(tracks, row)
            elif identity not in taken:  # a weaker claimant chooses again in the next frame set
                continued |= tracks.ids == identity
                self._restore(tracks, row, identity)
                taken.add(identity)
        return tracks.where(~continued)

    def merge_duplicates(self, tracks: TrackTable) -> TrackTable:
        """One person can be detected twice, and the second track then take all the detections.

        It ends, and the first goes on from its place. The first's visit is still open, so this
        change of identity counts no further entry.
        """
        features = tracks.appearance_features
        for young, old in displaced_pairs(tracks):
            likeness = self._appearance.track_evidence(features[[old]], features[young])[0]
            if likeness and likeness > DUPLICATE_LOG_ODDS:  # 0 where either was never in sight
                self._restore(tracks, young, tracks.ids[old])
                return tracks[np.arange(len(tracks)) != old]
        return tracks

    def expire(self, stamp: int, memory: float) -> None:
        self._gallery.expire(stamp, memory)

    def _claim(
        self, tracks: TrackTable, row: int, settings: TrackerSettings
    ) -> tuple[int, float] | None:
        """Who it is, and the log odds of that. None, if it should wait for a better look."""
        lost, features = predecessors(tracks, row, settings.max_speed), tracks.appearance_features
        ids = np.append(tracks.ids[lost], self._gallery.ids)
        if not len(ids):
            return _STRANGER, 0.0
        evidence = self._appearance.track_evidence(
            np.concatenate([features[lost], self._gallery.features]), features[row]
        )
        tempered = CONTRARY_SHARE * (evidence + CONTRARY_LOG_ODDS) - CONTRARY_LOG_ODDS
        likeness = settings.colour_weight * np.maximum(evidence, tempered)
        returning = RETURN_LOG_ODDS - CROWD_EXPONENT * np.log(len(ids) + FEW_AWAY)
        distinctive = self._appearance.DISTINCTIVE
        priors = np.full(len(ids), returning if distinctive else -np.inf)
        priors[: len(lost)] = np.logaddexp(
            priors[0], continuation_log_odds(tracks, lost, row, self._entrances)
        )
        odds = likeness + priors
        best = int(odds.argmax())
        # Against everyone else, a stranger included: of two who look alike, neither is chosen,
        # unless motion alone says that it is no stranger.
        others = np.append(np.delete(odds, best) + RIVAL_LOG_ODDS, 0)
        margin = odds[best] - np.logaddexp.reduce(others)
        if margin < DOUBT_LOG_ODDS and likeness.any():
            plausible = odds[best] > -DOUBT_LOG_ODDS or evidence[best] > 0
            if plausible and tracks.ages[row] < SHORT_WAIT_S:
                return None
            long_away = np.append(tracks.unseen[lost] > FOLLOW_S, self._gallery.ids > 0)
            hopeful = distinctive and (evidence[long_away] > HOPELESS_LOG_ODDS).any()
            if hopeful and may_wait_long(tracks, row, self._coverage):
                return None
        if margin > 0 or min(priors[best], odds[best]) > 0:
            return int(ids[best]), float(odds[best])
        return _STRANGER, 0.0

    def _restore(self, tracks: TrackTable, row: int, identity: int) -> None:
        features = tracks.appearance_features
        if len(lost := np.flatnonzero(tracks.ids == identity)):
            tracks.ages[row], tracks.walked[row] = tracks.ages[lost[0]], tracks.walked[lost[0]]
            known = features[lost]
        else:
            known = self._gallery.take(identity)
        tracks.ids[row], features[[row]] = identity, self._appearance.merged(known, features[[row]])
