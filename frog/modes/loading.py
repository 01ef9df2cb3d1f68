"""Reading and checking level files of any mode."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from frog.content import files, translations
from frog.content.levelfile.document import Document, read_document
from frog.content.levelfile.model import LevelFile
from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.read import Inspection, LevelReader, locate
from frog.content.media.assets import assets_of
from frog.content.media.faults import asset_errors
from frog.core.level import Asset, Level
from frog.modes import MODES


class _FileModels(Mapping[str, type[LevelFile]]):
    """Each mode's, which is imported only when it is looked up."""

    def __getitem__(self, mode: str) -> type[LevelFile]:
        return MODES[mode].file

    def __iter__(self) -> Iterator[str]:
        return iter(MODES)

    def __len__(self) -> int:
        return len(MODES)


_READER = LevelReader(_FileModels())


def load_level(path: str | os.PathLike[str]) -> Level:
    """Read a level file, or raise a LevelError that lists everything wrong with it."""
    return level_from(read_document(Path(path)))


def level_from(document: Document) -> Level:
    file, level, findings = _READER.interpret(document)
    if file is None or level is None:
        raise LevelError(locate(document, findings))
    if translations.is_shipped(document.file):
        level = translations.translatable(level)
    return _with_assets(level, assets_of(file, Path(document.file)))


def inspect(document: Document, thorough: bool = False) -> Inspection:
    """A `thorough` one decodes the level's picture and music, which may take seconds."""
    file, level, findings = _READER.interpret(document)
    assets = assets_of(file, Path(document.file)) if file else {}
    if file and level:
        level = _with_assets(level, assets)
        findings = file.warnings(level) + document.warnings()
    findings = [*findings, *asset_errors(assets.values(), thorough)]
    return Inspection(locate(document, findings), findings, file, level)


def _with_assets(level: Level, assets: dict[str, Asset]) -> Level:
    return replace(level, background=assets.get("background"), music=assets.get("music")) if assets else level


def inspect_file(path: Path, thorough: bool = False) -> Inspection:
    try:
        return inspect(read_document(path), thorough)
    except LevelError as error:
        return Inspection(list(error.problems))


def first_playable(paths: Iterable[Path]) -> Level | None:
    return next(map(load_level, filter(is_playable, paths)), None)


def is_playable(path: Path) -> bool:
    return players_of(path) > 0


def players_of(path: Path) -> int:
    """How many a level is for. It is 0 if it can't be played."""
    return 0 if (stamp := files.stamp(path)) is None else _players_of(path.absolute(), stamp)


@lru_cache(maxsize=4096)
def _players_of(path: Path, _stamp: files.Stamp) -> int:
    try:
        return load_level(path).players
    except LevelError:
        return 0
