"""A level to play, and on what terms."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import randrange

from frog.content.levelfile.problems import LevelError
from frog.content.levelfile.read import load_level
from frog.core.level import Level
from frog.engine.ui.widgets import Choice


@dataclass(frozen=True)
class PlayRequest:
    path: Path
    level: Level
    seed: int | None = None
    bot: str | None = None
    trial: bool = False  # Its author is trying it out, after a reload or from the editor.
    way_back: Choice | None = None  # Where leaving leads, if not to the menu.

    @property
    def sets_records(self) -> bool:
        return self.seed is None and self.bot is None and not self.trial

    def next_seed(self) -> int:
        """Every attempt has one, so that a fault can be repeated."""
        return randrange(10**9) if self.seed is None else self.seed


def request_for(
    path: Path, notify: Callable[[str], None], way_back: Choice | None = None
) -> PlayRequest | None:
    """None, with a notice, for a file that can't be played."""
    try:
        return PlayRequest(path, load_level(path), way_back=way_back)
    except LevelError as error:
        notify(error.problems[0].briefly())
        return None
