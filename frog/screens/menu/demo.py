"""The board that a bot plays behind the menu."""

import dataclasses

from frog.core.bots import CASUAL
from frog.engine.attempt import Attempt
from frog.engine.mode_view import HudState, ModeView
from frog.engine.render.canvas import Canvas
from frog.modes import mode_of, new_bot, start_game
from frog.screens.scenery import menu_level

_UNHURRIED = dataclasses.replace(CASUAL, pace=1.5, delay=0.6)


class Demo:
    def __init__(self) -> None:
        self._view, self._attempt = _new_game()
        self._since_end = 0.0

    def update(self, seconds: float) -> None:
        self._attempt.advance(seconds)
        self._since_end += seconds if self._attempt.game.outcome else 0
        if self._since_end > 3:
            self._view, self._attempt = _new_game()
            self._since_end = 0

    def draw(self, canvas: Canvas) -> None:
        self._view.draw(canvas, self._attempt.blend)


def _new_game() -> tuple[ModeView, Attempt]:
    game = start_game(menu_level(), None)
    view = mode_of(game.level).frontend.view(game, HudState("", is_demo=True))
    return view, Attempt(game, [view], new_bot(game, _UNHURRIED, None))
