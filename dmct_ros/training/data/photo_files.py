"""Reading labelled photos: COCO's json, CrowdHuman's odgt, and PASCAL VOC's XML files."""

import json
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from dmct_ros.errors import DmctError
from dmct_ros.training.data.photos import Person, Photo

IMAGES = (".jpg", ".jpeg", ".png")
VOC_ROOT = b"<annotation"
HEAD_BYTES = 200  # of an XML file, enough to hold its root's name


def holds_photos(source: Path) -> bool:
    return bool(_label_file(source) or _voc_files(source))


def read_photos(source: Path) -> list[Photo]:
    """`source` is a label file or a folder. Images lie anywhere under the same folder."""
    listing, folder = _label_file(source), source if source.is_dir() else source.parent
    people: dict[str, list[Person]] = {}
    for path in [listing] if listing else _voc_files(source):
        try:
            people |= {".json": _coco, ".odgt": _crowdhuman, ".xml": _voc}[path.suffix](path)
        except (KeyError, TypeError, ValueError, ElementTree.ParseError) as error:
            raise DmctError(f"{path}: not COCO, CrowdHuman or VOC labels ({error!r})") from error
    if not people:
        raise DmctError(f"{source}: has no labelled photo; give COCO, CrowdHuman or VOC labels")
    paths = {path.stem: path for path in folder.rglob("*") if path.suffix.lower() in IMAGES}
    if missing := sorted(people.keys() - paths.keys()):
        raise DmctError(f"{source}: no image '{missing[0]}'; put the images under {folder}")
    return [Photo(paths[name], found) for name, found in people.items()]


def _label_file(source: Path) -> Path | None:
    candidates = [source] if source.is_file() else sorted(source.glob("*"))
    return next((path for path in candidates if path.suffix in (".json", ".odgt")), None)


def _voc_files(source: Path) -> list[Path]:
    return [p for p in sorted(source.rglob("*.xml")) if VOC_ROOT in p.read_bytes()[:HEAD_BYTES]]


def _coco(path: Path) -> dict[str, list[Person]]:
    content = json.loads(path.read_bytes())
    wanted = {kind["id"] for kind in content["categories"] if kind["name"] == "person"}
    names = {image["id"]: Path(image["file_name"]).stem for image in content["images"]}
    people = defaultdict(list)
    for note in content["annotations"]:
        if note["category_id"] in wanted:
            points = np.reshape(note.get("keypoints", np.zeros(51)), (17, 3))
            keypoints = np.where(points[:, 2:] > 0, points[:, :2], np.nan)
            crowd = bool(note.get("iscrowd"))
            outline = [] if crowd else note.get("segmentation", [])
            person = Person(np.array(note["bbox"], float), keypoints, outline, crowd=crowd)
            people[names[note["image_id"]]].append(person)
    return people


def _crowdhuman(path: Path) -> dict[str, list[Person]]:
    def person(note: dict) -> Person:
        crowd = note["tag"] != "person" or bool(note.get("extra", {}).get("ignore"))
        return Person(np.array(note["fbox"], float), whole=True, crowd=crowd)

    records = (json.loads(line) for line in path.read_bytes().splitlines() if line.strip())
    return {record["ID"]: [person(note) for note in record["gtboxes"]] for record in records}


def _voc(path: Path) -> dict[str, list[Person]]:
    """A photo with no `person` or `head` in it is one of nobody."""
    people = []
    for note in ElementTree.parse(path).findall("object"):
        kind = note.findtext("name", "").strip().lower()
        if kind in ("person", "head"):
            sides = (note.findtext(f"bndbox/{side}") for side in ("xmin", "ymin", "xmax", "ymax"))
            box = np.array(list(sides), float)
            box[2:] -= box[:2]
            if (box[2:] > 0).all():
                truncated = note.findtext("truncated") == "1"
                people.append(Person(box, truncated=truncated, head_only=kind == "head"))
    return {path.stem: people}
