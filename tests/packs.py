"""Packs for the tests, as folders and as zips."""

import json
import zipfile

from tests.scenario import adventure_fields, write_level

EASY = adventure_fields("____RR", shots="R")


def write_pack(folder, names=("brook", "falls"), **manifest):
    """`worlds=None` leaves out the pack.json."""
    for place, name in enumerate(names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_level(folder, EASY | {"name": name.title(), "par": 50 + place}, f"{name}.json")
    manifest = {"worlds": [{"levels": [f"{name}.json" for name in names]}]} | manifest
    if manifest["worlds"] is not None:
        write_level(folder, manifest, "pack.json")
    return folder


def write_zip(path, entries, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in entries.items():
            archive.writestr(name, json.dumps(data) if isinstance(data, dict) else data)
    return path


def zip_of(folder, path, inside=""):
    files = (file for file in folder.rglob("*") if file.is_file())
    return write_zip(
        path, {inside + file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
    )
