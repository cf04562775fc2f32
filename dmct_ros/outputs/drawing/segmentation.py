"""Roth's Figure 6: a camera's view beside its segmentation."""

from dataclasses import replace

import cv2
import numpy as np

from dmct_ros.core.tracks import Tracks
from dmct_ros.outputs.drawing.picture import bgr_of, draw_boxes
from dmct_ros.perception.groundpoint.crop import ViewCrop
from dmct_ros.site.site import Site
from dmct_ros.sources.frames import Frame

VIEW_WIDTH_PX = 720  # chosen by eye


def paint_segmentation(identities: np.ndarray) -> np.ndarray:
    """Black for the background, white for new pixels, and each track's own colour.

    `identities` is (rows, columns): 0 for the background, -1 for new pixels, or a track's id.
    """
    present, index = np.unique(identities, return_inverse=True)
    palette = [bgr_of(i) if i > 0 else [-255 * i] * 3 for i in present.tolist()]
    return np.array(palette).astype(np.uint8)[index.reshape(identities.shape)]


def view_and_segmentation(
    site: Site, view_crop: ViewCrop, frame: Frame, identities: np.ndarray, tracks: Tracks
) -> np.ndarray:
    size = VIEW_WIDTH_PX, VIEW_WIDTH_PX * len(identities) // identities.shape[1] // 2 * 2
    larger = replace(view_crop, scaled=view_crop.scaled.resized(size))
    view = larger.cut(frame)
    draw_boxes(view, larger.scaled, tracks, site)
    return np.hstack(
        [view, cv2.resize(paint_segmentation(identities), size, interpolation=cv2.INTER_NEAREST)]
    )
