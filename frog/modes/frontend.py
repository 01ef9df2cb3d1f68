"""What a mode supplies to be played in the window. The screens make its endings and help from this data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from frog.core.events import Event
from frog.core.formatting import localized
from frog.core.game import Game
from frog.core.geometry import Circle, Rgb
from frog.core.messages import tr
from frog.engine.audio.cues import CueTable
from frog.engine.input.controls import Controls
from frog.engine.mode_view import HudState, ModeView
from frog.engine.ui.help import HelpPage
from frog.modes.mode import GameT, LevelT


@dataclass(frozen=True, kw_only=True)
class Ending:
    """What the result screen says. A player who has a life left gets another attempt instead."""

    title: str = ""  # A win without one is praised by the screen, which knows its place in the campaign.
    cause: str = ""
    stars: Sequence[tuple[str, bool]] = ()  # What each is for, and whether it was earned.
    rows: Sequence[tuple[str, str]] = ()  # How the score was made.
    note: str = ""  # A line under the score.
    retry: str = tr("Play again")
    delay: float = 0  # Seconds for which the board is left to itself first.
    keep_in_view: Sequence[Circle] = ()  # What ended the game, which the panel must not cover.
    any_key_leaves: bool = False


def target_stars(game: Game) -> list[tuple[str, bool]]:
    """An ending's stars, in a level that has score targets."""
    return [(localized(f"{target:,}"), game.score >= target) for target in game.level.targets]


class Character(NamedTuple):
    """A boss, as the map and the story show it."""

    name: str
    # A sprite. Those of its name with "-beaten" and "-party" are laid over it. One with "-bare", if there is
    # one, takes its place once it is beaten.
    portrait: str
    tint: Rgb
    entrance_sound: str
    hurt_sound: str


@dataclass(frozen=True, kw_only=True)
class Frontend(Generic[LevelT, GameT]):
    view: Callable[[GameT, HudState], ModeView]
    controls: Callable[[Any], Controls]  # For one of the game's `players`.
    cues: Callable[[GameT], CueTable]
    ending: Callable[[GameT], Ending]
    help: Callable[[], Sequence[HelpPage]]
    # Its own rows for the table of controls: what for, the mouse, the keyboard and the gamepad.
    controls_help: Sequence[tuple[str, str, str, str]] = ()
    describe: Callable[[LevelT], str] = lambda _level: ""  # For a level's card, until it has a record.
    # A tune in resources/music, in place of the theme's. It is asked for as an attempt starts and ends.
    music: Callable[[GameT], str] = lambda _game: ""
    boss: Callable[[LevelT], Character | None] = lambda _level: None
    escape_leaves: bool = False  # Otherwise Esc pauses.
    resume_delay: float = 0  # Seconds for which the board stands still after a pause.
    # With this, the controls are taught on any level until it first happens; without, on the first level.
    tutorial_ends_with: type[Event] | None = None
