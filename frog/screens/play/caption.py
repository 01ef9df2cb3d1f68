"""A game over with no buttons: the score, until any key is pressed."""

from collections.abc import Callable, Hashable

from frog.core.formatting import format_number
from frog.core.geometry import clamp
from frog.engine.effects.easing import overshoot
from frog.engine.mode_view import HudState
from frog.engine.render.canvas import Canvas
from frog.engine.stack import Scene
from frog.engine.ui import plates, style
from frog.engine.ui.plates import Box
from frog.modes.frontend import Caption
from frog.screens.play.record_line import draw_record_line
from frog.screens.services import Services

_INPUT_DELAY = 0.5  # A last frantic click must not dismiss the score.
_FANFARE_AT = 1.3


class GameOverCaption(Scene):
    freezes_what_is_below = False

    def __init__(
        self, services: Services, caption: Caption, score: int, hud_state: HudState, leave: Callable[[], None]
    ) -> None:
        self._sound, self._leave = services.sound, leave
        self._caption, self._score, self._hud_state = caption, score, hud_state
        self._age = 0.0

    def update(self, seconds: float) -> None:
        if self._hud_state.record_beaten and self._age < _FANFARE_AT <= self._age + seconds:
            self._sound.play("record")
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        x, y = self._caption.x, 235 - 420 * (1 - overshoot(self._age / 0.45))
        plates.frame(canvas, "panel", Box(x, y, 540, 320))
        canvas.text(self._caption.title, x, y - 84, style.TITLE)
        canvas.text(f"Score: {format_number(self._score)}", x, y - 16, style.LARGE, style.GOLD)
        draw_record_line(canvas, self._hud_state, x, y + 38, self._age)
        ready = clamp((self._age - _INPUT_DELAY) * 4)
        canvas.text("Click or press any key", x, y + 96, style.SMALL, style.MINT, opacity=ready)

    def action_down(self, action: Hashable) -> None:
        if self._age >= _INPUT_DELAY:
            self._leave()
