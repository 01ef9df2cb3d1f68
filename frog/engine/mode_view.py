"""The contract between the play scene and whatever draws a mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from frog.core.geometry import Point
from frog.engine.attempt import Listener
from frog.engine.input.prompts import spelled_out
from frog.engine.render.canvas import Canvas
from frog.engine.ui.plates import Box

_SETTLING_FRAMES = 36


@dataclass
class Contender:
    """One side of a match."""

    name: str
    color: str  # Its frog's, from resources/palettes.json.
    wins: int = 0  # Rounds, before this one.
    controls: Sequence[str] = ()  # A few short lines to show beside its frog. A bot has none.
    is_bot: bool = False


@dataclass
class MatchState:
    contenders: Sequence[Contender]
    round: int = 1
    wins_needed: int = 2

    @property
    def people(self) -> list[int]:
        return [player for player, each in enumerate(self.contenders) if not each.is_bot]


@dataclass
class HudState:
    """What the HUD shows beyond the game's own state."""

    title: str
    hint: str = ""
    teach: bool = False  # Whether to show the controls on the board.
    spell_out: Callable[[str], str] = spelled_out  # Puts the player's controls into a text.
    on_gamepad: Callable[[], bool] = lambda: False
    learned: set[str] | None = None  # The mechanics whose controls need no showing. With None, none do.
    record: int = 0
    record_beaten: bool = False
    total: int = 0  # Points from the levels before this one.
    lives: int | None = None
    is_continued: bool = False  # It opens in mid-level, with no banner.
    is_replay: bool = False  # Or a clip. Nobody is at the controls.
    has_one_life: bool = False  # And no more can be earned.
    match: MatchState | None = None  # For a game between players, unless bots are only showing it.
    is_demo: bool = False  # Behind the menu, where there is no HUD and no text.

    @property
    def hint_seconds(self) -> float:
        """How long the hint takes to read."""
        return min(8, 1.5 + len(self.hint) / 18) if self.hint else 0


class Hints(Listener, ABC):
    """The next move, for a player who asks. The view shows it, and draws the button."""

    button: Box
    is_hovered = False
    dead_end = ""  # Set when there is no move to show. The play scene takes it, and offers a restart.

    @abstractmethod
    def ask(self) -> None: ...


class ModeView(Listener, ABC):
    hints: Hints | None = None
    rule = ""  # Of a variant, for the pause menu.

    def clear_place(self, size: Point) -> Box | None:
        """For a card that hides nothing of the board as it stands, if the view knows of one."""
        return None

    def settle(self) -> None:
        """For a game that opens paused in mid-level: let whatever eases into place get there."""
        for _ in range(_SETTLING_FRAMES):
            self.update(1 / 30)

    toast_right: float = 366  # A toast may cover the HUD's strip up to here, where the score begins.

    @abstractmethod
    def draw(self, canvas: Canvas, blend: float) -> None:
        """`blend` is where the frame falls between the game's last two steps."""
