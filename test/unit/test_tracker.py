from dataclasses import replace
from itertools import groupby

import numpy as np
import pytest
from helpers import corner_site

from dmct_ros.core.detections import Detections
from dmct_ros.core.tracks import COASTING, LOST, SEEN
from dmct_ros.perception.tracking import motion
from dmct_ros.perception.tracking.matching import by_assignment, by_flow
from dmct_ros.perception.tracking.tracker import Tracker
from dmct_ros.settings import Settings


def follow(people_at, seconds, rate=10, tracker=None, **settings):
    tracker = tracker or Tracker(corner_site(), Settings(**settings))
    times = np.arange(round(seconds * rate)) / rate
    return [
        tracker.update(Detections.at(round(t * 1e9), np.reshape(people_at(t), (-1, 2))))
        for t in times
    ]


@pytest.mark.parametrize("seed", range(60))
def test_flow_and_assignment_reach_the_same_optimum(seed):
    rng = np.random.default_rng(seed)
    shape = rng.integers(120, 150, 2) if seed % 10 == 0 else rng.integers(0, 10, 2)
    tracks, detections = np.nonzero(rng.random(shape) < rng.uniform(1, 6) / max(shape[1], 1))
    costs, predictions = rng.normal(0, 3, len(tracks)), rng.uniform(0, 3, shape[0])
    totals = []
    for solve in (by_flow, by_assignment):
        chosen = solve(tracks, detections, costs, predictions)
        assert len(set(tracks[chosen])) == len(set(detections[chosen])) == len(chosen)
        totals.append(costs[chosen].sum() + np.delete(predictions, tracks[chosen]).sum())
    assert totals[0] == pytest.approx(totals[1], abs=1e-4)


def test_two_half_steps_predict_what_one_whole_does():
    start = np.array([[1, 2, 0.5, -1.0]]), np.eye(4)[None] * 0.1
    halves, whole = motion.predict(*motion.predict(*start, 0.4), 0.4), motion.predict(*start, 0.8)
    assert halves[0] == pytest.approx(whole[0])
    assert halves[1] == pytest.approx(whole[1])


@pytest.mark.parametrize("rate", [2, 7, 30])
@pytest.mark.parametrize("solver", ["assignment", "flow"])
def test_identities_survive_a_crossing(rate, solver):
    last = follow(lambda t: [[1 + t, 4], [7 - t, 4.2]], 6, rate, solver=solver)[-1]
    assert last.ids.tolist() == [1, 2]
    assert last.velocities == pytest.approx(np.array([[1, 0], [-1, 0]]), abs=0.15)


def test_a_missed_person_is_predicted_briefly_and_known_again():
    history = follow(lambda t: [] if 3 <= t < 5 else [1 + 0.8 * t, 4], 6)
    assert history[31].seen.tolist() == [False]
    assert history[31].points[0] == pytest.approx([3.48, 4], abs=0.1)
    assert not len(history[49].ids)
    assert history[-1].ids.tolist() == [1]


def test_a_track_cannot_reach_further_than_a_person_can_run():
    history = follow(lambda t: [1, 1] if t < 2 else [4, 1], 4)
    assert history[-1].ids.tolist() == [2]


def test_a_flicker_is_not_reported():
    assert not any(len(t.ids) for t in follow(lambda t: [4, 4] if t == 1 else [], 3, rate=15))


def test_someone_standing_still_stays():
    history = follow(lambda t: [4, 4], 120, rate=2)
    assert {tuple(tracks.ids) for tracks in history} == {(1,)}
    assert history[-1].ages[0] == pytest.approx(119.5)


def test_nobody_is_reported_outside_the_area():
    assert not len(follow(lambda t: [-0.5, 4], 2)[-1].ids)


def test_when_time_jumps_back_no_identity_is_used_again():
    tracker = Tracker(corner_site(), Settings())
    follow(lambda t: [4, 4], 2, tracker=tracker)
    assert follow(lambda t: [4, 4], 2, tracker=tracker)[-1].ids.tolist() == [2]


@pytest.mark.parametrize(("speed", "confidence"), [(1, 0.4), (0, 0.6)])
def test_a_doubtful_detection_sustains_a_track_but_starts_none(speed, confidence):
    tracker = Tracker(corner_site(), Settings())
    follow(lambda t: [4 + speed * (t - 2), 4], 2, tracker=tracker)
    for number in range(20, 50):
        found = Detections.at(number * 10**8, np.array([[4.0, 4], [1, 1]]))
        tracks = tracker.update(replace(found, confidences=np.full(2, confidence)))
    assert tracks.ids.tolist() == [1]


def standing(confidence, seconds, rate=10, **settings):
    tracker = Tracker(corner_site(), Settings(**settings))
    stamps = (round(n * 1e9 / rate) for n in range(round(seconds * rate)))
    return [
        tracker.update(Detections.at(t, np.array([[4.0, 4]]), np.array([confidence])))
        for t in stamps
    ]


@pytest.mark.parametrize("rate", [1, 10, 30])
@pytest.mark.parametrize("threshold", [0.5, 0.75, 0.9])
def test_someone_who_never_walks_needs_no_more_than_the_birth_threshold(rate, threshold):
    assert standing(threshold + 0.01, 4, rate, birth_threshold=threshold)[-1].ids.tolist() == [1]
    assert not len(standing(threshold - 0.01, 10, rate, birth_threshold=threshold)[-1].ids)


def test_something_that_only_wavers_in_range_is_not_taken_to_walk():
    """A walker would be confirmed at once, and kept at this confidence."""
    tracker, blur = Tracker(corner_site(), Settings()), np.diag([0.6, 0.05])[None] ** 2
    for number, x in enumerate(np.random.default_rng(0).normal(4, 0.6, 200)):
        confidence = 0.85 if number < 170 else 0.4
        found = Detections.at(number * 10**8, np.array([[x, 4]]), np.array([confidence]))
        reported = len(tracker.update(replace(found, covariances=blur)).ids)
        assert reported == {2: 0, 169: 1, 199: 0}.get(number, reported)


@pytest.mark.parametrize(
    ("memory", "gap", "identity"), [(10, 9, 1), (10, 11, 2), (1, 1.5, 2), (0, 0.1, 1)]
)
def test_an_identity_lasts_for_its_memory_across_a_gap_in_the_frames(memory, gap, identity):
    tracker = Tracker(corner_site(), Settings(memory=memory))
    for time in [*np.arange(21) / 10, *(2 + gap + np.arange(10) / 10)]:
        tracks = tracker.update(Detections.at(round(time * 1e9), np.array([[4.0, 4]])))
    assert tracks.ids.tolist() == [identity]


def test_a_track_is_seen_coasts_is_lost_and_ends():
    tracker, states = Tracker(corner_site(), Settings(memory=3)), []
    for number in range(70):
        tracker.update(
            Detections.at(number * 10**8, np.array([[-0.5, 4]] * (number < 30)).reshape(-1, 2))
        )
        states.append(tracker.states.states.tolist())
    assert [state for state, _ in groupby(states)] == [[SEEN], [COASTING], [LOST], []]


def test_someone_who_stops_behind_a_pillar_is_known_again():
    history = follow(lambda t: [] if 3 <= t < 7 else [min(1 + t, 4.3), 4], 9)
    assert history[-1].ids.tolist() == [1]


def test_a_post_that_is_above_the_threshold_only_now_and_then_is_not_confirmed():
    tracker = Tracker(corner_site(), Settings())
    for number in range(600):
        confidence = np.array([0.68 + 0.12 * np.sin(number / 10 - 2)])
        assert not len(
            tracker.update(Detections.at(number * 10**8, np.array([[4.0, 4]]), confidence)).ids
        )
