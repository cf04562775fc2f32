"""The tracklets in the order of one sweep, with what is known of each before any is linked."""

from dataclasses import dataclass, replace

import numpy as np

from dmct_ros.perception.smoothing import priors
from dmct_ros.perception.smoothing.colours import ColourModel
from dmct_ros.perception.smoothing.pace import Pace
from dmct_ros.perception.smoothing.tracklets import Tracklets
from dmct_ros.site.site import Site


@dataclass(frozen=True)
class Timeline:
    steps: np.ndarray  # (n,) ascending
    times: np.ndarray  # (n,) s, ascending from step to step
    points: np.ndarray  # (n, 2) m
    noise: np.ndarray  # (n, 2, 2) m²
    online_ids: np.ndarray  # (n,)
    features: np.ndarray  # (n, d) of colour
    sample_counts: np.ndarray  # (n,): how much those count
    clutter: np.ndarray  # (n,) log density of false detections
    exits: np.ndarray  # (n,) bool: at a way out of both the area and the pictures
    starts: np.ndarray  # (n,) log chance that a path starts here
    ends: np.ndarray  # (n,) likewise

    @classmethod
    def of(cls, tracklets: Tracklets, colours: ColourModel, pace: Pace, site: Site) -> "Timeline":
        outline = priors.at_edge_of_area(tracklets.points, site)
        unseen = priors.at_edge_of_view(tracklets.points, site)
        return cls(
            tracklets.steps,
            tracklets.times,
            tracklets.points,
            tracklets.covariances,
            tracklets.online_ids,
            colours.features,
            colours.sample_counts,
            priors.clutter_log_densities(tracklets, pace.step),
            outline & unseen if site.cameras else outline,
            priors.end_log_chances(outline | unseen, pace.since_cut[tracklets.steps], pace.step),
            priors.end_log_chances(outline | unseen, pace.until_cut[tracklets.steps], pace.step),
        )

    def reversed(self) -> "Timeline":
        back = Timeline(*(column[::-1] for column in vars(self).values()))
        return replace(
            back, steps=-back.steps, times=-back.times, starts=back.ends, ends=back.starts
        )
