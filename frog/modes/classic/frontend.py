"""Classic's session, and its game-over caption."""

from collections.abc import Callable, Hashable
from random import Random

from frog.core.game import Game
from frog.core.geometry import WIDTH, clamp
from frog.core.level import ClassicLevel
from frog.engine.effects.easing import overshoot
from frog.engine.input.controls import Controls
from frog.engine.mode_view import HudState, ModeView
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.marbles.view.controls import AimingControls
from frog.modes.classic.rules.game import ClassicGame
from frog.modes.classic.view import ClassicView
from frog.screens.play import record_line
from frog.screens.play.session import Session
from frog.screens.services import Services

_DEAF_SECONDS = 0.5  # A last frantic click must not dismiss the score.
_FANFARE_AT = 1.3


class ClassicSession(Session):
    def set_up(self, random: Random) -> tuple[Game, ModeView, Controls]:
        assert isinstance(self.request.level, ClassicLevel)
        game = ClassicGame(self.request.level, random)
        return game, ClassicView(game, self.hud_state), AimingControls(game.frog)

    def ending(self) -> Scene:
        return GameOverCaption(self.services, self.game.score, self.hud_state, self.way_back[1])

    def escape(self) -> None:
        self.way_back[1]()

    def escape_from_pause(self) -> None:
        self.escape()


class GameOverCaption(Scene):
    freezes_what_is_below = False

    def __init__(
        self, services: Services, score: int, hud_state: HudState, leave: Callable[[], None]
    ) -> None:
        self._services, self._go_back = services, leave
        self._score = score
        self._hud_state = hud_state
        self._age = 0.0

    def update(self, seconds: float) -> None:
        if self._hud_state.record_beaten and self._age < _FANFARE_AT <= self._age + seconds:
            self._services.sound.play("record")
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        x, y = WIDTH / 2 - 48, 235 - 420 * (1 - overshoot(self._age / 0.45))
        plates.frame(canvas, "panel", Box(x, y, 540, 320))
        canvas.text("Game over", x, y - 84, style.TITLE)
        canvas.text(f"Score: {style.figure(self._score)}", x, y - 16, style.LARGE, style.GOLD)
        record_line.record_line(canvas, self._hud_state, x, y + 38, self._age)
        ready = clamp((self._age - _DEAF_SECONDS) * 4)
        canvas.text("Click or press any key", x, y + 96, style.SMALL, style.MINT, opacity=ready)

    def action_down(self, action: Hashable) -> None:
        if self._age >= _DEAF_SECONDS:
            self._go_back()
