"""What each camera's own pictures say is wrong with it."""

from dataclasses import replace

import cv2

from dmct_ros.core.findings import Finding
from dmct_ros.core.views import Views
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.site.site import Site

BLANK_CONTRAST = 2.0  # grey levels; a judgement


class ViewMonitor:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._blank: dict[str, bool] = {}

    def screen(self, views: Views, crops: dict[str, ViewCrop]) -> Views:
        """The views, less those that must not be tracked from."""
        for view in views.views:
            contrast = cv2.meanStdDev(cv2.blur(view.colours, (3, 3)))[1].max()
            self._blank[view.camera] = contrast < BLANK_CONTRAST and not len(view.sightings)
        return replace(views, views=tuple(v for v in views.views if not self._blank[v.camera]))

    def findings(self) -> list[Finding]:
        """What is wrong now. Any thread may ask."""
        text = "its picture is blank, so it is left out; uncover its lens"
        return [Finding(name, "picture", text) for name, bad in self._blank.copy().items() if bad]
