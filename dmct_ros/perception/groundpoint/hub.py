"""A pretrained object detector, from the model hub or a folder, as a source of ground points."""

import os

import numpy as np

from dmct_ros.core.views import Bodies
from dmct_ros.errors import DmctError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

import torch
import transformers

LEAST_SCORE = 0.3
TALL_BY_WIDE = 2.6  # of a whole person's box


class HubDetector:
    batch = 256  # all, since torch spreads each image over the cores

    def __init__(self, name: str, device: str) -> None:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            self._processor = transformers.AutoImageProcessor.from_pretrained(
                name, trust_remote_code=False
            )
            self._network = transformers.AutoModelForObjectDetection.from_pretrained(
                name, use_safetensors=True, trust_remote_code=False
            ).to(device)
        except (OSError, ValueError) as error:
            raise DmctError(
                f"{name}: no object detector with safetensors weights loads from there "
                f"({str(error).splitlines()[0][:120]}); check the name or folder, and the network"
            ) from error
        labels = self._network.config.id2label
        self._people = [
            int(i) for i, label in labels.items() if label.lower() in ("person", "pedestrian")
        ]
        if not self._people:
            raise DmctError(f"{name}: has no class named 'person'; choose a detector of people")

    def __call__(self, images: list[np.ndarray]) -> list[Bodies]:
        return [self._find(image) for image in images]

    @torch.inference_mode()
    def _find(self, image: np.ndarray) -> Bodies:
        # Views are scaled already, so only a network with one fixed input size has them resized.
        fixed = "shortest_edge" not in dict(self._processor.size)
        inputs = self._processor(
            images=image[..., ::-1].copy(), do_resize=fixed, return_tensors="pt"
        )
        outputs = self._network(**inputs.to(self._network.device))
        found = self._processor.post_process_object_detection(
            outputs, LEAST_SCORE, [image.shape[:2]]
        )[0]
        boxes, scores, labels = (found[key].cpu().numpy() for key in ("boxes", "scores", "labels"))
        people = np.isin(labels, self._people)
        return bodies_in_boxes(
            boxes[people].astype(float), scores[people].astype(float), len(image)
        )


def bodies_in_boxes(boxes: np.ndarray, scores: np.ndarray, image_height: int) -> Bodies:
    """The middle of a box's bottom is the ground point, unless the box is cut short."""
    left, top, right, bottom = boxes.T
    middle, width, height = (left + right) / 2, right - left, np.maximum(bottom - top, 1)
    within = (left < middle[:, None]) & (middle[:, None] < right) & (top < bottom[:, None])
    covered = (within & (bottom > (bottom + 0.05 * height)[:, None])).any(axis=1)
    cut = bottom > image_height - 3
    sizes = np.where(cut, np.maximum(1.1 * height, TALL_BY_WIDE * width), height)
    errors = np.column_stack(
        [0.12 * width, sizes * np.where(cut, 0.25, np.where(covered, 0.12, 0.03))]
    )
    grounds, heads = np.column_stack([middle, top + 0.98 * sizes]), np.column_stack([middle, top])
    # Such detectors are sure of far more than our network is, whose scores Glimpse has learnt.
    return Bodies(grounds, heads, sizes, errors, 0.75 * scores**3)
