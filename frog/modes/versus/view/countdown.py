"""The start of a round: its name, and 3, 2, 1, Go."""

import math

from frog.core.events import Event
from frog.core.geometry import WIDTH, clamp
from frog.core.messages import shown, tr
from frog.engine.effects.easing import overshoot
from frog.engine.effects.effects import STARS, Effects
from frog.engine.mode_view import MatchState
from frog.engine.render.canvas import Canvas
from frog.engine.render.layers import Layer
from frog.engine.text import fonts
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.modes.versus.rules.events import Counted
from frog.modes.versus.rules.game import VersusGame

FIRST_COUNT = 3  # A longer wait shows only the round's name.
_X, _HEADING_Y, _NUMBER_Y = WIDTH / 2, 266, 400
_NUMBER_SIZE, _DIAL = 112, 176
_ROOM = 280
_SPRING_SECONDS, _GO_SECONDS, _FADE_SECONDS = 0.25, 0.6, 0.2


def round_name(match: MatchState) -> str:
    if all(0 < each.wins == match.wins_needed - 1 for each in match.contenders):
        return tr("Final round")
    return tr("Round {number}", number=match.round)


class Countdown:
    def __init__(self, game: VersusGame, heading: str, board: str, effects: Effects) -> None:
        self._game, self._heading, self._board, self._effects = game, heading, board, effects
        self._number: int | None = None
        self._age = math.inf  # Of the number.

    def handle(self, event: Event) -> None:
        if isinstance(event, Counted) and event.number <= FIRST_COUNT:
            self._number, self._age = event.number, 0
            for size in () if event.number else (1.4, 2, 2.6):
                self._effects.emit(STARS, _X, _NUMBER_Y, style.GOLD, size)

    def update(self, seconds: float) -> None:
        self._age += seconds

    def keep_clear(self) -> list[Box]:
        return [] if self._game.steps and not self._presence else self.boxes

    @property
    def boxes(self) -> list[Box]:
        return [Box(_X, _HEADING_Y, *self._plate_size), Box(_X, _NUMBER_Y, _DIAL, _DIAL)]

    def draw(self, canvas: Canvas) -> None:
        if not (opacity := round(self._presence, 1)):
            return
        lines = shown(self._heading), shown(self._board)
        canvas.draw_cached(_draw_heading, *lines, Box(_X, _HEADING_Y, *self._plate_size), opacity)
        if self._number is None:
            return
        spring = 1 if canvas.settings.reduced_motion else overshoot(self._age / _SPRING_SECONDS)
        canvas.sprite(Layer.TOP, "versus-dial", _X, _NUMBER_Y, 0.88 + 0.12 * spring, opacity=opacity)
        if self._number:
            canvas.number(str(self._number), _X, _NUMBER_Y - 3, _NUMBER_SIZE, style.GOLD, scale=spring)
        else:
            canvas.text(tr("Go!"), _X, _NUMBER_Y - 2, 70, style.LEAF, room=132, scale=spring, opacity=opacity)

    @property
    def _presence(self) -> float:
        return 1 if self._game.countdown else clamp((_GO_SECONDS - self._age) / _FADE_SECONDS)

    @property
    def _plate_size(self) -> tuple[float, float]:
        words = max(fonts.width(self._heading, style.LARGE), fonts.width(self._board, 17))
        return min(_ROOM, words) + 76, 108


def _draw_heading(canvas: Canvas, heading: str, board: str, box: Box, opacity: float) -> None:
    plates.frame(canvas, "plate", box, opacity=opacity)
    size = fonts.size_to_fit(heading, style.LARGE, _ROOM)
    canvas.text(heading, box.x, box.y - 12, size, style.GOLD, room=_ROOM, opacity=opacity)
    canvas.text(board, box.x, box.y + 21, 17, room=_ROOM, opacity=opacity)
