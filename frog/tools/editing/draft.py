"""A level as it is being edited: its text, its undo history, and its file."""

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from frog.content.levelfile import splice, write
from frog.content.levelfile.document import Document, decode, file_error, read_bytes
from frog.content.levelfile.findings import Where
from frog.content.levelfile.problems import LevelError
from frog.core.geometry import clamped
from frog.marbles.levelfile.build import track_of
from frog.marbles.levelfile.model import MarbleFile
from frog.marbles.levelfile.symmetry import Layout, Symmetry, layout_in, symmetry_of
from frog.marbles.rules.level import MarbleLevel
from frog.marbles.rules.track import Track
from frog.modes import MODES, mode_of
from frog.modes.loading import inspect, level_from
from frog.tools.editing import twins
from frog.tools.editing.stretches import Stretches
from frog.tools.thinning import few_points

_MOST_UNDONE = 300


class RefusedError(Exception):
    """An edit that is not made. Its text tells the author why."""


class _Version(NamedTuple):
    """A text keeps its encoding, since the file may since have been replaced by one that can't hold it."""

    text: str
    encoding: str


class _Reshaping(NamedTuple):
    """Moves of the same points in a row all start from the same stretches, so that no rounding adds up."""

    points: list[Where]
    stretches: list[Stretches]
    text: str


class Draft:
    """`file` always has the text's fields. `level` is the last one that had no errors.

    `tracks` are those of the text, even when it has errors, and None for one that makes no track.
    `symmetry` is that of a board whose two sides are alike. While it `keeps_symmetry`, they stay so.
    """

    file: MarbleFile
    level: MarbleLevel
    tracks: list[Track | None]
    symmetry: Symmetry | None

    def __init__(self, path: Path) -> None:
        """It opens with any errors that the editor could have saved, and raises LevelError for others."""
        self.path = path
        self.keeps_symmetry = True
        self._undone: list[_Version] = []
        self._done: list[_Version] = []
        self._gesture: object = None
        self._reshaping: _Reshaping | None = None
        self._read(playable=False)
        if self.inspection.level is None:
            self.level = _stand_in(self.file, path)

    @property
    def text(self) -> str:
        return self._document.text

    @property
    def unsaved(self) -> bool:
        return self.text != self._saved_text

    @property
    def has_two_sides(self) -> bool:
        return len(self.file.frog_places) == 2

    @property
    def kept_symmetry(self) -> Symmetry | None:
        return self.symmetry if self.keeps_symmetry else None

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def changed_on_disk(self) -> bool:
        try:
            return read_bytes(self.path) != self._on_disk
        except LevelError:
            return self.path.exists()

    def reload(self) -> None:
        """Take what is on disk, as a step that can be undone. Raises LevelError."""
        before = self._version
        self._read()
        self._done.append(before)
        self._undone, self._gesture = [], None

    def follow(self, path: Path) -> None:
        """Go on with a copy of the saved file. The history is dropped: it names the old place's files."""
        self.path, self._done, self._undone, self._gesture = path, [], [], None
        self._read()

    def save(self) -> None:
        """In the encoding and with the line ends that it came in. Raises OSError."""
        data = self._encoded()
        write.replace(self.path, data)
        self._on_disk, self._saved_text, self._gesture = data, self.text, None

    def save_aside(self) -> Path:
        """Save a rescue copy beside the file, when the game ends with unsaved changes. Raises OSError."""
        copy = self._aside(len(self.copies_aside()) + 1)
        write.replace(copy, self._encoded())
        return copy

    def copies_aside(self) -> list[Path]:
        """Oldest first."""
        return list(takewhile(os.path.exists, map(self._aside, count(1))))

    def restore(self, copy: Path) -> None:
        """As a change that can be undone. Raises LevelError."""
        self._take(_Version(*decode(read_bytes(copy))), None)

    def value(self, where: Where) -> Any:
        """What the game makes of a field, whether it is written or left to its default. Otherwise None."""
        value: Any = self.file
        for name in where:
            if isinstance(name, str):
                value = getattr(value, name, None)
            else:
                value = value[name] if value and name < len(value) else None
        return value

    def written(self, where: Where) -> Any:
        return splice.value_at(self._document, where)

    def has(self, where: Where) -> bool:
        """Whether the field is written in the file."""
        return splice.has(self._document, where)

    def move(self, where: Where, numbers: Sequence[float], gesture: object = None) -> None:
        """Changes that share a `gesture`, as those of one drag do, are undone together."""
        self.move_all({where: numbers}, gesture)

    def move_all(self, places: Mapping[Where, Sequence[float]], gesture: object = None) -> None:
        self._change(splice.put_numbers(self._document, places), gesture, *places)

    def insert(self, where: Where, index: int, value: Any, gesture: object = None) -> None:
        self._change(splice.insert(self._document, where, index, value), gesture, (*where, index))

    def put(self, where: Where, value: Any, gesture: object = None) -> None:
        self._change(splice.assign(self._document, where, value), gesture, where)

    def remove(self, where: Where, gesture: object = None) -> None:
        self._change(splice.remove(self._document, where), gesture, where, removes=True)

    def reset(self, where: Where, gesture: object = None) -> None:
        """Back to its default."""
        self._change(splice.unset(self._document, where), gesture)

    def redraw(self, track: int, points: list[list[int]], gesture: object = None) -> None:
        """A smooth curve through these points takes the place of the track's line."""
        where, old = ("tracks", track), self.file.tracks[track]
        text = splice.put(self._document, (*where, "points"), points)
        if old.svg is not None:
            text = splice.remove(self._parsed(text), (*where, "svg"))
        if not old.smooth:
            text = splice.put(self._parsed(text), (*where, "smooth"), True)
        self._change(text, gesture, (*where, "points"))

    def copy_side(self, player: int, symmetry: Symmetry) -> None:
        """Makes the other side the image of this player's, and keeps it so."""
        gesture, self.keeps_symmetry = object(), False
        try:
            if self.file.tracks[player].points is None and (track := self.tracks[player]):
                self.redraw(player, few_points(track.samples), gesture)
            self._change(twins.copy_side(self.text, symmetry, layout_in(self.file), player), gesture)
        finally:
            self.keeps_symmetry = True

    def drop_double(self, where: Where, gesture: object) -> bool:
        """Twins that have been dragged together in the middle become one."""
        if double := self.kept_symmetry and twins.double_of(layout_in(self.file), where):
            self.remove(double, gesture)
        return bool(double)

    @contextmanager
    def at_once(self) -> Iterator[object]:
        """Gives a gesture for several changes. The other side follows after the last, so no index shifts."""
        symmetry, before, gesture = self.kept_symmetry, self.file, object()
        kept, self.keeps_symmetry = self.keeps_symmetry, False
        try:
            yield gesture
            if symmetry:
                self._change(
                    twins.follow(self.text, symmetry, layout_in(before), layout_in(self.file), ()), gesture
                )
        finally:
            self.keeps_symmetry = kept

    def undo(self) -> None:
        self._step_history(self._done, self._undone)

    def redo(self) -> None:
        self._step_history(self._undone, self._done)

    @property
    def _version(self) -> _Version:
        return _Version(self.text, self._document.encoding)

    def _parsed(self, text: str) -> Document:
        return Document(text, str(self.path))

    def _aside(self, number: int) -> Path:
        return self.path.with_name(f"{self.path.name}.unsaved{number if number > 1 else ''}")

    def _step_history(self, source: list[_Version], target: list[_Version]) -> None:
        if source:
            target.append(self._version)
            self._adopt(source.pop())
            self._gesture = None

    def _change(self, text: str, gesture: object, *changed: Where, removes: bool = False) -> None:
        """Raises LevelError, and changes nothing, if a field would pass its limit."""
        encoding = self._document.encoding
        text = splice.encodable(text, encoding)
        if text == self.text:
            return
        points = [where for where in changed if where[2:3] == ("points",)]
        stretches = self._stretches_before(points, removes)
        for each in stretches:
            text = each.kept_in(text, may_vanish=removes)
        if (symmetry := self.kept_symmetry) and (after := self._layout_of(text)):
            text = twins.follow(text, symmetry, layout_in(self.file), after, next(iter(changed), ()))
        if points:
            self._reshaping = None if removes else _Reshaping(points, stretches, text)
        self._take(_Version(text, encoding), gesture)

    def _layout_of(self, text: str) -> Layout | None:
        """None if it has a fault, which is explained when the text is taken, or a track with no image."""
        try:
            file = type(self.file).model_validate(self._parsed(text).value)
        except ValidationError:
            return None
        return layout_in(file) if all(track.svg is None for track in file.tracks) else None

    def _stretches_before(self, points: list[Where], removes: bool) -> list[Stretches]:
        """A track that moves as a whole takes its stretches along, and is left out."""
        if (last := self._reshaping) and (last.points, last.text) == (points, self.text) and not removes:
            return last.stretches
        stretches = []
        for index, moved in Counter(int(point[1]) for point in points).items():
            track, file = self.tracks[index], self.file.tracks[index]
            if track and (file.tunnels or file.bridges) and moved != len(file.points or ()):
                stretches.append(Stretches(index, track, file))
        return stretches

    def _take(self, version: _Version, gesture: object) -> None:
        before = self._version
        if version.text == before.text:
            return
        self._adopt(version)
        if gesture is None or gesture is not self._gesture:
            self._done = [*self._done[-_MOST_UNDONE:], before]
        self._undone, self._gesture = [], gesture

    def _adopt(self, version: _Version, playable: bool = False) -> None:
        document = Document(version.text, str(self.path), version.encoding)
        inspection = inspect(document)
        if inspection.file is None or playable:
            inspection.playable()
        if not isinstance(inspection.file, MarbleFile):
            mode = mode_of(inspection.playable())
            raise file_error(self.path, f"{mode.name} levels are edited as text; `frog play` shows each save")
        self._document, self.inspection, self.file = document, inspection, inspection.file
        self.symmetry = symmetry_of(layout_in(self.file)) if self.has_two_sides else None
        if isinstance(inspection.level, MarbleLevel):
            self.level, self.tracks = inspection.level, list(inspection.level.course.tracks)
        else:
            self.tracks = [track_of(track, self.file.ball_size) for track in self.file.tracks]

    def _read(self, playable: bool = True) -> None:
        data = read_bytes(self.path)
        text, encoding = decode(data)
        self._adopt(_Version(text, encoding), playable)
        self._on_disk, self._saved_text = data, self.text
        self._newline = write.line_end(text)

    def _encoded(self) -> bytes:
        return self.text.replace("\n", self._newline).encode(self._document.encoding)


def _stand_in(file: MarbleFile, path: Path) -> MarbleLevel:
    """Bare scenery, to draw on until the errors are mended."""
    mode = next(mode for mode in MODES.values() if isinstance(file, mode.file))
    fields = {**mode.starter, "mode": mode.id, "name": file.name, "theme": file.theme, "channel": False}
    level = level_from(Document(json.dumps(fields), str(path)))
    assert isinstance(level, MarbleLevel)
    return replace(level, frog=clamped(file.first_frog, 0))
