"""What a mode supplies to be played in the window. The screens make its endings and help from this data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from frog.core.events import Event
from frog.core.geometry import WIDTH
from frog.engine.audio.cues import CueTable
from frog.engine.input.controls import Controls
from frog.engine.mode_view import HudState, ModeView
from frog.modes.mode import GameT, LevelT


@dataclass(frozen=True, kw_only=True)
class _Ending:
    delay: float = 0  # Seconds for which the board is left to itself first.


@dataclass(frozen=True)
class Caption(_Ending):
    """The score on a panel, which any key dismisses."""

    title: str
    x: float = WIDTH / 2


@dataclass(frozen=True)
class GameOver(_Ending):
    """The score on a panel with buttons. A player who has a life left gets another attempt instead."""

    title: str
    cause: str
    retry: str = "Try again"


@dataclass(frozen=True)
class Victory(_Ending):
    stars: Sequence[tuple[str, bool]]  # What each is for, and whether it was earned.
    points: Sequence[tuple[str, int]]  # The parts of the score.


Ending = Caption | GameOver | Victory


class HelpRow(NamedTuple):
    # Sprites' names, or a chain in capitals where a small letter is a shot going in. It may vary with time.
    picture: str | Callable[[float], str]
    words: str


class HelpPage(NamedTuple):
    title: str
    rows: Sequence[HelpRow]
    picture_x: float = 280


@dataclass(frozen=True, kw_only=True)
class Frontend(Generic[LevelT, GameT]):
    view: Callable[[GameT, HudState], ModeView]
    controls: Callable[[GameT], Controls]
    cues: CueTable
    ending: Callable[[GameT], Ending]
    help: Sequence[HelpPage]
    describe: Callable[[LevelT], str] = lambda _level: ""  # For a level's card, until it has a record.
    escape_leaves: bool = False  # Otherwise Esc pauses.
    resume_delay: float = 0  # Seconds for which the board stands still after a pause.
    # With this, the controls are taught on any level until it first happens; without, on the first level.
    tutorial_ends_with: type[Event] | None = None
