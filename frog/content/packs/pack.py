"""A pack: its worlds, and their levels in order."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from frog.content.levelfile.problems import Problem


@dataclass(frozen=True)
class Line:
    who: str  # "frog", "boss" or "narrator".
    says: str


@dataclass(frozen=True)
class Story:
    """What is said as a world opens, and around its last level."""

    before: tuple[Line, ...] = ()
    after: tuple[Line, ...] = ()
    farewell: str = ""  # Its boss's words at the ending.
    opening: tuple[Line, ...] = ()


@dataclass(frozen=True)
class World:
    name: str
    levels: tuple[Path, ...]
    theme: str | None = None  # Of its map, if not that of its first level.
    story: Story = Story()


@dataclass(frozen=True, eq=False, kw_only=True)
class Pack:
    root: Path  # The folder, on the disk or in a zip, outside which it opens nothing.
    id: str
    name: str
    worlds: tuple[World, ...]
    author: str = ""
    description: str = ""
    in_order: bool = False  # Whether a win opens the next level. Otherwise all are open.
    owns_records: bool = False  # Otherwise each level's records follow what is played.
    ending_title: str = ""
    ending_text: str = ""
    ending_theme: str | None = None
    problems: tuple[Problem, ...] = ()  # Those that leave the rest of it playable.

    @cached_property
    def levels(self) -> list[Path]:
        return [path for world in self.worlds for path in world.levels]

    @cached_property
    def places(self) -> dict[Path, int]:
        return {path: place for place, path in enumerate(self.levels)}

    def with_texts(self, change: Callable[[str], str]) -> "Pack":
        """With every text that a player reads put through `change`."""

        def lines(told: tuple[Line, ...]) -> tuple[Line, ...]:
            return tuple(Line(line.who, change(line.says)) for line in told)

        def story(old: Story) -> Story:
            return Story(lines(old.before), lines(old.after), change(old.farewell), lines(old.opening))

        return replace(
            self,
            name=change(self.name),
            author=change(self.author),
            description=change(self.description),
            worlds=tuple(
                replace(each, name=change(each.name), story=story(each.story)) for each in self.worlds
            ),
            ending_title=change(self.ending_title),
            ending_text=change(self.ending_text),
        )

    def level_id(self, path: Path) -> str:
        """Like `river-tales/brook`."""
        name = path.stem if self.owns_records else path.relative_to(self.root).as_posix()
        return storable(f"{self.id}/{name}")

    def number(self, path: Path) -> str:
        """Like `2-3`, or `3` in a pack of one world."""
        world = next(world for world in self.worlds if self.places[path] <= self.places[world.levels[-1]])
        number = self.places[path] - self.places[world.levels[0]] + 1
        return f"{self.worlds.index(world) + 1}-{number}" if len(self.worlds) > 1 else str(number)


def storable(name: str) -> str:
    """A file's name need not be Unicode."""
    return name.encode(errors="backslashreplace").decode()
