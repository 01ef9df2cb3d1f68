"""A request to play a level."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import randrange

from frog.content.levelfile.problems import LevelError
from frog.content.packs.ids import level_key, level_number
from frog.core.bots import BOT_NAMES
from frog.core.game import Command
from frog.core.level import Level
from frog.core.messages import arranged, filled, tr
from frog.engine.ui.widgets import Choice
from frog.modes.loading import load_level
from frog.saves.changes import LevelKey
from frog.screens.play.kept import OpenedGame

_VARIANT_TITLES = {"endless": tr("Endless {level}"), "challenge": tr("Challenge {level}")}


@dataclass(frozen=True)
class PlayRequest:
    path: Path
    level: Level
    seed: int | None = None
    bot: str | None = None
    script: tuple[tuple[int, Command], ...] = field(default=(), kw_only=True)  # For the bot to follow.
    known_key: LevelKey | None = field(default=None, kw_only=True)  # For a level whose file may be gone.
    trial: bool = False  # Its author is trying it out, after a reload or from the editor.
    way_back: Choice | None = None  # Where leaving leads, if not to the menu.
    play_next: Callable[[], None] | None = None  # Starts the next level of its list, if there is one.

    @property
    def sets_records(self) -> bool:
        return self.seed is None and self.bot is None and not self.trial and self.level.players == 1

    @property
    def is_match(self) -> bool:
        """Bots that only show a level for two need no seats or rounds."""
        return self.level.players > 1 and not self.bot

    @cached_property
    def level_key(self) -> LevelKey:
        return self.known_key or level_key(self.path, self.level)

    @property
    def record_key(self) -> tuple[str, str]:
        return self.level.record_kind, self.level_key.id

    @property
    def title(self) -> str:
        if self.bot:
            return BOT_NAMES[self.bot]
        level, number = self.level, level_number(self.path)
        if level.variant:
            return filled(_VARIANT_TITLES[level.variant], level=number or level.name)
        return arranged("{number} {name}", number=number, name=level.name) if number else level.name

    def next_seed(self) -> int:
        """Every attempt has one, so that a fault can be repeated."""
        return randrange(10**9) if self.seed is None else self.seed


def request_to_continue(opened: OpenedGame) -> PlayRequest:
    level = opened.saved.level
    return PlayRequest(Path(level.source.file if level.source else ""), level, known_key=opened.kept.key)


def request_for(
    path: Path, notify: Callable[[str], None], way_back: Choice | None = None
) -> PlayRequest | None:
    """None, with a notice, for a file that can't be played."""
    try:
        return PlayRequest(path, load_level(path), way_back=way_back)
    except LevelError as error:
        notify(error.problems[0].briefly())
        return None
