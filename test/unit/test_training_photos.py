"""Photos' labels, what networks add to them, and the mix that is made of them."""

import json
import shutil

import cv2
import numpy as np
import pytest

from dmct_ros.errors import DmctError
from dmct_ros.inference.model import Model
from dmct_ros.training.data.example import GROUND, NECK
from dmct_ros.training.data.photo_crops import PhotoCrops
from dmct_ros.training.data.photo_files import holds_photos, read_photos
from dmct_ros.training.data.photos import Person, Photo, label
from dmct_ros.training.data.teaching import Tutor, completed


def voc_photo(folder, name, *objects):
    """Each object is a name, whether it is truncated, and left, top, right and bottom."""
    for part in ("labels", "images"):
        (folder / part).mkdir(exist_ok=True)
    cv2.imwrite(str(folder / "images" / f"{name}.jpg"), np.zeros((200, 200, 3), np.uint8))
    note = (
        "<object><name>{}</name><truncated>{}</truncated><bndbox><xmin>{}</xmin><ymin>{}</ymin>"
        "<xmax>{}</xmax><ymax>{}</ymax></bndbox></object>"
    )
    text = "".join(note.format(*values) for values in objects)
    (folder / "labels" / f"{name}.xml").write_text(f"<annotation>{text}</annotation>")


def test_voc_labels_give_people_heads_and_photos_of_nobody(tmp_path):
    assert not holds_photos(tmp_path)
    voc_photo(tmp_path, "a", ("person", 0, 20, 30, 60, 130), ("person", 1, 100, 50, 130, 200))
    voc_photo(tmp_path, "b", ("head", 0, 50, 50, 70, 70))
    voc_photo(tmp_path, "c", ("chair", 0, 20, 30, 60, 130))
    people, heads, nobody = (photo.example() for photo in read_photos(tmp_path))
    assert people.landmarks[:, GROUND].tolist() == [[40, 128]]
    assert people.ignored.tolist() == [[100, 50, 130, 200]]
    assert heads.landmarks[0, NECK] == pytest.approx([60, 73])
    assert heads.ground_weights.tolist() == [0]
    assert (len(nobody.sizes), len(nobody.ignored)) == (0, 0)


def test_a_broken_voc_file_is_named(tmp_path):
    voc_photo(tmp_path, "a", ("person", 0, 20, 30, "wide", 130))
    with pytest.raises(DmctError, match=r"a\.xml: not COCO, CrowdHuman or VOC"):
        read_photos(tmp_path)


def test_the_teacher_adds_the_unlabelled_and_has_the_doubtful_ignored(tmp_path):
    voc_photo(tmp_path, "a", ("person", 0, 20, 30, 60, 130))
    (photo,) = read_photos(tmp_path)
    found = [[21, 31, 60, 131, 0.75], [100, 20, 130, 120, 0.7], [150, 20, 180, 120, 0.3]]
    (tmp_path / "boxes").write_text(json.dumps({str(photo.path): found}))
    example = completed([photo], "not needed", tmp_path / "boxes")[0].example()
    assert example.landmarks[:, GROUND].tolist() == [[40, 128], [115, 118]]
    assert example.ignored.tolist() == [[150, 20, 180, 120]]


@pytest.mark.slow
def test_the_tutor_finds_the_necks_in_bare_boxes(data):
    tutor, errors = Tutor(Model.open()), []
    for photo in read_photos(data / "coco_people")[:60]:
        known = [p for p in photo.people if np.isfinite(p.keypoints[5:7]).all() and p.box[3] > 60]
        bare = tutor.with_landmarks(Photo(photo.path, [Person(p.box) for p in known]))
        for person, boxed in zip(known, bare.people, strict=True):
            landmarks, size, _ = label(person)
            guess = boxed.guess[0][NECK] if boxed.guess else np.full(2, np.nan)
            errors.append(np.linalg.norm(guess - landmarks[NECK]) / size)
    assert np.isfinite(errors).mean() > 0.7
    assert np.nanpercentile(errors, 85) < 0.07


@pytest.mark.slow
def test_every_kind_of_crop_has_finite_labels(data, tmp_path):
    voc_photo(tmp_path, "heads", ("head", 0, 50, 50, 70, 70))
    photos = read_photos(data / "coco_people")[:30]
    unlabelled = Photo(shutil.copy(photos[0].path, tmp_path), [])
    decoys = Tutor(Model.open()).decoys([unlabelled])
    assert decoys
    crops = PhotoCrops([*photos, *read_photos(tmp_path), unlabelled], decoys)
    rng = np.random.default_rng(0)
    for _ in range(60):
        example, _ = crops(rng)
        assert (example.image.shape, example.image.dtype) == ((256, 256, 3), np.uint8)
        assert np.isfinite(example.landmarks).all()
        assert (example.sizes > 0).all()
