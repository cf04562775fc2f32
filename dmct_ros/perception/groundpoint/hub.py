"""A pretrained object detector, from the model hub or a folder, as a source of ground points."""

import os

import numpy as np

from dmct_ros.core.views import Bodies
from dmct_ros.errors import DmctError

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

import torch
import transformers

# All of these are judgements.
MIN_SCORE = 0.3  # on the detector's own scale
SURE_SCORE = 0.75  # about what our network gives a person in plain view
SOFTMAX_EXPONENT = 3
PERSON_ASPECT = 2.6  # height over width, of a whole person's box
GROUND_SHARE = 0.98  # of a box's height, from its top to the ground point
EDGE_MARGIN_PX = 3  # a box that ends this near the image's bottom is truncated
TRUNCATED_GROWTH = 1.1  # the least by which a person is taller than a truncated box
NEARER_MARGIN = 0.05  # of a box's height; a box that ends lower by more stands in front of it
# Standard deviations of a ground point: across as a share of width, and down of height
COLUMN_ERROR = 0.12
CLEAR_ERROR, OCCLUDED_ERROR, TRUNCATED_ERROR = 0.03, 0.12, 0.25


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
            ).to(device, torch.float32)  # a checkpoint may be stored in half precision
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
        return [bodies_in_boxes(*self.boxes(image), len(image)) for image in images]

    @torch.inference_mode()
    def boxes(self, image: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """People's boxes (n, 4) px, as left, top, right and bottom, and their scores (n,)."""
        # Views are scaled already, so only a network with one fixed input size has them resized.
        fixed = "shortest_edge" not in dict(self._processor.size)
        inputs = self._processor(
            images=image[..., ::-1].copy(), do_resize=fixed, return_tensors="pt"
        )
        outputs = self._network(**inputs.to(self._network.device))
        found = self._processor.post_process_object_detection(
            outputs, MIN_SCORE, [image.shape[:2]]
        )[0]
        boxes, scores, labels = (found[key].cpu().numpy() for key in ("boxes", "scores", "labels"))
        people = np.isin(labels, self._people)
        # A softmax head has one more output than classes, for "no object".
        softmax = outputs.logits.shape[-1] > len(self._network.config.id2label)
        scores = comparable_scores(scores[people].astype(float), softmax)
        return boxes[people].astype(float), scores


def comparable_scores(scores: np.ndarray, softmax: bool) -> np.ndarray:
    """(n,) scores on the scale of our network's, which the Glimpse network has learnt.

    A softmax head (DETR, YOLOS) gives people nearly 1, and mistakes up to 0.9. A sigmoid head
    (RT-DETR, D-FINE, Deformable DETR) learns by a focal loss, as ours does, and scores like it.
    """
    if softmax:
        return SURE_SCORE * scores**SOFTMAX_EXPONENT
    return np.minimum(scores, SURE_SCORE)


def bodies_in_boxes(boxes: np.ndarray, scores: np.ndarray, image_height: int) -> Bodies:
    """The middle of a box's bottom is the ground point, unless the box is cut short.

    `boxes` is (n, 4) px: left, top, right, bottom.
    """
    left, top, right, bottom = boxes.T
    middle, width, height = (left + right) / 2, right - left, np.maximum(bottom - top, 1)
    overlapping = (left < middle[:, None]) & (middle[:, None] < right) & (top < bottom[:, None])
    nearer = bottom > (bottom + NEARER_MARGIN * height)[:, None]
    occluded = (overlapping & nearer).any(axis=1)
    truncated = bottom > image_height - EDGE_MARGIN_PX
    whole_height = np.maximum(TRUNCATED_GROWTH * height, PERSON_ASPECT * width)
    sizes = np.where(truncated, whole_height, height)
    row_error = np.select([truncated, occluded], [TRUNCATED_ERROR, OCCLUDED_ERROR], CLEAR_ERROR)
    errors = np.column_stack([COLUMN_ERROR * width, row_error * sizes])
    grounds = np.column_stack([middle, top + GROUND_SHARE * sizes])
    return Bodies(grounds, np.column_stack([middle, top]), sizes, errors, scores)
