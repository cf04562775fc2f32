"""Training the Glimpse network on proposals labelled by their overlap with people."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from torch.nn import functional

from dmct_ros.core.views import Views
from dmct_ros.evaluation.instants import People, as_boxes, overlaps
from dmct_ros.inference.model import ModelNote
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.glimpse.association import Candidates
from dmct_ros.perception.glimpse.classifier import Proposer
from dmct_ros.perception.glimpse.network import GlimpseNetwork
from dmct_ros.settings import GlimpseSettings
from dmct_ros.simulation.sightings import MARGIN_M, episode, random_site
from dmct_ros.site.site import Site
from dmct_ros.support.progress import progress
from dmct_ros.training.export import export_glimpse
from dmct_ros.training.fit import Schedule, fit

# All of these are judgements.
MIN_IOU = 0.2  # of 1 m squares: a proposal within about 0.65 m is the person
STRETCH_SIGMA_M = 0.35  # the error beyond which the squares stretch
BATCH = 192  # proposals
EPISODE_SETS = 12
EPISODE_STEPS_S = (0.1, 0.2, 0.33, 0.5)
MIN_DENSITY_PER_M2, DENSITY_SPAN, MAX_PEOPLE = 0.012, 20, 40  # log-uniform over the span
_OWN_SQUARE = np.array([[-0.5, -0.5, 1, 1]])


@dataclass(frozen=True)
class Proposals:
    patches: np.ndarray  # (n, ...): the occupancy around each, as the Proposer cuts it
    features: np.ndarray  # (n, features): how the views support each
    labels: np.ndarray  # (n,) 1 for a person, else 0

    @classmethod
    def join(cls, parts: Iterable["Proposals"]) -> "Proposals":
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


def labelled_proposals(
    site: Site, note: ModelNote, sets: Iterable[tuple[Views, np.ndarray | None]]
) -> Proposals:
    """Each set comes with its people (n, 2) m, or None. A person makes one proposal true."""
    fusion, parts = Fusion(site), []
    propose = Proposer(fusion, note)
    for views, people in sets:
        found, patches = propose(fusion(views), views, GlimpseSettings().proposal_threshold)
        if people is None:
            continue
        overlap = _overlaps(found, people)
        gains = np.where(overlap > MIN_IOU, overlap + found.agreement[:, None], 0)
        rows, columns = linear_sum_assignment(gains, maximize=True)
        labels = np.zeros(len(patches), np.float32)
        labels[rows] = gains[rows, columns] > 0
        inside = site.inside(found.points)
        parts.append(
            Proposals(patches[inside], found.features[inside].astype(np.float32), labels[inside])
        )
    return Proposals.join(parts)


def _overlaps(found: Candidates, people: np.ndarray) -> np.ndarray:
    """IoU of 1 m squares, stretched along each proposal's error.

    Without that, the network would learn to doubt whoever is hard to place, such as the distant.
    """
    stretch = np.linalg.cholesky(np.eye(2) + found.covariances / STRETCH_SIGMA_M**2)
    offsets = np.linalg.solve(stretch, people.T - found.points[..., None])
    others = as_boxes(People(np.empty(0), offsets.transpose(0, 2, 1).reshape(-1, 2))).shapes
    return overlaps(others, _OWN_SQUARE).reshape(len(found.points), len(people))


def simulated_proposals(site: Site | None, note: ModelNote, episodes: int, seed: int) -> Proposals:
    """From this site's cameras, or from a new random site for each episode."""

    def one(number: int) -> Proposals:
        rng = np.random.default_rng([seed, number])
        where = site or random_site(rng)
        fewest = where.area.buffer(MARGIN_M).area * MIN_DENSITY_PER_M2
        people = int(np.clip(fewest * DENSITY_SPAN ** rng.random(), 1, MAX_PEOPLE))
        sets = episode(where, rng, people, rng.choice(EPISODE_STEPS_S), EPISODE_SETS)
        return labelled_proposals(where, note, sets)

    return Proposals.join(map(one, progress(range(episodes), "Simulating floors")))


def train_glimpse(sources: list[Proposals], schedule: Schedule, folder: Path) -> None:
    """Each batch draws equally on the sources. Writes the network into the model folder."""
    sources = [source for source in sources if len(source.labels)]
    torch.manual_seed(schedule.seed)
    network = GlimpseNetwork(sources[0].patches.shape[3])

    def batch(rng: np.random.Generator) -> list[torch.Tensor]:
        rows = [rng.integers(len(s.labels), size=BATCH // len(sources)) for s in sources]
        drawn = (
            Proposals(*(c[r] for c in vars(s).values())) for s, r in zip(sources, rows, strict=True)
        )
        return [torch.from_numpy(column) for column in vars(Proposals.join(drawn)).values()]

    def loss_at(rng: np.random.Generator) -> torch.Tensor:
        patches, features, labels = batch(rng)
        return functional.binary_cross_entropy_with_logits(network(patches, features), labels)

    fit(network, loss_at, schedule, "Glimpse")
    export_glimpse(network, tuple(batch(np.random.default_rng(0))[:2]), folder)
