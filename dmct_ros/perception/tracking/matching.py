"""Extending tracks by one step: the paper's min-cost flow, and the assignment that equals it.

Both take the edges from tracks to detections within reach, and each track's cost of going to its
prediction node. Both return the indices of the chosen edges.
"""

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

_DENSE_BELOW = 10_000  # cells of the cost matrix
_TICKS = 1e6  # the network simplex needs whole numbers


def by_assignment(
    tracks: np.ndarray, detections: np.ndarray, costs: np.ndarray, predictions: np.ndarray
) -> np.ndarray:
    useful = np.flatnonzero(costs < predictions[tracks])
    if not len(useful):
        return useful
    tracks, detections = tracks[useful], detections[useful]
    gains = costs[useful] - predictions[tracks]
    count, width = len(predictions), detections.max() + 1
    if count * width < _DENSE_BELOW:
        dense = np.zeros((count, width))
        dense[tracks, detections] = gains
        rows, columns = linear_sum_assignment(dense)
    else:
        own = np.arange(count)
        weights = np.concatenate([gains, np.zeros(count)]) - 1  # a zero would mean no edge
        ends = np.concatenate([tracks, own]), np.concatenate([detections, width + own])
        rows, columns = min_weight_full_bipartite_matching(csr_matrix((weights, ends)))
    partner = np.full(count, -1)
    partner[rows] = columns
    return useful[partner[tracks] == detections]


def by_flow(
    tracks: np.ndarray, detections: np.ndarray, costs: np.ndarray, predictions: np.ndarray
) -> np.ndarray:
    import networkx  # slow to import, and not the default

    graph = networkx.DiGraph()
    graph.add_node("sink", demand=len(predictions))

    def link(track: int, node: tuple[str, int], cost: float) -> None:
        graph.add_node(("track", track), demand=-1)
        graph.add_edge(("track", track), node, capacity=1, weight=round(cost * _TICKS))
        graph.add_edge(node, "sink", capacity=1)

    for track, cost in enumerate(predictions.tolist()):
        link(track, ("prediction", track), cost)
    edges = list(zip(tracks.tolist(), detections.tolist(), costs.tolist(), strict=True))
    for track, detection, cost in edges:
        link(track, ("detection", detection), cost)
    flow = networkx.min_cost_flow(graph)
    return np.flatnonzero([flow["track", track]["detection", found] for track, found, _ in edges])
