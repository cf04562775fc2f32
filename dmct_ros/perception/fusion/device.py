"""Where fusion runs."""

from dmct_ros.inference.devices import use_cuda
from dmct_ros.perception.fusion.averaging import Fusion
from dmct_ros.site.site import Site


def fusion_on(device: str, site: Site) -> Fusion:
    """`auto` stays on the CPU, where a view costs less than its trip to a GPU would."""
    if device == "cuda" and use_cuda(device):
        from dmct_ros.perception.fusion.cuda import TorchFusion

        return TorchFusion(site, device)
    return Fusion(site)
