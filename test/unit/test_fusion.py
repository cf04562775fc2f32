from dataclasses import replace

import numpy as np
import pytest
import shapely
import torch
from helpers import corner_site, perfect_views
from torch.nn import functional

from dmct_ros.core.occupancy import UNSEEN
from dmct_ros.core.views import Views
from dmct_ros.inference.model import Model
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.perception.fusion.cuda import TorchFusion
from dmct_ros.perception.glimpse.association import FEATURE_COUNT
from dmct_ros.perception.glimpse.classifier import Glimpse
from dmct_ros.perception.glimpse.history import AGES, FIELD, GLIMPSE_DILATIONS, History
from dmct_ros.perception.glimpse.network import WIDTH, GlimpseNetwork
from dmct_ros.perception.glimpse.proposals import propose
from dmct_ros.settings import Settings
from dmct_ros.site.camera import Camera
from dmct_ros.site.site import Site

PEOPLE = np.array([[2.0, 3], [5, 2.5], [4.4, 6], [5, 6.2]])


def test_a_cell_is_the_mean_of_the_views_that_see_it():
    east = Camera.aimed("east", (640, 480), 500, (0, 0, 2.5), (5, 0, 0))
    west = Camera.aimed("west", (640, 480), 500, (6, 0, 2.5), (1, 0, 0))
    site = Site((east, west), shapely.box(-3, -8, 9, 8))
    views = perfect_views(site, []).views
    flat = tuple(
        replace(v, heat=np.full_like(v.heat, heat))
        for v, heat in zip(views, (51, 153), strict=True)
    )
    cells = Fusion(site)(Views(0, flat)).cells
    both, east_only, west_only, neither = [3, 0], [8, 0], [-2, 0], [3, 7]
    assert cells[site.grid.cells(np.array([both, east_only, west_only, neither]))].tolist() == [
        40,
        20,
        60,
        UNSEEN,
    ]


def test_lens_distortion_does_not_move_a_peak():
    site = corner_site()
    site = replace(site, cameras=tuple(replace(c, distortion=(-0.3, 0.1)) for c in site.cameras))
    points, _ = propose(Fusion(site)(perfect_views(site, [1.5, 5])), site.grid, 0.3)
    assert points[0] == pytest.approx([1.5, 5], abs=0.1)


@pytest.mark.parametrize("cameras", [1, 2, 4])
@pytest.mark.parametrize("glimpse", [True, False])
def test_people_are_detected_and_crossing_rays_are_not(cameras, glimpse):
    site, people = corner_site(cameras), PEOPLE[: 3 if cameras == 1 else 4]
    fusion, views = Fusion(site), perfect_views(site, people, error=0.07)
    found = Glimpse(fusion, Model.open(), Settings(glimpse=glimpse))(fusion(views), views)
    sure = found.points[found.confidences > 0.5]
    assert sure[np.argsort(sure @ [1, 0.01])] == pytest.approx(
        people[np.argsort(people @ [1, 0.01])], abs=0.1
    )


def test_an_empty_room_has_no_detections():
    fusion, views = Fusion(corner_site()), perfect_views(corner_site(), [])
    assert not len(Glimpse(fusion, Model.open(), Settings())(fusion(views), views).points)


def test_patches_give_what_dilated_convolutions_over_whole_maps_would():
    torch.manual_seed(0)
    network, history = GlimpseNetwork().eval(), History(GLIMPSE_DILATIONS)
    maps = torch.randint(0, 100, (len(AGES), 1, 40, 40), dtype=torch.int8)
    for age, older in reversed(list(zip(AGES, maps, strict=True))):
        history.add(10 - age, older.numpy())
    features = torch.rand(1, FEATURE_COUNT)
    sparse = network(torch.from_numpy(history.patches(np.array([18]), np.array([22]))), features)

    first, _, second, _ = network.base
    base = functional.conv2d(maps / 50, first.weight, first.bias, padding=FIELD // 2).relu()
    base = functional.conv2d(base, second.weight, second.bias, dilation=2).relu()
    layers = zip(
        base,
        network.glimpse.weight.split(WIDTH),
        network.glimpse.bias.split(WIDTH),
        GLIMPSE_DILATIONS,
        strict=True,
    )
    glimpses = [
        functional.conv2d(x, w, b, padding=d, dilation=d).relu()[:, 18, 22] for x, w, b, d in layers
    ]
    motion = network.temporal(torch.stack(glimpses, dim=1)).relu().T
    assert sparse.item() == pytest.approx(
        network.classifier(torch.cat([motion, features], 1)).item(), abs=1e-5
    )


@pytest.mark.parametrize("rate", [3, 10, 30])
def test_history_goes_by_time_at_any_frame_rate(rate):
    history = History(GLIMPSE_DILATIONS)
    for number in range(3 * rate + 1):
        history.add(number / rate, np.full((1, 5, 5), round(30 * number / rate), np.int8))
    times = history.patches(np.array([2]), np.array([2]))[0, :, 4, 0, 3, 3] / 30
    assert 3 - times == pytest.approx(AGES, abs=0.1)


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_torch_fuses_as_opencv_does(device):
    if device == "cuda" and not torch.cuda.is_available():
        pytest.skip("no GPU")
    views = perfect_views(corner_site(), PEOPLE)
    ours, theirs = (
        fusion(views).cells
        for fusion in (TorchFusion(corner_site(), device), Fusion(corner_site()))
    )
    assert theirs.max() > 40
    assert np.abs(ours - theirs).max() <= 1
