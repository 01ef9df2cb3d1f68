"""Checks whatever is named on a command line: levels, packs, and folders of both."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from frog.content import files
from frog.content.archives import folded
from frog.content.levelfile.document import read_document
from frog.content.levelfile.findings import Finding, quoted, warning
from frog.content.levelfile.messages import did_you_mean
from frog.content.levelfile.problems import LevelError, Problem
from frog.content.levelfile.read import Inspection, locate
from frog.content.packs.listing import is_manifest, json_files, level_files, natural_order, without_schemas
from frog.content.packs.manifest import fields_of
from frog.content.packs.reading import entries, manifest_in, open_pack
from frog.core.level import Level
from frog.modes.loading import inspect_file


@dataclass
class Checked:
    levels: dict[Path, Inspection] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)  # The packs' and the levels', in order.
    packs: int = 0
    _seen: set[str] = field(default_factory=set)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    def is_new(self, path: Path) -> bool:
        """A level may be named both by itself and by its pack."""
        count = len(self._seen)
        self._seen.add(os.path.realpath(path))
        return len(self._seen) > count


def check(paths: Iterable[Path]) -> Checked:
    checked = Checked()
    for path in without_schemas(list(paths)):
        if files.is_folder(path):
            _check_folder(path, checked)
        elif files.is_zip(path) or is_manifest(path):
            _check_pack(path, checked)
        else:
            _check_level(path, checked)
    return checked


def playable_levels(paths: Iterable[Path]) -> dict[Path, Level]:
    """Raises LevelError if anything named has an error."""
    checked = check(paths)
    if checked.errors:
        raise LevelError(checked.errors)
    return {path: inspection.playable() for path, inspection in checked.levels.items()}


def check_pack(path: Path) -> Checked:
    """As it would be played: a folder with no pack.json too."""
    _check_pack(path, checked := Checked())
    return checked


def _check_level(path: Path, checked: Checked) -> None:
    if checked.is_new(path):
        checked.levels[path] = inspection = inspect_file(path, thorough=True)
        checked.problems += inspection.problems


def _check_folder(folder: Path, checked: Checked) -> None:
    found = sorted(json_files(folder), key=natural_order)
    if not found:
        checked.problems.append(Problem(str(folder), 1, 1, "error", "this folder has no .json level files"))
    manifests = {path.parent: path for path in found if is_manifest(path)}
    for path in found:
        if manifests.get(path.parent) == path:
            _check_pack(path, checked)
        elif manifests.keys().isdisjoint(path.parents):
            _check_level(path, checked)


def _check_pack(path: Path, checked: Checked) -> None:
    if not checked.is_new(path):
        return
    checked.packs += 1
    try:
        pack = open_pack(path)
        manifest = manifest_in(path)
        checked.problems += [*pack.problems, *(_against_the_files(manifest) if manifest else ())]
    except LevelError as error:
        checked.problems += error.problems
        return
    for level in filter(files.stamp, pack.levels):
        _check_level(level, checked)


def _against_the_files(manifest: Path) -> list[Problem]:
    """Levels that it lists and lacks, and levels that it has and doesn't list."""
    document, root = read_document(manifest), manifest.parent
    listed = [(where, name, path) for where, name, path in entries(document, fields_of(document)) if path]
    known = {_spelling(path) for _, _, path in listed}
    spare = [path for path in level_files(root) if _spelling(path) not in known and _is_level(path, root)]
    names = [path.relative_to(root).as_posix() for path in spare]
    findings = [
        Finding(where, f"there is no file {quoted(name)} in the pack{did_you_mean(name, names[:50])}")
        for where, name, path in listed
        if not files.stamp(path)
    ]
    if not findings:
        advice = "is in no world, so it can't be played from the pack; list it, or move it out"
        findings = [warning(("worlds",), f"{quoted(name)} {advice}") for name in names]
    return locate(document, findings)


def _spelling(path: Path) -> str:
    """On the disk a name in the wrong case is an error, and its file is then the one to suggest."""
    return folded(path.parts) if files.zip_holding(path) else str(path)


def _is_level(path: Path, root: Path) -> bool:
    """A drawing may be JSON too."""
    try:
        value = read_document(path).value if files.Fence(root).admit(path) else None
    except LevelError:
        return False
    return isinstance(value, dict) and "mode" in value
